import { createHash } from 'node:crypto';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns an own property of an object or array, or `undefined` for any other `value`. */
export function getOwnProperty(value: unknown, key: string | number): unknown {
  const hasProperty = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return hasProperty ? (value as Record<string | number, unknown>)[key] : undefined;
}

/** Returns `undefined` if `text` is not valid JSON. */
export function tryParseJson(text: string, parse: (text: string) => unknown = JSON.parse): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Parses Terraform's JSON. A number that a double would round is returned as a string, which Terraform also accepts.
 */
export function parseJsonExactly(text: string): unknown {
  // A reviver is several times slower than a plain parse, and most documents have no long number.
  const mayHaveLongNumber = /[:,[]\s*-?[\d.]{16}/.test(text);
  return JSON.parse(text, mayHaveLongNumber ? preserveLongNumber : undefined);
}

function preserveLongNumber(_key: string, value: unknown, context?: { source?: string }): unknown {
  if (typeof value !== 'number') return value;
  const source = context?.source ?? '';
  return /^-?[\d.]{16}/.test(source) && String(value) !== source ? source : value;
}

/** Serializes `value` with sorted object keys. */
export function toCanonicalJson(value: unknown): string {
  const sortKeys = (_key: string, nestedValue: unknown) =>
    isObject(nestedValue)
      ? Object.fromEntries(Object.entries(nestedValue).sort(([a], [b]) => (a < b ? -1 : 1)))
      : nestedValue;
  return JSON.stringify(value ?? null, sortKeys);
}

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** The keys and indexes that locate a nested value. */
export type ValuePath = (string | number)[];

/** Formats `path` in Terraform's notation: `vpc_config[0].subnet_ids`. */
export function formatValuePath(path: ValuePath): string {
  const formatKey = (key: string | number) =>
    typeof key === 'string' && /^[a-z_][\w-]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return path.map(formatKey).join('').replace(/^\./, '');
}
