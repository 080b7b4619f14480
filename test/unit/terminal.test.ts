import { stripVTControlCharacters } from 'node:util';
import { colorizePlan, renderTerminal } from '../../src/report/terminal.ts';
import {
  mixedPlanResult,
  createChange,
  failedApplyResult,
  createPlannedComponent,
} from '../support/command-results.ts';

const renderPlain = (result) => renderTerminal(result, { color: false });

test('a failed apply ends with the table, the destroys, the sections and the error', () => {
  expect(renderPlain(failedApplyResult).split('\n')).toEqual([
    'Component  Status                   Add  Change  Replace  Destroy  Time',
    'infra      Applied                    0       0        1        0',
    'cluster    Failed                     0       1        0        0',
    'nodes      Not run: cluster failed',
    '',
    'Destroys and replacements',
    '  infra: replace aws_instance.a, tainted; new one created first',
    '',
    'Timeline',
    '  Wave 1 of 2',
    '  Group  Took',
    '  gpu_a  4 min',
    '',
    'Error in cluster: updating EKS Cluster',
    'AccessDenied',
  ]);
});

test('a plan ends with guard violations, effects and previews, but no diff', () => {
  const text = renderPlain(mixedPlanResult);
  expect(text).toMatch(
    /guard stops the apply\n {2}infra: aws_subnet.*Moves cluster prod.*may change further.*subnet_ids/s,
  );
  expect(text).not.toContain('"old" -> "new"');
  const colored = renderTerminal(mixedPlanResult, { color: true });
  expect(colored).not.toBe(text);
  expect(stripVTControlCharacters(colored)).toBe(text);
});

test('invalid input prints one line, and the status "done" prints nothing', () => {
  expect(renderPlain({ components: [], diagnostics: [{ severity: 'error', summary: 'No.' }] })).toBe('Error: No.');
  expect(renderPlain({ components: [{ name: 'infra', status: 'done', seconds: 1 }] })).toBe('');
});

test('control characters are escaped', () => {
  const text = 'a\x1b[2J\x1b]0;title\x07\rb\x9b2J\u202e';
  const diagnostics = [{ severity: 'error', summary: text, detail: text }];
  const component = createPlannedComponent([createChange('delete', text)], {
    name: text,
    reason: text,
    effects: [text],
    diagnostics,
  });
  const sections = [{ title: text, lines: [text], table: { columns: [text], rows: [[text]] } }];
  for (const displayText of [renderPlain({ components: [component], sections }), colorizePlan(text)]) {
    expect(displayText).toContain('a␛[2J');
    expect(displayText.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});
