import { isObject } from '../../base/json.ts';

const escapes: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Escapes `text` for a quoted HCL string, except for its template sequences. */
export function escapeQuoted(text: string): string {
  return text.replace(
    /["\\\p{Cc}]/gu,
    (character) => escapes[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A value as an HCL expression, with every string literal. */
export function formatLiteral(value: unknown): string {
  if (typeof value === 'string') return `"${escapeQuoted(value).replace(/([$%])\{/g, '$1$1{')}"`;
  if (Array.isArray(value)) return `[${value.map(formatLiteral).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const entries = Object.entries(value).map(([key, item]) => `${formatLiteral(key)} = ${formatLiteral(item)}`);
  return `{ ${entries.join(', ')} }`;
}
