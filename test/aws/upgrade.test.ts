import { startAws } from '../../lab/aws/index.ts';
import { addEksFixtures, listAcceptedUpdates } from '../../lab/eks-trees.ts';
import { copyReference, setK8sVersion } from '../../lab/reference.ts';
import { makeTree, waitUntil } from '../support/tree.ts';

let aws;
beforeEach(async () => (aws = await startAws()));
afterEach(() => aws.stop());

test('terraform/ is upgraded from 1.32 to 1.35 in one command, with the CNI four minor versions behind', async () => {
  const tree = makeTree({}, aws.env);
  setK8sVersion(copyReference(tree.root), '1.32');
  await tree.runOrThrow('all apply');
  const tfvars = tree.read('cluster.tfvars');
  const [cluster] = aws.eks.clusters.values();
  expect(cluster.addons.get('vpc-cni').addonVersion).toMatch(/^v1\.19\./);

  const { stderr } = await tree.runOrThrow('all upgrade_k8s 1.35 --max-parallel 4');

  expect(aws.listRejections()).toEqual([]);
  const updates = listAcceptedUpdates(aws);
  expect(
    updates.filter((update) => /^(vpc-cni|system|coredns) /.test(update) || update.startsWith(`${cluster.data.name} `)),
  ).toEqual([
    ...[`${cluster.data.name} 1.33`, 'vpc-cni v1.20.4-eksbuild.2', 'system 1.33', 'coredns v1.12.1-eksbuild.2'],
    ...[`${cluster.data.name} 1.34`, 'vpc-cni v1.21.1-eksbuild.3', 'system 1.34'],
    ...[`${cluster.data.name} 1.35`, 'vpc-cni v1.22.1-eksbuild.2', 'vpc-cni v1.23.2-eksbuild.10', 'system 1.35'],
    'coredns v1.13.1-eksbuild.1',
  ]);
  expect(new Set(updates).size).toBe(updates.length);
  expect([...cluster.groups.values()].map(({ version }) => version)).toEqual(['1.35', '1.35', '1.35', '1.35']);
  expect(aws.calls.filter(({ operation }) => operation === 'StartInsightsRefresh')).toHaveLength(3);
  expect(tree.read('cluster.tfvars')).toBe(tfvars.replace('"1.32"', '"1.35"'));
  expect(stderr).toContain('the upgrade to 1.34 prevents a rollback to 1.32');
  expect(stderr).toMatch(/Step 2 of \d+: Upgrade the control plane 1.32 → 1.33 \(.* elapsed, about .* left\)/);
  expect(stderr).toMatch(/control plane +1.32 +1.35/);
  expect((await tree.runOrThrow('all plan')).stdout.match(/^No changes\./gm)).toHaveLength(3);
}, 900_000);

test('a cluster and its groups in one root: a second run waits for the update that the first left running', async () => {
  const tree = addEksFixtures(makeTree({}, aws.env), 'one-root');
  await tree.runOrThrow('all apply');

  const pendingUpdate = aws.eks.holdNext({ kind: 'nodegroup' });
  const first = tree.start('all upgrade_k8s 1.35');
  const update = await Promise.race([pendingUpdate, first.finished.then(({ all }) => Promise.reject(new Error(all)))]);
  first.child.kill('SIGINT');
  const cancelled = await first.finished;
  expect(cancelled.code).toBe(1);
  expect(cancelled.stderr).toContain('EKS is still updating node group blue-');
  expect(cancelled.stderr).toMatch(/Remaining steps\n +Roll blue\n +Roll green\n +Apply cluster in full/);
  expect(tree.read('cluster.tfvars.json')).toBe('{ "kubernetes_version": "1.35" }\n');

  const second = tree.start('all upgrade_k8s');
  await waitUntil(
    () => second.output.stderr.includes('Wait for EKS to finish with blue-') || second.child.exitCode !== null,
  );
  update.finish();
  expect(await second.finished).toMatchObject({ code: 0 });
  expect(listAcceptedUpdates(aws)).toEqual([
    'one-root 1.35',
    'vpc-cni v1.22.1-eksbuild.2',
    'vpc-cni v1.23.2-eksbuild.10',
    'blue 1.35',
    'green 1.35',
  ]);
  expect(aws.listRejections()).toEqual([]);
}, 600_000);
