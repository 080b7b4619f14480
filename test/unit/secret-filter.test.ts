import { createApplyOutput } from '../../src/secrets/apply-output.ts';
import { OutputFilter } from '../../src/secrets/output-filter.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { getAppliedSecrets, getPlanSecrets, getStateSecrets } from '../../src/secrets/sources.ts';

describe('sensitive values', () => {
  const buildState = (instance, type = 'a_b') => ({
    outputs: {},
    resources: [{ mode: 'managed', type, name: 'x', instances: [instance] }],
  });

  test('are found by the paths in a state, also in an attribute of dynamic type', () => {
    const getAttribute = (value) => ({ type: 'get_attr', value });
    const state = buildState({
      attributes: {
        id: 'public-id',
        input: { value: { list: ['public-item', 'first-secret'] }, type: ['object', { list: ['list', 'string'] }] },
        whole: { value: 'second-secret', type: 'string' },
      },
      sensitive_attributes: [
        [getAttribute('input'), getAttribute('list'), { type: 'index', value: { value: 1, type: 'number' } }],
        [getAttribute('whole')],
      ],
    });
    expect(getStateSecrets(state)).toEqual(['first-secret', 'second-secret']);
  });

  test('are found by name or by the marks of the plan, where the state has no marks', () => {
    const state = buildState({
      attributes: { id: 'public-id', master_password: 'first-secret', blob: 'second-secret' },
    });
    const change = { actions: ['create'], after_sensitive: { blob: true } };
    expect(getStateSecrets(state)).toEqual(['first-secret']);
    expect(
      getAppliedSecrets(state, { resource_changes: [{ mode: 'managed', type: 'a_b', name: 'x', change }] }),
    ).toEqual(['second-secret']);
  });

  test("are found in a plan's unchanged resources, data sources and actions, except identifiers", () => {
    const resources = [{ values: { a: 'second-secret', b: 'ami-0a1b2c3d' }, sensitive_values: { a: true, b: true } }];
    const plan = {
      resource_changes: [
        { change: { actions: ['no-op'], before: { a: 'first-secret' }, before_sensitive: { a: true } } },
      ],
      prior_state: { values: { root_module: { child_modules: [{ resources }] } } },
      action_invocations: [{ config_values: { a: 'third-secret' }, config_sensitive: { a: true } }],
    };
    expect(getPlanSecrets(plan)).toEqual(['first-secret', 'second-secret', 'third-secret']);
  });
});

test('apply progress is emitted immediately without IDs, and all other output on flush', () => {
  const texts = [];
  const plan = { resource_changes: [{ address: 'a_b.x["k: v"]' }] };
  const output = createApplyOutput('infra', plan, ({ text }) => texts.push(text));
  output.write(
    'a_b.x["k: v"] (local-exec): a_b.x["k: v"]: Creating...\na_b.x["k: v"]: Still destroying... [id=old, 00m10s elapsed]',
  );
  output.write('a_b.x["k: v"] (deposed object 0a1b2c3d): Destroying... [id=old]\nother.y: Creating...');
  output.write('a_b.x["k: v"]: Creation complete after 1m2s [id=new]');
  expect(texts.splice(0)).toEqual([
    'a_b.x["k: v"]: Still destroying... [00m10s elapsed]',
    'a_b.x["k: v"] (deposed object 0a1b2c3d): Destroying...',
    'a_b.x["k: v"]: Creation complete after 1m2s',
  ]);
  output.flush();
  expect(texts).toEqual([
    'a_b.x["k: v"] (local-exec): a_b.x["k: v"]: Creating...\nother.y: Creating...\na_b.x["k: v"]: [id=new]',
  ]);
});

test('addresses-only omits every field that can contain a value', () => {
  const diagnostics = [
    { severity: 'error', summary: 'creating bucket (VALUE)', detail: '  with a_b.x,\nVALUE', isExternal: true },
    { severity: 'error', summary: 'The state is not saved.', detail: 'VALUE' },
  ];
  const resource = { address: 'a_b.x', action: 'replace', actions: [], forcedBy: ['tags["VALUE"]'], diff: 'VALUE' };
  const filter = new OutputFilter(true);
  const outcome = filter.filterResult({
    components: [
      {
        name: 'infra',
        status: 'failed',
        plan: { resources: [{ ...resource, unknownField: 'VALUE' }], outputs: [], outputsDiff: 'VALUE' },
        violations: [{ address: 'a_b.x', message: 'It would go from 1.33 to v1.2.0-VALUE.1.', allowed: false }],
        effects: ['VALUE'],
        diagnostics,
      },
    ],
    sections: [
      { title: 'VALUE', lines: ['VALUE'] },
      { title: 'Drift', isValueFree: true },
    ],
    diagnostics,
  });
  expect(JSON.stringify(outcome)).not.toMatch(/VALUE|1\.33/);
  expect(outcome.sections[0].title).toBe('Drift');
  expect(outcome.diagnostics.map(({ summary }) => summary)).toEqual([
    'The text of an error in a_b.x is omitted, because it may contain values.',
    'The state is not saved.',
  ]);
  expect(
    filter.filterResult({ components: [], mainOutput: { text: 'VALUE' } }).mainOutput.secret.displayText,
  ).not.toContain('VALUE');
  const text = 'Plan: VALUE\n  # VALUE will be created\nVALUE: Creating...';
  expect(filter.filterEvent({ kind: 'output', component: 'health-check', text })).toBeUndefined();
});

test('after a pattern times out, only statuses and errors that can be redacted are shown', () => {
  const filter = new OutputFilter(false, new Redactor(500));
  filter.redactor.addPatterns(['(z+)+=', 'token-\\w+']);
  expect(filter.filterEvent({ kind: 'output', component: 'infra', text: 'z'.repeat(64) })).toBeUndefined();
  expect(filter.filterEvent({ kind: 'progress', message: 'token-a' })).toBeUndefined();
  expect(() => filter.filterEvent({ kind: 'plan', component: 'infra', text: '' })).toThrow(
    '(z+)+= exceeded its timeout',
  );
  const diagnostics = [{ severity: 'error', summary: 'Not saved: token-b', detail: 'token-c' }];
  expect(
    filter.filterResult({ components: [{ name: 'infra', status: 'applied', effects: ['token-d'] }], diagnostics }),
  ).toEqual({
    components: [{ name: 'infra', status: 'applied' }],
    diagnostics: [
      { severity: 'error', summary: expect.stringContaining('(z+)+= exceeded its timeout') },
      { severity: 'error', summary: 'Not saved: (sensitive value)' },
    ],
  });
});
