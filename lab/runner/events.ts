import { createHash } from 'node:crypto';

export interface WorkflowEvent {
  name: string;
  sha: string;
  ref: string;
  payload: { pull_request?: { number: number; head: { sha: string }; base: { sha: string } }; [key: string]: unknown };
}

/** Returns a deterministic commit SHA for `label`. */
export const computeCommitSha = (label: string) => createHash('sha1').update(label).digest('hex');

/** As on GitHub, the event's own commit is the test merge and not the head. */
export function pullRequestEvent({
  number = 1,
  head = computeCommitSha('head'),
  base = computeCommitSha('base'),
} = {}): WorkflowEvent {
  const pull_request = { number, head: { sha: head, ref: `change-${number}` }, base: { sha: base, ref: 'main' } };
  return {
    name: 'pull_request',
    sha: computeCommitSha(`${base} ${head}`),
    ref: `refs/pull/${number}/merge`,
    payload: { action: 'synchronize', number, pull_request },
  };
}

export function pushEvent({ sha = computeCommitSha('main'), before = computeCommitSha('base') } = {}): WorkflowEvent {
  return { name: 'push', sha, ref: 'refs/heads/main', payload: { ref: 'refs/heads/main', before, after: sha } };
}
