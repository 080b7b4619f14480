import { writeFileAtomically } from '../base/files.ts';
import type { CommandResult } from '../base/result.ts';
import type { Command, CommandContext } from './command.ts';
import { joinText } from './documents.ts';
import { buildOutputResult, readOutputs } from './read-outputs.ts';

async function printOutputs(context: CommandContext): Promise<CommandResult> {
  const outputs = await readOutputs(context, { json: false });
  if (context.options.argument) return buildOutputResult(context, outputs, joinText);
  for (const { component, text } of outputs) writeFileAtomically(component.outputsFile, text);
  // Without a name, Terraform has masked the sensitive values itself.
  return buildOutputResult(context, outputs, joinText, { maskSensitive: false });
}

export const outputCommand: Command = {
  description: 'Print the outputs and save them in `N.outputs`, or print one.',
  argument: '[NAME]',
  isReadOnly: true,
  run: printOutputs,
};
