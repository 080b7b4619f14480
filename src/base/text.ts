import { closest, distance } from 'fastest-levenshtein';

/** Returns the candidate that `word` is probably a misspelling of. */
export function findClosestMatch(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined;
  const closestMatch = closest(word.toLowerCase(), candidates);
  return distance(word.toLowerCase(), closestMatch) <= Math.max(2, Math.floor(closestMatch.length / 4))
    ? closestMatch
    : undefined;
}

/** Returns the last sentence of an error message about the unknown `word`. */
export function formatSuggestion(
  word: string,
  candidates: readonly string[],
  fallback = `Choose from: ${candidates.join(', ')}.`,
): string {
  const closestMatch = findClosestMatch(word, candidates);
  return closestMatch ? `Did you mean "${closestMatch}"?` : fallback;
}

/** Formats "a", "a and b" or "a, b and c", and beyond `maxItemCount` items, "a, b and 7 more". */
export function formatList(items: readonly string[], maxItemCount = 10): string {
  const parts =
    items.length > maxItemCount ? [...items.slice(0, maxItemCount), `${items.length - maxItemCount} more`] : items;
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}

/** Splits `NAME=VALUE` at the first equals sign. */
export function splitPair(pair: string): [name: string, value: string] {
  const separatorIndex = pair.indexOf('=');
  return separatorIndex < 0
    ? [pair.trim(), '']
    : [pair.slice(0, separatorIndex).trim(), pair.slice(separatorIndex + 1)];
}
