import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { joinWords, splitWords } from '../../src/base/shell-words.ts';
import { parseUserCommand } from '../../src/terraform/user-command.ts';

describe('exec arguments', () => {
  test.each([`state mv 'a["x y"]' "b[\\"z\\"]"`, `a\\ b '' c""d "\\n\\$" 'it'\\''s'`, 'import \\\n  a \\\n  b'])(
    'are split as sh splits %j',
    (line) => {
      const stdout = String(execFileSync('sh', ['-c', `printf '%s\\0' ${line}`]));
      expect(splitWords(line)).toEqual(stdout.split('\0').slice(0, -1));
    },
  );

  test('are never expanded, and round-trip through joinWords', async () => {
    expect(splitWords('$(id) `id` $HOME * ; x')).toEqual(['$(id)', '`id`', '$HOME', '*', ';', 'x']);
    expect(() => splitWords('import "a')).toThrow('not closed');
    const word = fc.string({ unit: fc.constantFrom(...'a \'"\\$\n') });
    await fc.assert(
      fc.property(fc.array(word), (words) => expect(splitWords(joinWords(words))).toEqual(words)),
      { seed: 1 },
    );
  });

  test.each(['destroy', 'init -migrate-state', '-chdir=.. apply', 'state rm -state=x a', 'state'])(
    '%s is rejected',
    (line) => {
      expect(() => parseUserCommand(splitWords(line))).toThrow(/^exec /);
    },
  );

  test.each(['show', 'output -json', 'state show a', 'console', 'plan -json', 'some-new-command'])(
    'the output of %s is not logged',
    (line) => {
      expect(parseUserCommand(splitWords(line)).printsValues).toBe(true);
    },
  );
});
