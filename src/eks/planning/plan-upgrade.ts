// The rollout plan of upgrade_k8s.
import { CNI, findByName, listCompatibleBuilds } from '../model/cluster-status.ts';
import {
  findAddon,
  findCniAddon,
  getAddonName,
  hasGroupsOrAddons,
  type Resource,
  type ResourceChange,
} from '../model/component-resources.ts';
import { listNodeGroups, replacesNodes, type NodeGroup } from '../model/node-groups.ts';
import { listStepApprovalEntries } from './approval.ts';
import { checkCniGaps, planCniCompatibility, planCniPath } from './cni-steps.ts';
import { hasUnverifiedGroup } from './gated-waves.ts';
import { checkGroupChanges, listForceUpdateWarnings } from './node-group-checks.ts';
import { checkKubeletSkew, listOutdatedNodeWarnings } from './node-versions.ts';
import { checkRejectedReleases } from './rejected-releases.ts';
import type { CniCompatibilityStep, PartialRolloutPlan, RolloutOptions, RolloutPlan, Step } from './rollout-plan.ts';
import { formatUnrelatedChanges, planMoves } from './scope.ts';
import { checkGroupsUpToDate, checkPrerequisites, checkTargetPlans, filterUnreplacedNodes } from './upgrade-checks.ts';
import { followsControlPlane, listUpgradeVersions, predictAddonBuild, type UpgradeContext } from './upgrade-context.ts';
import {
  assignUpgradeVersion,
  hasIncompleteUpgrade,
  isReplacingNodes,
  isVersionChange,
  listApplyApprovalEntries,
  listUpdatedAddons,
  markProvisional,
  planPreApplySteps,
  planVerification,
  wrapInPlanAndApply,
} from './version-steps.ts';
import { partitionViolations } from './violations.ts';
import { planWaves } from './waves.ts';

interface MinorUpgrade {
  from: string;
  to: string;
  /** The CNI build at the start of this upgrade, if the add-on is installed. */
  cniBuild: string | undefined;
}

/** Plans the remainder of the upgrade to the current version. */
function planUpgradeCompletion(context: UpgradeContext, options: RolloutOptions): PartialRolloutPlan {
  const { snapshot, currentResources } = context;
  const { version } = snapshot.cluster;
  // An unverified group that has yet to roll cannot pass the gate before it does.
  const hasRetry = hasUnverifiedGroup(currentResources.flatMap(listNodeGroups).filter(replacesNodes), snapshot);
  const needsCheck = options.hasHealthCheck || snapshot.gateRecord?.unverifiedGroups.length;
  const steps: Step[] = needsCheck && !hasRetry ? [{ kind: 'health-check' }] : [];
  const violations: string[] = [];
  for (const component of currentResources) {
    if (component.changes.length + component.outputChanges.length === 0) continue;
    const preApply = planPreApplySteps(component, snapshot, options);
    steps.push(...wrapInPlanAndApply(component, version, preApply.steps));
    violations.push(...preApply.violations);
  }
  steps.push(...planVerification(context, version));
  return { steps: assignUpgradeVersion(steps, version), violations };
}

/** Plans the CNI steps before and after the control plane's upgrade. */
function planUpgradeCniSteps(
  context: UpgradeContext,
  { from, to, cniBuild }: MinorUpgrade,
  options: RolloutOptions,
): { stepsBefore: Step[]; stepsAfter: Step[]; violations: string[] } {
  const { snapshot, targetResources } = context;
  const addon = findAddon(targetResources, CNI);
  if (!addon || !cniBuild) return { stepsBefore: [], stepsAfter: [], violations: [] };

  const desiredBuild = predictAddonBuild(CNI, to, context) ?? cniBuild;
  const compatibilityStep: CniCompatibilityStep = { kind: 'cni-compatibility', from, to, addon, desiredBuild };
  const { steps, violations } = planCniCompatibility(snapshot, compatibilityStep, cniBuild, options);
  const commonBuild = steps.at(-1)?.to ?? cniBuild;
  const stepsAfter = planCniPath(commonBuild, desiredBuild, listCompatibleBuilds(snapshot, CNI, to), addon);
  return {
    // `cniBuild` is only a prediction for every minor upgrade but the first.
    stepsBefore: from === snapshot.cluster.version ? steps : [compatibilityStep, ...markProvisional(steps)],
    stepsAfter,
    violations: [...violations, ...checkCniGaps(stepsAfter, to, options)],
  };
}

function planMinorUpgrade(context: UpgradeContext, upgrade: MinorUpgrade, options: RolloutOptions): PartialRolloutPlan {
  const { snapshot, targetResources } = context;
  const { from, to } = upgrade;
  const cni = planUpgradeCniSteps(context, upgrade, options);
  const isRolled = (group: NodeGroup) =>
    followsControlPlane(group, context) || (from === snapshot.cluster.version && replacesNodes(group));
  const isUpdated = (addon: Resource) => {
    const name = getAddonName(addon);
    const installedBuild = findByName(snapshot.cluster.addons, name)?.version;
    const previousBuild = from === snapshot.cluster.version ? installedBuild : predictAddonBuild(name, from, context);
    return installedBuild !== undefined && predictAddonBuild(name, to, context) !== previousBuild;
  };
  const componentSteps = targetResources.filter(hasGroupsOrAddons).flatMap((component) => {
    const cniSteps = findCniAddon(component) ? cni.stepsAfter : [];
    const waves = planWaves(component.name, listNodeGroups(component).filter(isRolled), snapshot, options);
    return wrapInPlanAndApply(component, to, [...cniSteps, ...waves], listUpdatedAddons(component, isUpdated));
  });
  const steps: Step[] = [
    ...cni.stepsBefore,
    { kind: 'readiness', to },
    { kind: 'control-plane', componentName: targetResources[0]?.name ?? '', from, to },
    ...componentSteps,
    ...planVerification(context, to),
  ];
  return { steps: assignUpgradeVersion(steps, to), violations: cni.violations };
}

/** Plans the remainder of an incomplete upgrade, then each minor upgrade up to the target version. */
function planAllUpgrades(context: UpgradeContext, options: RolloutOptions): PartialRolloutPlan {
  const { cluster } = context.snapshot;
  const isIncomplete = hasIncompleteUpgrade(context) || isReplacingNodes(context, options);
  const plan = isIncomplete ? planUpgradeCompletion(context, options) : { steps: [], violations: [] };
  let from = cluster.version;
  for (const to of listUpgradeVersions(context)) {
    const cniBuild = plan.steps.findLast((step) => step.kind === 'cni')?.to ?? findByName(cluster.addons, CNI)?.version;
    const { steps, violations } = planMinorUpgrade(context, { from, to, cniBuild }, options);
    plan.steps.push(...steps);
    plan.violations.push(...violations);
    from = to;
  }
  return plan;
}

/** `maxUpgrades` limits the steps to that many minor upgrades. The checks always cover all of them. */
export function planUpgrade(context: UpgradeContext, options: RolloutOptions, maxUpgrades = Infinity): RolloutPlan {
  const { snapshot, currentResources, targetResources, targetVersion, observation = { nodes: [] } } = context;
  const { cluster } = snapshot;
  const upgradeVersions = listUpgradeVersions(context);
  const includedVersions = upgradeVersions.slice(0, maxUpgrades);
  const fullPlan = planAllUpgrades(context, options);
  const steps = fullPlan.steps.filter(
    ({ upgradeVersion = '' }) => upgradeVersion === cluster.version || includedVersions.includes(upgradeVersion),
  );
  const hasSteps = steps.length > 0;
  if (hasSteps) steps.unshift(...currentResources.flatMap((component) => planMoves(component, cluster.version)));
  // Any other rollout plan runs the health check before it changes the control plane.
  else if (snapshot.gateRecord?.unverifiedGroups.length) steps.push({ kind: 'health-check' });
  const changesVersion = upgradeVersions.length > 0;

  const preflight = changesVersion
    ? [
        ...checkPrerequisites(context),
        ...checkTargetPlans(context),
        ...checkKubeletSkew(filterUnreplacedNodes(observation, context), targetVersion),
      ]
    : [];
  const { violations, warnings } = partitionViolations(
    hasSteps ? preflight : checkGroupsUpToDate(context),
    options.accept,
  );
  const rolledGroups = hasSteps ? targetResources.flatMap(listNodeGroups).filter(replacesNodes) : [];
  if (changesVersion) violations.push(...checkGroupChanges(rolledGroups, { ...cluster, version: targetVersion }));
  if (changesVersion) violations.push(...checkRejectedReleases(rolledGroups, snapshot, options));
  violations.push(...fullPlan.violations);
  warnings.push(...listForceUpdateWarnings(rolledGroups));
  if (!hasSteps) warnings.push(...listOutdatedNodeWarnings(observation, cluster.version));
  else if (changesVersion)
    warnings.push(
      ...listOutdatedNodeWarnings(filterUnreplacedNodes(observation, context), targetVersion, 'will remain'),
    );
  if (includedVersions.length > 1) {
    warnings.push(
      `EKS can roll back one version only, so the upgrade to ${includedVersions[1]} prevents a rollback to ${cluster.version}.`,
    );
  }

  const isUnrelated = (change: ResourceChange) => !hasSteps || !isVersionChange(change);
  const appliedPlans = hasSteps ? [...currentResources, ...targetResources] : [];
  return {
    steps,
    violations,
    warnings,
    unrelatedChanges: currentResources.flatMap(({ name, changes }) =>
      formatUnrelatedChanges(name, changes.filter(isUnrelated)),
    ),
    addresses: [],
    approvalEntries: [...steps.flatMap(listStepApprovalEntries), ...appliedPlans.flatMap(listApplyApprovalEntries)],
  };
}
