// Escapes untrusted text for Markdown. All text in a comment passes through one of these functions.
import { truncateMiddle, toSingleLine, toPrintable } from './plain-text.ts';

const MAX_NAME_LENGTH = 400;
const MAX_PROSE_LENGTH = 2000;

/**
 * Returns a backtick delimiter longer than any backtick run in `raw`. GitHub's parser counts at most 80 inline and 255
 * in a fence, so very long runs are first split with zero-width spaces.
 */
function chooseDelimiter(raw: string, minLength: number): { delimiter: string; text: string } {
  if (!raw.includes('`')) return { delimiter: '`'.repeat(minLength), text: raw };
  const text = raw.replace(/`{32}(?=`)/g, '$&\u200b');
  let length = minLength;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return { delimiter: '`'.repeat(length), text };
}

function formatCodeSpan(raw: string): string {
  const { delimiter, text } = chooseDelimiter(raw, 1);
  return text === '' || /^`|`$/.test(text) ? `${delimiter} ${text} ${delimiter}` : `${delimiter}${text}${delimiter}`;
}

export const formatCode = (text: string): string => formatCodeSpan(toSingleLine(truncateMiddle(text, MAX_NAME_LENGTH)));

/** A phrase in quotes, such as a command to run, counts as one word and is shown as code. */
const WORD = /"([^"\s][^"]*)"([.,;:?]?)(?!\S)|\S+/g;
const PLAIN_WORD = /^[\p{L}\p{N}\p{M}.,;:'"()/?!%+→…-]*$/u;
const LINK_OR_EMOJI = /:\/\/|www\.|:[\w+-]+:|\bGH-\d/i;
const LIST_MARKER = /^(?:[-+]+|\d+[.)])$/;

/**
 * Escapes `text` as one line. A word that could be parsed as markup is formatted as code, because GitHub detects
 * mentions, references and emoji after it has decoded backslashes and entities, and skips only code.
 */
function escapeWords(text: string, formatAsCode: (word: string) => string): string {
  return [...toSingleLine(truncateMiddle(text, MAX_PROSE_LENGTH)).matchAll(WORD)]
    .map(([word, quoted, punctuation], index) => {
      if (quoted) return formatAsCode(quoted) + punctuation;
      if (index === 0 && LIST_MARKER.test(word)) return formatAsCode(word);
      if (PLAIN_WORD.test(word) && !LINK_OR_EMOJI.test(word)) return word;
      return /[.,;:]$/.test(word) ? formatAsCode(word.slice(0, -1)) + word.slice(-1) : formatAsCode(word);
    })
    .join(' ');
}

export const escapeText = (text: string): string => escapeWords(text, formatCodeSpan);

function formatHtmlCode(text: string): string {
  const escaped = toSingleLine(truncateMiddle(text, MAX_NAME_LENGTH)).replace(
    /[&<>]/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
  return `<code>${escaped}</code>`;
}

export function formatCodeBlock(raw: string, language: 'diff' | 'text'): string {
  const { delimiter, text } = chooseDelimiter(toPrintable(raw), 3);
  return `${delimiter}${language}\n${text}\n${delimiter}\n`;
}

/** `cells` must already be Markdown. A pipe separates cells even inside a code span. */
export const formatTableRow = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;

export const formatCollapsed = (summary: string, body: string): string =>
  `<details><summary>${summary}</summary>\n\n${body}\n</details>\n`;

export const markdownStyle = { name: formatCode, prose: escapeText };

/** For the content of <summary>, in which Markdown is not parsed. */
export const htmlStyle = { name: formatHtmlCode, prose: (text: string) => escapeWords(text, formatHtmlCode) };
