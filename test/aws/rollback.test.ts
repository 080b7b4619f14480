import { startAws } from '../../lab/aws/index.ts';
import { addEksFixtures, listAcceptedUpdates, selfManagedGroup } from '../../lab/eks-trees.ts';
import { makeTree, waitUntil } from '../support/tree.ts';

const GATE_FLAGS = '--health-timeout 5s --max-parallel 2';

let aws;
beforeEach(async () => (aws = await startAws()));
afterEach(() => aws.stop());

const groupsWithCustomAmi = `${selfManagedGroup}

resource "aws_eks_node_group" "custom" {
  cluster_name    = var.eks.name
  node_group_name = "custom"
  node_role_arn   = "arn:aws:iam::123456789012:role/node"
  subnet_ids      = [var.eks.subnets.a]

  launch_template {
    id      = aws_launch_template.legacy.id
    version = aws_launch_template.legacy.latest_version
  }

  scaling_config {
    min_size     = 1
    max_size     = 1
    desired_size = 1
  }
}`;

/** Karpenter does not run in the lab, so the test creates its resource type and the claim of a drifted node. */
async function addDriftedClaim({ api }, nodeName) {
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  await api('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', 'POST', {
    metadata: { name: 'nodeclaims.karpenter.sh' },
    spec: {
      group: 'karpenter.sh',
      scope: 'Cluster',
      names: { plural: 'nodeclaims', kind: 'NodeClaim' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  });
  const status = { nodeName, conditions: [{ type: 'Drifted', status: 'True' }] };
  const claim = { apiVersion: 'karpenter.sh/v1', kind: 'NodeClaim', metadata: { name: nodeName }, status };
  await waitUntil(() =>
    api('/apis/karpenter.sh/v1/nodeclaims', 'POST', claim).catch((error) => {
      if (error.status !== 404) throw error;
    }),
  );
}

async function expectFailure(tree, command, ...messages) {
  const { code, all } = await tree.runTerrace(command);
  for (const message of messages) expect(all).toMatch(message);
  expect(code).toBe(1);
}

test('a cluster with every kind of node is upgraded, and rolled back by a run that is killed', async () => {
  const tree = addEksFixtures(makeTree({}, aws.env), 'tf-sh');
  tree.append('nodes/module/main.tf', groupsWithCustomAmi);
  tree.write({ 'cluster/main.tf': tree.read('cluster/main.tf').replace(', b = 2, c = 3', '') });
  const tfvars = tree.read('cluster.tfvars');
  await tree.runOrThrow('all apply');
  const kube = await aws.attachKubernetes('layered');
  await kube.addNode({ name: 'old', kind: 'self-managed', version: '1.30' });
  await kube.addNode({ name: 'fargate-1', kind: 'fargate', version: '1.33' });
  await kube.addNode({ name: 'karpenter-1', kind: 'karpenter', version: '1.33' });
  await kube.addWorkload({ name: 'job', podSpec: { nodeName: 'fargate-1' } });
  await kube.addWorkload({ name: 'db', podSpec: { nodeName: 'karpenter-1' }, budget: { maxUnavailable: 0 } });

  tree.write({ 'cluster.tfvars': tfvars.replace('1.33', '1.34') });
  await expectFailure(tree, 'all apply', /Self-managed nodes on 1.30 \(old\) would be more than 3 minor versions/);
  expect(aws.eks.updates).toEqual([]);
  await kube.setKubeletVersion('old', '1.33');

  await addDriftedClaim(kube, 'karpenter-1');
  await expectFailure(
    tree,
    `all upgrade_k8s --node-timeout 1s ${GATE_FLAGS}`,
    /no progress for 1 s .* Karpenter nodes on 1.33 \(karpenter-1\) and the instance refresh of legacy \(InProgress/,
    /These pods block the replacement: default\/db-\S+ \(disruption budget default\/db\)/,
  );
  const [refresh] = aws.instanceRefreshes;
  const resumed = tree.start('all upgrade_k8s');
  await waitUntil(() => resumed.output.stderr.includes('Waiting for Karpenter') || resumed.child.exitCode !== null);
  refresh.Status = 'Successful';
  await kube.setKubeletVersion('karpenter-1', '1.34');
  const { code, all } = await resumed.finished;
  expect(all).toMatch(/Fargate pods on 1.33 \(default\/job-\S+\) remain behind/);
  expect(all).toMatch(/Self-managed nodes on 1.33 \(old\) remain behind/);
  expect(code).toBe(0);
  expect((await tree.runOrThrow('all status')).stdout).toMatch(/can go back to 1.33 until 20\d\d-.* UTC/);

  const upgradeCount = aws.eks.updates.length;
  await kube.setKubeletVersion('karpenter-1', '1.33');
  const pendingUpdate = aws.eks.holdNext({ kind: 'cluster' });
  const killed = tree.start(`all rollback_k8s ${GATE_FLAGS}`);
  const update = await Promise.race([pendingUpdate, killed.finished.then(({ all }) => Promise.reject(new Error(all)))]);
  killed.child.kill('SIGKILL');
  await killed.finished;
  update.finish();

  // The Auto Scaling group's image follows the version, so the final apply starts another refresh.
  await tree.runOrThrow(`all rollback_k8s --accept legacy ${GATE_FLAGS}`);
  const updates = listAcceptedUpdates(aws, upgradeCount);
  expect(updates.slice(0, 2).sort()).toEqual(['compute-a 1.33', 'custom 1.33']);
  expect(updates.slice(2)).toEqual([
    ...['kube-proxy v1.33.0-eksbuild.2', 'vpc-cni v1.20.4-eksbuild.2', 'layered 1.33'],
    // Terraform gives the previous image a new launch template version.
    'custom 1.33',
  ]);
  expect(aws.listRejections()).toEqual([]);
  expect(tree.read('cluster.tfvars')).toBe(tfvars);
  expect((await tree.runOrThrow('all plan')).stdout.match(/^No changes\./gm)).toHaveLength(2);
}, 900_000);
