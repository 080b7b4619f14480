// The rollout plan of rollback_k8s. In Terraform, node groups and add-ons depend on the cluster, so no apply can take them
// back before it. The EKS API therefore makes the updates, and the applies afterwards bring the state up to date.
import { CNI, findByName, hasCustomAmi, listCompatibleBuilds } from '../model/cluster-status.ts';
import {
  findAddon,
  findCniAddon,
  getString,
  resourceTypes,
  type ComponentResources,
} from '../model/component-resources.ts';
import { findSameGroup } from '../model/gate-record.ts';
import { listNodeGroups, replacesNodes, type NodeGroup } from '../model/node-groups.ts';
import { formatUtcTime } from '../model/version-history.ts';
import { listStepApprovalEntries } from './approval.ts';
import { checkCniGaps, planCniPath } from './cni-steps.ts';
import { listForceUpdateWarnings } from './node-group-checks.ts';
import { checkNewerKubelets } from './node-versions.ts';
import {
  assignUpgradeVersion,
  hasIncompleteUpgrade,
  isReplacingNodes,
  isVersionChange,
  listApplyApprovalEntries,
  planPreApplySteps,
  planVerification,
  wrapInPlanAndApply,
} from './version-steps.ts';
import { checkRejectedReleases } from './rejected-releases.ts';
import { planAddonRollback, type AddonRollback } from './rollback-addons.ts';
import type { RollbackTarget } from './rollback-checks.ts';
import { planGroupRollbacks, type PreviousTemplate } from './rollback-groups.ts';
import { getInitialMinutes, type RolloutOptions, type RolloutPlan, type Step } from './rollout-plan.ts';
import { formatUnrelatedChanges, planMoves } from './scope.ts';
import type { UpgradeContext } from './upgrade-context.ts';
import { partitionViolations, type UpgradeViolation } from './violations.ts';
import { planWaves } from './waves.ts';

/** `targetVersion` is the lower version. `currentResources` is read only for add-ons whose build no plan shows. */
export interface RollbackContext extends UpgradeContext {
  upgrade: RollbackTarget['upgrade'];
  /** By group name, for the groups with a custom AMI. */
  previousTemplates: Record<string, PreviousTemplate | undefined>;
  /** In milliseconds since the epoch. */
  now: number;
}

interface RollbackSteps {
  steps: Step[];
  violations: UpgradeViolation[];
}

const toViolations = (messages: string[]): UpgradeViolation[] => messages.map((message) => ({ message }));

/** Whether the final apply replaces the group's nodes again, for a change that the rollback's update does not make. */
function isRolledByApply(group: NodeGroup): boolean {
  const changesTemplate = group.change?.changedAttributes.includes('launch_template') ?? false;
  return replacesNodes(group) && (group.action === 'replace' || hasCustomAmi(group) || changesTemplate);
}

/** Predicts the steps of `component` after the control plane's rollback. Its `plan` step computes them again. */
function planFinalApply(
  component: ComponentResources,
  { snapshot, targetVersion }: RollbackContext,
  addons: AddonRollback[],
  rolledBackGroups: NodeGroup[],
  options: RolloutOptions,
): Step[] {
  const cni = findCniAddon(component) && findByName(addons, CNI);
  const builds = listCompatibleBuilds(snapshot, CNI, targetVersion);
  const cniSteps = cni ? planCniPath(cni.commonBuild, cni.finalBuild, builds) : [];
  // A group that the upgrade never reached has no rollback, so the apply makes its pending roll.
  const isRolled = (group: NodeGroup) =>
    findSameGroup(rolledBackGroups, group) ? isRolledByApply(group) : replacesNodes(group);
  const waves = planWaves(component.name, listNodeGroups(component).filter(isRolled), snapshot, options);
  const updatedAddons = addons
    .filter(({ name, commonBuild, finalBuild }) => name !== CNI && commonBuild !== finalBuild)
    .map(({ name }) => name)
    .filter((name) => findAddon([component], name));
  return wrapInPlanAndApply(component, targetVersion, [...cniSteps, ...waves], updatedAddons);
}

function checkWindow(stepsBefore: Step[], windowEndTime: number, now: number): UpgradeViolation[] {
  const minutes = stepsBefore.reduce((sum, step) => sum + getInitialMinutes(step), 0);
  if (now + minutes * 60_000 <= windowEndTime) return [];
  const message = `The control plane's rollback must start by ${formatUtcTime(windowEndTime)}, and the steps before it take about ${minutes} min. Raise max-parallel to shorten them.`;
  return [{ message, acceptNames: ['rollback-window'] }];
}

function planFullRollback(context: RollbackContext, windowEndTime: number, options: RolloutOptions): RollbackSteps {
  const { snapshot, targetResources, targetVersion: to, previousTemplates, now } = context;
  const { cluster } = snapshot;
  const { updates, violations } = planGroupRollbacks(context, previousTemplates);
  const rolledBackGroups = updates.map(({ group }) => group);
  const waves = targetResources.flatMap(({ name }) => {
    const groups = rolledBackGroups.filter(({ componentName }) => componentName === name);
    return planWaves(name, groups, snapshot, options).map((wave) => ({
      ...wave,
      rollbacks: updates.filter(({ group }) => wave.groups.includes(group)).map(({ rollback }) => rollback),
    }));
  });
  const addons = cluster.addons.map((addon) => planAddonRollback(addon, context));
  const stepsBefore = [...waves, ...addons.flatMap(({ steps }) => steps)];
  const stepsAfter = targetResources.flatMap((component) =>
    planFinalApply(component, context, addons, rolledBackGroups, options),
  );
  const checkGaps = (steps: Step[], version: string) =>
    toViolations(
      checkCniGaps(
        steps.filter((step) => step.kind === 'cni'),
        version,
        options,
      ),
    );
  const componentName = targetResources[0]?.name ?? '';
  return {
    steps: [
      // The control plane's step checks the insights too, so a first check is needed only if something moves before it.
      ...(stepsBefore.length > 0 ? [{ kind: 'readiness' as const, to, isRollback: true }] : []),
      ...stepsBefore,
      { kind: 'control-plane', componentName, from: cluster.version, to, isRollback: true },
      ...stepsAfter,
    ],
    violations: [
      ...violations,
      ...toViolations(
        checkRejectedReleases(targetResources.flatMap(listNodeGroups).filter(replacesNodes), snapshot, options),
      ),
      ...checkNewerKubelets(context.observation ?? { nodes: [] }, to),
      ...addons.flatMap((addon) => addon.violations),
      ...checkGaps(stepsBefore, cluster.version),
      ...checkGaps(stepsAfter, to),
      ...checkWindow(stepsBefore, windowEndTime, now),
    ],
  };
}

/** Whether the state or the outputs of a component still have the version from before the rollback. */
function isStateOutdated({ resources, outputChanges }: ComponentResources, { snapshot }: RollbackContext): boolean {
  const { cluster } = snapshot;
  const hasOutdatedVersion = resources.some(({ type, values }) => {
    const group = findByName(cluster.groups, getString(values, 'node_group_name'));
    const status = type === resourceTypes.cluster ? cluster : type === resourceTypes.nodeGroup && group;
    return status && status.version !== values.version;
  });
  return hasOutdatedVersion || outputChanges.length > 0;
}

/** Plans what remains after the control plane's rollback. */
function planCompletion(context: RollbackContext, options: RolloutOptions): RollbackSteps {
  const { snapshot, targetResources, targetVersion } = context;
  const isIncomplete =
    hasIncompleteUpgrade(context) ||
    isReplacingNodes(context, options) ||
    targetResources.some(
      (component) => isStateOutdated(component, context) || listNodeGroups(component).some(isRolledByApply),
    );
  const plans = (isIncomplete ? targetResources : []).map((component) => {
    const { steps, violations } = planPreApplySteps(component, snapshot, options);
    return { steps: wrapInPlanAndApply(component, targetVersion, steps), violations };
  });
  return {
    steps: plans.flatMap(({ steps }) => steps),
    violations: toViolations(plans.flatMap(({ violations }) => violations)),
  };
}

export function planRollback(context: RollbackContext, options: RolloutOptions): RolloutPlan {
  const { targetResources, targetVersion, upgrade } = context;
  const plan = upgrade ? planFullRollback(context, upgrade.windowEndTime, options) : planCompletion(context, options);
  const hasSteps = plan.steps.length > 0;
  if (hasSteps) {
    const moves = targetResources.flatMap((component) => planMoves(component, targetVersion));
    const firstPlanIndex = plan.steps.findIndex(({ kind }) => kind === 'plan');
    plan.steps.splice(firstPlanIndex, 0, ...moves);
    plan.steps.push(...planVerification(context, targetVersion));
  }
  if (hasSteps || context.snapshot.gateRecord?.unverifiedGroups.length) plan.steps.push({ kind: 'health-check' });
  const steps = assignUpgradeVersion(plan.steps, targetVersion);
  const { violations, warnings } = partitionViolations(plan.violations, options.accept);
  const rolledGroups = steps.flatMap((step) => (step.kind === 'wave' ? step.groups : []));
  return {
    steps,
    violations,
    warnings: [
      ...warnings,
      ...listForceUpdateWarnings([...new Map(rolledGroups.map((group) => [group.label, group])).values()]),
    ],
    unrelatedChanges: targetResources.flatMap(({ name, changes }) =>
      formatUnrelatedChanges(
        name,
        changes.filter((change) => {
          const isClusterRollback =
            change.type === resourceTypes.cluster && change.changedAttributes.join() === 'version';
          return !hasSteps || !(isClusterRollback || isVersionChange(change));
        }),
      ),
    ),
    addresses: [],
    approvalEntries: hasSteps
      ? [...steps.flatMap(listStepApprovalEntries), ...targetResources.flatMap(listApplyApprovalEntries)]
      : [],
  };
}
