// Computes the outputs that downstream components would read after an upstream plan is applied.
import { isDeepStrictEqual } from 'node:util';
import { isObject, getOwnProperty, type ValuePath, formatValuePath } from '../base/json.ts';
import { getAction, listChangedOutputs, isMarked, type Output, type PlanJson } from '../terraform/plan-json.ts';

export interface PlannedOutputs {
  /** The outputs after the apply. A value that is not known until then keeps its current one. */
  outputs: Record<string, Output>;
  /** The paths that differ from the current outputs. */
  changed: ValuePath[];
  /** The paths at which the current value substitutes for an unknown one. */
  unknown: ValuePath[];
  /** The paths that are unknown and have no current value. */
  unknownWithoutPriorValue: ValuePath[];
}

export function computePlannedOutputs(plan: PlanJson, current: Record<string, Output>): PlannedOutputs {
  const result: PlannedOutputs = { outputs: { ...current }, changed: [], unknown: [], unknownWithoutPriorValue: [] };

  const substituteUnknowns = (after: unknown, unknown: unknown, before: unknown, path: ValuePath): unknown => {
    if (!isMarked(unknown)) return after;
    if (unknown === true) {
      (before == null ? result.unknownWithoutPriorValue : result.unknown).push(path);
      return before ?? undefined;
    }
    // If a list changes length, the same index may refer to a different item.
    const isResized = Array.isArray(after) && getOwnProperty(before, 'length') !== after.length;
    const substituteChild = (key: string | number) =>
      substituteUnknowns(
        getOwnProperty(after, key),
        getOwnProperty(unknown, key),
        isResized ? undefined : getOwnProperty(before, key),
        [...path, key],
      );
    if (!Array.isArray(after)) {
      const entries = Object.keys({ ...(after as object), ...(unknown as object) }).map((key) => [
        key,
        substituteChild(key),
      ]);
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    // A list cannot be sparse, so one missing item makes the whole list missing.
    const items = after.map((_, index) => substituteChild(index));
    if (!items.includes(undefined)) return items;
    result.unknownWithoutPriorValue.push(path);
    return undefined;
  };

  for (const [name, change] of listChangedOutputs(plan)) {
    const before = current[name];
    const planned = plan.planned_values?.outputs?.[name];
    const value =
      getAction(change) === 'delete'
        ? undefined
        : substituteUnknowns(change.after, change.after_unknown, before?.value, [name]);
    if (value == null) delete result.outputs[name];
    else
      result.outputs[name] = {
        value,
        type: planned?.type ?? inferType(value, before?.type),
        sensitive: planned?.sensitive,
      };
    for (const path of findDifferingPaths(before?.value, value, [name])) result.changed.push(path);
  }
  return result;
}

function findDifferingPaths(before: unknown, after: unknown, path: ValuePath): ValuePath[] {
  if (!isObject(before) || !isObject(after)) return isDeepStrictEqual(before, after) ? [] : [path];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    findDifferingPaths(before[key], after[key], [...path, key]),
  );
}

/**
 * Infers the Terraform type. JSON does not distinguish a set from a tuple or a map from an object, so `priorType` does.
 */
function inferType(value: unknown, priorType: unknown): unknown {
  if (value === null) return priorType ?? 'dynamic';
  // `parseJsonExactly` returns high-precision numbers as strings.
  if (priorType === 'number' && typeof value === 'string' && /^-?[\d.]{16,}$/.test(value)) return priorType;
  if (typeof value !== 'object') return typeof value === 'boolean' ? 'bool' : typeof value;
  const [kind, elementType] = Array.isArray(priorType) ? (priorType as unknown[]) : [];
  const isCollection = Array.isArray(value) ? kind === 'list' || kind === 'set' : kind === 'map';
  const types = Object.entries(value).map(
    ([key, item]) => [key, inferType(item, isCollection ? elementType : getOwnProperty(elementType, key))] as const,
  );
  const firstType = types[0]?.[1] ?? elementType;
  if (isCollection && types.every(([, type]) => isDeepStrictEqual(type, firstType))) return [kind, firstType];
  return Array.isArray(value) ? ['tuple', types.map(([, type]) => type)] : ['object', Object.fromEntries(types)];
}

/** Returns the text of a state file that contains only `outputs`. */
export function buildOutputsState(outputs: Record<string, Output>): string {
  return JSON.stringify({
    version: 4,
    terraform_version: '1.0.0',
    serial: 1,
    lineage: 'preview',
    outputs,
    resources: [],
  });
}

/** Formats each of the upstream's output `paths` that is a prefix or an extension of a path in `used`. */
export function listReferencedPaths(upstream: string, paths: ValuePath[], used: ValuePath[]): string[] {
  const toKey = (path: ValuePath) => JSON.stringify(path.map(String));
  const listPrefixKeys = (path: ValuePath) => [[], ...path.map((_, index) => path.slice(0, index + 1))].map(toKey);
  const usedKeys = new Set(used.map(toKey));
  const usedPrefixKeys = new Set(used.flatMap(listPrefixKeys));
  return paths
    .filter((path) => usedPrefixKeys.has(toKey(path)) || listPrefixKeys(path).some((key) => usedKeys.has(key)))
    .map((path) => formatValuePath([upstream, ...path]));
}
