import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../../lab/paths.ts';
import { listChangedAttributes, mapLines, toGitHubDiff } from '../../src/report/markers.ts';
import { colorizePlan } from '../../src/report/terminal.ts';

// eslint-disable-next-line no-control-regex
const findColoredMarker = (line) => /^(?:\x1b\[0m| )*\x1b\[3[123]m([-+~])/.exec(line)?.[1];

test.each(['terraform', 'tofu'])('the detected markers are exactly those that %s colors', (tool) => {
  const cwd = mkdtempSync(join(tmpdir(), 'terrace-markers-'));
  try {
    cpSync(join(root, 'test/fixtures/marked-plan'), cwd, { recursive: true });
    const runTool = (...args) => execFileSync(tool, args, { cwd, encoding: 'utf8' });
    runTool('apply', '-auto-approve');
    const colored = runTool('plan', '-var', 'next=true');
    const plain = stripVTControlCharacters(colored);
    const expected = colored.split('\n').map(findColoredMarker);

    expect(plain).toMatch(/^ +- --keep$/m);
    expect(expected.filter(Boolean).length).toBeGreaterThan(50);
    expect(mapLines(plain, ({ marker }) => marker?.[0])).toEqual(expected);
    expect(colorizePlan(plain).split('\n').map(findColoredMarker)).toEqual(expected);
    expect(stripVTControlCharacters(colorizePlan(plain))).toBe(plain);
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test('a diff has its markers in the first column, and nothing else there', () => {
  const lines = [
    ['  # a.b must be replaced', '# a.b must be replaced'],
    ['+/- resource "a" "b" {', '!   resource "a" "b" {'],
    ['      ~ text = <<-EOT # forces replacement', '!       text = <<-EOT # forces replacement'],
    ['            - kept', '            - kept'],
    ['            # kept too', '            # kept too'],
    ['          - - old', '-           - old'],
    ['          + - new', '+           - new'],
    ['        EOT', '        EOT'],
    ['      - gone = -1', '-       gone = -1'],
    [' <= data "a" "b" {', ' <= data "a" "b" {'],
    ['-stray', ' -stray'],
  ];
  expect(toGitHubDiff(lines.map(([line]) => line).join('\n')).split('\n')).toEqual(lines.map(([, line]) => line));
});

test('changed attributes are the top-level ones, with computed attributes last', () => {
  const diff = `  ~ resource "a" "b" {
      ~ arn     = "x" -> (known after apply)
        id      = "x"
      ~ tags    = {
          + nested = "x"
        }
      - rule {
        }
      + rule {
        }
    }`;
  expect(listChangedAttributes(diff)).toEqual(['tags', 'rule', 'arn']);
});
