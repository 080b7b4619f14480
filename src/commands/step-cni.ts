import { UserError } from '../base/errors.ts';
import type { CommandResult } from '../base/result.ts';
import { convertAwsError } from '../eks/clients/aws-errors.ts';
import { CNI } from '../eks/model/cluster-status.ts';
import { findCniAddon, getAddonName, listResourcesOfType, resourceTypes } from '../eks/model/component-resources.ts';
import { planCniUpdate } from '../eks/planning/plan-cni-update.ts';
import { runComponentRollout } from '../eks/rollout/component-rollout.ts';
import { getRolloutOptions } from '../eks/rollout/run-rollout.ts';
import type { Command, CommandContext } from './command.ts';
import { rolloutOptionNames } from './options/table.ts';

async function stepCni(context: CommandContext): Promise<CommandResult> {
  const { options } = context;
  const requestedVersion = options.argument;
  if (requestedVersion && !/^v?\d+\.\d+(\.\d+(-eksbuild\.\d+)?)?$/.test(requestedVersion)) {
    throw new UserError(
      `${JSON.stringify(requestedVersion)} is not a version of ${CNI}. Specify one such as v1.20.4-eksbuild.2, or omit the argument.`,
    );
  }
  const rolloutOptions = getRolloutOptions(options);
  return runComponentRollout(context, {
    resourceLabel: `${CNI} add-on`,
    scope: 'roll',
    skipsGate: true,
    listResources: (component) =>
      listResourcesOfType(component, resourceTypes.addon).filter((addon) => getAddonName(addon) === CNI),
    hasChanges: (component) => Boolean(findCniAddon(component)?.change),
    planRollout: (component, snapshot) => planCniUpdate(component, snapshot, rolloutOptions, requestedVersion),
  });
}

export const stepCniCommand: Command = {
  description: 'Take the VPC CNI to the version in the plan, one minor at a time.',
  argument: '[VERSION]',
  options: rolloutOptionNames,
  convertError: convertAwsError,
  cliArgsCommand: 'apply',
  run: stepCni,
};
