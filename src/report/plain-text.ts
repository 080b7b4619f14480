import { isAbsolute, relative, sep } from 'node:path';

// Control characters other than tab and line feed, lone surrogates, line separators and bidirectional controls.
// eslint-disable-next-line no-control-regex -- the pattern must match control characters
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const CONTROL_PICTURES = 0x2400;

/** Replaces each character that could control a terminal or forge a line with a visible symbol, such as ␛. */
export function toPrintable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
  });
}

export const toSingleLine = (text: string): string =>
  toPrintable(text)
    .replace(/[\t\n]/g, ' ')
    .trim();

/** Removes the middle, since the cause of an error may be at either end. */
export function truncateMiddle(text: string, length: number, ellipsis = '…'): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  return text.slice(0, half) + ellipsis + text.slice(text.length - half);
}

export const formatNumber = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const pluralize = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function formatDuration(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  const roundedSeconds = Math.round(seconds);
  return roundedSeconds < 60
    ? `${roundedSeconds} s`
    : `${Math.floor(roundedSeconds / 60)} min ${roundedSeconds % 60} s`;
}

/** Returns the path of `file` relative to `directory`, with forward slashes, or `undefined` if it is outside. */
export function getRelativePathWithin(directory: string, file: string): string | undefined {
  const path = relative(directory, file);
  return path.split(sep)[0] === '..' || isAbsolute(path) ? undefined : path.replaceAll(sep, '/');
}
