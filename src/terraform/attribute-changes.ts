// Decides whether a plan changes a value. Callers differ only in which values they treat as unset.
import { isDeepStrictEqual } from 'node:util';
import { isObject, getOwnProperty } from '../base/json.ts';
import { isMarked } from './plan-json.ts';

export interface ValueChange {
  before?: unknown;
  after?: unknown;
  /** The matching part of the plan's `after_unknown` mask. */
  unknown?: unknown;
}

/** Two values for which this returns true count as equal. */
type UnsetPredicate = (value: unknown) => boolean;

/** Whether the value differs after the apply, or is partly unknown until then. */
export function isValueChanged({ before, after, unknown }: ValueChange, isUnset?: UnsetPredicate): boolean {
  if (isMarked(unknown)) return true;
  if (isUnset?.(before) && isUnset(after)) return false;
  return !isDeepStrictEqual(before, after);
}

/** Returns the top-level keys whose values change. */
export function listChangedKeys({ before, after, unknown }: ValueChange, isUnset?: UnsetPredicate): string[] {
  const keys = new Set([before, after, unknown].filter(isObject).flatMap((value) => Object.keys(value)));
  return [...keys].filter((key) =>
    isValueChanged(
      { before: getOwnProperty(before, key), after: getOwnProperty(after, key), unknown: getOwnProperty(unknown, key) },
      isUnset,
    ),
  );
}
