import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { reviewSchema } from '../../src/review/record.ts';
import { JournaledRun } from '../../src/state/run.ts';

const review = { format: 1, key: '', targets: [], replace: [], variables: {}, changes: { 'a.b': { actions: [] } } };

test.each([
  [{}, true],
  [{ unknownKey: 1, inputs: { providers: {}, files: {} } }, true],
  [{ variables: JSON.parse('{"constructor":"a","__proto__":"b"}') }, true],
  [{ format: 2 }, false],
  [{ key: undefined }, false],
  [{ targets: {} }, false],
  [{ variables: [] }, false],
  [{ inputs: { providers: {} } }, false],
  [{ changes: { 'a.b': {} } }, false],
])('a review record with %j is valid: %s', (overrides, expected) => {
  expect(reviewSchema.safeParse({ ...review, ...overrides }).success).toBe(expected);
});

test('a journal keeps unknown keys, and needs owner, children and writing', () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'journal-'));
  const readJournal = (content) => {
    writeFileSync(join(directory.path, 'journal.json'), JSON.stringify(content));
    return JournaledRun.read(directory.path).journal;
  };
  const journal = { owner: { pid: 1 }, children: [], writing: ['app'], unknownKey: 1 };
  expect(readJournal(journal)).toEqual(journal);
  for (const key of ['owner', 'children', 'writing']) {
    expect(() => readJournal({ ...journal, [key]: undefined })).toThrow(/The journal in .* is damaged/);
  }
});
