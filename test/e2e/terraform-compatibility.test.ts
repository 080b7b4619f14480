// Tests ordinary Terraform configurations that were not written for Terrace.
import { chmodSync, statSync } from 'node:fs';
import { startHttpBackend } from '../../lab/http-backend.ts';
import { runAction } from '../../lab/runner.ts';
import { SHIM } from '../../lab/shim.ts';
import { layers, makeTree, renderRemoteState, watchTerraform } from '../support/tree.ts';

const listAddresses = (state) => state.resources.map(({ type, name }) => `${type}.${name}`);
const getSubcommands = (listCalls) => listCalls().map((call) => call.split(' ')[1]);

describe.each(['terraform', 'tofu'])('with %s', (tool) => {
  test('an error fails the command although the plan exits with 0', async () => {
    const tree = makeTree({
      'infra/main.tf': 'variable "tags" { default = {} }\nresource "terraform_data" "db" { for_each = var.tags }',
      'infra/terraform.tfvars': 'tags = { a = 1 }',
      'infra/broken.txt': 'tags {\n}',
    });
    await tree.runOrThrow(`infra apply --tool ${tool}`);
    const before = tree.read('infra.tfstate');
    tree.write({ 'infra/terraform.tfvars': null });
    // Terrace cannot know of a flag that a wrapper adds, so only Terraform sees the error.
    const wrapper = `#!/bin/sh\n[ "$2" = plan ] && set -- "$@" -var-file=broken.txt\nexec '${process.env.LAB_PREFIX}/bin/${tool}' "$@"\n`;
    tree.write({ [`../bin/${tool}`]: wrapper });
    chmodSync(tree.getPath(`../bin/${tool}`), 0o755);
    const { code, stderr } = await tree.runTerrace(`infra apply --tool ${tool}`, {
      PATH: `${tree.getPath('../bin')}:${process.env.PATH}`,
    });
    expect(stderr).toContain('Unexpected "tags" block');
    expect([code, tree.read('infra.tfstate')]).toEqual([1, before]);
  });

  test("diagnostics are not parsed from a check's message or a provisioner's output", async () => {
    const tree = makeTree({
      'infra/main.tf': `resource "terraform_data" "a" {
        input = "down"
        provisioner "local-exec" { command = "printf 'x\\\\n\\\\nError: from the script\\\\n'; false" }
      }
      check "health" {
        assert {
          condition     = terraform_data.a.input == "up"
          error_message = "It answered:\\n\\nError: 503\\n\\nWarning: slow"
        }
      }`,
    });
    const runJob = (command) =>
      runAction({
        workspace: tree.root,
        inputs: { component: 'infra', command, tool, 'persistent-disk': true, 'first-apply': true, comment: false },
      });
    const listErrors = ({ annotations }) =>
      annotations.filter(({ level }) => level === 'error').map(({ message }) => message.split('\n')[0]);
    const plan = await runJob('plan');
    expect([plan.code, listErrors(plan)]).toEqual([0, []]);
    expect(plan.annotations.filter(({ message }) => message.includes('slow'))).toHaveLength(1);
    expect(listErrors(await runJob('apply'))).toEqual(['local-exec provisioner error']);
  });

  test("a check block's data source is not a change", async () => {
    const tree = makeTree({
      'infra/main.tf': `resource "random_id" "a" { byte_length = 1 }
      check "file" {
        data "local_file" "f" { filename = "main.tf" }
        assert {
          condition     = data.local_file.f.content != ""
          error_message = "It is empty."
        }
      }`,
    });
    await tree.runOrThrow(`infra apply --tool ${tool}`);
    expect((await tree.runOrThrow(`infra plan --tool ${tool}`)).stderr).toMatch(/^infra +No changes/m);
    await tree.runOrThrow(`infra drift --tool ${tool}`);
  });

  test('the last resource of a provider can be removed, also on a new disk', async () => {
    const tree = makeTree({ ...layers, 'infra/null.tf': 'resource "null_resource" "n" {}' });
    await tree.runOrThrow(`infra apply --tool ${tool}`);
    tree.write({ 'infra/null.tf': null });
    expect((await tree.runOrThrow(`infra plan --tool ${tool}`)).stdout).toContain('null_resource.n will be destroyed');
    tree.write({ 'infra/.terraform': null, 'infra/.terraform.lock.hcl': null, '.terrace': null });
    await tree.runOrThrow(`infra apply --tool ${tool}`);
    expect(listAddresses(tree.readState('infra'))).toEqual(['terraform_data.vpc']);
  });

  test.each(['apply', 'plan_out and apply_plan'])(
    '%s records a lifecycle change that has an empty plan',
    async (commands) => {
      const getCode = (body) => `resource "terraform_data" "a" {}\nresource "terraform_data" "b" {\n${body}\n}`;
      const tree = makeTree({ 'infra/main.tf': getCode('') });
      await tree.runOrThrow(`infra apply --tool ${tool}`);
      tree.write({
        'infra/main.tf': getCode('depends_on = [terraform_data.a]\nlifecycle { create_before_destroy = true }'),
      });
      for (const command of commands.split(' and ')) {
        expect((await tree.runOrThrow(`infra ${command} --tool ${tool}`)).stderr).toContain(
          'Records the changed dependencies',
        );
      }
      expect(tree.readState('infra').resources[1].instances[0]).toMatchObject({
        dependencies: ['terraform_data.a'],
        create_before_destroy: true,
      });
      expect((await tree.runOrThrow(`infra apply --tool ${tool}`)).stderr).not.toContain('Updating the state');
    },
  );

  test('validate needs no backend, also after a full init, and a plan still initializes it', async () => {
    const backend = 'terraform {\nbackend "http" {\naddress = "http://127.0.0.1:1/state"\nretry_max = 0\n}\n}';
    const marker = JSON.stringify({
      version: 3,
      backend: { type: 'http', config: { address: 'http://127.0.0.1:1/state' }, hash: 1 },
    });
    const tree = makeTree({ 'infra/main.tf': backend, 'infra/.terraform/terraform.tfstate': marker });
    await tree.runOrThrow(`infra validate --tool ${tool}`);
    expect(tree.read('infra/.terraform/terraform.tfstate')).toBe(marker);
    tree.write({ 'infra/.terraform/terraform.tfstate': null });
    await tree.runOrThrow(`infra validate --tool ${tool}`);
    expect(await tree.runTerrace(`infra plan --tool ${tool}`)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Initiali[sz]ing[^]*Error in infra: [^]*127\.0\.0\.1:1/),
    });
  });
});

test('a lifecycle change counts as a change for the workflows, which would otherwise skip the apply', async () => {
  const tree = makeTree({ 'infra/main.tf': 'resource "terraform_data" "a" {}' });
  await tree.runOrThrow('infra apply');
  const runPlan = () =>
    runAction({ workspace: tree.root, inputs: { component: 'infra', command: 'plan', comment: false } });
  expect((await runPlan()).outputs.changes).toBe('false');
  tree.write({ 'infra/main.tf': 'resource "terraform_data" "a" {\nlifecycle { create_before_destroy = true }\n}' });
  expect((await runPlan()).outputs.changes).toBe('true');
});

test('color codes in a value are preserved in the plan', async () => {
  const tree = makeTree({ 'infra/main.tf': 'resource "terraform_data" "a" { input = "\\u001b[31mred\\nline\\n" }' });
  expect((await tree.runOrThrow('infra plan')).stdout).toContain('[31mred');
});

test.each(['-input=false -no-color', '-compact-warnings', '-var size=2 -parallelism=3', '-lock-timeout=1s -upgrade'])(
  'TF_CLI_ARGS=%s is passed only to the commands that accept it',
  async (flags) => {
    const code = 'variable "size" { default = 1 }\noutput "size" { value = var.size }';
    const tree = makeTree({ 'infra/main.tf': code }, { TF_CLI_ARGS: flags });
    for (const command of ['validate', 'plan_out', 'apply_plan', 'apply']) await tree.runOrThrow(`infra ${command}`);
    expect((await tree.runOrThrow('infra output size')).stdout).toBe(flags.includes('size') ? '"2"\n' : '1\n');
  },
);

test('a skipped init runs when Terraform requires it', async () => {
  const tree = makeTree({ 'infra/main.tf': 'module "m" { source = "./m" }', 'infra/m/main.tf': '' });
  await tree.runOrThrow('infra plan');
  const listCalls = watchTerraform(tree);
  // The file is created after Terrace has read the code, so Terrace cannot detect its provider.
  const addFile = `[ "$2" != plan ] || echo 'resource "null_resource" "n" {}' > '${tree.getPath('infra/m/late.tf')}'`;
  tree.write({ [SHIM]: tree.read(SHIM).replace('\nexec ', () => `\n${addFile}\nexec `) });
  expect((await tree.runOrThrow('infra plan')).stdout).toContain('module.m.null_resource.n will be created');
  expect(getSubcommands(listCalls)).toEqual(['plan', 'init', 'plan', 'show']);
});

test("path.cwd is the component's directory, except in a tf.sh tree, where it is the caller's", async () => {
  const tree = makeTree({ 'app/main.tf': 'output "cwd" { value = path.cwd }' });
  await tree.runOrThrow('app apply');
  expect(tree.readState('app').outputs.cwd.value).toBe(tree.getPath('app'));
  tree.write({ 'app.tfvars': '# None.' });
  await tree.runOrThrow('app apply');
  expect(tree.readState('app').outputs.cwd.value).toBe(tree.root);
});

test('N.tfvars is required only where another component has one', async () => {
  const code = 'variable "size" {}\noutput "size" { value = var.size }';
  const tree = makeTree({
    'dev/main.tf': code,
    'dev/terraform.tfvars': 'size = 1',
    'prod/main.tf': code,
    '../large.hcl': 'size = 2',
  });
  await tree.runOrThrow('dev apply');
  await tree.runOrThrow('prod apply --var-file large.hcl');
  expect(['dev', 'prod'].map((name) => tree.readState(name).outputs.size.value)).toEqual([1, 2]);
  tree.write({ 'prod.tfvars': 'size = 2' });
  expect((await tree.runTerrace('dev plan')).stderr).toContain('Neither terraform/dev.tfvars nor');
});

test.each([
  [
    'a failed init',
    'terraform {\nrequired_providers {\nnull = { source = "hashicorp/null", version = "~> 99.0" }\n}\n}',
    'hashicorp/null',
  ],
  ['invalid code', 'output "bad" { value = var.undeclared }', 'undeclared input variable'],
])('a component that waits for upstream still reports %s', async (_cause, code, message) => {
  const { code: exitCode, stderr } = await makeTree({ ...layers, 'cluster/more.tf': code }).runTerrace('all plan');
  expect(stderr).toMatch(/^Error in cluster: /m);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test('the error for a Terraform subcommand suggests a working exec command', async () => {
  const tree = makeTree({ 'infra/main.tf': 'resource "terraform_data" "a" {}' });
  for (const terraformCommand of ['import terraform_data.a abc', 'state list']) {
    const [, advice] = /through exec: terrace (.*)/.exec((await tree.runTerrace(`infra ${terraformCommand}`)).stderr);
    expect((await tree.runOrThrow(advice)).stdout).toContain('terraform_data.a');
  }
});

test('pre-plan recreates what a provisioner wrote once, and its failure stops the component', async () => {
  const tree = makeTree({
    'terrace.yml':
      'components:\n  infra:\n    pre-plan: echo ran >> ../runs.log; test -z "$BROKEN"; echo "$TF_VAR_name" > kubeconfig',
    'infra/main.tf':
      'resource "terraform_data" "a" {\nprovisioner "local-exec" { command = "cp kubeconfig ../used" }\n}',
  });
  expect(await tree.runTerrace('infra apply', { BROKEN: '1' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The pre-plan command of component "infra" exited with code 1.'),
  });
  expect(tree.exists('infra.tfstate')).toBe(false);
  await tree.runOrThrow('infra apply', { TF_VAR_name: 'prod' });
  expect([tree.read('used'), tree.read('runs.log')]).toEqual(['prod\n', 'ran\nran\n']);
});

describe('files that local_file wrote', () => {
  const stack = {
    'cluster/main.tf': `variable "chart" { default = 1 }
      resource "local_file" "script" {
        filename        = "\${path.cwd}/scripts/hook.sh"
        content         = "echo chart \${var.chart} >> '\${path.cwd}/ran.log'"
        file_permission = "0640"
      }
      resource "local_sensitive_file" "binary" {
        filename       = "binary"
        content_base64 = "AP8="
      }
      resource "local_file" "copy" {
        filename = "copy.txt"
        source   = "source.txt"
      }
      output "script" { value = "\${path.cwd}/scripts/hook.sh" }`,
    'cluster/source.txt': 'one',
    'cluster.tfvars': '# None.',
    'nodes.tfvars': '# None.',
    'nodes/main.tf': `${renderRemoteState('cluster')}
      locals { script = data.terraform_remote_state.cluster.outputs.script }
      resource "terraform_data" "install" {
        count            = fileexists(local.script) ? 1 : 0
        triggers_replace = filemd5(local.script)
        provisioner "local-exec" { command = "sh '\${local.script}'" }
      }`,
  };
  const deletedFiles = { '../scripts': null, 'cluster/binary': null, 'cluster/copy.txt': null };
  async function applyStack() {
    const tree = makeTree(stack);
    await tree.runOrThrow('all apply');
    return tree;
  }

  test.each(['nodes plan', 'all drift'])('are restored on a new disk by %s', async (command) => {
    const tree = await applyStack();
    const describeFiles = () =>
      ['../scripts/hook.sh', 'cluster/binary', 'cluster/copy.txt'].map((name) => [
        tree.read(name),
        statSync(tree.getPath(name)).mode,
      ]);
    const before = describeFiles();
    tree.write(deletedFiles);
    expect((await tree.runOrThrow(command)).stderr).toMatch(/^nodes +No changes/m);
    expect(describeFiles()).toEqual(before);
  });

  test('are never overwritten', async () => {
    const tree = await applyStack();
    tree.write({ '../scripts/hook.sh': 'edited' });
    expect((await tree.runOrThrow('cluster plan')).stdout).toContain('local_file.script will be created');
    expect(tree.read('../scripts/hook.sh')).toBe('edited');
  });

  test('stop a downstream component if they cannot be restored, and the suggested command works', async () => {
    const tree = await applyStack();
    tree.write({ ...deletedFiles, 'cluster/source.txt': 'two' });
    const { code, stderr } = await tree.runTerrace('nodes apply');
    expect([code, stderr]).toEqual([1, expect.stringContaining('the file of local_file.copy in "cluster"')]);
    await tree.runOrThrow(/"terrace (.*)"/.exec(stderr)[1]);
    expect([tree.read('cluster/copy.txt'), tree.read('../ran.log')]).toEqual(['two', 'chart 1\n']);
  });

  test('propagate a change downstream, which the plan reports and apply_plan shows', async () => {
    const tree = await applyStack();
    tree.write({ 'cluster.tfvars': 'chart = 2' });
    expect((await tree.runOrThrow('all plan_out')).stderr).toMatch(
      /nodes: .*may change further.*cluster\.local_file\.script/,
    );
    const { code, stdout } = await tree.runTerrace('all apply_plan');
    expect([code, stdout]).toEqual([1, expect.stringContaining('terraform_data.install[0] must be replaced')]);
  });

  test("invalidate a downstream component's saved plan", async () => {
    const tree = await applyStack();
    await tree.runOrThrow('nodes plan_out');
    await tree.runOrThrow('cluster apply --var chart=2');
    expect(await tree.runTerrace('nodes apply_plan')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('differs from what was reviewed'),
    });
  });
});

describe('variables in TF_CLI_ARGS', () => {
  test('decide which state a block reads', async () => {
    const tree = makeTree({
      'infra/main.tf': 'output "v" { value = "own" }',
      'infra/variables.tf': 'variable "path" { default = "" }',
      'other/main.tf': 'output "v" { value = "other" }',
      'app/main.tf': `variable "path" { default = "../infra.tfstate" }
        data "terraform_remote_state" "upstream" {
          backend = "local"
          config  = { path = var.path }
        }
        output "v" { value = data.terraform_remote_state.upstream.outputs.v }`,
    });
    await tree.runOrThrow('infra,other apply');
    tree.write({ 'infra/main.tf': 'output "v" { value = "changed" }' });
    const { stdout } = await tree.runOrThrow('infra,app plan', { TF_CLI_ARGS: '-var "path=../other.tfstate"' });
    expect(stdout).toContain('+ v = "other"');
  });

  test('are redacted, also in a file that cannot be parsed', async () => {
    const tree = makeTree({
      'infra/main.tf': 'variable "pin" { sensitive = true }\nresource "terraform_data" "a" {}',
      'infra/values.txt': 'pin = Zq1abcdefgh',
    });
    const { code, all } = await tree.runTerrace('infra plan', { TF_CLI_ARGS_plan: '-var-file=values.txt' });
    expect([code, all]).toEqual([1, expect.stringContaining('values.txt line 1')]);
    expect(all).not.toContain('Zq1abcdefgh');
  });

  test('may be quoted in any way', async () => {
    const tree = makeTree({ 'infra/main.tf': 'variable "v" {}\noutput "v" { value = var.v }' });
    await tree.runOrThrow('infra apply', { TF_CLI_ARGS_apply: `"-auto-approve" -backup - '-var' "v=it's \\"a\\" b"` });
    expect(tree.readState('infra').outputs.v.value).toBe('it\'s "a" b');
  });
});

test("a provisioner's error does not quote an ephemeral value", async () => {
  const tree = makeTree({
    'infra/main.tf': `ephemeral "random_password" "p" {
        length  = 20
        special = false
      }
      resource "terraform_data" "a" {
        provisioner "local-exec" { command = "echo \${ephemeral.random_password.p.result} | tee ../password; exit 1" }
      }`,
  });
  const { code, all } = await tree.runTerrace('infra apply');
  expect([code, all]).toEqual([1, expect.stringMatching(/provisioner error[^]*with terraform_data\.a/)]);
  expect(all).not.toContain(tree.read('password').trim());
});

describe('with an http backend', () => {
  let backend;
  beforeEach(async () => (backend = await startHttpBackend()));
  afterEach(() => backend.server.close());
  const renderBackend = (name) => `terraform {\nbackend "http" { address = "${backend.url}/${name}" }\n}\n`;

  test.each([
    ['requires another version', 'terraform { required_version = "~> 1.5.0" }'],
    ['calls a module that does not exist', 'module "m" { source = "./missing" }'],
  ])('an upstream that %s does not stop a plan, and its secrets stay hidden', async (_cause, code) => {
    const tree = makeTree({
      'infra/main.tf': `${renderBackend('infra')}output "token" {\nvalue = "Zq5abcdefgh"\nsensitive = true\n}`,
      'app/main.tf': `data "terraform_remote_state" "infra" {
          backend = "http"
          config  = { address = "${backend.url}/infra" }
        }
        resource "terraform_data" "a" { input = data.terraform_remote_state.infra.outputs.token }`,
    });
    await tree.runOrThrow('infra apply');
    tree.write({ 'infra/more.tf': code });
    expect((await tree.runOrThrow('app plan')).stdout).toMatch(/input += "\(sensitive value\)"/);
    expect((await tree.runTerrace('infra plan')).code).toBe(1);
  });

  test('a backend block that upstream generates is restored before the component is read', async () => {
    const tree = makeTree({
      'infra/main.tf': `resource "local_file" "backend" {\nfilename = "../cluster/backend.tf"\ncontent = ${JSON.stringify(renderBackend('cluster'))}\n}`,
      'cluster/main.tf': 'resource "terraform_data" "a" {}',
    });
    for (const name of ['infra', 'cluster']) await tree.runOrThrow(`${name} apply`);
    tree.write({ 'cluster/backend.tf': null, 'cluster/.terraform': null, '.terrace': null });
    expect((await tree.runOrThrow('cluster plan')).stderr).toMatch(/^cluster +No changes/m);
  });
});

test('a change to variables that upstream generates is not taken for no change', async () => {
  const tree = makeTree({
    'infra/main.tf': `variable "n" { default = 1 }
      resource "local_file" "variables" {
        filename = "../cluster/generated.auto.tfvars"
        content  = "replicas = \${var.n}"
      }`,
    'cluster/main.tf': 'variable "replicas" { default = 0 }\nresource "terraform_data" "r" { count = var.replicas }',
  });
  await tree.runOrThrow('all apply');
  tree.write({ 'infra/terraform.tfvars': 'n = 3' });
  expect((await tree.runOrThrow('all plan_out')).stderr).toMatch(/^cluster +No changes so far/m);
  expect(await tree.runTerrace('all apply_plan')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('terraform_data.r[2] will be created'),
  });
});

test('a component waits for a file that has moved, and plans no destroy for its absence', async () => {
  const tree = makeTree({
    'infra/main.tf': `variable "name" { default = "old" }
      resource "local_file" "script" {
        filename = "../\${var.name}.sh"
        content  = "true"
      }
      output "script" { value = local_file.script.filename }`,
    'cluster/main.tf': `${renderRemoteState('infra')}
      resource "terraform_data" "a" { count = fileexists(data.terraform_remote_state.infra.outputs.script) ? 1 : 0 }`,
  });
  await tree.runOrThrow('all apply');
  expect((await tree.runOrThrow('all plan --var name=new')).stderr).toMatch(/^cluster +Waiting for infra/m);
});

test('a file that upstream has yet to create may be read by a literal path', async () => {
  const tree = makeTree({
    'infra/main.tf': 'resource "local_file" "key" {\nfilename = "key.pub"\ncontent = "abc"\n}',
    'cluster/main.tf': 'output "key" { value = file("../infra/key.pub") }',
  });
  expect((await tree.runOrThrow('all plan')).stderr).toMatch(/^cluster +Waiting for infra/m);
  await tree.runOrThrow('all apply');
  expect(tree.readState('cluster').outputs.key.value).toBe('abc');
});

test('a file that is copied from another is restored, and addresses-only prints neither path', async () => {
  const tree = makeTree({
    'infra/main.tf': `resource "local_file" "a" {\nfilename = "Zq6-copy"\nsource = local_file.z.filename\n}
      resource "local_file" "z" {\nfilename = "Zq6-source"\ncontent = "text"\n}`,
  });
  await tree.runOrThrow('infra apply');
  tree.write({ 'infra/Zq6-copy': null, 'infra/Zq6-source': null });
  const { all } = await tree.runOrThrow('infra plan --addresses-only');
  expect(all).toMatch(/^infra +No changes/m);
  expect(all).not.toContain('Zq6');
});
