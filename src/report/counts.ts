import type { ComponentResult, PlanSummary, ResourceChange } from '../base/result.ts';

export const changeKinds = [
  'add',
  'change',
  'replace',
  'destroy',
  'import',
  'move',
  'forget',
  'other',
  'outputs',
] as const;

export type ChangeKind = (typeof changeKinds)[number];
export type Counts = Record<ChangeKind, number>;

const KIND_BY_ACTION: Partial<Record<ResourceChange['action'], ChangeKind>> = {
  create: 'add',
  update: 'change',
  replace: 'replace',
  delete: 'destroy',
  forget: 'forget',
  other: 'other',
};

/** A replacement counts once. An import or a move counts in addition to the resource's action. */
export function countChanges(plans: (PlanSummary | undefined)[]): Counts {
  const counts = Object.fromEntries(changeKinds.map((kind) => [kind, 0])) as Counts;
  for (const plan of plans) {
    counts.outputs += plan?.outputs.length ?? 0;
    for (const { action, importing, movedFrom } of plan?.resources ?? []) {
      const kind = KIND_BY_ACTION[action];
      if (kind) counts[kind]++;
      if (importing) counts.import++;
      if (movedFrom) counts.move++;
    }
  }
  return counts;
}

export function listDestructiveChanges({ plan }: ComponentResult): ResourceChange[] {
  return plan?.resources.filter(({ action }) => action === 'delete' || action === 'replace') ?? [];
}

/** Whether anything was, or would be, changed. */
export function hasChanges({ status, plan, updatesLifecycle = false }: ComponentResult): boolean {
  const hasPlannedChanges = (plan?.resources.length ?? 0) + (plan?.outputs.length ?? 0) > 0;
  return (
    hasPlannedChanges ||
    updatesLifecycle ||
    status === 'changes' ||
    status === 'waiting' ||
    status === 'applied' ||
    status === 'destroyed'
  );
}
