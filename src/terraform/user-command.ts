// Classifies a Terraform command that `exec` runs for the user.
import { UserError } from '../base/errors.ts';
import { joinWords } from '../base/shell-words.ts';

const refusalReasons: Record<string, string> = {
  apply: 'it would bypass the guards',
  destroy: 'it would bypass the guards',
  init: 'it could move the state',
};

// Any other command is assumed to write the state.
const READ_ONLY_COMMANDS =
  /^(console|fmt|get|graph|metadata|output|plan|providers|show|validate|version|state (list|pull|show))$/;
const LOCKING_COMMANDS = /^(import|refresh|taint|untaint|state (mv|push|replace-provider|rm))$/;
const BACKUP_COMMANDS = /^state (mv|replace-provider|rm)$/;
const EVALUATING_COMMANDS = /^(console|import|plan|refresh)$/;
// Any other command's output is assumed to contain secrets.
const VALUE_FREE_COMMANDS =
  /^(graph|import|providers|taint|untaint|validate|version|state (list|mv|push|replace-provider|rm))$/;

const EXEC_COMMANDS = /^(console|fmt|force-unlock|get|graph|import|providers|show|state|taint|test|untaint|workspace)$/;

/** Returns the error for a Terraform command that was given instead of a Terrace command. */
export function suggestExec(component: string, [command = '', ...rest]: string[]): UserError | undefined {
  if (!EXEC_COMMANDS.test(command)) return undefined;
  return new UserError(
    `"${command}" is a Terraform command. Run it through exec: terrace ${joinWords([component])} exec -- ${joinWords([command, ...rest])}`,
  );
}

export interface UserCommand {
  /** Such as "import" or "state mv". */
  name: string;
  writes: boolean;
  needsVariables: boolean;
  printsValues: boolean;
  /** With a local backend, it writes a state backup to the component's directory unless it is given `-backup`. */
  backsUp: boolean;
  /** The user's flags come after Terrace's, and so take precedence. */
  withFlags(flags: string[], lockTimeout: number): string[];
}

export function parseUserCommand(words: string[]): UserCommand {
  const [command = '', subcommand = ''] = words;
  if (!/^[a-z][a-z-]*$/.test(command) || (command === 'state' && !/^[a-z][a-z-]*$/.test(subcommand))) {
    throw new UserError('exec needs a Terraform command first, as in "exec -- state list".');
  }
  if (Object.hasOwn(refusalReasons, command)) {
    throw new UserError(`exec does not run ${command}: ${refusalReasons[command]}. Use Terrace's own "${command}".`);
  }
  if (words.some((word) => /^--?state(-out)?(=|$)/.test(word))) {
    throw new UserError('exec sets the state path itself. Remove -state and -state-out.');
  }
  const commandWords = command === 'state' ? [command, subcommand] : [command];
  const name = commandWords.join(' ');
  return {
    name,
    writes: !READ_ONLY_COMMANDS.test(name),
    needsVariables: EVALUATING_COMMANDS.test(name),
    printsValues: !VALUE_FREE_COMMANDS.test(name),
    backsUp: BACKUP_COMMANDS.test(name),
    withFlags: (flags, lockTimeout) => [
      ...commandWords,
      ...(LOCKING_COMMANDS.test(name) ? [`-lock-timeout=${lockTimeout}s`] : []),
      ...(name === 'plan' ? ['-lock=false'] : []),
      ...flags,
      ...words.slice(commandWords.length),
      ...(words.includes('--') ? [] : ['-no-color']),
    ],
  };
}
