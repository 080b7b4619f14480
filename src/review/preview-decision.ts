// Decides how a component is to be planned, given what its upstream components are about to do.
import type { ValuePath } from '../base/json.ts';
import { type PlannedOutputs, listReferencedPaths } from './preview.ts';

export interface Upstream {
  name: string;
  /** Missing if the upstream has no usable plan: it failed, is waiting, or has never been applied. */
  outputs?: PlannedOutputs;
  /** The unknown values that the upstream's own preview depends on. Any of its outputs may change with them. */
  inheritedUnknowns: string[];
  /** The outputs that the component reads through blocks that Terrace can redirect. */
  referencedOutputPaths: ValuePath[];
  /** The component may also read it in a way that Terrace cannot redirect. */
  hasUnredirectableReads: boolean;
}

export type PreviewDecision =
  | { kind: 'waiting'; upstreams: string[]; values: string[] }
  /** `previewed` upstreams are read from their planned outputs. If there are none, the current state is used. */
  | { kind: 'plan'; previewed: string[]; upstreamsWithUnknownOutputs: string[]; unknown: string[] };

export function decidePreview(upstreams: Upstream[]): PreviewDecision {
  const waitingFor: string[] = [];
  const missing: string[][] = [];
  const previewed: string[] = [];
  const upstreamsWithUnknownOutputs: string[] = [];
  const unknown: string[][] = [];
  for (const { name, outputs, inheritedUnknowns, referencedOutputPaths, hasUnredirectableReads } of upstreams) {
    if (referencedOutputPaths.length === 0 && !hasUnredirectableReads) continue;
    const missingPaths = listReferencedPaths(name, outputs?.unknownWithoutPriorValue ?? [], referencedOutputPaths);
    if (!outputs || missingPaths.length > 0) {
      waitingFor.push(name);
      missing.push(missingPaths);
      continue;
    }
    if (listReferencedPaths(name, outputs.changed, referencedOutputPaths).length > 0) previewed.push(name);
    const unredirectablePaths = hasUnredirectableReads
      ? listReferencedPaths(name, [...outputs.changed, ...outputs.unknown, ...outputs.unknownWithoutPriorValue], [[]])
      : [];
    const unknownPaths = [
      ...listReferencedPaths(name, outputs.unknown, referencedOutputPaths),
      ...unredirectablePaths,
      ...inheritedUnknowns,
    ];
    if (unknownPaths.length > 0) upstreamsWithUnknownOutputs.push(name);
    unknown.push(unknownPaths);
  }
  if (waitingFor.length > 0) return { kind: 'waiting', upstreams: waitingFor, values: missing.flat() };
  return { kind: 'plan', previewed, upstreamsWithUnknownOutputs, unknown: [...new Set(unknown.flat())] };
}
