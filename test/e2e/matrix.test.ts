import { statSync } from 'node:fs';
import { runAction } from '../../lab/runner.ts';
import { startProcess } from '../../lab/tree.ts';
import { createAppliedLayers, layers, makeTree, renderRemoteState, watchTerraform } from '../support/tree.ts';

const customComponentFiles = {
  'my dir.tfvars.json': '{"name": "extra"}',
  'my dir/main.tf.json': JSON.stringify({
    variable: { name: { type: 'string' } },
    data: { terraform_remote_state: { up: { backend: 'local', config: { path: '${path.module}/../nodes.tfstate' } } } },
    resource: { terraform_data: { x: { input: '${var.name} ${data.terraform_remote_state.up.outputs["nodes"]}' } } },
    output: { x: { value: '${terraform_data.x.input}' } },
  }),
};

describe.each(['terraform', 'tofu'])('with %s', (tool) => {
  test('creates, changes and destroys a deployment', async () => {
    const tree = makeTree({ ...layers, ...customComponentFiles });
    const outputs = [];
    const runWithTool = async (...args) => {
      const result = await tree.runOrThrow([...args, '--tool', tool]);
      outputs.push(result.all);
      return result;
    };

    expect((await runWithTool('all', 'init')).stdout).toContain('successfully initialized');
    expect((await runWithTool('all', 'validate')).stdout).toBe('Success! The configuration is valid.\n');
    const first = await runWithTool('all', 'plan');
    expect(first.stdout).toContain('# terraform_data.vpc will be created');
    expect(first.stderr).toMatch(/cluster +Waiting for infra\n/);
    expect(first.stderr).toMatch(/nodes +Waiting for infra and cluster/);

    await runWithTool('all', 'apply');
    expect(tree.exists('my dir.tfstate')).toBe(false);
    await runWithTool('my dir', 'apply');
    expect((await runWithTool('all', 'plan')).stdout.match(/^No changes\./gm)).toHaveLength(3);

    tree.write({ 'infra.tfvars': 'vpc = "vpc-2"' });
    await runWithTool('all,my dir', 'plan_out');
    const planJson = JSON.parse((await runWithTool('infra', 'show_plan_json')).stdout);
    expect(planJson.resource_changes[0].change.after.input).toBe('vpc-2');
    await runWithTool('all,my dir', 'apply_plan');
    await runWithTool('all', 'refresh');
    expect((await runWithTool('my dir', 'output', 'x')).stdout).toBe('"extra 1 on 1.33 in vpc-2"\n');

    const { stderr } = await runWithTool('all,my dir', 'destroy', '--confirm', 'my dir, all');
    expect(stderr.match(/^.*(?=: Applying)/gm)).toEqual(['my dir', 'nodes', 'cluster', 'infra']);
    expect(tree.readState('infra').resources).toEqual([]);
    expect((await runWithTool('all', 'destroy', '--confirm', 'all')).stderr).toMatch(/infra +.*nothing to destroy/i);
    expect(outputs.join('')).not.toMatch(/Deprecated|"path" attribute|state storage/);
  });
});

test('every command works through the action', async () => {
  const tree = makeTree(layers);
  const runJob = async (component, command, overrides = {}) => {
    const result = await runAction({
      workspace: tree.root,
      inputs: { component, command, 'persistent-disk': true, ...overrides },
    });
    expect([result.code, result.post.code, result.code && result.log]).toEqual([0, 0, 0]);
    return result;
  };
  await runJob('all', 'init');
  await runJob('all', 'validate');
  expect((await runJob('all', 'plan')).outputs.changes).toBe('true');
  await runJob('all', 'apply', { 'first-apply': true });
  expect((await runJob('all', 'plan')).outputs.changes).toBe('false');
  tree.write({ 'nodes.tfvars': 'size = 2' });
  await runJob('nodes', 'plan_out');
  const json = await runJob('nodes', 'show_plan_json');
  expect(json.log).toContain('update: terraform_data.nodes');
  expect(json.log).not.toContain('prior_state');
  await runJob('nodes', 'apply_plan');
  await runJob('all', 'refresh');
  expect((await runJob('nodes', 'output')).log).toContain('nodes = "2 on 1.33 in vpc-1"');
  expect((await runJob('nodes', 'output_json', { argument: 'nodes' })).outputs['result-file']).toBeTruthy();
  await runJob('all', 'destroy', { confirm: 'all' });
  expect(tree.readState('nodes').resources).toEqual([]);
});

test('prints outputs as tf.sh does, and several components as one document', async () => {
  const tree = await createAppliedLayers({
    'infra/secret.tf': 'output "key" {\n  value = "hunter2-hunter2"\n  sensitive = true\n}',
  });
  const runBareOutput = async (...args) =>
    (await tree.runTerraform('infra', ['output', '-no-color', `-state=${tree.getPath('infra.tfstate')}`, ...args]))
      .stdout;

  expect((await tree.runOrThrow('infra output')).stdout).toBe('key = <sensitive>\nvpc = "vpc-1"\n');
  expect(tree.read('infra.outputs')).toBe(await runBareOutput());
  expect((await tree.runOrThrow('infra output key')).stdout).toBe('"hunter2-hunter2"\n');
  expect((await tree.runOrThrow('infra output_json')).stdout).toBe(await runBareOutput('-json'));
  expect((await tree.runOrThrow('infra output_json vpc')).stdout).toBe('"vpc-1"\n');
  expect(JSON.parse((await tree.runOrThrow('all output_json')).stdout).nodes.nodes.value).toBe('1 on 1.33 in vpc-1');
  expect(JSON.parse((await tree.runOrThrow('all output_json vpc')).stdout)).toEqual({ infra: 'vpc-1' });
  expect(await tree.runTerrace('infra output vcp')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Did you mean "vpc"?'),
  });
});

test.each(['terraform', 'tofu'])(
  'prints outputs of every type exactly as %s does from the full state',
  async (tool) => {
    const tree = makeTree({
      'infra.tfvars': '# None.',
      'infra/main.tf': `
      output "numbers" { value = [9007199254740993, -1 / 3, 1e-7, 1e30, 0.1] }
      output "collections" { value = { set = toset([2, 12345678901234567890]), map = tomap({ __proto__ = 1 }), none = [] } }
      output "nulls" { value = { any = null, text = tostring(null), list = tolist([]) } }
      output "text" { value = "é <&> \\" :12345678901234567890\\n" }`,
    });
    await tree.runOrThrow(`infra apply --tool ${tool}`);
    const runBareOutput = async (flag) =>
      (await startProcess(tool, ['output', flag, '-state=infra.tfstate'], tree.getPath()).finished).stdout;
    expect((await tree.runOrThrow(`infra output --tool ${tool}`)).stdout).toBe(await runBareOutput('-no-color'));
    const { stdout } = await tree.runOrThrow(`infra output_json --tool ${tool}`);
    expect(stdout).toBe(await runBareOutput('-json'));
    expect(stdout).toContain('9007199254740993');
  },
);

test('without state, a list of outputs is empty and a named one is an error', async () => {
  const tree = makeTree(layers);
  expect(await tree.runTerrace('infra output_json')).toMatchObject({
    code: 0,
    stdout: '{}\n',
    stderr: expect.stringContaining('No state found for infra'),
  });
  expect(await tree.runTerrace('infra output vpc')).toMatchObject({ code: 1, stdout: '' });
  await tree.runOrThrow('infra refresh');
  expect(tree.exists('infra.tfstate')).toBe(false);
});

test('refresh plans concurrently, and plans again downstream of a changed output', async () => {
  const tree = await createAppliedLayers();
  const listCalls = watchTerraform(tree);
  await tree.runOrThrow('all refresh');
  expect(listCalls().map((call) => call.split(' ')[1])).toEqual(['plan', 'plan', 'plan', 'apply', 'apply', 'apply']);

  // The first plans of cluster and nodes fail or are stale, because the output does not exist yet.
  const renderZoneOutput = (value) => `output "zone" { value = ${value} }`;
  tree.write({
    'infra/zone.tf': renderZoneOutput('"a"'),
    'cluster/zone.tf': renderZoneOutput('data.terraform_remote_state.infra.outputs.zone'),
    'nodes/zone.tf': renderZoneOutput('try(data.terraform_remote_state.cluster.outputs.zone, "stale")'),
  });
  for (const [zone, tool] of Object.entries({ a: 'terraform', b: 'tofu' })) {
    tree.write({ 'infra/zone.tf': renderZoneOutput(`"${zone}"`) });
    await tree.runOrThrow(`all refresh --tool ${tool}`);
    expect(tree.readState('nodes').outputs.zone.value).toBe(zone);
  }
});

test("interoperates with tf.sh's commands in one tree", async () => {
  const tree = makeTree({ ...layers, 'infra/backend.tf': 'terraform {\n  backend "local" {}\n}' });
  const state = `-state=${tree.getPath('infra.tfstate')}`;
  const file = tree.getPath('infra-terraform.plan');
  const runAsTfSh = async (...args) => expect(await tree.runTerraform('infra', args)).toMatchObject({ code: 0 });
  const savePlanAsTfSh = () =>
    runAsTfSh('plan', '-input=false', state, `-var-file=${tree.getPath('infra.tfvars')}`, `-out=${file}`);

  await runAsTfSh('init', '-upgrade');
  await savePlanAsTfSh();
  await tree.runOrThrow('infra apply_plan');
  expect(tree.readState('infra').outputs.vpc.value).toBe('vpc-1');
  expect(tree.exists('infra/terraform.tfstate')).toBe(false);

  tree.write({ 'infra.tfvars': 'vpc = "vpc-2"' });
  expect((await tree.runOrThrow('infra plan_out')).stdout).toMatch(
    new RegExp(`Terraform plan for infra saved at: ${file}\n$`),
  );
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await runAsTfSh('apply', '-input=false', state, '-auto-approve', file);
  expect(tree.readState('infra').outputs.vpc.value).toBe('vpc-2');

  tree.write({ 'infra.tfvars': 'vpc = "vpc-3"' });
  await savePlanAsTfSh();
  tree.write({ 'infra.tfvars': 'vpc = "vpc-4"' });
  expect((await tree.runTerrace('infra apply_plan')).stderr).toContain('var.vpc: has another value');
  expect(tree.readState('infra').outputs.vpc.value).toBe('vpc-2');
});

test('finds the deployment through DEPLOY_DIR, even a relative one', async () => {
  const tree = makeTree(
    Object.fromEntries(Object.entries(layers).map(([name, text]) => [`deep/terraform/${name}`, text])),
  );
  await tree.runOrThrow('infra apply', { DEPLOY_DIR: 'terraform/deep' });
  expect(tree.exists('deep/terraform/infra.tfstate')).toBe(true);
});

test('starts no unnecessary process', async () => {
  const tree = makeTree(layers);
  const listCalls = watchTerraform(tree);
  const listCommands = () =>
    listCalls()
      .map((call) => call.split(' ', 2).join(' '))
      .sort();
  await tree.runOrThrow('all apply');
  const applies = listCalls().filter((call) => / apply /.test(call));
  expect(applies.map((call) => /-parallelism=\d+/.exec(call)?.[0])).toEqual([undefined, undefined, '-parallelism=5']);

  await tree.runOrThrow('all plan');
  expect(listCommands()).toEqual(['cluster plan', 'infra plan', 'nodes plan']);
  await tree.runOrThrow('all apply');
  expect(listCommands()).toEqual(['cluster plan', 'infra plan', 'nodes plan']);
  tree.append('infra/main.tf', 'resource "terraform_data" "more" {}');
  await tree.runOrThrow('all plan');
  expect(listCommands()).toEqual(['cluster plan', 'infra plan', 'infra show', 'nodes plan']);
});

test('passes variables to the components that declare them, and apply flags to the plan', async () => {
  const tree = await createAppliedLayers({
    'infra/more.tf': 'resource "terraform_data" "more" { input = var.vpc }',
    'big.tfvars': 'size = 9',
  });
  await tree.runOrThrow(['all', 'apply', '--var', 'k8s=1.34 a=b', '--var-file', 'terraform/big.tfvars']);
  expect(tree.readState('nodes').outputs.nodes.value).toBe('9 on 1.34 a=b in vpc-1');

  tree.write({ 'infra.tfvars': 'vpc = "vpc-2"' });
  await tree.runOrThrow('infra apply', { TF_CLI_ARGS_apply: '-target=terraform_data.more -auto-approve' });
  expect(tree.readState('infra').resources.map(({ instances }) => instances[0].attributes.input.value)).toEqual([
    'vpc-2',
    'vpc-1',
  ]);
  expect((await tree.runOrThrow('infra plan --replace terraform_data.more')).stderr).toContain(
    'replace terraform_data.more',
  );
});

test('orders custom components by their remote state references and by terrace.yml', async () => {
  const buildComponentFiles = (name, overrides = '') => ({
    [`${name}.tfvars`]: '# none',
    [`${name}/main.tf`]: `${overrides}\nresource "terraform_data" "x" {}`,
  });
  const tree = makeTree({
    ...buildComponentFiles('a', renderRemoteState('b')),
    ...buildComponentFiles('b'),
    ...buildComponentFiles('c'),
    'terrace.yml': '\ufeffall: [a, b, c]\r\ncomponents:\r\n  b:\r\n    needs: [c]\r\n',
  });
  expect((await tree.runOrThrow('all apply')).stderr.match(/^.*(?=: Applying)/gm)).toEqual(['c', 'b', 'a']);
});

test('reads tfvars with CRLF and a byte order mark', async () => {
  const tree = makeTree({
    ...layers,
    'infra.tfvars': '\ufeff# é\r\nvpc = "vpc-é"\r\n',
    'infra/main.tf': `\ufeff${layers['infra/main.tf'].replaceAll('\n', '\r\n')}`,
  });
  await tree.runOrThrow('infra apply');
  expect(tree.readState('infra').outputs.vpc.value).toBe('vpc-é');
});
