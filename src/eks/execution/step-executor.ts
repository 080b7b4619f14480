import { UserError } from '../../base/errors.ts';
import { CNI, findByName } from '../model/cluster-status.ts';
import { listPinnedGroupNames } from '../model/node-groups.ts';
import { listStepApprovalEntries } from '../planning/approval.ts';
import { planCniCompatibility } from '../planning/cni-steps.ts';
import { acceptFailures } from '../planning/gate-transitions.ts';
import { assignUpgradeVersion, planPreApplySteps } from '../planning/version-steps.ts';
import { formatStep, type CniCompatibilityStep, type PartialRolloutPlan, type Step } from '../planning/rollout-plan.ts';
import { assertNoViolations } from '../planning/violations.ts';
import { applyAndVerify, planTargets } from './apply.ts';
import { restoreCni, updateCni } from './cni.ts';
import type { ComponentPlan, RolloutContext } from './context.ts';
import { drainRemovedGroups } from './drain-step.ts';
import { readGateRecord, updateGateRecord } from './gate-record.ts';
import { runGate } from './gate.ts';
import { planWhenIdle, waitUntilIdle } from './polling.ts';
import { revertGroups } from './revert.ts';
import { waitForNodeReplacement } from './node-replacement.ts';
import { checkRollbackInsights, rollBackControlPlane, rollBackWave, updateAddon } from './rollback.ts';
import { checkReadiness, upgradeControlPlane, verifyUpgrade } from './upgrade.ts';
import { rollWave } from './wave.ts';

/** Executes one step. If it returns steps, they run next and replace the provisional steps that follow it. */
export type StepExecutor = (step: Step) => Promise<Step[] | void>;

type ComponentStep = Extract<Step, { kind: 'plan' | 'apply' }>;

/** Steps that are computed during a run must also have no violations and be approved. */
function validateNewSteps(context: RolloutContext, plan: PartialRolloutPlan, upgradeVersion: string): Step[] {
  assertNoViolations(plan.violations);
  const steps = assignUpgradeVersion(plan.steps, upgradeVersion);
  context.assertApproved(steps.flatMap(listStepApprovalEntries));
  return steps;
}

async function replanCni(context: RolloutContext, step: CniCompatibilityStep): Promise<Step[]> {
  const snapshot = await context.clients.readSnapshot(await waitUntilIdle(context), { includeSubnets: false });
  const currentBuild = findByName(snapshot.cluster.addons, CNI)?.version;
  if (!currentBuild) return [];
  return validateNewSteps(context, planCniCompatibility(snapshot, step, currentBuild, context.options), step.to);
}

/** Returns a new plan of the component, and the steps that must run before it can be applied in full. */
async function replanComponent(
  context: RolloutContext,
  { componentName, version }: ComponentStep,
): Promise<{ plan: ComponentPlan; steps: Step[] }> {
  const { clients, operations, options } = context;
  const { cluster, plan } = await planWhenIdle(context, () => operations.planComponent(componentName, { version }));
  const pinnedGroupNames = listPinnedGroupNames([plan.resources]);
  const [awsSnapshot, gateRecord] = await Promise.all([
    clients.readSnapshot(cluster, { includeSubnets: options.byZone, pinnedGroupNames }),
    readGateRecord(context),
  ]);
  const snapshot = { ...awsSnapshot, gateRecord };
  return { plan, steps: validateNewSteps(context, planPreApplySteps(plan.resources, snapshot, options), version) };
}

export function createStepExecutor(context: RolloutContext): StepExecutor {
  // When a `plan` step yields no steps, the `apply` step directly after it reuses its plan.
  let reusablePlan: ComponentPlan | undefined;
  const postponedApplies = new Set<string>();

  /** A full apply would roll all groups at once, so it is postponed, once, for an AMI published during the upgrade. */
  async function applyComponent(step: ComponentStep): Promise<Step[] | void> {
    const { componentName, version } = step;
    const { plan, steps } = await replanComponent(context, step);
    const [firstStep] = steps;
    if (!firstStep) return applyAndVerify(context, plan);
    const key = `${componentName} ${version}`;
    if (postponedApplies.has(key)) {
      throw new UserError(
        `${componentName} does not converge: its plan again requires "${formatStep(firstStep)}". Find the attribute that keeps changing with "${componentName} plan".`,
      );
    }
    postponedApplies.add(key);
    return [...steps, step];
  }

  return async (step) => {
    const previousPlan = reusablePlan;
    reusablePlan = undefined;
    switch (step.kind) {
      case 'wait':
        await waitUntilIdle(context);
        return;
      case 'restore-cni':
        return restoreCni(context);
      case 'health-check':
        return runGate(context, step);
      case 'accept-groups':
        context.gate.acceptedGroups = step.groups;
        await updateGateRecord(context, (record) => acceptFailures(record, step));
        return;
      case 'revert-groups':
        return revertGroups(context, step);
      case 'record-moves': {
        const request = { version: step.version, isRefreshOnly: true };
        return (await context.operations.planComponent(step.componentName, request)).apply({ applyIfEmpty: true });
      }
      case 'readiness':
        if (!step.isRollback) return checkReadiness(context, step.to);
        await checkRollbackInsights(context);
        return;
      case 'cni-compatibility':
        return replanCni(context, step);
      case 'cni':
        return updateCni(context, step);
      case 'addon':
        return updateAddon(context, step);
      case 'control-plane':
        if (step.isRollback) return rollBackControlPlane(context, step.to);
        return upgradeControlPlane(context, step.componentName, step.to);
      case 'plan': {
        const { plan, steps } = await replanComponent(context, step);
        if (steps.length === 0) reusablePlan = plan;
        return steps;
      }
      case 'wave':
        return step.rollbacks ? rollBackWave(context, step) : rollWave(context, step);
      case 'targeted-apply':
        return applyAndVerify(context, await planTargets(context, step), { applyIfEmpty: true });
      case 'apply':
        return previousPlan ? applyAndVerify(context, previousPlan) : applyComponent(step);
      case 'drain':
        return drainRemovedGroups(context, step);
      case 'wait-for-nodes':
        return waitForNodeReplacement(context, step.version);
      case 'verify':
        return verifyUpgrade(context, step.version);
    }
  };
}
