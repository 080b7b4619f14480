// The steps and predicates that an upgrade and a rollback share.
import type { Change } from '../../terraform/plan-json.ts';
import { CNI, listCompatibleBuilds, type ClusterSnapshot } from '../model/cluster-status.ts';
import {
  findCniAddon,
  getAddonName,
  listResourcesOfType,
  resourceTypes,
  updatesAttribute,
  type ComponentResources,
  type Resource,
  type ResourceChange,
} from '../model/component-resources.ts';
import { listNodeGroups, replacesNodes } from '../model/node-groups.ts';
import { formatUpdateEntry, listChangeApprovalEntries } from './approval.ts';
import { checkAddonBuilds, checkCniGaps, planCniSteps } from './cni-steps.ts';
import { hasUnverifiedGroup, planGatedWaves } from './gated-waves.ts';
import { planGroupCreation } from './group-removal.ts';
import { checkGroupChanges, checkPinnedReleases } from './node-group-checks.ts';
import {
  assessReplacement,
  isReplacedAutomatically,
  isReplacementIncomplete,
  listRefreshingGroups,
} from './node-replacement.ts';
import { checkRejectedReleases } from './rejected-releases.ts';
import type { PartialRolloutPlan, RolloutOptions, Step } from './rollout-plan.ts';
import { findOutdatedNodeGroups, getDesiredBuild, type UpgradeContext } from './upgrade-context.ts';
import { planWaves } from './waves.ts';

/** Returns the CNI steps and waves that must run before `component` can be applied in full. */
export function planPreApplySteps(
  component: ComponentResources,
  snapshot: ClusterSnapshot,
  options: RolloutOptions,
): PartialRolloutPlan {
  const groups = listNodeGroups(component).filter(replacesNodes);
  const cniSteps = planCniSteps(snapshot, findCniAddon(component));
  // In an upgrade, `accept` names a group to allow that it stays behind, not that it failed the gate.
  const steps = hasUnverifiedGroup(groups, snapshot)
    ? planGatedWaves(component.name, { allGroups: groups, rolledGroups: groups, cniSteps }, snapshot, {
        ...options,
        accept: [],
      }).steps
    : [...cniSteps, ...planWaves(component.name, groups, snapshot, options)];
  return {
    steps: [...steps, ...planGroupCreation(component)],
    violations: [
      ...checkRejectedReleases(groups, snapshot, options),
      ...checkGroupChanges(groups, snapshot.cluster),
      ...checkPinnedReleases(groups, snapshot),
      ...checkAddonBuilds(listResourcesOfType(component, resourceTypes.addon), snapshot),
      ...checkCniGaps(cniSteps, snapshot.cluster.version, options),
    ],
  };
}

export const markProvisional = (steps: Step[]): Step[] => steps.map((step) => ({ ...step, isProvisional: true }));

export function assignUpgradeVersion(steps: Step[], upgradeVersion: string): Step[] {
  return steps.map((step) => ({ ...step, upgradeVersion }));
}

/** Omits the CNI, whose updates are steps of their own. */
export function listUpdatedAddons(
  component: ComponentResources,
  isUpdated = ({ change }: Resource) => updatesAttribute(change, 'addon_version'),
): string[] {
  return listResourcesOfType(component, resourceTypes.addon)
    .filter(isUpdated)
    .map(getAddonName)
    .filter((name) => name !== CNI);
}

export function wrapInPlanAndApply(
  component: ComponentResources,
  version: string,
  predictedSteps: Step[],
  updatedAddons = listUpdatedAddons(component),
): Step[] {
  return [
    { kind: 'plan', componentName: component.name, version },
    ...markProvisional(predictedSteps),
    { kind: 'apply', componentName: component.name, version, updatedAddons },
  ];
}

/** Whether the upgrade to the current version is incomplete, after an interruption or an automatic upgrade by EKS. */
export function hasIncompleteUpgrade(context: UpgradeContext): boolean {
  const { snapshot, currentResources, targetVersion } = context;
  const { version, addons } = snapshot.cluster;
  if (findOutdatedNodeGroups(context).length > 0) return true;
  // The next minor upgrade applies everything else, so only an add-on that is already incompatible counts.
  if (version !== targetVersion) {
    return addons.some((addon) => {
      const builds = listCompatibleBuilds(snapshot, addon.name, version);
      const desiredBuild = getDesiredBuild(currentResources, addon.name, snapshot) ?? '';
      return !builds.includes(addon.version) && builds.includes(desiredBuild);
    });
  }
  const isUpgradeRemainder = (change: ResourceChange) =>
    updatesAttribute(change, 'addon_version') || change.type === resourceTypes.autoScalingTag || change.deposed;
  // A targeted apply leaves the outputs that depend on other resources too with their old versions.
  const currentVersions = [version, ...addons.map((addon) => addon.version)];
  const isOutdatedOutput = ({ actions, before, after }: Change) =>
    actions.join() === 'update' &&
    currentVersions.some(
      (text) => JSON.stringify(after ?? null).includes(text) && !JSON.stringify(before ?? null).includes(text),
    );
  return currentResources.some(
    ({ changes, outputChanges }) =>
      changes.some(isUpgradeRemainder) || (changes.length === 0 && outputChanges.some(isOutdatedOutput)),
  );
}

/** Returns the last steps of the change to `version`: the wait for nodes that others replace, if any, and the verification. */
export function planVerification({ observation, targetResources }: UpgradeContext, version: string): Step[] {
  const mustWait = observation?.nodes.some(isReplacedAutomatically) || listRefreshingGroups(targetResources).length > 0;
  return [...(mustWait ? [{ kind: 'wait-for-nodes' as const, version }] : []), { kind: 'verify', version }];
}

/** Whether an earlier run ended while Karpenter, Auto Mode or an instance refresh had not finished. */
export function isReplacingNodes({ observation, snapshot }: UpgradeContext, { accept }: RolloutOptions): boolean {
  return Boolean(
    observation && isReplacementIncomplete(assessReplacement(observation, snapshot.cluster.version, accept)),
  );
}

export function isVersionChange({ type, changedAttributes, deposed }: ResourceChange): boolean {
  if (type === resourceTypes.addon) return changedAttributes.join() === 'addon_version';
  if (type !== resourceTypes.nodeGroup) return false;
  return deposed || changedAttributes.every((attribute) => attribute === 'version' || attribute === 'release_version');
}

/** Includes the version of every add-on, which can change at an intermediate version without showing in either plan. */
export function listApplyApprovalEntries(component: ComponentResources): string[] {
  const addons = listResourcesOfType(component, resourceTypes.addon);
  return [
    ...listChangeApprovalEntries(component.name, component.changes),
    ...addons.map(({ address }) => formatUpdateEntry(component.name, address, 'addon_version')),
  ];
}
