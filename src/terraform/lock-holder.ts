// Describes the holder of a lock, in the same format for every kind of lock.
import { getOwnProperty } from '../base/json.ts';

export interface LockHolder {
  id: string;
  who: string;
  since: string;
}

/** Parses a lock's record. A corrupt record still locks, and can be released with the fallback ID. */
export function parseLockHolder(record: unknown): LockHolder {
  const getField = (name: keyof LockHolder, fallback: string) => {
    const value = getOwnProperty(record, name);
    return typeof value === 'string' && value ? value : fallback;
  };
  return {
    id: getField('id', 'unknown'),
    who: getField('who', 'someone'),
    since: getField('since', 'an unknown time'),
  };
}

export const formatLockHolder = ({ id, who, since }: LockHolder) => `${who} since ${since} (lock ID ${id})`;

export function formatLockedMessage(subject: string, holder: LockHolder, component: string): string {
  return `${subject} is locked by ${formatLockHolder(holder)}. Wait, or raise lock-timeout. If that run is gone, look for state that it could not save, then run "terrace ${component} unlock ${holder.id}".`;
}
