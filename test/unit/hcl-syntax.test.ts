import { spawnSync } from 'node:child_process';
import * as fc from 'fast-check';
import { HclSyntaxError } from '../../src/deployment/hcl/scanner.ts';
import { normalizeHcl, parseHcl } from '../../src/deployment/hcl/syntax.ts';
import { editedSample, validSamples } from '../support/hcl-samples.ts';
import { makeTree } from '../support/tree.ts';

function isParsed(text) {
  try {
    return Boolean(parseHcl(text));
  } catch (error) {
    if (error instanceof HclSyntaxError) return false;
    throw error;
  }
}

/** Returns, for each of `texts`, whether Terraform parses it. */
function parseWithTerraform(texts) {
  const tree = makeTree(Object.fromEntries(texts.map((text, index) => [`${index}.tf`, text])));
  const options = { cwd: tree.getPath(), encoding: 'utf8', maxBuffer: 1e8 } as const;
  const { stderr } = spawnSync('terraform', ['fmt', '-no-color', '-write=false', '-list=false'], options);
  const rejected = new Set([...stderr.matchAll(/ on (\d+)\.tf line/g)].map(([, index]) => Number(index)));
  return texts.map((_, index) => !rejected.has(index));
}

test('parses each valid sample', () => {
  expect(parseWithTerraform(validSamples)).not.toContain(false);
  expect(validSamples.filter((text) => !isParsed(text))).toEqual([]);
});

test('accepts an edited sample if and only if Terraform does', async () => {
  const texts = await fc.sample(editedSample, { seed: 1, numRuns: 1000 });
  const expected = parseWithTerraform(texts);
  expect(new Set(expected).size).toBe(2);
  expect(texts.filter((text, index) => isParsed(text) !== expected[index])).toEqual([]);
});

test('decodes escapes in labels', () => {
  expect(parseHcl('a b "\\u0063\\"" {}').blocks[0].labels).toEqual(['b', 'c"']);
});

test('rejects nesting that would overflow the call stack', () => {
  for (const opener of ['[', '-', '"${', 'f(', '{a=']) {
    expect(() => parseHcl(`a = ${opener.repeat(20_000)}`)).toThrow('Nesting is deeper than 400 levels');
  }
});

test('the normalized text that review records hash is the same as in the released version', () => {
  const text =
    '# c\r\nb "x y" z {\r\n  a = f( 1e3 /* d */, "p ${ q /* r */ } ") // e\r\n  h = <<-E\r\n   ${ i }\r\n  E \r\n}\r\n';
  expect(normalizeHcl(parseHcl(text))).toBe('b"x y"z{a=f(1e3,"p ${ q /* r */ } ")h=<<-E\n   ${ i }\n  E}');
});
