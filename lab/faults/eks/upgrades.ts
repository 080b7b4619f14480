// Trials of upgrade_k8s, step_cni and rollback_k8s, on a cluster with three groups that starts on 1.34.
import assert from 'node:assert';
import { buildErrorReply } from '../../aws/index.ts';
import { addEksFixtures, selfManagedGroup } from '../../eks-trees.ts';
import { assertClusterSettled, type Lab } from './oracle.ts';
import type { Suite, Trial } from './trial.ts';

const GATE_FLAGS = ['--health-timeout', '20s'];

const buildUpgradeCommand = (version: string, ...extraArguments: string[]) => [
  'all',
  'upgrade_k8s',
  version,
  '--max-parallel',
  '3',
  ...GATE_FLAGS,
  ...extraArguments,
];
const controlPlane = { step: 'Upgrade the control plane', duringUpdate: { kind: 'cluster' } } as const;
const wave = { step: 'Roll', duringUpdate: { name: 'compute-b' }, unverifiedGroups: /compute-b/ };
const skipGapCommand = ['nodes', 'step_cni', '--skip-cni-gap'];

const requestNewerCni = ({ tree }: Lab) => tree.append('nodes.tfvars', 'cni_version = "v1.23.2-eksbuild.9"');

function createCniGap({ aws: { eks } }: Lab): void {
  eks.addonBuilds['vpc-cni'] = eks.addonBuilds['vpc-cni'].filter(({ version }) => !version.startsWith('v1.22.'));
}

const upgradeTrials: Record<string, Partial<Trial>> = {
  wait: {
    step: 'Wait for EKS',
    fault: 'SIGINT',
    setUp({ aws: { eks } }) {
      void eks.holdNext();
      eks.startUpdate('cluster', eks.cluster('layered').data, 'PlatformVersionUpdate', {}, {});
    },
  },
  readiness: { step: 'Check that the cluster is ready', fault: 'SIGINT' },
  'control-plane-int': { ...controlPlane, fault: 'SIGINT' },
  'control-plane-kill': { ...controlPlane, fault: 'SIGKILL' },
  'control-plane-fails': {
    ...controlPlane,
    fault: 'SIGINT',
    updateFails: true,
    command: buildUpgradeCommand('1.36', '--max-hops', '1'),
  },
  plan: { step: 'Plan nodes', fault: 'SIGKILL', atOperation: 'GetParameter' },
  cni: { step: 'Step vpc-cni', fault: 'SIGKILL', duringUpdate: { name: 'vpc-cni' } },
  'cni-jump': {
    step: 'Jump vpc-cni',
    fault: 'SIGKILL',
    atOperation: 'CreateAddon',
    command: buildUpgradeCommand('1.35', '--skip-cni-gap'),
    setUp: createCniGap,
  },
  'restore-cni': {
    step: 'Create vpc-cni again',
    fault: 'SIGKILL',
    atOperation: 'CreateAddon',
    command: skipGapCommand,
    async setUp(lab) {
      const { aws, tree } = lab;
      createCniGap(lab);
      requestNewerCni(lab);
      const removeInterceptor = aws.intercept((call) =>
        call.operation === 'CreateAddon' ? buildErrorReply(call, 403, 'ExpiredTokenException') : undefined,
      );
      assert.equal((await tree.runTerrace(skipGapCommand).finally(removeInterceptor)).code, 1);
      assert.match((await tree.runOrThrow([...skipGapCommand, '--dry-run'])).stdout, /1 +Create vpc-cni again/);
    },
  },
  'wave-int': { ...wave, fault: 'SIGINT' },
  'wave-kill': { ...wave, fault: 'SIGKILL' },
  apply: { step: 'Apply nodes in full', fault: 'SIGKILL', duringUpdate: { name: 'coredns' } },
  verify: { step: 'Verify', fault: 'SIGINT' },
  'between-hops': { step: 'Check that vpc-cni is compatible', fault: 'SIGKILL', command: buildUpgradeCommand('1.36') },
  targets: {
    step: 'Apply vpc-cni',
    fault: 'SIGKILL',
    command: ['nodes', 'step_cni'],
    setUp: requestNewerCni,
  },
  health: {
    step: 'Run the health check',
    fault: 'SIGINT',
    command: buildUpgradeCommand('1.34', '--health-check', 'node -e "fetch(process.env.AWS_ENDPOINT_URL)"'),
    setUp: ({ aws: { eks } }) =>
      Object.assign(eks.cluster('layered').groups.get('compute-a') ?? {}, {
        version: '1.33',
        releaseVersion: '1.33.3-20261201',
      }),
  },
};

const rollbackTrials: Record<string, Partial<Trial>> = {
  'rollback-wave': { ...wave, fault: 'SIGKILL' },
  'rollback-addon': { step: 'Update kube-proxy', fault: 'SIGKILL', duringUpdate: { name: 'kube-proxy' } },
  'rollback-control-plane': {
    step: 'Roll back the control plane',
    fault: 'SIGKILL',
    duringUpdate: { kind: 'cluster' },
  },
  'rollback-apply': { step: 'Apply nodes in full', fault: 'SIGKILL' },
};

const nodeWaitTrial: Trial = {
  command: buildUpgradeCommand('1.35'),
  step: 'Wait for nodes',
  fault: 'SIGKILL',
  atOutput: 'Waiting for ',
  setUp: ({ kube }) => kube.addNode({ name: 'auto-1', kind: 'auto', version: '1.34' }),
  resumedWait: {
    output: 'Waiting for Auto Mode nodes on 1.34 (auto-1) and the instance refresh of legacy',
    async unblock({ aws, kube }) {
      for (const refresh of aws.instanceRefreshes) refresh.Status = 'Successful';
      await kube.setKubeletVersion('auto-1', '1.35');
    },
  },
  async verify(lab) {
    assert.equal(lab.aws.instanceRefreshes.length, 1, 'The instance refresh was repeated.');
    await assertClusterSettled(lab);
  },
};

async function assertRolledBack(lab: Lab): Promise<void> {
  const { data, groups } = lab.aws.eks.cluster('layered');
  assert.deepEqual(new Set([data, ...groups.values()].map(({ version }) => version)), new Set(['1.34']));
  await assertClusterSettled(lab);
}

async function applyDeployment({ tree }: Lab, extraResources = ''): Promise<void> {
  addEksFixtures(tree, 'tf-sh').write({
    'cluster.tfvars': tree.read('cluster.tfvars').replace('1.33', '1.34'),
    'nodes/module/extra.tf': extraResources,
  });
  await tree.runOrThrow('all apply');
}

function buildSuite(setUp: Suite['setUp'], trials: Record<string, Partial<Trial>>, defaults?: Partial<Trial>): Suite {
  const entries = Object.entries(trials).map(([name, trial]) => [name, { ...defaults, ...trial }]);
  return { clusterName: 'layered', components: ['cluster', 'nodes'], setUp, trials: Object.fromEntries(entries) };
}

export const upgradeSuites = [
  buildSuite(applyDeployment, upgradeTrials, { command: buildUpgradeCommand('1.35') }),
  buildSuite((lab) => applyDeployment(lab, selfManagedGroup), { 'other-nodes': nodeWaitTrial }),
  buildSuite(
    async (lab) => {
      await applyDeployment(lab);
      await lab.tree.runOrThrow(buildUpgradeCommand('1.35'));
    },
    rollbackTrials,
    { command: ['all', 'rollback_k8s', '--max-parallel', '3', ...GATE_FLAGS], verify: assertRolledBack },
  ),
];
