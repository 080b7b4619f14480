// Finds what will stop an apply's rollout of node groups, before anyone is asked to approve the plan.
import { CancelledError, UserError } from '../../base/errors.ts';
import type { Violation } from '../../base/result.ts';
import { listTransitiveUpstreams } from '../../deployment/deployment.ts';
import type { ComponentPlanResult } from '../../engine/deployment-planner.ts';
import type { Plan } from '../../engine/plan.ts';
import { listChangedResources } from '../../terraform/plan-json.ts';
import { convertAwsError } from '../clients/aws-errors.ts';
import type { ClusterAddress } from '../model/cluster-address.ts';
import { resourceTypes } from '../model/component-resources.ts';
import { listGatedClusters, runApplyRollout } from './apply-rollout.ts';
import type { RolloutDependencies } from './dependencies.ts';
import { checkNewGroupReleases } from './new-group-releases.ts';

/** The resource types whose changes can resolve a rollout's violation: workloads, versions, subnets and quotas. */
const CLUSTER_INPUT_TYPE_PATTERN = /^(kubernetes_|kubectl_|helm_|aws_eks_|aws_servicequotas_|aws_subnet$)/;

/** Whether the cluster or the plan may be different once the upstream components have been applied. */
function dependsOnUpstreamApply(
  { deployment }: RolloutDependencies,
  { component, result }: ComponentPlanResult,
  planResults: ComponentPlanResult[],
): boolean {
  if (result.preview?.unknown.length) return true;
  const upstreams = listTransitiveUpstreams(deployment, component);
  return planResults
    .filter((each) => upstreams.includes(each.component))
    .some(
      ({ plan }) => plan && listChangedResources(plan.json).some(({ type }) => CLUSTER_INPUT_TYPE_PATTERN.test(type)),
    );
}

/** Returns nothing if the cluster cannot be read: the apply may have another role, and checks again. */
async function listRefusals(dependencies: RolloutDependencies, plan: Plan, address: ClusterAddress): Promise<string[]> {
  const dryRun = { ...dependencies, options: { ...dependencies.options, 'dry-run': true } };
  const rollout = await runApplyRollout(dryRun, plan, address).catch((error: unknown) => {
    if (!(convertAwsError(error) instanceof UserError)) throw error;
  });
  if (dependencies.runtime.signal.aborted) throw new CancelledError();
  if (!rollout) return [];
  const errors = rollout.result.components
    .filter(({ status }) => status === 'refused')
    .flatMap(({ diagnostics = [] }) => diagnostics.map(({ summary }) => summary));
  // The apply rolls unverified groups back before it stops for a rejected release.
  return [...new Set([...errors, ...(rollout.hasUnverifiedGroups ? [] : rollout.rejections)])];
}

/** Returns `planResults` with the violations of a dry run of each rollout. A plan that changes no group costs no AWS call. */
export function addRollViolations(
  dependencies: RolloutDependencies,
  planResults: ComponentPlanResult[],
): Promise<ComponentPlanResult[]> {
  const addViolations = async (planResult: ComponentPlanResult): Promise<ComponentPlanResult> => {
    if (!planResult.plan) return planResult;
    const clusters = await listGatedClusters(dependencies, planResult.plan);
    const plan = await checkNewGroupReleases(dependencies, planResult.plan, clusters);
    const isPredictable = clusters.length > 0 && !dependsOnUpstreamApply(dependencies, planResult, planResults);
    const messages = isPredictable
      ? await Promise.all(clusters.map((address) => listRefusals(dependencies, plan, address)))
      : [];
    const violations: Violation[] = [
      ...plan.violations,
      ...messages.flat().map((message) => ({ address: resourceTypes.nodeGroup, message, allowed: false })),
    ];
    if (violations.length === planResult.plan.violations.length) return planResult;
    return { ...planResult, plan: { ...plan, violations }, result: { ...planResult.result, violations } };
  };
  return Promise.all(planResults.map(addViolations));
}
