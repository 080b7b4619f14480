import type { CommandResult } from '../base/result.ts';
import { convertAwsError } from '../eks/clients/aws-errors.ts';
import { assertClusterVersion } from '../eks/planning/target-version.ts';
import { findUpgradeComponents } from '../eks/rollout/components.ts';
import { runRollout } from '../eks/rollout/run-rollout.ts';
import { planUpgradeRollout } from '../eks/rollout/upgrade-planning.ts';
import type { Command, CommandContext } from './command.ts';
import { rolloutOptionNames, waveOptionNames } from './options/table.ts';

async function upgradeKubernetes(context: CommandContext): Promise<CommandResult> {
  const { options, selected, preparer } = context;
  const requestedVersion = options.argument;
  assertClusterVersion(requestedVersion);
  await preparer.prepare(selected, options['dry-run'] ? 'read' : 'write');
  const { address, components, variable } = await findUpgradeComponents(context);
  return runRollout(context, {
    address,
    components,
    scope: 'upgrade',
    versionSettings: { variable, writesTfvars: Boolean(requestedVersion) },
    planRollout: (input) => planUpgradeRollout(context, { ...input, components, variable }),
  });
}

export const upgradeK8sCommand: Command = {
  description: 'Upgrade the control plane, add-ons and nodes, one minor at a time.',
  argument: '[VERSION]',
  options: [...rolloutOptionNames, ...waveOptionNames, 'node-timeout', 'max-hops', 'accept'],
  convertError: convertAwsError,
  cliArgsCommand: 'apply',
  run: upgradeKubernetes,
};
