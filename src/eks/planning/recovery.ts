// Resuming after an interrupted run.
import { CNI, findByName, listBusyResources, type ClusterStatus } from '../model/cluster-status.ts';
import { findCniAddon, listChangedAttributes, type ComponentResources } from '../model/component-resources.ts';
import type { Step } from './rollout-plan.ts';

export function isCniDeleted({ addons }: ClusterStatus): boolean {
  const addon = findByName(addons, CNI);
  return !addon || addon.status === 'DELETING';
}

/** Returns the steps that must finish before planning: in-progress EKS updates and a deleted vpc-cni add-on. */
export function planRecoverySteps(cluster: ClusterStatus, mustRestoreCni: boolean): Step[] {
  const steps: Step[] = [];
  const resourceNames = listBusyResources(cluster);
  if (resourceNames.length > 0) steps.push({ kind: 'wait', resourceNames });
  if (mustRestoreCni) steps.push({ kind: 'restore-cni' });
  return steps;
}

/** For a dry run, which cannot restore the CNI: returns `cluster` as if the add-on were restored at `build`. */
export function simulateRestoredStatus(cluster: ClusterStatus, build: string): ClusterStatus {
  const otherAddons = cluster.addons.filter(({ name }) => name !== CNI);
  return { ...cluster, addons: [...otherAddons, { name: CNI, version: build, status: 'ACTIVE', issues: [] }] };
}

/** For a dry run: replaces the planned creation of the CNI with the update, if any, that is left once it is at `build`. */
export function simulateRestoredResources(
  component: ComponentResources,
  build: string | undefined,
): ComponentResources {
  const addon = findCniAddon(component);
  const creation = addon?.change;
  if (!build || !addon || creation?.actions.join() !== 'create') return component;

  const before = { ...addon.values, addon_version: build };
  const after = { ...before, ...creation.after };
  const changedAttributes = listChangedAttributes({ before, after });
  const update =
    changedAttributes.length > 0 ? { ...creation, actions: ['update'], before, after, changedAttributes } : undefined;
  const restoredAddon = { ...addon, values: before, change: update };
  return {
    ...component,
    resources: component.resources.map((resource) => (resource === addon ? restoredAddon : resource)),
    changes: component.changes.flatMap((change) => (change === creation ? (update ?? []) : change)),
  };
}
