// Splits and joins command lines by POSIX shell quoting rules. Nothing is expanded or executed.
import { UserError } from './errors.ts';

const SEGMENT_PATTERN = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\]+)/gs;
const WORD_PATTERN = new RegExp(`(?:${SEGMENT_PATTERN.source})+|(?<unmatched>\\S)`, 'gs');

export function splitWords(line: string): string[] {
  const words = [...line.replaceAll('\r\n', '\n').matchAll(WORD_PATTERN)].filter(([word]) => word !== '\\\n');
  if (words.some(({ groups }) => groups?.unmatched)) {
    throw new UserError('A quote in the argument is not closed. Close it.');
  }
  return words.map(([word]) =>
    word.replace(
      SEGMENT_PATTERN,
      (_, singleQuoted?: string, doubleQuoted?: string, escaped?: string, unquoted?: string) =>
        singleQuoted ??
        doubleQuoted?.replace(/\\\n|\\([$`"\\])/g, '$1') ??
        escaped?.replace('\n', '') ??
        unquoted ??
        '',
    ),
  );
}

export function joinWords(words: string[]): string {
  return words.map((word) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}
