import { computeApproval } from '../../src/eks/planning/approval.ts';
import { formatStep } from '../../src/eks/planning/rollout-plan.ts';
import { planUpgrade } from '../../src/eks/planning/plan-upgrade.ts';
import { formatCniBuild, createModel } from '../support/eks-model.ts';
import { createOptions, createStepRunner } from '../support/eks-runner.ts';

const planRollout = (model, target, options, maxUpgrades) =>
  planUpgrade(model.createUpgradeContext(target), createOptions(options), maxUpgrades);
const collectErrors = (execution) =>
  execution.then(
    () => [],
    (error) => (error.errors ?? [error]).map(({ message }) => message),
  );
const runUpgrade = (model, target, options, contextOverrides) =>
  collectErrors(
    createStepRunner(model, { options: createOptions(options), ...contextOverrides }).runSteps(
      planRollout(model, target, options).steps,
    ),
  );

test('an upgrade first rolls outdated groups and updates the CNI to a build for both versions', () => {
  const model = createModel({
    groups: [{ key: 'a' }, { key: 'late', version: '1.31' }],
    cniSupport: {
      1.32: { minors: [17, 18, 19], defaultMinor: 17 },
      1.33: { minors: [19, 20], defaultMinor: 20 },
    },
  });
  const { steps, violations } = planRollout(model, '1.33');
  expect(violations).toEqual([]);
  expect(steps.map(formatStep)).toEqual([
    ...['Plan nodes for 1.32', 'Roll late', 'Apply nodes in full', 'Verify that EKS is on 1.32'],
    ...[
      `Step vpc-cni ${formatCniBuild(17, 9)} → ${formatCniBuild(18, 10)}`,
      `Step vpc-cni ${formatCniBuild(18, 10)} → ${formatCniBuild(19, 10)}`,
    ],
    ...['Check that the cluster is ready for 1.33', 'Upgrade the control plane 1.32 → 1.33', 'Plan nodes for 1.33'],
    ...[
      `Step vpc-cni ${formatCniBuild(19, 10)} → ${formatCniBuild(20, 9)}`,
      'Roll a',
      'Roll late',
      'Apply nodes in full',
      'Verify that EKS is on 1.33',
    ],
  ]);
});

test('it lists unrelated changes, and warns of rollback only from the second minor upgrade on', () => {
  const model = createModel();
  model.otherChanges = [{ address: 'aws_sqs_queue.events' }];
  expect(planRollout(model, '1.34')).toMatchObject({
    unrelatedChanges: ['nodes: aws_sqs_queue.events (update: value)'],
    warnings: [expect.stringContaining('the upgrade to 1.34 prevents a rollback to 1.32')],
  });
  expect(planRollout(model, '1.34', {}, 1).warnings).toEqual([]);
  expect(planRollout(model, '1.32').steps).toEqual([]);
});

test.each([
  ['that EKS reports a version behind', { version: '1.31' }, 1],
  ['whose new image an earlier wave has applied to its template', {}, 2],
])('an upgrade is incomplete while a custom-AMI group %s has yet to roll', (_, fields, latest_version) => {
  const desired = { launch_template: [{ id: 'lt', version: '2' }] };
  const group = { key: 'a', amiType: 'CUSTOM', pinned: true, templateVersion: '1', desired, ...fields };
  const context = createModel({ groups: [group] }).createUpgradeContext('1.32');
  const { resources } = context.currentResources.at(-1);
  resources.find(({ key }) => key === 'a').values.launch_template = [{ id: 'lt', version: '1' }];
  resources.push({ type: 'aws_launch_template', values: { id: 'lt', latest_version } });
  expect(planUpgrade(context, createOptions()).steps.map(formatStep)).toContain('Roll a');
});

describe('preflight checks, even with max-hops', () => {
  const withGroup = (fields) => ({ groups: [{ key: 'a', ...fields }] });

  test.each([
    ['a version that is not released', {}, '1.37', 'EKS does not offer Kubernetes 1.37', undefined],
    ['Amazon Linux 2', withGroup({ amiType: 'AL2_x86_64' }), '1.33', 'a runs Amazon Linux 2', undefined],
    [
      'a custom AMI',
      withGroup({ amiType: 'CUSTOM', pinned: true }),
      '1.34',
      'a will not follow the control plane: it has a custom AMI',
      'a',
    ],
    ['a pinned group', withGroup({ pinned: true }), '1.34', 'so it would stay on 1.32', 'eks-a'],
    ['a group four minor versions behind', withGroup({ pinned: true }), '1.36', 'too far behind 1.36', undefined],
    [
      'an unhealthy group',
      withGroup({ issues: ['AmiIdNotFound: gone'] }),
      '1.33',
      'a is unhealthy: AmiIdNotFound: gone',
      'a',
    ],
    [
      'a pinned add-on',
      { installed: formatCniBuild(18, 9), desiredCni: formatCniBuild(18, 9) },
      '1.35',
      'does not offer for Kubernetes 1.34',
      'vpc-cni',
    ],
    [
      'an add-on pinned for the target only',
      { desiredCni: formatCniBuild(23, 9) },
      '1.35',
      'does not offer for Kubernetes 1.33',
      undefined,
    ],
  ])('%s blocks the upgrade', (_, modelOptions, target, message, name) => {
    const getViolations = (accept) =>
      planRollout(createModel(modelOptions), target, { accept }, 1).violations.join('\n');
    expect(getViolations([])).toContain(message);
    // Only a change that EKS allows can be accepted.
    expect(getViolations(name ? [name] : ['a', 'vpc-cni']).includes(message)).toBe(!name);
  });

  test('too few free addresses block the upgrade, as does a deleted subnet', () => {
    const context = Object.assign(createModel(), { freeAddressCount: 4 }).createUpgradeContext('1.33');
    expect(planUpgrade(context, createOptions()).violations).toEqual([
      expect.stringContaining('needs 5 free addresses'),
    ]);
    context.snapshot.cluster.subnetIds.push('subnet-lost');
    expect(planUpgrade(context, createOptions()).violations).toEqual([
      expect.stringContaining('subnet-lost, which no longer exists'),
    ]);
  });

  test('a group outside the selected components blocks the upgrade', () => {
    const context = createModel().createUpgradeContext('1.33');
    context.snapshot.cluster.groups.push({ ...context.snapshot.cluster.groups[0], name: 'unmanaged' });
    expect(planUpgrade(context, createOptions()).violations).toEqual([
      expect.stringContaining('unmanaged will not follow'),
    ]);
  });

  test('the health issue that a failed roll left does not block rolling again', () => {
    const model = createModel(withGroup({ version: '1.31', issues: ['PodEvictionFailure: stuck'] }));
    expect(planRollout(model, '1.33').violations).toEqual([]);
  });
});

test('an insight that turns ERROR stops the next minor upgrade, until it is accepted by name', async () => {
  const model = createModel();
  model.insights = [{ id: '1', name: 'Deprecated APIs', status: 'ERROR', version: '1.34', reason: 'In use.' }];
  expect(await runUpgrade(model, '1.34')).toEqual([
    expect.stringContaining('In use. To continue anyway, add "Deprecated APIs" to accept'),
  ]);
  expect(model.version).toBe('1.33');
  expect(await runUpgrade(model, '1.34', { accept: ['Deprecated APIs'] })).toEqual([]);
  expect(model.version).toBe('1.34');
});

test('a group that the apply did not upgrade fails verification', async () => {
  const model = createModel();
  model.onUpdate = () => (model.groups[1].pinned = true);
  expect(await runUpgrade(model, '1.34')).toEqual([
    'Node group b is not ready on 1.33: it is still on 1.32. To continue anyway, add "b" to accept.',
  ]);
  expect(model.version).toBe('1.33');
});

test('a retry fails while a group is still on the previous version', async () => {
  const model = createModel();
  model.onUpdate = () => (model.groups[1].pinned = true);
  expect(await runUpgrade(model, '1.33')).toEqual([expect.stringContaining('b is not ready on 1.33')]);
  expect(planRollout(model, '1.33').violations).toEqual([expect.stringContaining('b is still on 1.32')]);
  expect(planRollout(model, '1.33', { accept: ['b'] })).toMatchObject({ steps: [], violations: [] });
});

test('an AMI published during an upgrade is rolled out in waves, never by the full apply', async () => {
  const model = createModel();
  model.onUpdate = (update) => update.startsWith('b ') && (model.release = 2);
  expect(await runUpgrade(model, '1.33')).toEqual([]);
  expect(model.waves).toEqual([['a'], ['b'], ['a'], ['b']]);
});

test('an approval does not cover a further minor upgrade, or a change that appears during the run', async () => {
  const model = createModel();
  const approval = computeApproval('arn:c', planRollout(model, '1.33').approvalEntries);
  model.onUpdate = () => (model.otherChanges = [{ address: 'aws_iam_policy.new' }]);
  expect(await runUpgrade(model, '1.33', {}, { approval })).toEqual([
    expect.stringContaining('update value of nodes: aws_iam_policy.new'),
  ]);
  expect(model.otherChanges[0].isApplied).toBeUndefined();
  expect(computeApproval('arn:c', planRollout(createModel(), '1.34').approvalEntries)).not.toBe(approval);
});
