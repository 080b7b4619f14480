import { UserError } from './errors.ts';

const MB = 1_000_000;

// Node's maximum string length is 536 MB, and a plan's JSON contains up to four copies of the state.
export const limits = { components: 500, stateBytes: 125 * MB, planBytes: 500 * MB };

export function assertSizeWithinLimit(subject: string, byteCount: number, limit: number): void {
  if (byteCount <= limit) return;
  const formatSize = (count: number) => `${Math.ceil(count / MB)} MB`;
  throw new UserError(
    `${subject} is ${formatSize(byteCount)}, and Terrace reads up to ${formatSize(limit)}. Split the component.`,
  );
}
