import { once } from 'node:events';
import { lstatSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { executeCommand } from '../../src/commands/execute.ts';
import { parseOptions } from '../../src/commands/options/parse.ts';
import { makeTree } from '../support/tree.ts';

let env, registry, repository;
beforeAll(async () => {
  // The modules need a provider alias or a variable, so Terraform rejects a call without arguments.
  const aliases = 'terraform {\n  required_providers {\n    null = { configuration_aliases = [null.other] }\n  }\n}\n';
  const origin = makeTree({ 'infra/main.tf': aliases, 'nodes/main.tf': 'variable "name" {}' }, {}, 'terrace-modules-');
  origin.runGit('init', '-q');
  origin.runGit('add', '.');
  origin.runGit('commit', '-qm', 'Modules');
  origin.runGit('tag', 'v2.0.0');
  origin.runGit('rm', '-qr', 'terraform/nodes');
  origin.runGit('commit', '-qm', 'Drop one');
  origin.runGit('tag', 'v3.0.0');
  repository = pathToFileURL(origin.root).href;

  registry = createServer(({ url }, response) => {
    if (url.endsWith('/versions')) response.end(JSON.stringify({ modules: [{ versions: [{ version: '5.1.0' }] }] }));
    else response.writeHead(204, { 'x-terraform-get': `git::${repository}//terraform/nodes?ref=v2.0.0` }).end();
  });
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  const services = `"modules.v1" = "http://127.0.0.1:${registry.address().port}/"`;
  origin.write({ rc: `host "registry.terraform.io" {\n  services = {\n    ${services}\n  }\n}\n` });
  env = { TF_CLI_CONFIG_FILE: origin.getPath('rc'), GIT_ALLOW_PROTOCOL: 'file' };
});
afterAll(() => registry.close());

const renderGitModule = (name, ref) =>
  `module "${name}" {\n  source = "git::${repository}//terraform/${name}?ref=${ref}"\n}\n`;
const renderRegistryModule = (version) => `module "vpc" {\n  source  = "acme/vpc/aws"\n  version = "${version}"\n}\n`;
const buildFiles = (ref) => ({
  'infra/main.tf': renderGitModule('infra', ref),
  'nodes/main.tf': renderGitModule('nodes', ref),
});
const readContents = (tree) => Object.fromEntries(Object.keys(buildFiles()).map((name) => [name, tree.read(name)]));

test('a tag that exists is set in the selected components only', async () => {
  const tree = makeTree({ ...buildFiles('v1'), 'custom/main.tf': renderGitModule('nodes', 'v1') }, env);
  const { stderr } = await tree.runOrThrow('all set_mod_version v2.0.0');
  expect(stderr).toMatch(/is now at v2\.0\.0\n.*\n +terraform\/infra\/main\.tf +infra +v1\n/);
  expect([readContents(tree), tree.read('custom/main.tf')]).toEqual([
    buildFiles('v2.0.0'),
    renderGitModule('nodes', 'v1'),
  ]);
});

test.each([
  ['does not exist', 'v9'],
  ['lacks one of the modules', 'v3.0.0'],
])('a tag that %s changes no file', async (_, tag) => {
  const tree = makeTree(buildFiles('v1'), env);
  const { code, stderr } = await tree.runTerrace(`all set_mod_version ${tag}`);
  expect(stderr).toMatch(new RegExp(`^Error: Nothing was changed, because .* ${tag} could not be fetched\\.`));
  expect([code, readContents(tree)]).toEqual([1, buildFiles('v1')]);
});

test('an unparsable file prevents every edit', async () => {
  const tree = makeTree({ ...buildFiles('v1'), 'nodes/more.tf.json': '\ufeff{}' }, env);
  expect((await tree.runTerrace('all set_mod_version v2.0.0')).stderr).toContain(
    'more.tf.json starts with a byte order mark',
  );
  expect(readContents(tree)).toEqual(buildFiles('v1'));
});

test('the version check can be skipped, and a symlink is preserved', async () => {
  const tree = makeTree({ ...buildFiles('v1'), 'cluster/main.tf': '' }, env);
  symlinkSync('../infra/main.tf', tree.getPath('cluster/shared.tf'));
  await tree.runOrThrow('all set_mod_version v8 --skip-version-check');
  expect(readContents(tree)).toEqual(buildFiles('v8'));
  await tree.runOrThrow('all set_mod_version v9.1', { MOD_VALIDATION_OFF: 'true' });
  expect([readContents(tree), lstatSync(tree.getPath('cluster/shared.tf')).isSymbolicLink()]).toEqual([
    buildFiles('v9.1'),
    true,
  ]);
});

describe('with several sources', () => {
  const createMixedTree = () => makeTree({ ...buildFiles('v1'), 'infra/vpc.tf': renderRegistryModule('4.0.0') }, env);

  test('module-source is required, and the version is checked with the registry', async () => {
    const tree = createMixedTree();
    const setVersion = (args) => tree.runTerrace(`all set_mod_version ${args}`);
    expect((await setVersion('5.1.0')).stderr).toMatch(
      /^Error: There are several module sources\. .*, acme\/vpc\/aws\.\n$/,
    );
    expect((await setVersion('5.2.0 --module-source acme/vpc/aws')).stderr).toContain('5.2.0 could not be fetched');
    expect(await setVersion('v5.1.0 --module-source acme/vpc/aws')).toMatchObject({ code: 0 });
    expect([readContents(tree), tree.read('infra/vpc.tf')]).toEqual([buildFiles('v1'), renderRegistryModule('5.1.0')]);
  });

  const runWithPrompt = (tree, prompt) => {
    const rawOptions = {
      component: 'all',
      command: 'set_mod_version',
      argument: '5.1.0',
      'working-directory': tree.getPath(),
    };
    const runtime = { emit() {}, signal: new AbortController().signal, env: { ...process.env, ...env }, prompt };
    return executeCommand(parseOptions(rawOptions), runtime);
  };

  test('a terminal prompts for the source', async () => {
    const tree = createMixedTree();
    await runWithPrompt(tree, async (question) => /(\d)\. acme\/vpc\/aws\n/.exec(question)[1]);
    expect([readContents(tree), tree.read('infra/vpc.tf')]).toEqual([buildFiles('v1'), renderRegistryModule('5.1.0')]);
  });

  test('a file that is edited during the prompt is not overwritten', async () => {
    const tree = createMixedTree();
    const { commandResult } = await runWithPrompt(tree, async () => {
      tree.write({ 'infra/vpc.tf': '# Mine' });
      return 'acme/vpc/aws';
    });
    expect([commandResult.diagnostics[0].summary, tree.read('infra/vpc.tf')]).toEqual([
      expect.stringContaining('edited meanwhile'),
      '# Mine',
    ]);
  });
});
