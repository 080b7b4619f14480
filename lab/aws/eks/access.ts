// Access entries, pod identity associations and tags.
import { randomUUID } from 'node:crypto';
import type { Json } from '../call.ts';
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

const getAccessEntries = (eks: FakeEks, input: Json) => eks.cluster(input.clusterName).accessEntries;
const getAccessEntry = (eks: FakeEks, input: Json) =>
  getOrThrow(getAccessEntries(eks, input), input.principalArn, 'access entry');
const getAssociations = (eks: FakeEks, input: Json) => eks.cluster(input.clusterName).associations;
const getAssociation = (eks: FakeEks, input: Json) =>
  getOrThrow(getAssociations(eks, input), input.associationId, 'association');
const createTimestamps = () => ({ createdAt: getEpochSeconds(), modifiedAt: getEpochSeconds() });

function createEntry(eks: FakeEks, input: Json) {
  const cluster = eks.cluster(input.clusterName);
  if (cluster.data.accessConfig.authenticationMode === 'CONFIG_MAP') {
    throw new EksApiError(
      "The cluster's authentication mode must be API or API_AND_CONFIG_MAP",
      'InvalidRequestException',
    );
  }
  if (cluster.accessEntries.has(input.principalArn))
    throw createInUseError('The access entry is already in use on this cluster.');
  const accessEntryArn = formatArn(cluster, `access-entry/${input.clusterName}/${randomUUID()}`);
  const defaults = { type: 'STANDARD', username: input.principalArn, kubernetesGroups: [], tags: {} };
  const accessEntry = { ...defaults, ...input, ...createTimestamps(), accessEntryArn, policies: {} };
  cluster.accessEntries.set(input.principalArn, accessEntry);
  return { accessEntry };
}

function associatePolicy(eks: FakeEks, input: Json) {
  const { policyArn, accessScope } = input;
  const associatedAccessPolicy = {
    policyArn,
    accessScope,
    associatedAt: getEpochSeconds(),
    modifiedAt: getEpochSeconds(),
  };
  getAccessEntry(eks, input).policies[policyArn] = associatedAccessPolicy;
  return { ...input, associatedAccessPolicy };
}

const matchesServiceAccount = (
  association: Json,
  { namespace = association.namespace, serviceAccount = association.serviceAccount }: Json,
) => association.namespace === namespace && association.serviceAccount === serviceAccount;

export function createAssociation(cluster: Cluster, input: Json): Json {
  if ([...cluster.associations.values()].some((existing) => matchesServiceAccount(existing, input)))
    throw createInUseError('Association already exists');
  const clusterName = cluster.data.name;
  const associationId = `a-${randomUUID().replaceAll('-', '').slice(0, 17)}`;
  const associationArn = formatArn(cluster, `podidentityassociation/${clusterName}/${associationId}`);
  const defaults = { tags: {}, disableSessionTags: false };
  const association = { ...defaults, ...input, ...createTimestamps(), clusterName, associationId, associationArn };
  cluster.associations.set(associationId, association);
  return association;
}

function getTags(eks: FakeEks, { resourceArn }: Json): Json {
  const resources = [...eks.clusters.values()].flatMap((cluster) => [
    cluster.data,
    ...[cluster.groups, cluster.addons, cluster.accessEntries, cluster.associations].flatMap((map) => [
      ...map.values(),
    ]),
  ]);
  const getArn = (resource: Json) =>
    resource.arn ?? resource.nodegroupArn ?? resource.addonArn ?? resource.accessEntryArn ?? resource.associationArn;
  return getOrThrow(new Map(resources.map((resource) => [getArn(resource), resource])), resourceArn, 'resource').tags;
}

const entryPath = 'C/access-entries/:principalArn';
const associationPath = 'C/pod-identity-associations/:associationId';

export const accessOperations: Operations = {
  CreateAccessEntry: ['POST C/access-entries', createEntry],
  ListAccessEntries: [
    'GET C/access-entries',
    (eks, input) => eks.buildListResponse('accessEntries', [...getAccessEntries(eks, input).keys()], input),
  ],
  DescribeAccessEntry: [`GET ${entryPath}`, (eks, input) => ({ accessEntry: getAccessEntry(eks, input) })],
  UpdateAccessEntry: [
    `POST ${entryPath}`,
    (eks, input) => ({ accessEntry: Object.assign(getAccessEntry(eks, input), input) }),
  ],
  DeleteAccessEntry: [
    `DELETE ${entryPath}`,
    (eks, input) => void getAccessEntries(eks, input).delete(getAccessEntry(eks, input).principalArn),
  ],
  AssociateAccessPolicy: [`POST ${entryPath}/access-policies`, associatePolicy],
  ListAssociatedAccessPolicies: [
    `GET ${entryPath}/access-policies`,
    (eks, input) =>
      eks.buildListResponse('associatedAccessPolicies', Object.values(getAccessEntry(eks, input).policies), input),
  ],
  DisassociateAccessPolicy: [
    `DELETE ${entryPath}/access-policies/:policyArn`,
    (eks, input) => void delete getAccessEntry(eks, input).policies[input.policyArn],
  ],
  CreatePodIdentityAssociation: [
    'POST C/pod-identity-associations',
    (eks, input) => ({ association: createAssociation(eks.cluster(input.clusterName), input) }),
  ],
  ListPodIdentityAssociations: [
    'GET C/pod-identity-associations',
    (eks, input) => {
      const associations = [...getAssociations(eks, input).values()].filter((association) =>
        matchesServiceAccount(association, input),
      );
      return eks.buildListResponse('associations', associations, input);
    },
  ],
  DescribePodIdentityAssociation: [
    `GET ${associationPath}`,
    (eks, input) => ({ association: getAssociation(eks, input) }),
  ],
  UpdatePodIdentityAssociation: [
    `POST ${associationPath}`,
    (eks, input) => ({ association: Object.assign(getAssociation(eks, input), input) }),
  ],
  DeletePodIdentityAssociation: [
    `DELETE ${associationPath}`,
    (eks, input) => void getAssociations(eks, input).delete(getAssociation(eks, input).associationId),
  ],
  ListTagsForResource: ['GET /tags/:resourceArn', (eks, input) => ({ tags: getTags(eks, input) })],
  TagResource: ['POST /tags/:resourceArn', (eks, input) => void Object.assign(getTags(eks, input), input.tags)],
  UntagResource: [
    'DELETE /tags/:resourceArn',
    (eks, input) => input.tagKeys.forEach((key: string) => delete getTags(eks, input)[key]),
  ],
};
