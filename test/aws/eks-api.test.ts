// Tests the AWS clients against the lab's fake AWS, without Terraform.
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateSubnetCommand, CreateVpcCommand, EC2Client } from '@aws-sdk/client-ec2';
import { EKS } from '@aws-sdk/client-eks';
import { buildErrorReply, startAws } from '../../lab/aws/index.ts';
import { buildClientSettings } from '../../src/eks/clients/requests.ts';
import { AwsClients } from '../../src/eks/clients/aws-clients.ts';
import { EksClient } from '../../src/eks/clients/eks.ts';
import { convertAwsError } from '../../src/eks/clients/aws-errors.ts';
import { isChangingVersion, listCompatibleBuilds } from '../../src/eks/model/cluster-status.ts';
import { createStepRunner } from '../support/eks-runner.ts';

const roleArn = 'arn:aws:iam::123456789012:role/cni';
const settings = { serviceAccountRoleArn: roleArn, configurationValues: '{"env":{"A":"{{b}}"}}', tags: { team: 'a' } };
let aws, api, subnetIds, cluster, clients;

beforeAll(async () => {
  aws = await startAws();
  Object.assign(process.env, aws.env);
  api = new EKS({});
  const ec2 = new EC2Client({});
  const { Vpc } = await ec2.send(new CreateVpcCommand({ CidrBlock: '10.0.0.0/16' }));
  const { Subnet } = await ec2.send(new CreateSubnetCommand({ VpcId: Vpc.VpcId, CidrBlock: '10.0.0.0/28' }));
  subnetIds = [Subnet.SubnetId];
});
afterAll(() => aws.stop());

beforeEach(async () => {
  const name = `c${aws.eks.clusters.size}`;
  const { arn } = (await api.createCluster({ name, version: '1.32', roleArn, resourcesVpcConfig: { subnetIds } }))
    .cluster;
  const podIdentityAssociations = [{ serviceAccount: 'aws-node', roleArn }];
  await api.createAddon({
    clusterName: name,
    addonName: 'vpc-cni',
    addonVersion: 'v1.17.1-eksbuild.1',
    podIdentityAssociations,
    ...settings,
  });
  [cluster, clients] = [aws.eks.cluster(name), new AwsClients({ name, arn, region: 'us-west-2' })];
  while ((await clients.eks.getAddonStatus('vpc-cni')).status !== 'ACTIVE');
  Object.assign(aws.eks.rules, { cniOneMinor: true, keepsConfiguration: false });
  aws.calls.length = 0;
});

const runSteps = (...steps) => createStepRunner({ clients }).runSteps(steps);
const skipMinorStep = { kind: 'cni', to: 'v1.19.6-eksbuild.7', skipsMinor: true };
const listOperations = () => aws.calls.map(({ operation }) => operation);

function expectIntact(addonVersion) {
  const addon = cluster.addons.get('vpc-cni');
  expect(addon).toMatchObject({ addonVersion, ...settings });
  expect([...cluster.associations.values()]).toMatchObject([
    { serviceAccount: 'aws-node', roleArn, ownerArn: addon.addonArn },
  ]);
}

test('add-on builds are read from every page and sorted numerically; subnets have a zone and a free address count', async () => {
  const snapshot = await clients.readSnapshot(await clients.eks.getClusterStatus());
  expect(listCompatibleBuilds(snapshot, 'vpc-cni', '1.35')).toEqual([
    'v1.21.1-eksbuild.3',
    'v1.22.1-eksbuild.2',
    'v1.23.2-eksbuild.9',
    'v1.23.2-eksbuild.10',
  ]);
  expect(listCompatibleBuilds(snapshot, 'vpc-cni', '1.32')).toHaveLength(10);
  expect(Object.values(snapshot.subnets)).toEqual([
    { zone: expect.stringMatching(/^us-west-2/), freeAddressCount: 11 },
  ]);
});

test('a step keeps the settings, and waits until the add-on is healthy', async () => {
  let requestCount = 0;
  void aws.eks.holdNext().then((update) => {
    update.finish();
    cluster.addons.get('vpc-cni').status = 'DEGRADED';
    const removeInterceptor = aws.intercept(({ operation }) => {
      if (operation !== 'DescribeAddon' || ++requestCount < 3) return;
      cluster.addons.get('vpc-cni').status = 'ACTIVE';
      removeInterceptor();
    });
  });
  await runSteps({ kind: 'cni', to: 'v1.18.6-eksbuild.1' });
  expect(requestCount).toBe(3);
  expectIntact('v1.18.6-eksbuild.1');
});

test('a conflict names the fields, and leaves overwriting to the user', async () => {
  aws.eks.failNext(
    {},
    { errorCode: 'ConfigurationConflict', errorMessage: 'Conflicts: DaemonSet.apps aws-node - .spec.template' },
  );
  const { diagnostics } = await runSteps({ kind: 'cni', to: 'v1.18.6-eksbuild.1' }).catch((error) => error);
  expect(diagnostics[0].detail).toMatch(/aws-node - .spec.template\n.*set resolve_conflicts_on_update/);
  expect(aws.calls.find(({ operation }) => operation === 'UpdateAddon').input).not.toHaveProperty('resolveConflicts');
});

test('if EKS allows skipping a minor version, nothing is deleted', async () => {
  aws.eks.rules.cniOneMinor = false;
  await runSteps(skipMinorStep);
  expect(listOperations()).not.toContain('DeleteAddon');
  expectIntact(skipMinorStep.to);
});

test('if EKS rejects skipping a minor version, the add-on is created again, even after a crash in between', async () => {
  const removeInterceptor = aws.intercept((call) =>
    call.operation === 'CreateAddon' ? buildErrorReply(call, 403, 'ExpiredTokenException') : undefined,
  );
  expect(convertAwsError(await runSteps(skipMinorStep).catch((error) => error)).message).toContain(
    'The AWS credentials have expired',
  );
  removeInterceptor();
  expect(cluster.addons.size).toBe(0);
  expect(aws.calls.find(({ operation }) => operation === 'DeleteAddon').input.preserve).toBe('true');

  clients = new AwsClients(clients.eks.address);
  await runSteps({ kind: 'restore-cni' });
  expectIntact(skipMinorStep.to);
  expect(await clients.cni.readBackup()).toBeUndefined();
});

test('it is created again only once EKS has deleted it, and without the tags that only AWS may set', async () => {
  cluster.addons.get('vpc-cni').tags['aws:cloudformation:stack-name'] = 'old';
  await runSteps(skipMinorStep);
  expect(listOperations().join(' ')).toMatch(/DeleteAddon (DescribeAddon ){2}DeletePodIdentityAssociation CreateAddon/);
  expect(cluster.addons.get('vpc-cni')).toMatchObject({ status: 'ACTIVE', tags: { team: 'a' } });
  expectIntact(skipMinorStep.to);
});

test('the add-on is not deleted if its settings cannot be saved', async () => {
  const removeInterceptor = aws.intercept((call) =>
    call.operation === 'PutParameter' ? buildErrorReply(call, 400, 'AccessDeniedException') : undefined,
  );
  await expect(runSteps(skipMinorStep).finally(removeInterceptor)).rejects.toThrow('AccessDeniedException');
  expectIntact('v1.17.1-eksbuild.1');
});

test('an update that EKS started is found while the cluster is ACTIVE, and the wait ends at the deadline', async () => {
  const pendingUpdate = aws.eks.holdNext();
  aws.eks.startUpdate('cluster', cluster.data, 'PlatformVersionUpdate', {}, {});
  expect(await clients.eks.getClusterStatus()).toMatchObject({
    status: 'ACTIVE',
    runningUpdates: [{ type: 'PlatformVersionUpdate' }],
  });
  const waitResult = createStepRunner({ clients }, { deadline: Date.now() + 500 }).runSteps([
    { kind: 'wait', resourceNames: [] },
  ]);
  await expect(waitResult).rejects.toThrow(/still updating|deadline has passed/);
  (await pendingUpdate).finish();
  expect((await clients.eks.getClusterStatus()).runningUpdates).toEqual([]);
});

test('a rollback changes the version as an upgrade does', async () => {
  const pendingUpdate = aws.eks.holdNext();
  aws.eks.startUpdate('cluster', cluster.data, 'VersionRollback', {}, {});
  // The status lags behind the update.
  cluster.data.status = 'ACTIVE';
  expect(isChangingVersion(await clients.eks.getClusterStatus())).toBe(true);
  (await pendingUpdate).finish();
  expect(isChangingVersion(await clients.eks.getClusterStatus())).toBe(false);
});

describe('with 60 groups', () => {
  const countCalls = (operation) => listOperations().filter((name) => name === operation).length;
  beforeEach(() => {
    for (let index = 0; index < 60; index++) {
      const group = { version: '1.32', amiType: index % 2 ? 'AL2_x86_64' : 'AL2023_x86_64_STANDARD', status: 'ACTIVE' };
      cluster.groups.set(`g${index}`, { ...group, nodegroupName: `g${index}`, clusterName: cluster.data.name });
    }
  });

  test('at most ten EKS requests are concurrent', async () => {
    let maxConcurrent = 0;
    const removeInterceptor = aws.intercept(async () => {
      maxConcurrent = Math.max(maxConcurrent, aws.calls.filter(({ status }) => !status).length);
      await sleep(50);
    });
    const ids = [...cluster.groups.keys()].map((name) => clients.eks.listUpdateIds({ kind: 'group', name }));
    await Promise.all(ids).finally(removeInterceptor);
    expect(countCalls('ListUpdates')).toBe(60);
    expect(maxConcurrent).toBeLessThanOrEqual(10);
  });

  test('each recommended release is requested once', async () => {
    const releases = await clients.readRecommendedReleases((await clients.eks.getClusterStatus()).groups);
    expect(releases).toEqual(Array(60).fill('1.32.3-20261201'));
    expect(countCalls('GetParameter')).toBe(2);
  });

  test('a wait polls only the busy resource', async () => {
    const pendingUpdate = aws.eks.holdNext();
    aws.eks.startUpdate('nodegroup', cluster.groups.get('g7'), 'VersionUpdate', {}, {});
    const update = await pendingUpdate;
    const removeInterceptor = aws.intercept(() => void (countCalls('DescribeUpdate') === 4 && update.finish()));
    await runSteps({ kind: 'wait', resourceNames: [] }).finally(removeInterceptor);
    expect([countCalls('DescribeUpdate'), countCalls('DescribeNodegroup')]).toEqual([4, 120]);
  });
});

test('the error names a missing cluster, whichever request fails first', async () => {
  const missing = new AwsClients({ ...clients.eks.address, name: 'gone' });
  await expect(missing.eks.getClusterStatus()).rejects.toThrow('find no cluster gone in us-west-2');
});

test('a request that gets no response times out and is retried', async () => {
  const settings = buildClientSettings(process.env, 'us-west-2');
  expect(settings.requestHandler.socketTimeout).toBe(30_000);
  const eks = new EksClient(clients.eks.address, { ...settings, requestHandler: { socketTimeout: 300 } });
  const removeInterceptor = aws.intercept(() => (removeInterceptor(), new Promise(() => {})));
  expect(await eks.getAddonStatus('vpc-cni')).toMatchObject({ status: 'ACTIVE' });
});

test('a cluster of the same name in another account is refused', async () => {
  const { address } = clients.eks;
  const other = new AwsClients({ ...address, arn: address.arn.replace('123456789012', '210987654321') });
  await expect(other.eks.getClusterStatus()).rejects.toThrow('give it credentials for that account');
});

test.each([
  [
    'two minors',
    (name) => api.updateClusterVersion({ name, version: '1.34' }),
    'Unsupported Kubernetes minor version update',
  ],
  [
    'a CNI jump',
    (clusterName) => api.updateAddon({ clusterName, addonName: 'vpc-cni', addonVersion: skipMinorStep.to }),
    '1 minor version',
  ],
  [
    'kube-proxy ahead',
    (clusterName) => api.createAddon({ clusterName, addonName: 'kube-proxy', addonVersion: 'v1.33.0-eksbuild.2' }),
    'not supported',
  ],
  [
    'a group ahead',
    (clusterName) =>
      api.createNodegroup({ clusterName, nodegroupName: 'a', version: '1.33', nodeRole: roleArn, subnets: subnetIds }),
    'newer than',
  ],
])('the fake EKS rejects %s, and records that', async (_, call, message) => {
  await expect(call(cluster.data.name)).rejects.toThrow(message);
  expect(aws.listRejections()).toEqual([expect.stringContaining(message)]);
});
