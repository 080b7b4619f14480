// apply, apply_plan and drain_nodes against the real provider and API server. The tests run in order.
import { startAws } from '../../lab/aws/index.ts';
import { addEksFixtures, listAcceptedUpdates } from '../../lab/eks-trees.ts';
import { runAction } from '../../lab/runner.ts';
import { makeTree, waitUntil } from '../support/tree.ts';

const [OLD_RELEASE, BAD_RELEASE] = ['1.33.3-20261201', '1.33.4-20261208'];
const GATE_FLAGS = ['--health-timeout', '60s'];
const TIMEOUT_MS = 600_000;

let aws, kube, tree, firstApplyOperations;
const writeGroups = (groups) => tree.write({ 'cluster.tfvars.json': JSON.stringify({ groups }) });
const listGroupNames = () => [...aws.eks.cluster('gated').groups.keys()];
const listReleases = () => [...aws.eks.cluster('gated').groups.values()].map(({ releaseVersion }) => releaseVersion);
const findGroupName = (key) => listGroupNames().find((name) => name.startsWith(`${key}-`));
const findResource = (name) => tree.readState('cluster').resources.find((resource) => resource.name === name);
const getAttributes = (name) => findResource(name).instances[0].attributes;
const listCordonedGroups = async () =>
  (await kube.api('/api/v1/nodes')).items
    .filter(({ spec }) => spec.unschedulable)
    .map(({ metadata }) => metadata.labels['eks.amazonaws.com/nodegroup']);

beforeAll(async () => {
  aws = await startAws();
  kube = await aws.attachKubernetes('gated');
  tree = addEksFixtures(makeTree({}, aws.env), 'gated');
  writeGroups({ a: { release: OLD_RELEASE }, b: { release: OLD_RELEASE } });
  await tree.runOrThrow('cluster apply');
  firstApplyOperations = aws.calls.map(({ operation }) => operation);
  await kube.addWorkload({ name: 'agent', kind: 'DaemonSet' });
  aws.eks.publishRelease();
}, TIMEOUT_MS);
afterAll(() => aws.stop());

test('an apply that creates the first groups does not read the cluster or the gate record', () => {
  expect(firstApplyOperations).toContain('CreateNodegroup');
  expect(firstApplyOperations.filter((name) => /ListNodegroups|GetParameter/.test(name))).toEqual([]);
});

test(
  'after a failed gate, no apply moves another group to that release',
  async () => {
    kube.badReleases.set(BAD_RELEASE, 'nodes');
    writeGroups({ a: { release: BAD_RELEASE }, b: { release: BAD_RELEASE } });
    // Only plan_out gets the variable, which changes a dependency of the groups.
    await tree.runOrThrow('cluster plan_out --var note=second');
    const failed = await tree.runTerrace('cluster apply_plan --health-timeout 1s');
    expect(failed.code).toBe(1);
    expect(failed.all).toMatch(/terraform_data.note +not attempted[^]*aws_eks_node_group.this\["a"\] +done/);
    expect(failed.all).toMatch(/aws_eks_node_group.this\["b"\] +not attempted/);
    expect(failed.all).toContain('run "terrace cluster apply_plan --health-timeout 1s"');
    expect(failed.all).toContain('The health gate did not pass');
    expect(listAcceptedUpdates(aws)).toEqual(['a 1.33']);

    const merged = await tree.runTerrace('cluster apply --var note=second --health-timeout 1s');
    expect(merged).toMatchObject({ code: 1, all: expect.stringContaining('The health gate did not pass') });
    const unrelated = await tree.runTerrace('cluster apply --target terraform_data.note --health-timeout 1s');
    expect(unrelated).toMatchObject({ code: 1, all: expect.stringMatching(/cluster is applied, but[^]*--revert/) });
    expect(listAcceptedUpdates(aws)).toEqual(['a 1.33']);
  },
  TIMEOUT_MS,
);

test(
  'a revert is not blocked, and apply_plan refuses a remainder that changed during the waves',
  async () => {
    writeGroups({ a: { release: OLD_RELEASE }, b: { release: OLD_RELEASE } });
    tree.write({ 'cluster/note.auto.tfvars': 'note = "second"' });
    await tree.runOrThrow('cluster plan_out');
    const edit = `sed -i 's/input = var.note/input = "unreviewed"/' '${tree.getPath('cluster/main.tf')}'`;
    const refused = await tree.runTerrace(['cluster', 'apply_plan', '--health-check', edit, ...GATE_FLAGS]);
    expect(refused.code).toBe(1);
    expect(refused.all).toContain('terraform_data.note: not as reviewed in input');
    expect(listReleases()).toEqual([OLD_RELEASE, OLD_RELEASE]);
    expect(getAttributes('note').input.value).toBe('first');

    expect(refused.all).toMatch(/run "terrace cluster apply_plan [\da-f]+"/);
  },
  TIMEOUT_MS,
);

test.each([
  ['names a rejected release', { release: BAD_RELEASE }],
  ['names no release while the newest is rejected', {}],
])(
  'a new group that %s is not created',
  async (_, added) => {
    writeGroups({ a: { release: OLD_RELEASE }, b: { release: OLD_RELEASE }, added });
    const refused = await tree.runTerrace('cluster apply');
    expect(refused).toMatchObject({
      code: 1,
      all: expect.stringContaining(`Not creating added with release ${BAD_RELEASE}`),
    });
    expect(findGroupName('added')).toBeUndefined();
  },
  TIMEOUT_MS,
);

test(
  'replaced and removed groups are drained after the new ones exist, and before they are deleted',
  async () => {
    const [oldA, oldB] = listGroupNames().sort();
    const triggeredId = getAttributes('triggered').id;
    writeGroups({ a: { release: OLD_RELEASE, instance_type: 'm7i.large' }, c: { release: OLD_RELEASE } });
    tree.write({ 'cluster/note.auto.tfvars': 'note = "fourth"' });
    const flags = ['--allow-destroy', 'aws_eks_node_group.this["b"]'];
    await tree.runOrThrow(['cluster', 'plan_out', ...flags]);

    await kube.addWorkload({ name: 'spread', replicas: 4, budget: { maxUnavailable: 1 } });
    const healthCheck = ['--health-check', 'echo "Checked ${TERRACE_GROUPS%%-*}."'];
    const { all } = await tree.runOrThrow(['cluster', 'apply_plan', ...flags, ...healthCheck, ...GATE_FLAGS]);
    expect(all).toMatch(/Checked a\.[^]*Checked c\.[^]*this\["b"\]: Destroying/);
    await kube.sync();
    expect(kube.removedNodes.filter(({ cause }) => cause === 'delete')).toMatchObject([
      { group: oldA, pods: [] },
      { group: oldB, pods: [] },
    ]);
    expect(aws.eks.cluster('gated').groups.get(findGroupName('a')).instanceTypes).toEqual(['m7i.large']);
    expect(tree.read('cluster.tfstate')).not.toMatch(/retired|deposed/);
    // The first wave applied its trigger.
    expect(getAttributes('triggered').id).not.toBe(triggeredId);
    expect(aws.listRejections()).toEqual([]);
  },
  TIMEOUT_MS,
);

test(
  'drain_nodes previews, names what blocks, can be cancelled, and resumes',
  async () => {
    const group = findGroupName('a');
    await kube.addWorkload({ name: 'pinned', group, budget: { maxUnavailable: 0 } });
    const inputs = { component: 'cluster', command: 'drain_nodes', argument: 'a', 'dry-run': true };
    const { log } = await runAction({ workspace: tree.root, inputs, env: tree.env, post: false });
    expect(log).toMatch(/ no +.*default\/pinned-/);
    expect(log).toMatch(/will be blocked by default\/pinned-.* budget default\/pinned/);
    expect(log).not.toContain('default/agent-');
    expect(await listCordonedGroups()).toEqual([]);

    const cancelled = tree.start('cluster drain_nodes a');
    await waitUntil(() => cancelled.output.all.includes('Draining') || cancelled.child.exitCode !== null);
    cancelled.child.kill('SIGINT');
    expect((await cancelled.finished).all).toMatch(/kubectl uncordon[^]*Cancelled|Cancelled[^]*kubectl uncordon/);
    expect(await listCordonedGroups()).toEqual([group]);

    const blocked = await tree.runTerrace('cluster drain_nodes a --drain-timeout 1s');
    expect(blocked.code).toBe(1);
    expect(blocked.all).toMatch(/default\/pinned-\S+: The disruption budget pinned needs 1 healthy pods/);

    await kube.api('/apis/policy/v1/namespaces/default/poddisruptionbudgets/pinned', 'DELETE');
    await tree.runOrThrow(['cluster', 'drain_nodes', group]);
    const [node] = (await kube.api(`/api/v1/nodes?labelSelector=eks.amazonaws.com/nodegroup=${group}`)).items;
    const { items } = await kube.api(`/api/v1/pods?fieldSelector=spec.nodeName=${node.metadata.name}`);
    expect(items.map(({ metadata }) => metadata.labels.app)).toEqual(['agent']);

    kube.access = 'entries';
    kube.addAccessEntry();
    const forbidden = await tree.runTerrace('cluster drain_nodes c');
    expect(forbidden).toMatchObject({ code: 1, all: expect.stringContaining('patch nodes, create pods/eviction') });
  },
  TIMEOUT_MS,
);
