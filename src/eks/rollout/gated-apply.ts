// How apply and apply_plan apply a plan: its node groups in gated waves, and then its other changes.
import pLimit from 'p-limit';
import { UserError } from '../../base/errors.ts';
import {
  type CommandResult,
  type ComponentResult,
  type Diagnostic,
  hasFailed,
  type Section,
} from '../../base/result.ts';
import { formatList } from '../../base/text.ts';
import type { Component } from '../../deployment/deployment.ts';
import type { Engine } from '../../engine/engine.ts';
import { isBlocked, type Plan, printPlan, toTaskResult } from '../../engine/plan.ts';
import { type TaskContext, type TaskResult, toFailedResult } from '../../engine/scheduler.ts';
import { StagedApply, type StagedApplyRequest } from '../../engine/staged-apply.ts';
import { emptyPlan } from '../../terraform/plan-json.ts';
import { convertAwsError } from '../clients/aws-errors.ts';
import { type ClusterAddress, filterByCluster, listClusterAddresses } from '../model/cluster-address.ts';
import { buildComponentResources, resourceTypes } from '../model/component-resources.ts';
import { listNodeGroups, replacesNodes } from '../model/node-groups.ts';
import { hasPerpetualRoll } from '../planning/plan-apply-roll.ts';
import { listGatedClusters, runApplyRollout, UNGATED_ROLL } from './apply-rollout.ts';
import { readResources } from './components.ts';
import type { RolloutDependencies } from './dependencies.ts';
import { listGuardViolations } from './engine-operations.ts';
import { checkNewGroupReleases } from './new-group-releases.ts';
import { addGateDiagnostics, checkOpenGate } from './open-gate.ts';

type GatedApplierDependencies = RolloutDependencies &
  Pick<Engine, 'planner' | 'applier' | 'reviewStore' | 'journaledRun'>;

export interface GatedApplyResult {
  result: TaskResult;
  /** Set if the apply stopped because the reviewed plan did not cover a later stage. */
  mismatch?: Diagnostic;
}

const toError = (summary: string): Diagnostic => ({ severity: 'error', summary });

export class GatedApplier {
  /** The versions, timeline and remaining steps of each rollout. */
  readonly sections: Section[] = [];
  readonly #deps: GatedApplierDependencies;
  /** Components may share a cluster, whose health gate cannot tell concurrent rollouts apart. */
  readonly #runExclusively = pLimit(1);
  /** The clusters in which each component had node groups before its apply. */
  readonly #existingClusters = new Map<Component, ClusterAddress[]>();

  constructor(dependencies: GatedApplierDependencies) {
    this.#deps = dependencies;
  }

  async #recordExistingClusters(component: Component): Promise<void> {
    const { options, stateReader } = this.#deps;
    if (options.accept.includes(UNGATED_ROLL)) return;
    const state = await stateReader.read(component);
    const groups = (state?.resources ?? []).filter(({ type }) => type === resourceTypes.nodeGroup);
    const resources = buildComponentResources(component.name, groups, emptyPlan);
    this.#existingClusters.set(component, listClusterAddresses(resources.resources));
  }

  /** Fails each component that has an unverified group. Call it after all applies, because any of them may be the fix. */
  async checkOpenGates(results: ComponentResult[]): Promise<ComponentResult[]> {
    const checkedResults = [...results];
    for (const [component, clusters] of this.#existingClusters) {
      const index = results.findIndex(({ name }) => name === component.name);
      const result = results[index];
      if (result?.status !== 'applied' && result?.status !== 'unchanged') continue;
      const diagnostics: Diagnostic[] = [];
      for (const address of clusters) diagnostics.push(...(await checkOpenGate(this.#deps, component, address)));
      checkedResults[index] = addGateDiagnostics(result, diagnostics);
    }
    return checkedResults;
  }

  async apply(evaluatedPlan: Plan, request: StagedApplyRequest, task: TaskContext): Promise<GatedApplyResult> {
    const { isConcurrent } = task;
    await this.#recordExistingClusters(evaluatedPlan.component);
    const clusters = await listGatedClusters(this.#deps, evaluatedPlan);
    const plan = await checkNewGroupReleases(this.#deps, evaluatedPlan, clusters);
    if (clusters.length === 0 || isBlocked(plan))
      return { result: await this.#deps.applier.apply(plan, { isConcurrent }) };

    const stages = new StagedApply(this.#deps, plan, { ...request, isConcurrent });
    await stages.recordReview();
    const warnings: Diagnostic[] = [];
    const applyStages = async (): Promise<TaskResult> => {
      if (task.hasOtherFailed()) return { status: 'not-run' };
      for (const address of clusters) {
        const rollout = await this.#rollCluster(stages, plan, address);
        this.sections.push(...(rollout.sections ?? []));
        warnings.push(...(rollout.diagnostics ?? []));
        if (hasFailed(rollout)) return rollout.components[0] ?? { status: 'failed' };
      }
      return this.#applyRemainder(stages, plan, clusters);
    };
    const { status, reason, diagnostics = [] } = await this.#runExclusively(applyStages).catch(toFailedResult);
    if (status === 'not-run') return { result: { status } };

    const wholeResult = toTaskResult(plan);
    const isApplied = status === 'applied' || status === 'unchanged';
    const progress = isApplied ? undefined : stages.listProgress();
    const result: TaskResult = {
      ...wholeResult,
      status: isApplied ? 'applied' : status === 'refused' && progress ? 'failed' : status,
      reason,
      progress,
      diagnostics: [...plan.diagnostics, ...warnings, ...(isApplied ? [] : diagnostics)],
    };
    const error = stages.differences.length > 0 && diagnostics.find(({ severity }) => severity === 'error');
    return { result, mismatch: error ? { ...error, detail: stages.differences.join('\n') } : undefined };
  }

  async #rollCluster(stages: StagedApply, plan: Plan, address: ClusterAddress): Promise<CommandResult> {
    const dependencies = { ...this.#deps, planner: stages, applier: stages };
    try {
      const { result, rejections } = await runApplyRollout(dependencies, plan, address);
      if (hasFailed(result) || rejections.length === 0) return result;
      // As violations, they would also have stopped the waves that revert a group.
      const diagnostics = rejections.map(toError);
      return {
        ...result,
        components: [{ name: plan.component.name, status: 'refused', diagnostics }],
        diagnostics: result.diagnostics?.filter(({ summary }) => !rejections.includes(summary)),
      };
    } catch (cause) {
      // A rollout throws only if it cannot read the cluster, before its first step.
      const error = convertAwsError(cause);
      if (!(error instanceof UserError) || this.#deps.runtime.signal.aborted) throw error;
      throw new UserError(
        `The plan rolls node groups of ${address.name}, so Terrace must read that cluster. ${error.message} To roll them all at once and unchecked, add "${UNGATED_ROLL}" to accept.`,
      );
    }
  }

  async #applyRemainder(stages: StagedApply, { component }: Plan, clusters: ClusterAddress[]): Promise<TaskResult> {
    const { runtime, stateReader } = this.#deps;
    runtime.emit({ kind: 'progress', component: component.name, message: 'Planning the remaining changes.' });
    const plan = await stages.createEvaluatedPlan(component, { purpose: 'apply' });
    const resources = await readResources(stateReader, component, { planJson: plan.json });
    const unrolledLabels = clusters
      .flatMap((address) => listNodeGroups(filterByCluster(resources, address)))
      .filter((group) => replacesNodes(group) && !hasPerpetualRoll(group))
      .map(({ label }) => label);
    if (unrolledLabels.length > 0) {
      throw new UserError(
        `The remaining changes of ${component.name} were not applied, because they would roll ${formatList(unrolledLabels)} outside a wave. If AWS has published an AMI meanwhile, run the command again. Otherwise find the attribute that keeps changing with "${component.name} plan".`,
      );
    }
    if (plan.hasChanges) printPlan(runtime.emit, plan);
    const result = await stages.apply(plan);
    return isBlocked(plan) ? { ...result, diagnostics: listGuardViolations(plan).map(toError) } : result;
  }
}
