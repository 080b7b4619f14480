// Runs the action as GitHub's runner does: the main step, then the post step.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { entryPath } from './paths.ts';
import { startJob, type Job } from './runner/job.ts';
import { startStep, type StepResult } from './runner/step.ts';

export { computeCommitSha, pullRequestEvent, pushEvent } from './runner/events.ts';

export interface ActionResult extends StepResult {
  runId: number;
  /** Undefined if the job has `post: false`, which simulates a lost runner. */
  post?: StepResult;
}

export function startAction(job: Job & { post?: boolean }) {
  const script = job.entry ?? entryPath;
  const tempDirectory = job.temp ?? mkdtempSync(join(tmpdir(), 'terrace-runner-'));
  const env: NodeJS.ProcessEnv = { ...process.env, ...startJob(job, tempDirectory), ...job.env };
  const mainStep = startStep(script, env);
  for (const input of [mainStep.child.stdout, mainStep.child.stderr]) {
    if (job.onLine) createInterface({ input }).on('line', job.onLine);
  }
  let currentStep = mainStep;
  let hasEnded = false;

  async function waitForResult(): Promise<ActionResult> {
    try {
      const result = { ...(await mainStep.finished), runId: Number(env.GITHUB_RUN_ID) };
      if (job.post === false) return result;
      const state = Object.entries(result.state).map(([name, value]) => [`STATE_${name}`, value]);
      currentStep = startStep(script, { ...env, ...result.exported, ...Object.fromEntries(state) }, result.masks);
      return { ...result, post: await currentStep.finished };
    } finally {
      hasEnded = true;
      if (!job.temp) rmSync(tempDirectory, { recursive: true, force: true });
    }
  }
  const result = waitForResult();
  const log = () => mainStep.log() + (currentStep === mainStep ? '' : currentStep.log());

  return {
    pid: mainStep.child.pid,
    /** Settles when the main step has ended; the post step starts then. */
    main: mainStep.finished,
    result,
    log,
    /** Waits until the log matches `text`. Throws if the job ends first. */
    async waitFor(text: string | RegExp): Promise<void> {
      while (!(typeof text === 'string' ? log().includes(text) : text.test(log()))) {
        if (hasEnded) throw new Error(`The job ended without printing ${text}:\n${log()}`);
        await sleep(20);
      }
    },
    /** Sends SIGINT, SIGTERM and SIGKILL to the step's process, not its group. Both delays start at the SIGINT. */
    cancel({ terminateAfterMs = 7500, killAfterMs = 10_000 } = {}): Promise<ActionResult> {
      mainStep.child.kill('SIGINT');
      const timers = [
        setTimeout(() => mainStep.child.kill('SIGTERM'), terminateAfterMs),
        setTimeout(() => mainStep.child.kill('SIGKILL'), killAfterMs),
      ];
      return result.finally(() => timers.forEach(clearTimeout));
    },
    kill(): Promise<ActionResult> {
      currentStep.child.kill('SIGKILL');
      return result;
    },
  };
}

export const runAction = (job: Parameters<typeof startAction>[0]): Promise<ActionResult> => startAction(job).result;
