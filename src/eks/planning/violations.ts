import { UserError } from '../../base/errors.ts';
import type { Insight } from '../model/cluster-status.ts';
import { getMinorVersion } from '../model/versions.ts';

/** A reason why an upgrade must not proceed. */
export interface UpgradeViolation {
  message: string;
  /** The values of `accept` that downgrade it to a warning, the preferred one first. Without any, it always blocks. */
  acceptNames?: string[];
}

export function listInsightViolations(insights: Insight[], nextVersion: string): UpgradeViolation[] {
  return insights
    .filter(({ status }) => status === 'ERROR')
    .filter(({ version = nextVersion }) => getMinorVersion(version) <= getMinorVersion(nextVersion))
    .map(({ id, name, reason }) => ({
      message: `EKS's upgrade insight "${name}" is an ERROR: ${reason}`,
      acceptNames: [name, id],
    }));
}

/** Returns the messages of the violations that `accept` names as warnings, and the others as violations. */
export function partitionViolations(
  candidates: UpgradeViolation[],
  accept: string[],
): { violations: string[]; warnings: string[] } {
  const violations: string[] = [];
  const warnings: string[] = [];
  for (const { message, acceptNames } of candidates) {
    if (!acceptNames) violations.push(message);
    else if (acceptNames.some((name) => accept.includes(name))) warnings.push(`Accepted: ${message}`);
    else violations.push(`${message} To continue anyway, add "${acceptNames[0]}" to accept.`);
  }
  return { violations, warnings };
}

/** Throws an AggregateError with one UserError for each of `violations`, if there are any. */
export function assertNoViolations(violations: string[]): void {
  if (violations.length > 0) throw new AggregateError(violations.map((message) => new UserError(message)));
}
