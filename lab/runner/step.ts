import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseLog, parseCommandFile } from './commands.ts';
import { getActionNode } from './node.ts';

const MAX_SUMMARY_BYTES = 1024 * 1024;
const STREAM_CLOSE_TIMEOUT_MS = 5000;

/** Starts one step: a Node process with its own command files. */
export function startStep(script: string, env: NodeJS.ProcessEnv, masks: string[] = []) {
  const directory = mkdtempSync(join(env.RUNNER_TEMP ?? '', 'step-'));
  const variableNames = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
  const files = Object.fromEntries(variableNames.map((name) => [name, join(directory, name)]));
  for (const file of Object.values(files)) writeFileSync(file, '');
  const readCommandFile = (name: string) => readFileSync(join(directory, name), 'utf8');

  const child = spawn(getActionNode(), [script], {
    cwd: env.GITHUB_WORKSPACE,
    env: { ...files, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream.setEncoding('utf8').on('data', (text) => (log += text));

  async function waitForResult() {
    const closed = once(child, 'close');
    const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
    // A child process of the step may keep the output streams open.
    await Promise.race([closed, sleep(STREAM_CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
    const endedAt = performance.now();
    for (const stream of streams) stream.destroy();
    const summary = readCommandFile('GITHUB_STEP_SUMMARY');
    return {
      code,
      signal,
      /** Taken before the log is parsed, so that benchmarks exclude that time. */
      endedAt,
      log,
      ...parseLog(log, masks),
      outputs: parseCommandFile(readCommandFile('GITHUB_OUTPUT')),
      state: parseCommandFile(readCommandFile('GITHUB_STATE')),
      exported: parseCommandFile(readCommandFile('GITHUB_ENV')),
      paths: readCommandFile('GITHUB_PATH').split('\n').filter(Boolean),
      // The runner discards a summary that exceeds the limit.
      summary: Buffer.byteLength(summary) > MAX_SUMMARY_BYTES ? '' : summary,
    };
  }
  return { child, log: () => log, finished: waitForResult() };
}

export type StepResult = Awaited<ReturnType<typeof startStep>['finished']>;
