import type { CommandResult, Section } from '../../base/result.ts';
import type { RuntimeContext } from '../../engine/runtime-context.ts';
import { renderTerminal } from '../../report/terminal.ts';

export function renderSections(sections: Section[]): string {
  return renderTerminal({ components: [], sections }, { color: false });
}

/** Returns `sections` as a command's main output: for the job summary in Actions, and for stdout in a terminal. */
export function buildMainOutput(
  { job }: RuntimeContext,
  sections: Section[],
): Pick<CommandResult, 'sections' | 'mainOutput'> {
  return job || sections.length === 0 ? { sections } : { mainOutput: { text: `${renderSections(sections)}\n` } };
}
