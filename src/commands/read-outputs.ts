// What `output` and `output_json` share.
import { writeFileSync } from 'node:fs';
import { UserError } from '../base/errors.ts';
import type { CommandResult } from '../base/result.ts';
import { formatList, formatSuggestion } from '../base/text.ts';
import { type Component, listTransitiveUpstreams } from '../deployment/deployment.ts';
import { checkFiles } from '../engine/file-checks.ts';
import { buildOutputsState } from '../review/preview.ts';
import { REDACTED } from '../secrets/redactor.ts';
import type { State } from '../state/state.ts';
import type { CommandContext } from './command.ts';
import { joinText } from './documents.ts';

interface FormattedOutputs {
  component: Component;
  state: State;
  text: string;
}

/** Terraform formats a state of the outputs alone, in a directory with no code, so it needs no init and loads no provider. */
async function formatOutputs(
  { journaledRun, pool, terraformFactory }: Pick<CommandContext, 'journaledRun' | 'pool' | 'terraformFactory'>,
  state: State,
  format: { json: boolean; name?: string },
): Promise<string> {
  if (Object.keys(state.outputs).length === 0) return format.json ? '{}\n' : '';
  const stateFile = journaledRun.createPath('output.tfstate');
  writeFileSync(stateFile, buildOutputsState(state.outputs));
  const terraform = terraformFactory
    .createForDirectory(journaledRun.directory)
    .with({ env: { TF_WORKSPACE: undefined, TF_DATA_DIR: undefined } });
  return pool.run(() => terraform.formatOutputs(stateFile, format));
}

export async function readOutputs(context: CommandContext, { json }: { json: boolean }): Promise<FormattedOutputs[]> {
  const { options, runtime, deployment, selected, initializer, stateReader, stateChecker, secretCollector } = context;
  const outputName = options.argument;
  await checkFiles(context, selected, { withVariables: false });
  // An output may re-export an upstream secret without the sensitive mark. That matters only in a job log.
  const upstreams = runtime.job ? selected.flatMap((component) => listTransitiveUpstreams(deployment, component)) : [];
  const involved = [...new Set([...selected, ...upstreams])];
  await initializer.initialize(involved.filter(({ remoteBackend }) => remoteBackend));
  await stateReader.readAll(involved);
  if (runtime.job) await Promise.all(involved.map((component) => secretCollector.collectFromRemoteStates(component)));

  const componentStates: Omit<FormattedOutputs, 'text'>[] = [];
  for (const component of selected) {
    await stateChecker.assertStateNotMisplaced(component);
    const state = await stateReader.read(component);
    if (state) componentStates.push({ component, state });
    else if (!outputName) runtime.emit({ kind: 'warning', message: `No state found for ${component.name}.` });
  }
  const matches = componentStates.filter(({ state }) => !outputName || Object.hasOwn(state.outputs, outputName));
  if (outputName && matches.length === 0) {
    const knownNames = componentStates.flatMap(({ state }) => Object.keys(state.outputs));
    const fix =
      knownNames.length > 0 ? formatSuggestion(outputName, knownNames) : 'There are no outputs yet; apply first.';
    throw new UserError(
      `There is no output "${outputName}" in ${formatList(selected.map(({ name }) => name))}. ${fix}`,
    );
  }
  return Promise.all(
    matches.map(async (each) => ({
      ...each,
      text: await formatOutputs(context, each.state, { json, name: outputName }),
    })),
  );
}

/** Returns the outputs with each sensitive one redacted, regardless of its value. */
function maskSensitiveOutputs({ state, text }: FormattedOutputs, outputName: string | undefined): string {
  if (outputName) return state.outputs[outputName]?.sensitive ? `${REDACTED}\n` : text;
  const entries = Object.entries(state.outputs).map(([name, { value, sensitive }]) => [
    name,
    sensitive ? REDACTED : value,
  ]);
  return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}

export function buildOutputResult(
  context: Pick<CommandContext, 'selected' | 'options'>,
  formatted: FormattedOutputs[],
  joinDocuments: typeof joinText,
  { maskSensitive = true } = {},
): CommandResult {
  const { selected, options } = context;
  const text = joinDocuments(
    context,
    formatted.map(({ component, text }) => [component.name, text]),
  );
  const displayText = maskSensitive
    ? joinText(
        context,
        formatted.map((each) => [each.component.name, maskSensitiveOutputs(each, options.argument)]),
      )
    : text;
  return {
    components: selected.map(({ name }) => ({ name, status: 'done' })),
    mainOutput: { text, secret: { displayText } },
  };
}
