import type { CommandResult } from '../base/result.ts';
import { convertAwsError } from '../eks/clients/aws-errors.ts';
import { assertClusterVersion } from '../eks/planning/target-version.ts';
import { findUpgradeComponents } from '../eks/rollout/components.ts';
import { planRollbackRollout } from '../eks/rollout/rollback-planning.ts';
import { runRollout } from '../eks/rollout/run-rollout.ts';
import type { Command, CommandContext } from './command.ts';
import { rolloutOptionNames, waveOptionNames } from './options/table.ts';

async function rollBackKubernetes(context: CommandContext): Promise<CommandResult> {
  const { options, selected, preparer } = context;
  assertClusterVersion(options.argument);
  await preparer.prepare(selected, options['dry-run'] ? 'read' : 'write');
  const { address, components, variable } = await findUpgradeComponents(context);
  return runRollout(context, {
    address,
    components,
    scope: 'upgrade',
    versionSettings: { variable, writesTfvars: true },
    planRollout: (input) => planRollbackRollout(context, { ...input, components, variable }),
  });
}

export const rollbackK8sCommand: Command = {
  description: 'Undo the last upgrade: take the nodes, the add-ons and the control plane back one minor.',
  argument: '[VERSION]',
  options: [...rolloutOptionNames, ...waveOptionNames, 'node-timeout', 'accept'],
  convertError: convertAwsError,
  cliArgsCommand: 'apply',
  run: rollBackKubernetes,
};
