// Keeps node groups off a release that failed the gate and was reverted.
import { formatList } from '../../base/text.ts';
import { findByName, hasCustomAmi, type ClusterSnapshot } from '../model/cluster-status.ts';
import { getPlannedString, getString } from '../model/component-resources.ts';
import { formatImage, getAcceptName, type NodeImage, type RejectedRelease } from '../model/gate-record.ts';
import { getPlannedImageId, type NodeGroup } from '../model/node-groups.ts';
import { getMinorVersion } from '../model/versions.ts';
import type { RolloutOptions } from './rollout-plan.ts';

type ReleaseSnapshot = Pick<ClusterSnapshot, 'gateRecord' | 'newestReleases'> & {
  cluster: Pick<ClusterSnapshot['cluster'], 'groups'>;
};

function getPlannedRelease(group: NodeGroup, { cluster, newestReleases }: ReleaseSnapshot): string | undefined {
  const { template, templateVersion, name = '' } = group;
  if (hasCustomAmi(group)) {
    // The plan has the image of the template's latest version only.
    const latestVersion = String((template?.change?.after ?? template?.values)?.latest_version);
    return !templateVersion || templateVersion === latestVersion ? getPlannedImageId(group) : undefined;
  }
  if (group.release) return group.release;
  // EKS installs the newest release if the update names none. `newestReleases` is for the group's current version.
  const currentVersion = findByName(cluster.groups, name)?.version ?? '';
  const keepsVersion = getMinorVersion(group.version ?? currentVersion) === getMinorVersion(currentVersion);
  return keepsVersion ? newestReleases?.[name] : undefined;
}

export function getPlannedImage(group: NodeGroup, snapshot: ReleaseSnapshot): NodeImage {
  // Without a change, `group` has the values in the state, which are stale after a revert.
  const current = group.change ? undefined : findByName(snapshot.cluster.groups, group.name);
  if (current) {
    return { release: current.release, templateId: current.templateId, templateVersion: current.templateVersion };
  }
  return {
    release: getPlannedRelease(group, snapshot),
    templateId:
      getPlannedString(group, 'launch_template', 0, 'id') ?? getString(group.values, 'launch_template', 0, 'id'),
    templateVersion: group.templateVersion,
  };
}

/** Returns the rejected release to which the plan moves `group`, unless `accept` names it. */
export function findRejectedRelease(
  group: NodeGroup,
  snapshot: ReleaseSnapshot,
  { accept }: Pick<RolloutOptions, 'accept'>,
): RejectedRelease | undefined {
  const planned = getPlannedImage(group, snapshot);
  const current: NodeImage = findByName(snapshot.cluster.groups, group.name) ?? {};
  return snapshot.gateRecord?.rejectedReleases.find((rejected) => {
    const movesTo = (field: 'release' | 'templateVersion') =>
      rejected[field] !== undefined && planned[field] === rejected[field] && current[field] !== rejected[field];
    const isRejected = movesTo('release') || (movesTo('templateVersion') && planned.templateId === rejected.templateId);
    return isRejected && !accept.includes(getAcceptName(rejected));
  });
}

/** Returns a violation for each rejected release to which the plan moves any of `groups`. */
export function checkRejectedReleases(
  groups: NodeGroup[],
  snapshot: ReleaseSnapshot,
  options: Pick<RolloutOptions, 'accept'>,
): string[] {
  return [...Map.groupBy(groups, (group) => findRejectedRelease(group, snapshot, options))].flatMap(
    ([rejected, members]) => {
      if (!rejected) return [];
      const labels = formatList(members.map(({ label }) => label));
      const action = members.every((group) => group.action === 'create')
        ? `creating ${labels} with`
        : `moving ${labels} to`;
      return `Not ${action} ${formatImage(rejected)}, which failed the health gate on node group ${rejected.label}. Wait for a newer one, set another in the configuration, or add "${getAcceptName(rejected)}" to accept.`;
    },
  );
}
