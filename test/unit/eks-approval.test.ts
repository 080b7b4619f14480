// An approval value passes between jobs, which may run different releases, so the hashed strings are a stored format.
import { computeApproval, listChangeApprovalEntries } from '../../src/eks/planning/approval.ts';
import { planNodeRoll } from '../../src/eks/planning/plan-node-roll.ts';
import { planCniUpdate } from '../../src/eks/planning/plan-cni-update.ts';
import { planUpgrade } from '../../src/eks/planning/plan-upgrade.ts';
import { buildComponentResources } from '../../src/eks/model/component-resources.ts';
import { formatCniBuild, createModel } from '../support/eks-model.ts';
import { createOptions } from '../support/eks-runner.ts';

const computeValue = ({ approvalEntries }) => computeApproval('arn:c', approvalEntries);

function createResourceChange(type, name, actions, before, after, after_unknown) {
  return { address: `${type}.${name}`, mode: 'managed', type, change: { actions, before, after, after_unknown } };
}

test('a two-version upgrade has a stable approval value', () => {
  expect(computeValue(planUpgrade(createModel().createUpgradeContext('1.34'), createOptions()))).toBe(
    'v1.-Deq8QoeW__h6g6QWwPjI24JeJc5XLVvfyNXes42gFKFuhAFo9OgOESmtk3_rwjw',
  );
});

test('a roll with a CNI update has a stable approval value', () => {
  const model = createModel({
    groups: [{ key: 'a', release: 0, newLabels: { x: 'y' } }],
    desiredCni: formatCniBuild(21, 9),
  });
  expect(computeValue(planNodeRoll(model.planComponents().at(-1), model.getSnapshot(), createOptions()))).toBe(
    'v1.2o6I3NTxRfrsMSlrWwPjI24JeJc5XLVvgFKFuhAF',
  );
});

test('a CNI update that skips a minor version has a stable approval value', () => {
  const model = createModel({
    cniSupport: { 1.32: { minors: [17, 19], defaultMinor: 19 } },
    installed: formatCniBuild(17, 9),
  });
  expect(computeValue(planCniUpdate(model.planComponents().at(-1), model.getSnapshot(), createOptions()))).toBe(
    'v1.eJc5XLVveTvsylQ4',
  );
});

test('each kind of node group change has a stable approval value', () => {
  const type = 'aws_eks_node_group';
  const resource_changes = [
    createResourceChange(type, 'replaced', ['create', 'delete'], { node_group_name: 'a' }, { node_group_name: 'b' }),
    createResourceChange(type, 'version', ['update'], { version: '1.31' }, { version: '1.32' }),
    createResourceChange(type, 'unknown_version', ['update'], { version: '1.31' }, {}, { version: true }),
    createResourceChange(type, 'unknown_release', ['update'], { release_version: '1' }, {}, { release_version: true }),
    createResourceChange(type, 'template', ['update'], {}, { launch_template: [{ version: '2' }] }),
  ];
  const resources = buildComponentResources('nodes', [], { resource_changes });
  expect(computeValue(planNodeRoll(resources, createModel().getSnapshot(), createOptions()))).toBe(
    'v1.2P00TMrTHgnR17KbWKQsimN3cjNLlg1md4cW-sL3g1c1qYDOpOa5ucaJ',
  );
});

test('each kind of other change has a stable approval value', () => {
  const resource_changes = [
    createResourceChange('aws_iam_role', 'created', ['create'], null, { name: 'a' }),
    createResourceChange('aws_iam_role', 'deleted', ['delete'], { name: 'a' }, null),
    createResourceChange('aws_iam_role', 'updated', ['update'], { tags: {}, path: 'a' }, { tags: null, path: 'b' }),
    createResourceChange('aws_eks_cluster', 'this', ['update'], { version: '1.31' }, { version: '1.32', name: 'c' }),
  ];
  const { changes } = buildComponentResources('cluster', [], { resource_changes });
  expect(computeValue({ approvalEntries: listChangeApprovalEntries('cluster', changes) })).toBe(
    'v1.9X411fnPgHdkY63VhOYn_GKXxaWc3bG0',
  );
});
