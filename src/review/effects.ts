import { getOwnProperty } from '../base/json.ts';
import { formatList } from '../base/text.ts';
import { listChangedKeys } from '../terraform/attribute-changes.ts';
import { getClusterVersionChange, getVersionChange, rollingAttributes } from '../terraform/eks-changes.ts';
import {
  getAction,
  type Change,
  listChangedResources,
  type PlanJson,
  type PlannedResource,
} from '../terraform/plan-json.ts';

function isAttributeChanged({ before, after, after_unknown: unknown }: Change, attribute: string): boolean {
  return listChangedKeys({ before, after, unknown }).includes(attribute);
}

function rollsNodes({ type, change }: PlannedResource): boolean {
  return (
    type === 'aws_eks_node_group' &&
    getAction(change) === 'update' &&
    rollingAttributes.some((attribute) => isAttributeChanged(change, attribute))
  );
}

function describeRollCause(group: PlannedResource): string {
  const versionChange = getVersionChange(group, 'version');
  if (versionChange) return `to Kubernetes ${versionChange.to}`;
  return isAttributeChanged(group.change, 'launch_template')
    ? 'to a new launch template version'
    : 'to a new AMI release';
}

function formatNodeGroups(groups: PlannedResource[]): string {
  const names = groups
    .map(({ change, address }) => getOwnProperty(change.before, 'node_group_name') ?? address)
    .map(String)
    // Removes the 26-character unique suffix that the provider appends to a name prefix.
    .map((name) => name.replace(/-?\d{18}[\da-f]{8}$/, ''));
  return `${groups.length === 1 ? 'node group' : `${groups.length} node groups:`} ${formatList(names)}`;
}

/** What a plan does to a running cluster, in sentences. */
export function describeEffects(plan: PlanJson): string[] {
  const resources = listChangedResources(plan);
  const clusterEffects = resources.flatMap((resource) => {
    const versionChange = getClusterVersionChange(resource);
    return versionChange
      ? `Moves cluster ${String(getOwnProperty(resource.change.before, 'name'))} from Kubernetes ${versionChange.from} to ${versionChange.to}.`
      : [];
  });
  const rollingGroups = resources.filter(rollsNodes);
  const rollEffects = [...new Set(rollingGroups.map(describeRollCause))].map(
    (rollCause) =>
      `Rolls every node ${rollCause} in ${formatNodeGroups(rollingGroups.filter((group) => describeRollCause(group) === rollCause))}.`,
  );
  const replacedGroups = resources.filter(
    ({ type, change }) => type === 'aws_eks_node_group' && getAction(change) === 'replace',
  );
  return [
    ...clusterEffects,
    ...rollEffects,
    ...(replacedGroups.length > 0 ? [`Replaces every node in ${formatNodeGroups(replacedGroups)}.`] : []),
  ];
}
