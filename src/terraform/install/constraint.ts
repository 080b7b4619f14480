// Terraform's version constraints. They differ from npm's: "1.2" is exactly 1.2.0, and "~> 1.2" allows any version
// below 2.
import compare from 'semver/functions/compare.js';
import valid from 'semver/functions/valid.js';

export type VersionPredicate = (version: string) => boolean;

export const withoutSuffix = (version: string) => version.replace(/[-+].*/, '');

function parseTerm(text: string): VersionPredicate | undefined {
  const [, operator = '=', numbers, suffix = ''] =
    /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+(?:\.\d+){0,2})(-[\w.-]+)?$/.exec(text.trim()) ?? [];
  const segments = numbers?.split('.').map(Number) ?? [];
  const bound = numbers && valid([...segments, 0, 0].slice(0, 3).join('.') + suffix);
  if (!bound) return undefined;
  const fixedSegments = segments.slice(0, -1).map((part) => `${part}.`);
  return (version) => {
    const comparison = compare(version, bound);
    if (operator === '~>') return comparison >= 0 && version.startsWith(fixedSegments.join(''));
    if (operator === '!=') return comparison !== 0;
    return operator.includes(comparison === 0 ? '=' : comparison < 0 ? '<' : '>');
  };
}

/** Returns `undefined` if `text` is not a valid constraint. */
export function parseConstraint(text: string): VersionPredicate | undefined {
  const terms = text.split(',').map(parseTerm);
  return terms.includes(undefined) ? undefined : (version) => terms.every((predicate) => predicate?.(version));
}

/** Returns the stable releases, newest first. A prerelease is installed only if requested exactly. */
export function sortNewestFirst(versions: string[]): string[] {
  return versions.filter((version) => valid(version) === withoutSuffix(version)).sort((a, b) => compare(b, a));
}
