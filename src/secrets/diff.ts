// What a diff reveals of a secret without containing it as one string.
import type { Range } from './matcher.ts';

export const REDACTED = '(sensitive value)';

/**
 * The diff of a heredoc interleaves old and new lines and puts `-` or `+` before them, which splits a wrapped secret.
 * Calls `findRanges` on the old and the new text of each, with everything else blanked so that the offsets stay valid.
 */
export function findRangesInHeredocs(text: string, findRanges: (text: string) => Range[]): Range[] {
  const ranges: Range[][] = [];
  const opening = /^( +)~ [^\n]*<<-EOT[^\n]*\n/gm;
  for (let match; text.length > opening.lastIndex && (match = opening.exec(text));) {
    const indent = `${match[1]}  `;
    const offset = opening.lastIndex;
    const closingIndex = text.indexOf(`\n${indent}EOT`, offset - 1);
    opening.lastIndex = closingIndex < 0 ? text.length : Math.max(offset, closingIndex);
    const lines = text.slice(offset, opening.lastIndex).split('\n');
    for (const [kept, dropped] of ['-+', '+-']) {
      const version = lines.map((line) => {
        if (line.startsWith(`${indent}  ${dropped} `)) return ' '.repeat(line.length);
        return line.startsWith(`${indent}  ${kept} `) ? line.replace(kept ?? '', ' ') : line;
      });
      ranges.push(findRanges(version.join('\n')).map(([start, end]) => [offset + start, offset + end]));
    }
  }
  return ranges.flat();
}

/** The index after the closing quote of the string that opens at `start`, or -1 if its line has none. */
function findStringEnd(text: string, start: number): number {
  for (let index = start + 1; index < text.length && text[index] !== '\n'; index++) {
    if (text[index] === '"') return index + 1;
    if (text[index] === '\\') index++;
  }
  return -1;
}

/** In `"old" -> "new"`, a value that a secret replaces was most likely a secret too, and may be recorded nowhere else. */
export function findReplacedValues(redactedText: string): Range[] {
  return [...redactedText.matchAll(/^ *~ (?:\S\S* += )?(?=")/gm)].flatMap(({ index, 0: prefix }): Range[] => {
    const start = index + prefix.length;
    const end = findStringEnd(redactedText, start);
    if (end < 0 || !redactedText.startsWith(' -> "', end)) return [];
    const newValue = redactedText.slice(end, Math.max(end, findStringEnd(redactedText, end + ' -> '.length)));
    return newValue.includes(REDACTED) && !redactedText.slice(start, end).includes(REDACTED)
      ? [[start + 1, end - 1]]
      : [];
  });
}
