import { spawnSync } from 'node:child_process';
import { root } from './root.ts';

/** Runs `command` in the repository root, and exits this process with its status if it fails. */
export function runCommand(command: string, args: string[], env: NodeJS.ProcessEnv = process.env): void {
  console.error(`\n> ${command} ${args.join(' ')}`);
  const { status } = spawnSync(command, args, { cwd: root, env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
