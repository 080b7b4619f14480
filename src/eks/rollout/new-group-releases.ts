// Keeps a new node group off a release that failed the health gate. Its creation runs no rollout that would check this.
import { getErrorMessage } from '../../base/errors.ts';
import { listTransitiveUpstreams } from '../../deployment/deployment.ts';
import type { Plan } from '../../engine/plan.ts';
import { listChangedResources } from '../../terraform/plan-json.ts';
import { convertAwsError } from '../clients/aws-errors.ts';
import { type ClusterAddress, listClusterAddresses } from '../model/cluster-address.ts';
import { getPlannedString, resourceTypes } from '../model/component-resources.ts';
import { getPlannedImageId, listNodeGroups, type NodeGroup } from '../model/node-groups.ts';
import { checkRejectedReleases } from '../planning/rejected-releases.ts';
import { UNGATED_ROLL } from './apply-rollout.ts';
import { createAwsClients, readResources, readStateResources } from './components.ts';
import type { RolloutDependencies } from './dependencies.ts';
import { readStoredGateRecord } from './open-gate.ts';

/** EKS's default applies unless the launch template has an image, which one that is not in the plan may have. */
function predictAmiType(group: NodeGroup): string {
  const hasTemplate = (group.change?.after.launch_template as unknown[] | undefined)?.length;
  const mayHaveImage = group.template ? getPlannedImageId(group) : hasTemplate;
  return group.amiType ?? (mayHaveImage ? 'CUSTOM' : 'AL2023_x86_64_STANDARD');
}

async function listRejections(
  { terraformEnv, options }: RolloutDependencies,
  address: ClusterAddress,
  groups: NodeGroup[],
): Promise<string[]> {
  const gateRecord = await readStoredGateRecord(terraformEnv, address);
  if (gateRecord.rejectedReleases.length === 0) return [];
  const clients = await createAwsClients(terraformEnv, address);
  const cluster = await clients.eks.getClusterStatus();
  const resolvedGroups = groups.map((group) => ({
    ...group,
    amiType: predictAmiType(group),
    version: group.version ?? cluster.version,
  }));
  // EKS installs the newest release if the group names none.
  const newestReleases = await clients.readRecommendedReleases(resolvedGroups);
  return checkRejectedReleases(
    resolvedGroups.map((group, index) => ({ ...group, release: group.release ?? newestReleases[index] })),
    { gateRecord, cluster },
    options,
  );
}

/**
 * Returns `plan` with a violation for each rejected release that a group it creates would get, or with a warning if
 * that cannot be checked. The rollouts of `gatedClusters` check their own.
 */
export async function checkNewGroupReleases(
  dependencies: RolloutDependencies,
  plan: Plan,
  gatedClusters: ClusterAddress[],
): Promise<Plan> {
  const { deployment, options, stateReader } = dependencies;
  const { component, json: planJson } = plan;
  const changesGroup = listChangedResources(planJson).some(({ type }) => type === resourceTypes.nodeGroup);
  if (!changesGroup || options.accept.includes(UNGATED_ROLL)) return plan;
  const resources = await readResources(stateReader, component, { planJson });
  const newGroups = listNodeGroups(resources).filter(({ action }) => action === 'create');
  if (newGroups.length === 0) return plan;

  // A new group has no ARN yet, so its cluster is found by name.
  const upstreams = await readStateResources(stateReader, listTransitiveUpstreams(deployment, component));
  const addresses = listClusterAddresses([resources, ...upstreams].flatMap((each) => each.resources));
  const [violations, diagnostics] = [[...plan.violations], [...plan.diagnostics]];
  for (const address of addresses) {
    const groups = newGroups.filter((group) => getPlannedString(group, 'cluster_name') === address.name);
    if (groups.length === 0 || gatedClusters.some(({ arn }) => arn === address.arn)) continue;
    try {
      const messages = await listRejections(dependencies, address, groups);
      violations.push(...messages.map((message) => ({ address: resourceTypes.nodeGroup, message, allowed: false })));
    } catch (error) {
      const summary = `The releases of the new node groups in ${address.name} were not compared with those that failed the health gate. ${getErrorMessage(convertAwsError(error))}`;
      diagnostics.push({ severity: 'warning', summary });
    }
  }
  return { ...plan, violations, diagnostics };
}
