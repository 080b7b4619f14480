import { classifyDifferences } from '../../src/review/drift.ts';

const buildResourceChange = (address, actions, before, after, change = {}, overrides = {}) => ({
  address,
  mode: 'managed',
  type: address.split('.')[0],
  name: 'x',
  change: { actions: actions.split(','), before, after, ...change },
  ...overrides,
});

/** Builds a plan for one resource from its `recorded` (state), `actual` (remote) and `desired` (code) values. */
const buildDriftPlan = (address, recorded, actual, desired, change = {}) => ({
  resource_drift: recorded === actual ? [] : [buildResourceChange(address, 'update', recorded, actual)],
  resource_changes: [
    buildResourceChange(address, change.replace_paths ? 'delete,create' : 'update', actual, desired, change),
  ],
});

const repeatTwice = (value) => [value, value];
const formatDifferences = (plan) =>
  classifyDifferences(plan).map(({ key, cause, description }) => `${cause} ${key}: ${description}`);

test.each([
  ['an external change', { size: 1 }, { size: 2 }, { size: 1 }, ['outside a.x: size']],
  ['a code change', ...repeatTwice({ size: 1 }), { size: 2 }, ['unapplied a.x: size']],
  [
    'both changes to one attribute',
    { size: 1 },
    { size: 2 },
    { size: 3 },
    ['outside a.x: size', 'unapplied a.x: size'],
  ],
  [
    'both changes to different attributes',
    { a: 1, b: 1 },
    { a: 2, b: 1 },
    { a: 1, b: 2 },
    ['outside a.x: a', 'unapplied a.x: b'],
  ],
  ['a rule added externally', { rules: [1] }, { rules: [1, 2] }, { rules: [1] }, ['outside a.x: rules']],
  ['a tag added externally', { tags: null }, { tags: { a: 'b' } }, { tags: {} }, ['outside a.x: tags']],
  ['null read back as empty', { tags: null }, { tags: {} }, { tags: { a: 'b' } }, ['unapplied a.x: tags']],
  ['false and 0 are values', { on: false, n: 0 }, { on: true, n: 1 }, { on: false, n: 0 }, ['outside a.x: n and on']],
  [
    'a size that an autoscaler manages',
    { scaling: [{ desired: 1, max: 3 }] },
    { scaling: [{ desired: 2, max: 3 }] },
    { scaling: [{ desired: 2, max: 4 }] },
    ['unapplied a.x: scaling'],
  ],
])('%s', (_, recorded, actual, desired, expected) => {
  expect(formatDifferences(buildDriftPlan('a.x', recorded, actual, desired))).toEqual(expected);
});

test('a replacement is classified by the attribute that forces it', () => {
  const change = { replace_paths: [['zone']], after_unknown: { id: true } };
  const plan = buildDriftPlan(
    'a.x',
    { id: 1, zone: 'a', note: 'n' },
    { id: 1, zone: 'b', note: 'n' },
    { zone: 'a' },
    change,
  );
  expect(formatDifferences(plan)).toEqual(['outside a.x: zone']);
});

test('an external deletion is distinguished from a new resource, and changes to its dependents are consequences', () => {
  const plan = {
    resource_drift: [buildResourceChange('a.gone', 'delete', { id: 1 }, null)],
    resource_changes: [
      buildResourceChange('a.gone', 'create', null, {}),
      buildResourceChange('a.user', 'update', { link: 1 }, {}, { after_unknown: { link: true } }),
      buildResourceChange('a.new', 'create', null, {}),
      buildResourceChange('a.old', 'delete', {}, null),
      buildResourceChange('a.moved', 'no-op', {}, {}, {}, { previous_address: 'a.was' }),
      buildResourceChange('a.adopted', 'no-op', {}, {}, { importing: { id: '1' } }),
      buildResourceChange('a.broken', 'delete,create', {}, {}, {}, { action_reason: 'replace_because_tainted' }),
      buildResourceChange('data.a.read', 'read', null, {}, {}, { mode: 'data' }),
    ],
  };
  expect(formatDifferences(plan)).toEqual([
    'outside a.gone: deleted',
    'consequence a.user: to update',
    'unapplied a.new: to create',
    'unapplied a.old: to delete',
    'unapplied a.moved: to move',
    'unapplied a.adopted: to import',
    'unapplied a.broken: tainted, to replace',
  ]);
});

describe('a new AMI', () => {
  const buildNodeGroupPlan = (...values) => buildDriftPlan('aws_eks_node_group.x', ...values);
  const buildOutputChange = (actions) => ({ output_changes: { o: { actions: [actions] } } });

  test('is not drift, nor is an output that references it', () => {
    const plan = {
      ...buildNodeGroupPlan(...repeatTwice({ release_version: '1' }), { release_version: '2' }),
      ...buildOutputChange('update'),
    };
    expect(formatDifferences(plan)).toEqual([
      'new-ami aws_eks_node_group.x: release_version',
      'new-ami output.o: to update',
    ]);
  });

  test('hides no other change', () => {
    const plan = buildNodeGroupPlan(...repeatTwice({ release_version: '1', labels: 'a' }), {
      release_version: '2',
      labels: 'b',
    });
    expect(formatDifferences({ ...plan, ...buildOutputChange('create') })).toEqual([
      'new-ami aws_eks_node_group.x: release_version',
      'unapplied aws_eks_node_group.x: labels',
      'unapplied output.o: to create',
    ]);
  });

  test('is not reported if the Kubernetes version also changes', () => {
    const plan = buildNodeGroupPlan(...repeatTwice({ release_version: '1', version: 'a' }), {
      release_version: '2',
      version: 'b',
    });
    expect(formatDifferences(plan)).toEqual(['unapplied aws_eks_node_group.x: release_version and version']);
  });

  test('is not reported if a pinned release was changed externally', () => {
    const plan = buildNodeGroupPlan({ release_version: '1' }, { release_version: '2' }, { release_version: '1' });
    expect(formatDifferences(plan)).toEqual(['outside aws_eks_node_group.x: release_version']);
  });

  test('includes a launch template and the node groups that reference it', () => {
    const [before, after] = [{ image_id: 'a', latest_version: 1 }, { image_id: 'b' }];
    const unknownVersion = { after_unknown: { launch_template: [{ version: true }] } };
    const resource_changes = [
      buildResourceChange('aws_launch_template.x', 'update', before, after, {
        after_unknown: { latest_version: true },
      }),
      buildResourceChange(
        'aws_eks_node_group.x',
        'update',
        { launch_template: [{ version: '1' }] },
        { launch_template: [{}] },
        unknownVersion,
      ),
    ];
    expect(classifyDifferences({ resource_changes }).map(({ cause }) => cause)).toEqual(['new-ami', 'new-ami']);
  });
});

test('an output-only change is unapplied code, unless the attribute that it references changed externally', () => {
  const plan = {
    output_changes: { o: { actions: ['update'] } },
    resource_drift: [buildResourceChange('a.x', 'update', { version: 1, size: 1 }, { version: 2, size: 1 })],
  };
  const buildPlanReferencing = (name) => ({ ...plan, relevant_attributes: [{ resource: 'a.x', attribute: [name] }] });
  expect(formatDifferences(buildPlanReferencing('size'))).toEqual(['unapplied output.o: to update']);
  expect(formatDifferences(buildPlanReferencing('version'))).toEqual(['outside output.o: to update']);
});
