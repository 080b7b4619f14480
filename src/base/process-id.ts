import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** Identifies a process. The start time distinguishes it from a later process that reuses its PID. */
export interface ProcessId {
  pid: number;
  started?: string;
}

// Linux only: reads the state and starttime fields of proc(5).
function readProcessStat(pid: number): { isZombie: boolean; started?: string } | undefined {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
    return { isZombie: fields[0] === 'Z', started: fields[19] };
  } catch {
    return undefined;
  }
}

export function identifyProcess(pid: number): ProcessId {
  return { pid, started: readProcessStat(pid)?.started };
}

/** Linux only: returns the processes whose standard output is a file in `directory`. */
export function findProcessesWritingTo(directory: string): ProcessId[] {
  const writesToDirectory = (pid: string) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/1`).startsWith(`${directory}/`);
    } catch {
      return false;
    }
  };
  const pids = existsSync('/proc') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
  return pids.filter(writesToDirectory).map((pid) => identifyProcess(Number(pid)));
}

/** An orphan in a container can remain a zombie indefinitely, and signal 0 still succeeds for a zombie. */
export function isAlive({ pid, started }: ProcessId): boolean {
  if (started === undefined) return sendSignal(pid, 0);
  const stat = readProcessStat(pid);
  return stat?.started === started && !stat.isZombie;
}

export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
