import type { CommandResult } from '../base/result.ts';
import { convertAwsError } from '../eks/clients/aws-errors.ts';
import { listNodeGroups, replacesNodes } from '../eks/model/node-groups.ts';
import { matchesGroup, planNodeRoll } from '../eks/planning/plan-node-roll.ts';
import { runComponentRollout, type ResourceSelection } from '../eks/rollout/component-rollout.ts';
import { runRevertRollout } from '../eks/rollout/revert-rollout.ts';
import { getRolloutOptions } from '../eks/rollout/run-rollout.ts';
import type { Command, CommandContext } from './command.ts';
import { rolloutOptionNames, waveOptionNames } from './options/table.ts';

function rollNodes(context: CommandContext): Promise<CommandResult> {
  const { options, runtime } = context;
  const isUnattended = runtime.env.GITHUB_EVENT_NAME === 'schedule';
  const rollOptions = {
    ...getRolloutOptions(options),
    include: options.groups,
    exclude: options['exclude-groups'],
    isUnattended,
  };
  const selection: ResourceSelection = {
    resourceLabel: 'node group',
    listResources: listNodeGroups,
    listNamedResources: (component) =>
      listNodeGroups(component).filter((group) => options.groups.some((pattern) => matchesGroup(group, pattern))),
  };
  if (options.revert) return runRevertRollout(context, selection, rollOptions);
  return runComponentRollout(context, {
    ...selection,
    scope: isUnattended ? 'unattended' : 'roll',
    hasChanges: (component) => listNodeGroups(component).some(replacesNodes),
    planRollout: (component, snapshot) => planNodeRoll(component, snapshot, rollOptions),
  });
}

export const rollNodesCommand: Command = {
  description: 'Roll the node groups that differ from the plan, in waves.',
  options: [...rolloutOptionNames, ...waveOptionNames, 'revert', 'groups', 'exclude-groups', 'accept'],
  convertError: convertAwsError,
  cliArgsCommand: 'apply',
  run: rollNodes,
};
