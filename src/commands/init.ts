import type { CommandResult } from '../base/result.ts';
import { checkFiles } from '../engine/file-checks.ts';
import { runComponentTask } from '../engine/scheduler.ts';
import type { Command, CommandContext } from './command.ts';

async function initializeComponents(context: CommandContext): Promise<CommandResult> {
  const { options, selected, initializer } = context;
  await checkFiles(context, selected, { withVariables: false });
  await initializer.initialize(selected, { force: true, upgrade: options.upgrade });
  const results = selected.map((component) =>
    runComponentTask(component, async () => {
      await initializer.ensureInitialized(component);
      return { status: 'done' };
    }),
  );
  return { components: await Promise.all(results) };
}

export const initCommand: Command = {
  description: 'Install providers and modules. Other commands do this when they need to.',
  options: ['upgrade'],
  isReadOnly: true,
  run: initializeComponents,
};
