import { getInput } from '@actions/core';
import { UserError } from '../base/errors.ts';
import { findClosestMatch } from '../base/text.ts';
import { parseOptions, type RawOptions } from '../commands/options/parse.ts';
import { inputEntries, type Options } from '../commands/options/table.ts';
import { readContext } from '../github/context.ts';

const INPUT_NAMES: string[] = inputEntries.map(([name]) => name);

export function readOptions(env: NodeJS.ProcessEnv): Options {
  const inputs: RawOptions = Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name)]));
  inputs['addresses-only'] ||= String(!readContext(env).isPrivate);
  return parseOptions(inputs);
}

/** The runner only warns of an input that it does not know, and a misspelt `dry-run` would apply. */
export function assertKnownInputs(env: NodeJS.ProcessEnv): void {
  const givenNames = Object.keys(env)
    .filter((name) => name.startsWith('INPUT_'))
    .map((name) => name.slice('INPUT_'.length).toLowerCase());
  // A workflow may set INPUT_ variables of its own, so only a name like one of ours counts.
  for (const name of givenNames.filter((each) => !INPUT_NAMES.includes(each))) {
    const suggestion =
      findClosestMatch(name, INPUT_NAMES) ??
      INPUT_NAMES.find((each) => name.length > 2 && each.includes(name.replaceAll('_', '-')));
    if (suggestion) throw new UserError(`Unknown input "${name}". Did you mean "${suggestion}"?`);
  }
}
