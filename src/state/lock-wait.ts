import { setTimeout as sleep } from 'node:timers/promises';
import { CancelledError, UserError } from '../base/errors.ts';
import type { Emit } from '../base/events.ts';
import { formatLockHolder, type LockHolder, formatLockedMessage } from '../terraform/lock-holder.ts';

export interface LockWaitOptions {
  /** How long to wait for a lock. */
  timeoutSeconds: number;
  signal: AbortSignal;
  emit: Emit;
}

export interface LockStrategy<Holder> {
  /** Makes one attempt. Returns `undefined` if it acquired the lock, and otherwise the lock's holder. */
  tryAcquire(): Holder | undefined | Promise<Holder | undefined>;
  /** The number of failed attempts that are retried without a message, even after the timeout. */
  silentRetryCount: number;
  getDelayMs(attempt: number, remainingMs: number): number;
  formatWaitMessage(holder: Holder): string;
  formatTimeoutMessage(holder: Holder): string;
}

const INITIAL_DELAY_MS = 250;
const MAX_DELAY_MS = 10_000;

/** Calls `strategy.tryAcquire` until it succeeds. Throws after `timeoutSeconds`, or when `signal` is aborted. */
export async function acquireLock<Holder>(
  strategy: LockStrategy<Holder>,
  { timeoutSeconds, signal, emit }: LockWaitOptions,
): Promise<void> {
  const deadline = Date.now() + timeoutSeconds * 1000;
  for (let attempt = 0; ; attempt++) {
    const holder = await strategy.tryAcquire();
    if (!holder) return;
    if (signal.aborted) throw new CancelledError();
    if (attempt >= strategy.silentRetryCount && Date.now() >= deadline) {
      throw new UserError(strategy.formatTimeoutMessage(holder));
    }
    if (attempt === strategy.silentRetryCount) emit({ kind: 'progress', message: strategy.formatWaitMessage(holder) });
    await sleep(strategy.getDelayMs(attempt, deadline - Date.now()), undefined, { signal }).catch(() => undefined);
  }
}

/** Acquires a backend's lock, with exponential backoff. The timeout error's `unlock` command names `componentName`. */
export function waitForLock(
  subject: string,
  componentName: string,
  options: LockWaitOptions,
  tryAcquire: () => Promise<LockHolder | undefined>,
): Promise<void> {
  return acquireLock<LockHolder>(
    {
      tryAcquire() {
        if (options.signal.aborted) throw new CancelledError();
        return tryAcquire();
      },
      silentRetryCount: 0,
      getDelayMs: (attempt, remainingMs) => Math.min(INITIAL_DELAY_MS * 2 ** attempt, MAX_DELAY_MS, remainingMs),
      formatWaitMessage: (holder) => `${subject} is locked by ${formatLockHolder(holder)}. Waiting.`,
      formatTimeoutMessage: (holder) => formatLockedMessage(subject, holder, componentName),
    },
    options,
  );
}

/** For read-only commands, which do not wait for the lock. */
export function warnOfLock(subject: string, holder: LockHolder | undefined, emit: Emit): void {
  if (!holder) return;
  emit({ kind: 'warning', message: `${subject} is locked by ${formatLockHolder(holder)}, and may be out of date.` });
}
