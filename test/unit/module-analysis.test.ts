import { listTransitiveUpstreams } from '../../src/deployment/deployment.ts';
import { readDeployment } from '../../src/deployment/read-deployment.ts';
import { readsFiles } from '../../src/deployment/file-reads.ts';
import { evaluate } from '../../src/deployment/hcl/evaluate.ts';
import { readLockedProviders } from '../../src/deployment/lock-file.ts';
import {
  findBlocks,
  encryptsState,
  listRequiredProviders,
  findSettingsBlocks,
  listModuleTree,
} from '../../src/deployment/module.ts';
import { listReferencedOutputs } from '../../src/deployment/output-references.ts';
import { makeTree } from '../support/tree.ts';

/** Reads a deployment. An object in `files` is written as JSON. */
async function readTree(files, tool = 'terraform') {
  const texts = Object.entries(files).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const tree = makeTree({ 'a/main.tf': '', 'y/main.tf': '', 'z/main.tf': '', ...Object.fromEntries(texts) });
  const variables = { env: {}, files: [], pairs: [] };
  const deployment = readDeployment(tree.getPath(), { tool, variables, backendConfig: [] });
  return {
    tree,
    deployment,
    ...Object.fromEntries(deployment.components.map((component) => [component.name, component])),
  };
}

const renderRemoteState = (body) => `data "terraform_remote_state" "up" {\n${body}\n}\n`;
const renderLocalRead = (name) => renderRemoteState(`backend = "local"\nconfig = { path = "../${name}.tfstate" }`);
const renderS3Read = (key) => renderRemoteState(`backend = "s3"\nconfig = { key = "${key}" }`);
const renderS3Backend = (key) => `terraform {\nbackend "s3" { key = "${key}" }\n}\n`;

describe('the JSON syntax', () => {
  test('an invalid template does not drop other blocks', async () => {
    const resource = { terraform_data: { x: { input: '${a:b} "', triggers_replace: '%{ if' } } };
    const { a } = await readTree({ 'a/x.tf.json': { resource, terraform: { backend: { s3: { key: 'k' } } } } });
    expect([a.parseProblem, a.remoteBackend]).toEqual([undefined, { backend: 's3', config: { key: 'k' } }]);
  });

  test('repeated keys, arrays of blocks and comments', async () => {
    const { a } = await readTree({
      'a/x.tf.json': `{"//": "c", "resource": {"a_x": {"n": {"//": "\${"}}}, "resource": [{"b_x": [{"n": {}}, {"m": [{}]}]}],
        "provider": {"c": [{}, {"alias": "d"}]}, "locals": null}`,
    });
    const headers = a.module.blocks.map(({ type, labels }) => [type, ...labels].join(' '));
    expect(headers).toEqual(['resource a_x n', 'resource b_x n', 'resource b_x m', 'provider c', 'provider c']);
  });

  test('a body that is not an object is an error with its line', async () => {
    const { a } = await readTree({ 'a/x.tf.json': '{\n"terraform": {\n"backend": "s3"}}' });
    expect(a.parseProblem.message).toContain('x.tf.json line 3: Expected a JSON object');
  });

  test.each([
    ['terraform', '${local.key}'],
    ['tofu', 'k'],
  ])('%s reads a backend string as %s', async (tool, key) => {
    const json = { locals: { key: 'k' }, terraform: { backend: { s3: { key: '${local.key}' } } } };
    expect((await readTree({ 'a/x.tf.json': json }, tool)).a.remoteBackend.config).toEqual({ key });
  });

  test('nested blocks are parsed as blocks', async () => {
    const terraform = { encryption: { state: { method: 'method.aes_gcm.m' } }, provider_meta: { p: { v: '${' } } };
    const resource = { terraform_data: { x: { lifecycle: { enabled: false, ignore_changes: ['for'] } } } };
    const { module } = (await readTree({ 'a/x.tf.json': { terraform, resource } }, 'tofu')).a;
    expect(encryptsState(module)).toBe(true);
    expect(findSettingsBlocks(module, 'provider_meta')[0].labels).toEqual(['p']);
    expect(findBlocks(module, 'resource')[0].blocks[0].attributes.has('enabled')).toBe(true);
  });
});

describe('override files', () => {
  test('the last backend or cloud block replaces either kind', async () => {
    const files = { 'a/main.tf': renderS3Backend('main'), 'a/a_override.tf': renderS3Backend('a') };
    const { a } = await readTree({ ...files, 'a/override.tf.json': { terraform: { cloud: { organization: 'o' } } } });
    expect(a.remoteBackend).toEqual({ backend: 'cloud', config: { organization: 'o' } });
    expect(findSettingsBlocks(a.module, 'backend')).toEqual([]);
  });

  test('a provider is merged with the one of the same alias', async () => {
    const { a } = await readTree({
      'a/main.tf': 'provider "aws" { region = "a" }\nprovider "aws" {\nalias = "b"\nregion = "b"\n}',
      'a/override.tf': 'provider "aws" {\nalias = "b"\nregion = "c"\n}',
    });
    expect(a.module.blocks.map(({ attributes }) => evaluate(attributes.get('region')))).toEqual(['a', 'c']);
  });

  test('nested blocks are replaced by type, and lifecycle is merged', async () => {
    const { a } = await readTree({
      'a/main.tf': 'resource "a" "b" {\nrule {}\ndynamic "rule" {}\nother {}\nlifecycle { enabled = true }\n}',
      'a/override.tf': 'resource "a" "b" {\nrule { x = 1 }\nlifecycle { prevent_destroy = true }\n}',
    });
    const nested = a.module.blocks[0].blocks.map(({ type, attributes }) => [type, ...attributes.keys()]);
    expect(nested).toEqual([['other'], ['rule', 'x'], ['lifecycle', 'enabled', 'prevent_destroy']]);
  });

  test('locals and required providers are replaced individually', async () => {
    const renderRequiredProviders = (entries) => `terraform {\nrequired_providers {\n${entries}\n}\n}\n`;
    const { a } = await readTree({
      'a/main.tf': `locals { up = "y" }\n${renderLocalRead('${local.up}')}${renderRequiredProviders('p = { source = "o/p", version = "1" }\nq = "2"')}`,
      'a/a_override.tf': `locals { up = "z" }\n${renderRequiredProviders('p = { source = "n/p" }')}`,
    });
    expect(a.needs).toEqual(['z']);
    expect(Object.fromEntries(listRequiredProviders(a.module))).toEqual({ 'n/p': '', 'hashicorp/q': '2' });
  });

  test("a read is not redirected if its override file sorts after Terrace's", async () => {
    const { a } = await readTree({ 'a/main.tf': renderLocalRead('y'), 'a/zzz_override.tf': renderLocalRead('z') });
    expect(a.remoteStateReferences).toMatchObject([{ upstream: 'z', nested: true }]);
  });
});

test.each([
  ['check "c" {\ndata "p_x" "n" {}\n}', { check: { c: { data: { p_x: { n: {} } } } } }],
  ['action "p_x" "n" {}', { action: { p_x: { n: {} } } }],
  ['ephemeral "p_x" "n" {}', { ephemeral: { p_x: { n: {} } } }],
  ['resource "q_x" "n" { provider = p.west }', { resource: { q_x: { n: { provider: 'p.west' } } } }],
  ['import { to = p_x.n["k"] }', { import: [{ to: 'p_x.n["k"]' }] }],
  ['import {\nto = q_x.n\nprovider = p\n}', { import: { to: 'q_x.n', provider: 'p' } }],
  ['removed { from = p_x.n }\nremoved { from = module.m }', { removed: [{ from: 'p_x.n' }, { from: 'module.m' }] }],
  ['moved { from = p_x.n }', { moved: { from: 'p_x.n' } }],
  ['locals { v = provider::p::f(provider::terraform::g()) }', { locals: { v: '${provider::p::f()}' } }],
])('%j requires one provider, in either syntax', async (native, json) => {
  const { a, y } = await readTree({ 'a/main.tf': native, 'y/x.tf.json': json });
  for (const { module } of [a, y]) expect([...listRequiredProviders(module).keys()]).toEqual(['hashicorp/p']);
});

test('a read in a check block cannot be redirected, and creates no cycle', async () => {
  const { a, z } = await readTree({
    'a/main.tf': `check "c" {\n${renderLocalRead('z')}}`,
    'z/main.tf': renderLocalRead('a'),
  });
  expect([a.remoteStateReferences[0].nested, a.possibleNeeds, a.needs, z.needs]).toEqual([true, ['z'], [], ['a']]);
});

test('a block whose instances read different states is not resolved by its name', async () => {
  const body = 'count = 2\nbackend = "local"\nconfig = { path = "../${["y", "z"][count.index]}.tfstate" }';
  const { a } = await readTree({ 'a/main.tf': renderRemoteState(body).replace('"up"', '"y"') });
  expect([a.needs, a.possibleNeeds]).toEqual([[], ['y', 'z']]);
});

test('finds the outputs that are used, in any block and through locals', async () => {
  const outputs = 'data.terraform_remote_state.up.outputs';
  const { a } = await readTree({
    'a/main.tf': `${renderLocalRead('z')}import { id = provider::p::f(${outputs}.id) }
      check "c" {\nassert { condition = local.second.list[*].name }\n}\nlocals { second = (local.first) }`,
    'a/x.tf.json': {
      locals: { first: `\${${outputs}}` },
      action: { p_x: { n: { config: { v: '%{ if local.first.on }%{ endif }' } } } },
    },
  });
  expect(listReferencedOutputs(a.module, a.remoteStateReferences[0]).sort()).toEqual([['id'], ['list'], ['on']]);
});

describe('a file that cannot be parsed', () => {
  const invalid = `${renderLocalRead('y')}locals {`;

  test('contributes no block, and its component may read any other', async () => {
    const { a, y, deployment } = await readTree({ 'a/main.tf': invalid });
    expect([a.module.blocks, a.possibleNeeds, listTransitiveUpstreams(deployment, y)]).toEqual([[], ['y', 'z'], []]);
    expect(a.parseProblem.message).toContain('main.tf line 5: Unclosed block');
  });

  test('may declare the backend of any read that no other component matches', async () => {
    const files = { 'a/main.tf': invalid, 'y/main.tf': renderS3Backend('y') };
    const unmatched = (await readTree({ ...files, 'z/main.tf': renderS3Read('other') })).z;
    const matched = (await readTree({ ...files, 'z/main.tf': renderS3Read('y') })).z;
    expect([unmatched.possibleNeeds, matched.possibleNeeds, matched.needs]).toEqual([['a'], [], ['y']]);
  });

  test('makes a declared backend unknown only if it is an override file', async () => {
    const backends = { 'a/main.tf': renderS3Backend('a'), 'y/main.tf': renderS3Backend('y') };
    const { a, y } = await readTree({ ...backends, 'a/x.tf': invalid, 'y/override.tf': invalid });
    expect([a.backendProblem, y.backendProblem]).toEqual([undefined, expect.any(Error)]);
  });

  test('makes every variable unknown if it is a variables file', async () => {
    const { a } = await readTree({
      'a/main.tf': `variable "v" { default = "y" }\n${renderLocalRead('${var.v}')}`,
      'a.tfvars': 'v = "z',
    });
    expect([a.needs, a.possibleNeeds]).toEqual([[], ['y', 'z']]);
  });
});

test('a module is read once, regardless of the number of call paths to it', async () => {
  const renderModuleCalls = (prefix, level) =>
    ['l', 'r'].map((side) => `module "${side}" { source = "${prefix}${side}${level}" }\n`).join('');
  const files = {
    'a/main.tf': renderModuleCalls('../.modules/', 0),
    'y/main.tf': renderModuleCalls('../.modules/', 0),
  };
  for (let level = 0; level < 40; level++) {
    for (const side of ['l', 'r'])
      files[`.modules/${side}${level}/main.tf`] = level < 39 ? renderModuleCalls('../', level + 1) : '';
  }
  const { a, y } = await readTree(files, 'tofu');
  expect(listModuleTree(a.module)).toHaveLength(81);
  expect(a.module.children[0]).toBe(y.module.children[0]);
  expect(a.module.files[0].hcl).toBe(y.module.files[0].hcl);
});

test('evaluates a chain of 5,000 locals, and terminates on a cycle', async () => {
  const chain = Array.from({ length: 5000 }, (_, index) => `l${index + 1} = local.l${index}\n`).join('');
  const locals = `locals {\nl0 = "z"\n${chain}self = local.self\n}\n`;
  const { a, y } = await readTree({
    'a/main.tf': locals + renderLocalRead('${local.l5000}'),
    'y/main.tf': locals + renderLocalRead('${local.self}'),
  });
  expect([a.needs, y.needs, y.possibleNeeds]).toEqual([['z'], [], ['a', 'z']]);
});

test('a lock file is read again after it is rewritten', async () => {
  const { a, tree } = await readTree({});
  for (const version of ['1.0.0', '2.0.0']) {
    tree.write({ 'a/.terraform.lock.hcl': `provider "h/n/p" { version = "${version}" }` });
    expect(readLockedProviders(a)).toMatchObject([{ address: 'h/n/p', version }]);
  }
});

test.each([
  ['locals { v = "${filebase64sha256("f")}" }', true],
  ['check "c" {\ndata "local_file" "f" {}\n}', true],
  ['module "m" { source = "a/b/c" }', true],
  ['module "m" { source = "./child" }', true],
  ['# file("f")\nresource "local_file" "f" { content = "file(f)" }', false],
])('%j reads files: %s', async (text, expected) => {
  const { a } = await readTree({ 'a/main.tf': text, 'a/child/main.tf': 'locals { v = fileexists("f") }' });
  expect(readsFiles(a.module)).toBe(expected);
});
