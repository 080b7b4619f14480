import { planCniUpdate } from '../../src/eks/planning/plan-cni-update.ts';
import { simulateRestoredStatus, simulateRestoredResources } from '../../src/eks/planning/recovery.ts';
import { buildComponentResources } from '../../src/eks/model/component-resources.ts';
import { formatCniBuild, createModel } from '../support/eks-model.ts';
import { createOptions, createStepRunner } from '../support/eks-runner.ts';

const planRollout = (model, requestedVersion, options) =>
  planCniUpdate(model.planComponents().at(-1), model.getSnapshot(), createOptions(options), requestedVersion);

test('refuses to upgrade a degraded add-on, but allows a downgrade', () => {
  const getViolations = (desiredCni) => {
    const model = createModel({ installed: formatCniBuild(19, 10), desiredCni });
    const snapshot = model.getSnapshot();
    snapshot.cluster.addons.find(({ name }) => name === 'vpc-cni').status = 'DEGRADED';
    return planCniUpdate(model.planComponents().at(-1), snapshot, createOptions()).violations;
  };
  expect(getViolations(formatCniBuild(21, 10))).toEqual([expect.stringContaining('vpc-cni is unhealthy')]);
  expect(getViolations(formatCniBuild(18, 10))).toEqual([]);
});

test('downgrades through the newest build of each minor', () => {
  const { steps } = planRollout(createModel({ installed: formatCniBuild(20, 9), desiredCni: formatCniBuild(17, 9) }));
  expect(steps.map(({ to, description }) => to ?? description)).toEqual([
    formatCniBuild(19, 10),
    formatCniBuild(18, 10),
    formatCniBuild(17, 9),
    'vpc-cni',
  ]);
});

test.each([
  ...[
    ['v1.21.0-eksbuild.10', true],
    ['1.21', true],
    ['v1.21.0', true],
  ],
  ...[
    ['v1.21.0-eksbuild.1', false],
    ['1.2', false],
    ['1.20', false],
  ],
])('with the argument %s, allowed: %s', (requestedVersion, allowed) => {
  const { violations } = planRollout(createModel({ desiredCni: formatCniBuild(21, 10) }), requestedVersion);
  expect(violations).toEqual(allowed ? [] : [expect.stringContaining(`the next apply would undo ${requestedVersion}`)]);
});

test('stops at a minor that is not offered, unless skip-cni-gap is set', () => {
  const model = createModel({
    cniSupport: { 1.32: { minors: [17, 19], defaultMinor: 19 } },
    installed: formatCniBuild(17, 9),
  });
  expect(planRollout(model).violations).toEqual([
    expect.stringMatching(/offers none between v1.17.* and v1.19.*skip-cni-gap/),
  ]);
  expect(planRollout(model, undefined, { skipCniGap: true })).toMatchObject({
    violations: [],
    steps: [{ skipsMinor: true }, {}],
  });
});

test('does not create the add-on again if EKS could not delete it', async () => {
  const model = createModel({
    cniSupport: { 1.32: { minors: [17, 19], defaultMinor: 19 } },
    installed: formatCniBuild(17, 9),
  });
  const { steps } = planRollout(model, undefined, { skipCniGap: true });
  model.clients.eks.getAddonStatus = async () => ({ status: 'DELETE_FAILED', issues: ['AccessDenied: no'] });
  await expect(createStepRunner(model).runSteps(steps)).rejects.toThrow('EKS did not delete vpc-cni: AccessDenied: no');
  expect(model.updates).toEqual([]);
});

/** Returns the rollout plan after a crash left the add-on deleted. Terraform plans to create it with the values `after`. */
function planAfterCrash(after) {
  const [type, addon_name] = ['aws_eks_addon', 'vpc-cni'];
  const attributes = { addon_name, addon_version: formatCniBuild(17, 9) };
  const state = [{ mode: 'managed', type, name: 'cni', instances: [{ attributes }] }];
  const change = { actions: ['create'], before: null, after: { addon_name, ...after } };
  const component = buildComponentResources('nodes', state, {
    resource_changes: [{ address: `${type}.cni`, mode: 'managed', type, change }],
  });
  const snapshot = createModel().getSnapshot();
  snapshot.cluster = simulateRestoredStatus({ ...snapshot.cluster, addons: [] }, formatCniBuild(19, 10));
  return planCniUpdate(simulateRestoredResources(component, formatCniBuild(19, 10)), snapshot, createOptions());
}

test('after a crash, a dry run plans from the version that the add-on will be restored to', () => {
  expect(planAfterCrash({ addon_version: formatCniBuild(19, 10) })).toMatchObject({
    steps: [],
    violations: [],
    unrelatedChanges: [],
  });
  expect(planAfterCrash({ addon_version: formatCniBuild(20, 9) })).toMatchObject({
    steps: [{ from: formatCniBuild(19, 10), to: formatCniBuild(20, 9) }, { kind: 'targeted-apply' }],
    approvalEntries: ['step vpc-cni to v1.20', 'update addon_version of nodes: aws_eks_addon.cni'],
    violations: [],
  });
});

test.each(['resolve_conflicts_on_update', 'resolve_conflicts'])('a step uses %s', (attribute) => {
  const { steps } = planAfterCrash({ addon_version: formatCniBuild(20, 9), [attribute]: 'PRESERVE' });
  expect(steps[0].resolveConflicts).toBe('PRESERVE');
});

test('refuses a build that EKS does not offer for the cluster', () => {
  expect(planRollout(createModel({ desiredCni: formatCniBuild(22, 9) })).violations).toEqual([
    expect.stringContaining('does not offer for Kubernetes 1.32'),
  ]);
});
