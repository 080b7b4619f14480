// An apply does not succeed while a node group of its components is unverified, even if it rolls none.
import { getErrorMessage, UserError } from '../../base/errors.ts';
import { type ComponentResult, type Diagnostic, hasFailed } from '../../base/result.ts';
import type { Component } from '../../deployment/deployment.ts';
import { convertAwsError } from '../clients/aws-errors.ts';
import type { ClusterAddress } from '../model/cluster-address.ts';
import type { GateRecord } from '../model/gate-record.ts';
import { planGatedWaves } from '../planning/gated-waves.ts';
import type { RolloutDependencies } from './dependencies.ts';
import { getRolloutOptions, runRollout } from './run-rollout.ts';

/** Loads only the SSM SDK, and retries less than a rollout, because every apply of node groups waits for it. */
export async function readStoredGateRecord(
  env: NodeJS.ProcessEnv,
  { name, region }: ClusterAddress,
): Promise<GateRecord> {
  const [{ GateRecordStore }, { ParameterStore }, { buildClientSettings }] = await Promise.all([
    import('../clients/gate-record-store.ts'),
    import('../clients/parameter-store.ts'),
    import('../clients/requests.ts'),
  ]);
  const store = new ParameterStore({ ...buildClientSettings(env, region), maxAttempts: 3 });
  return new GateRecordStore(name, () => Promise.resolve(store)).read();
}

/** Repeats the gate if a group of `component` is unverified. Returns errors if it fails, and a warning if it cannot run. */
export async function checkOpenGate(
  dependencies: RolloutDependencies,
  component: Component,
  address: ClusterAddress,
): Promise<Diagnostic[]> {
  let isOpen = false;
  try {
    const { unverifiedGroups } = await readStoredGateRecord(dependencies.terraformEnv, address);
    isOpen = unverifiedGroups.some(({ componentName }) => componentName === component.name);
    if (!isOpen) return [];
    const result = await runRollout(dependencies, {
      address,
      components: [component],
      scope: 'apply',
      planRollout({ cluster, gateRecord }) {
        const { steps } = planGatedWaves(
          component.name,
          { allGroups: [], rolledGroups: [], cniSteps: [] },
          { cluster, gateRecord, addonBuilds: {}, subnets: {} },
          getRolloutOptions(dependencies.options),
        );
        const emptyPlan = { violations: [], warnings: [], unrelatedChanges: [], addresses: [], approvalEntries: [] };
        return Promise.resolve({ rolloutPlan: { ...emptyPlan, steps }, componentResults: [] });
      },
    });
    const warnings = result.diagnostics ?? [];
    if (!hasFailed(result)) return warnings;
    const summary = `${component.name} is applied, but an earlier roll in ${address.name} has not passed the health gate.`;
    return [
      ...warnings,
      { severity: 'error', summary },
      ...result.components.flatMap((each) => each.diagnostics ?? []),
    ];
  } catch (error) {
    // A UserError after a successful read means that the cluster was deleted, or is in another account.
    const severity = isOpen && !(error instanceof UserError) ? 'error' : 'warning';
    const summary = `Earlier failures of the health gate in ${address.name} were not checked. ${getErrorMessage(convertAwsError(error))}`;
    return [{ severity, summary }];
  }
}

export function addGateDiagnostics(result: ComponentResult, diagnostics: Diagnostic[]): ComponentResult {
  if (diagnostics.length === 0) return result;
  const isFailed = diagnostics.some(({ severity }) => severity === 'error');
  return {
    ...result,
    ...(isFailed && { status: 'failed', reason: 'health gate' }),
    diagnostics: [...(result.diagnostics ?? []), ...diagnostics],
  };
}
