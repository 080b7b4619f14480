// Classifies why a plan is not empty, from three values of each attribute: recorded, actual and desired.
import { isObject, getOwnProperty, type ValuePath } from '../base/json.ts';
import { formatList } from '../base/text.ts';
import { isValueChanged } from '../terraform/attribute-changes.ts';
import {
  getAction,
  listChangedOutputs,
  listChangedResources,
  isMarked,
  getObjectAddress,
  type PlanJson,
  type PlannedResource,
} from '../terraform/plan-json.ts';

/** A `consequence` changes only in values that are not known until something else is applied. */
export type Cause = 'outside' | 'unapplied' | 'new-ami' | 'consequence';

export interface Difference {
  /** An object's key, or `output.NAME`. */
  key: string;
  cause: Cause;
  /** Contains attribute names, but never a value. */
  description: string;
}

const AMI_ATTRIBUTE_BY_TYPE: Record<string, string> = {
  aws_eks_node_group: 'release_version',
  aws_launch_template: 'image_id',
  aws_instance: 'ami',
};

/** On a refresh, providers turn null into an empty value and back. */
const isEmpty = (value: unknown) =>
  value == null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);

const getValueAtPath = (value: unknown, path: ValuePath) => path.reduce(getOwnProperty, value);

/** Returns the deepest paths at which `a` and `b` differ. Lists of different lengths are not compared by item. */
function findDifferingPaths(a: unknown, b: unknown): ValuePath[] {
  if (a === b || !isValueChanged({ before: a, after: b }, isEmpty)) return [];
  const areMaps = isObject(a ?? {}) && isObject(b ?? {});
  if (!areMaps && !(Array.isArray(a) && Array.isArray(b) && a.length === b.length)) return [[]];
  return Object.keys({ ...(a as object), ...(b as object) }).flatMap((key) =>
    findDifferingPaths(getOwnProperty(a, key), getOwnProperty(b, key)).map((path) => [key, ...path]),
  );
}

function groupAttributesByCause({ type, change }: PlannedResource, recorded: unknown): Map<Cause, Set<string>> {
  const { before: actual, after: desired, after_unknown: unknown, replace_paths: replacePaths } = change;
  const causes = new Map<Cause, Set<string>>();
  // The AMI that comes with another Kubernetes version is part of that change.
  const amiAttribute =
    getOwnProperty(actual, 'version') === getOwnProperty(desired, 'version') ? AMI_ATTRIBUTE_BY_TYPE[type] : undefined;
  // A replacement resets every computed attribute, so only the paths that force it indicate the cause.
  for (const path of replacePaths ?? findDifferingPaths(actual, desired)) {
    const addCause = (cause: Cause) => causes.set(cause, (causes.get(cause) ?? new Set<string>()).add(String(path[0])));
    const differsFromRecorded = (value: unknown) =>
      findDifferingPaths(getValueAtPath(recorded, path), getValueAtPath(value, path)).length > 0;
    if (path.some((_, depth) => getValueAtPath(unknown, path.slice(0, depth + 1)) === true)) continue;
    if (differsFromRecorded(desired) && path[0] === amiAttribute) addCause('new-ami');
    else {
      if (differsFromRecorded(actual)) addCause('outside');
      if (differsFromRecorded(desired)) addCause('unapplied');
    }
  }
  return causes;
}

function classifyResourceChange(
  resource: PlannedResource,
  drifted: PlannedResource | undefined,
): Omit<Difference, 'key'>[] {
  const { change, previous_address, action_reason } = resource;
  const action = getAction(change);
  const createUnapplied = (description: string) => [{ cause: 'unapplied' as const, description }];
  if (action === 'create' && drifted && getAction(drifted.change) === 'delete') {
    return [{ cause: 'outside', description: 'deleted' }];
  }
  if (change.importing) return createUnapplied('to import');
  if (action_reason === 'replace_because_tainted') return createUnapplied('tainted, to replace');
  if (action !== 'update' && action !== 'replace') {
    return createUnapplied(action === 'none' ? 'to move' : `to ${change.actions.join(' and ')}`);
  }

  const causes = groupAttributesByCause(resource, (drifted?.change ?? change).before);
  const differences = [
    ...[...causes].map(([cause, names]) => ({ cause, description: formatList([...names].sort()) })),
    ...(previous_address ? createUnapplied('to move') : []),
  ];
  if (differences.length > 0) return differences;
  const isConsequence = action === 'replace' || isMarked(change.after_unknown);
  return isConsequence ? [{ cause: 'consequence', description: `to ${action}` }] : createUnapplied('to update');
}

/**
 * Lists only what an apply would change, which excludes ignored attributes such as a size set by an autoscaler. A
 * resource can have several causes.
 */
export function classifyDifferences(plan: PlanJson): Difference[] {
  const drifted = new Map((plan.resource_drift ?? []).map((resource) => [getObjectAddress(resource), resource]));
  const resources = listChangedResources(plan)
    .filter(({ mode }) => mode !== 'data')
    .flatMap((resource) => {
      const key = getObjectAddress(resource);
      return classifyResourceChange(resource, drifted.get(key)).map((reason) => ({ key, ...reason }));
    });

  const hasDriftedReferences = (plan.relevant_attributes ?? []).some(({ resource, attribute }) => {
    const { before, after } = drifted.get(resource)?.change ?? {};
    return findDifferingPaths(getValueAtPath(before, attribute), getValueAtPath(after, attribute)).length > 0;
  });
  const outputs = listChangedOutputs(plan).map(([name, change]): Difference => {
    const action = getAction(change);
    const updateCause = hasDriftedReferences ? 'outside' : resources.length > 0 ? 'consequence' : 'unapplied';
    return {
      key: `output.${name}`,
      cause: action === 'update' ? updateCause : 'unapplied',
      description: `to ${action}`,
    };
  });

  const differences = [...resources, ...outputs];
  const hasOwnCause = ({ cause }: Difference) => cause !== 'consequence';
  const rootCauses = differences.filter(hasOwnCause);
  if (rootCauses.some(({ cause }) => cause !== 'new-ami')) return differences;
  // Without another change to cause it, an unknown value comes from the configuration itself, as with `timestamp()`.
  return differences.map((each) =>
    hasOwnCause(each) ? each : { ...each, cause: rootCauses.length > 0 ? 'new-ami' : 'unapplied' },
  );
}
