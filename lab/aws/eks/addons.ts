import { randomUUID } from 'node:crypto';
import type { Json } from '../call.ts';
import { createAssociation } from './access.ts';
import { getMinorVersion } from './catalog.ts';
import {
  formatArn,
  getOrThrow,
  createInUseError,
  getEpochSeconds,
  EksApiError,
  type Cluster,
  type FakeEks,
  type Operations,
} from './state.ts';

const getAddon = (eks: FakeEks, input: Json) =>
  getOrThrow(eks.cluster(input.clusterName).addons, input.addonName, 'addon');

function describeAddonVersions(eks: FakeEks, input: Json) {
  const requestedVersion: string | undefined = input.kubernetesVersion;
  const rows = (input.addonName ? [input.addonName] : Object.keys(eks.addonBuilds)).flatMap((addonName) =>
    (requestedVersion ? eks.listCompatibleBuilds(addonName, requestedVersion) : (eks.addonBuilds[addonName] ?? [])).map(
      (build) => ({ addonName, build }),
    ),
  );
  // One add-on's versions may span pages.
  const [page, nextToken] = eks.getPage(rows, input);
  const addons = [...Map.groupBy(page, (row) => row.addonName)].map(([addonName, versions]) => ({
    addonName,
    addonVersions: versions.map(({ build }) => ({
      addonVersion: build.version,
      architecture: ['amd64', 'arm64'],
      compatibilities: (requestedVersion ? [requestedVersion] : eks.versions.map((details) => details.clusterVersion))
        .filter((version) => eks.listCompatibleBuilds(addonName, version).includes(build))
        .map((clusterVersion) => ({
          clusterVersion,
          platformVersions: ['*'],
          defaultVersion: build.defaultForMinors.includes(getMinorVersion(clusterVersion)),
        })),
    })),
  }));
  return { addons, nextToken };
}

function resolveAddonVersion(
  eks: FakeEks,
  { data }: Cluster,
  name: string,
  requestedVersion: string | undefined,
): string {
  const build = eks
    .listCompatibleBuilds(name, data.version)
    .find((candidate) =>
      requestedVersion
        ? candidate.version === requestedVersion
        : candidate.defaultForMinors.includes(getMinorVersion(data.version)),
    );
  if (!build) throw new EksApiError('Addon version specified is not supported');
  return build.version;
}

function deleteAssociations(cluster: Cluster, addon: Json): void {
  for (const [id, association] of cluster.associations)
    if (association.ownerArn === addon.addonArn) cluster.associations.delete(id);
}

function createAssociations(cluster: Cluster, ownerArn: string, associations: Json[]): string[] {
  return associations.map(
    (association) => createAssociation(cluster, { ...association, namespace: 'kube-system', ownerArn }).associationArn,
  );
}

function createAddon(eks: FakeEks, input: Json) {
  const { clusterName, addonName } = input;
  const cluster = eks.cluster(clusterName);
  if (cluster.addons.has(addonName)) throw createInUseError('Addon already exists.');
  if (Object.keys(input.tags ?? {}).some((key) => /^aws:/i.test(key)))
    throw new EksApiError('The tag prefix aws: is reserved');
  const addonArn = formatArn(cluster, `addon/${clusterName}/${addonName}/${randomUUID()}`);
  const addon = {
    tags: {},
    namespaceConfig: { namespace: 'kube-system' },
    ...input,
    addonVersion: resolveAddonVersion(eks, cluster, addonName, input.addonVersion),
    addonArn,
    podIdentityAssociations: createAssociations(cluster, addonArn, input.podIdentityAssociations ?? []),
    createdAt: getEpochSeconds(),
    modifiedAt: getEpochSeconds(),
    health: { issues: [] },
  };
  cluster.addons.set(addonName, addon);
  return { addon: eks.startTransition(cluster.addons, addonName, 'CREATING') };
}

function updateAddon(eks: FakeEks, input: Json) {
  const { clusterName, addonName } = input;
  const cluster = eks.cluster(clusterName);
  const addon = getAddon(eks, input);
  eks.assertNoClusterUpdate(clusterName, 'update the addon');
  if (addon.status.endsWith('ING')) throw createInUseError(`Addon is currently ${addon.status}`);
  const addonVersion = input.addonVersion
    ? resolveAddonVersion(eks, cluster, addonName, input.addonVersion)
    : addon.addonVersion;
  const distance = Math.abs(getMinorVersion(addonVersion) - getMinorVersion(addon.addonVersion));
  if (addonName === 'vpc-cni' && eks.rules.cniOneMinor && distance > 1) {
    throw new EksApiError('Updating VPC-CNI can only go up or down 1 minor version at a time');
  }
  if (input.podIdentityAssociations) {
    deleteAssociations(cluster, addon);
    addon.podIdentityAssociations = createAssociations(cluster, addon.addonArn, input.podIdentityAssociations);
  }
  const keptConfiguration = eks.rules.keepsConfiguration ? addon.configurationValues : undefined;
  // EKS removes a role that the request omits.
  const settings = {
    serviceAccountRoleArn: input.serviceAccountRoleArn,
    configurationValues: input.configurationValues ?? keptConfiguration,
  };
  return eks.startUpdate('addon', addon, 'AddonUpdate', { AddonVersion: addonVersion }, { addonVersion, ...settings });
}

function deleteAddon(eks: FakeEks, input: Json) {
  const cluster = eks.cluster(input.clusterName);
  const addon = getAddon(eks, input);
  const detachAssociations = () => {
    // Preserved associations remain, and conflict with those of a new add-on.
    if (input.preserve !== 'true') deleteAssociations(cluster, addon);
    for (const association of cluster.associations.values())
      if (association.ownerArn === addon.addonArn) delete association.ownerArn;
  };
  return { addon: eks.startTransition(cluster.addons, input.addonName, 'DELETING', detachAssociations) };
}

export const addonOperations: Operations = {
  DescribeAddonVersions: ['GET /addons/supported-versions', describeAddonVersions],
  CreateAddon: ['POST C/addons', createAddon],
  ListAddons: [
    'GET C/addons',
    (eks, input) => eks.buildListResponse('addons', [...eks.cluster(input.clusterName).addons.keys()], input),
  ],
  DescribeAddon: [
    'GET C/addons/:addonName',
    (eks, input) => ({ addon: eks.describe(eks.cluster(input.clusterName).addons, input.addonName, 'addon') }),
  ],
  UpdateAddon: ['POST C/addons/:addonName/update', updateAddon],
  DeleteAddon: ['DELETE C/addons/:addonName', deleteAddon],
};
