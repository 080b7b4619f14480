// CommandResult fixtures for the renderer tests.

export const reportContext = {
  command: 'plan',
  title: 'Plan for',
  selection: 'all',
  deployment: 'terraform',
  workspace: '/repo',
  tool: { name: 'terraform', version: '1.15.5' },
  commit: { sha: 'abcdef0123', url: 'https://github.localhost/commit' },
  fullText: { name: 'job summary', url: 'https://github.localhost/run' },
};

const actionSymbols = { create: '  +', update: '  ~', delete: '  -', replace: '-/+' };

export function createChange(action, address, overrides = {}) {
  const diff = `  # ${address} will ${action}\n${actionSymbols[action] ?? '   '} resource {\n      ~ input = "old" -> "new"\n    }`;
  return {
    address,
    action,
    actions: action === 'replace' ? ['delete', 'create'] : [action],
    forcedBy: [],
    diff,
    ...overrides,
  };
}

export const createPlanSummary = (resources, outputs = [], outputsDiff = '') => ({ resources, outputs, outputsDiff });

export const createPlannedComponent = (resources, overrides = {}) => ({
  name: 'infra',
  status: 'changes',
  plan: createPlanSummary(resources),
  ...overrides,
});

export const mixedPlanResult = {
  components: [
    createPlannedComponent(
      [
        createChange('create', 'aws_s3_bucket.logs'),
        createChange('replace', 'aws_subnet.private["a"]', { forcedBy: ['cidr_block', 'availability_zone'] }),
        createChange('delete', 'aws_kms_key.old', { reason: 'no longer in the configuration' }),
        createChange('none', 'aws_iam_role.adopted', { importing: true }),
        createChange('update', 'aws_iam_role.new', { movedFrom: 'aws_iam_role.old' }),
        createChange('forget', 'aws_eip.kept'),
        createChange('other', 'aws_thing.next', { actions: ['transmute'] }),
        createChange('read', 'data.aws_ami.latest'),
      ],
      {
        seconds: 12.4,
        violations: [
          { address: 'aws_subnet.private["a"]', allowed: false, message: 'It is protected. Add it to allow-destroy.' },
          { address: 'aws_kms_key.old', allowed: true, message: 'It is protected, and allow-destroy permits this.' },
        ],
        diagnostics: [{ severity: 'warning', summary: 'Argument is deprecated', detail: 'Use domain instead.' }],
      },
    ),
    {
      name: 'cluster',
      status: 'changes',
      seconds: 3,
      plan: createPlanSummary([], [{ name: 'version', action: 'update' }], '  ~ version = "1.33" -> "1.34"'),
      preview: { upstreams: ['infra'], unknown: [] },
      effects: ['Moves cluster prod from Kubernetes 1.33 to 1.34.'],
    },
    {
      name: 'nodes',
      status: 'unchanged',
      seconds: 75,
      preview: { upstreams: ['infra'], unknown: ['infra.subnet_ids'] },
    },
    { name: 'addons', status: 'waiting', reason: 'waiting for nodes' },
    { name: 'dns', status: 'skipped', reason: 'none of its files changed' },
  ],
};

export const failedApplyResult = {
  components: [
    createPlannedComponent(
      [createChange('replace', 'aws_instance.a', { actions: ['create', 'delete'], reason: 'tainted' })],
      {
        status: 'applied',
      },
    ),
    createPlannedComponent([createChange('update', 'aws_eks_cluster.this')], {
      name: 'cluster',
      status: 'failed',
      diagnostics: [
        {
          severity: 'error',
          summary: 'updating EKS Cluster',
          detail: 'AccessDenied',
          file: '/repo/terraform/cluster/main.tf',
          line: 7,
        },
      ],
    }),
    { name: 'nodes', status: 'not-run', reason: 'cluster failed' },
  ],
  sections: [
    { title: 'Timeline', lines: ['Wave 1 of 2'], table: { columns: ['Group', 'Took'], rows: [['gpu_a', '4 min']] } },
  ],
};
