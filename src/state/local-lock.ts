import { acquireLock, type LockWaitOptions } from './lock-wait.ts';
import type { JournaledRun } from './run.ts';

function describeRun({ id, journal: { command, user, host, since, owner } }: JournaledRun): string {
  return `"${command}" (${user} on ${host}, process ${owner.pid}, since ${since}, ID ${id})`;
}

/**
 * Gives `run` exclusive use of its deployment's directories until it ends. Each contender sets `locked` in its journal
 * and then reads the other journals, so two can never both acquire the lock, and a killed run blocks nobody once its
 * Terraform processes have exited. Returns the runs that were killed.
 */
export async function lockDeployment(run: JournaledRun, options: LockWaitOptions): Promise<JournaledRun[]> {
  let otherRuns: JournaledRun[] = [];
  await acquireLock<JournaledRun>(
    {
      tryAcquire() {
        run.updateJournal({ locked: true });
        otherRuns = run.listOtherRuns();
        const holder = otherRuns.find((other) => other.journal.locked && other.alive);
        if (holder) run.updateJournal({ locked: false });
        return holder;
      },
      // Two runs that start together both back off. Retries with jitter resolve that, even with a timeout of 0.
      silentRetryCount: 3,
      getDelayMs: () => 20 + Math.random() * 150,
      formatWaitMessage: (holder) => `Waiting for ${describeRun(holder)}.`,
      formatTimeoutMessage(holder) {
        const isSameHost = holder.journal.host === run.journal.host;
        const unlockAdvice = isSameHost ? '' : ` If it is no longer running, run "terrace all unlock ${holder.id}".`;
        return `This deployment is in use by ${describeRun(holder)}. Wait for it to end, or raise lock-timeout.${unlockAdvice}`;
      },
    },
    options,
  );
  return otherRuns.filter((other) => !other.alive && !other.ended);
}
