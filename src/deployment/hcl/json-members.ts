// In HCL's JSON syntax an object may repeat a key, and key order is significant. `JSON.parse` preserves neither.
import { isObject } from '../../base/json.ts';

export interface JsonMember {
  key: string;
  value: unknown;
  /** The offset of the key in the text. */
  offset: number;
}

/** Parses valid JSON, and makes each key unique by prefixing its offset. Read objects with `listMembers`. */
export function parseKeepingMembers(text: string): unknown {
  const addOffset = (token: string, colon: string | undefined, offset: number) =>
    colon ? `"${offset}:${token.slice(1)}` : token;
  return JSON.parse(text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g, addOffset));
}

export function listMembers(object: Record<string, unknown>): JsonMember[] {
  return Object.entries(object).map(([key, value]) => ({
    key: key.slice(key.indexOf(':') + 1),
    value,
    offset: parseInt(key),
  }));
}

/** The first member, at any depth, that repeats a key of its object. At the root, "//" is a comment. */
export function findRepeatedMember(value: unknown, isRoot = true): JsonMember | undefined {
  const members = isObject(value) ? listMembers(value).filter(({ key }) => !isRoot || key !== '//') : [];
  const keys = new Set<string>();
  let repeated = members.find(({ key }) => keys.has(key) || !keys.add(key));
  for (const child of Array.isArray(value) ? value : members.map((member) => member.value)) {
    repeated ??= findRepeatedMember(child, false);
  }
  return repeated;
}
