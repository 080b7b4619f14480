import { truncateSync } from 'node:fs';
import { makeTree, renderRemoteState } from '../support/tree.ts';

const infraCode =
  'variable "v" { default = "one" }\nresource "terraform_data" "x" { input = var.v }\noutput "v" { value = var.v }';

test('an invalid file in another component stops only the commands that need its state', async () => {
  const tree = makeTree({ 'infra/main.tf': infraCode, 'cluster/main.tf': 'terraform {\n  backend = "s3" {' });
  const { stderr } = await tree.runOrThrow(['infra', 'apply']);
  expect(stderr).toContain('Its state was not checked');
  const destroy = await tree.runTerrace(['infra', 'destroy', '--confirm', 'infra']);
  expect(destroy.code).toBe(1);
  expect(destroy.stderr).toMatch(/backend of component "cluster"\. \S+main\.tf line 2/);

  // Outside the built-in order, it may still read infra.
  tree.write({ 'cluster/main.tf': '', 'app/main.tf': `${renderRemoteState('infra')}\nlocals {` });
  expect((await tree.runTerrace(['infra', 'destroy', '--confirm', 'infra'])).stderr).toContain('component "app"');
  expect(tree.read('infra.tfstate')).toContain('terraform_data');
});

test('an invalid variables file is rejected with any extension, and is not quoted', async () => {
  const tree = makeTree({ 'infra/main.tf': infraCode, 'prod.hcl': '\nv = "hunter2' });
  const { code, stdout, stderr } = await tree.runTerrace(['infra', 'apply', '--var-file', tree.getPath('prod.hcl')]);
  expect([code, tree.exists('infra.tfstate')]).toEqual([1, false]);
  expect(stderr).toContain('prod.hcl line 2');
  expect(stdout + stderr).not.toContain('hunter2');
});

test('a preview redirects a remote state reference in JSON syntax, when a check block also has one', async () => {
  const config = { path: '${path.module}/../%{ if local.text != "" }${\n"infra"}%{ endif }.tfstate' };
  const tree = makeTree({
    'infra/main.tf': infraCode,
    'cluster/main.tf.json': JSON.stringify({
      variable: { prefix: { default: 'home/${aws:username}/*' } },
      locals: { text: 'a "b" \\ \b $${c}' },
      data: { terraform_remote_state: { infra: { backend: 'local', config, defaults: {} } } },
      resource: { terraform_data: { x: { input: '${data.terraform_remote_state.infra.outputs.v}' } } },
    }),
    'cluster/check.tf': `check "c" {
      ${renderRemoteState('infra').replace('"infra"', '"scoped"')}
      assert {
        condition     = data.terraform_remote_state.scoped.outputs.v != ""
        error_message = "The output is empty."
      }
    }`,
  });
  await tree.runOrThrow(['all', 'apply']);
  const { stdout } = await tree.runOrThrow(['all', 'plan', '--var', 'v=two']);
  expect(stdout.match(/input += "one" -> "two"/g)).toHaveLength(2);
});

test('a file that is too large for one buffer is hashed', async () => {
  const tree = makeTree({ 'infra/main.tf': infraCode, 'infra/image.raw': '' });
  truncateSync(tree.getPath('infra/image.raw'), 2 ** 31 + 1);
  await tree.runOrThrow(['infra', 'plan_out']);
  expect(tree.exists('infra-terraform.plan')).toBe(true);
});
