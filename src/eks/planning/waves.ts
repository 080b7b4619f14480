import { findByName, type ClusterSnapshot } from '../model/cluster-status.ts';
import type { NodeGroup } from '../model/node-groups.ts';
import type { RolloutOptions, WaveStep } from './rollout-plan.ts';

type Batch = Pick<WaveStep, 'groups' | 'title'>;

function splitIntoBatches(groups: NodeGroup[], maxSize: number, title?: string): Batch[] {
  const batches: Batch[] = [];
  for (let start = 0; start < groups.length; start += maxSize) {
    batches.push({ groups: groups.slice(start, start + maxSize), title });
  }
  return batches;
}

/** Returns undefined if the group's subnets are in several zones. */
function getSingleZone({ subnetIds }: NodeGroup, { subnets }: ClusterSnapshot): string | undefined {
  const [zone, ...otherZones] = new Set(subnetIds.map((id) => subnets[id]?.zone));
  return otherZones.length === 0 ? zone : undefined;
}

/** No batch covers two zones, so a multi-zone group rolls alone. */
function splitByZone(groups: NodeGroup[], snapshot: ClusterSnapshot, maxSize: number): Batch[] {
  const groupsByZone = Map.groupBy(groups, (group) => getSingleZone(group, snapshot));
  const zones = [...groupsByZone.keys()].filter((zone) => zone !== undefined).sort();
  return [
    ...zones.flatMap((zone) => splitIntoBatches(groupsByZone.get(zone) ?? [], maxSize, zone)),
    ...splitIntoBatches(groupsByZone.get(undefined) ?? [], 1, 'several zones'),
  ];
}

/** The canary is the smallest group that has nodes: rolling an empty group would test nothing. */
function selectCanary(groups: NodeGroup[], { cluster }: ClusterSnapshot): NodeGroup[] {
  const getSortKey = ({ name }: NodeGroup) => findByName(cluster.groups, name)?.nodeCount || Number.MAX_SAFE_INTEGER;
  return groups.toSorted((left, right) => getSortKey(left) - getSortKey(right)).slice(0, 1);
}

/** Targeting a group also applies the groups that it depends on, so those must be in an earlier level. */
function splitByDependencyLevel(groups: NodeGroup[]): NodeGroup[][] {
  const groupBlocks = new Set(groups.map(({ blockAddress }) => blockAddress));
  const levels = Map.groupBy(groups, ({ dependencies }) => groupBlocks.intersection(new Set(dependencies)).size);
  return [...levels].sort(([left], [right]) => left - right).map(([, levelGroups]) => levelGroups);
}

/** EKS first adds nodes, then drains the old ones `maxUnavailable` at a time. */
function estimateRollMinutes({ name }: NodeGroup, { cluster }: ClusterSnapshot): number {
  const { nodeCount = 1, maxUnavailable = 1 } = findByName(cluster.groups, name) ?? {};
  return (nodeCount > 0 ? 5 : 1) + 3 * Math.ceil(nodeCount / maxUnavailable);
}

export function planWaves(
  componentName: string,
  groups: NodeGroup[],
  snapshot: ClusterSnapshot,
  { byZone, maxParallel }: RolloutOptions,
): WaveStep[] {
  const batches = splitByDependencyLevel(groups).flatMap((levelGroups, levelIndex) => {
    if (!byZone) return splitIntoBatches(levelGroups, maxParallel ?? 1);
    const canary = levelIndex === 0 ? selectCanary(levelGroups, snapshot) : [];
    const otherGroups = levelGroups.filter((group) => !canary.includes(group));
    return [...splitIntoBatches(canary, 1, 'canary'), ...splitByZone(otherGroups, snapshot, maxParallel ?? Infinity)];
  });
  return batches.map((batch) => {
    const estimatedMinutes = Math.max(...batch.groups.map((group) => estimateRollMinutes(group, snapshot)));
    return { kind: 'wave', componentName, estimatedMinutes, ...batch };
  });
}
