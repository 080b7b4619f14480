import { chmodSync, readdirSync, statSync } from 'node:fs';
import { replaceFiles } from '../../src/base/replace-files.ts';
import { readModule, resolveModuleCalls } from '../../src/deployment/module.ts';
import { parseSource, withRef } from '../../src/deployment/module-versions/source.ts';
import { planVersionChange, applyEdits, findModuleUses } from '../../src/deployment/module-versions/uses.ts';
import { makeTree } from '../support/tree.ts';

test.each([
  ['github.com/acme/eks.git//modules/infra?ref=v1', 'git', 'github.com/acme/eks'],
  ['github.com/acme/eks/modules', 'git', 'github.com/acme/eks'],
  ['git@github.com:acme/eks.git//modules/nodes', 'git', 'github.com/acme/eks'],
  ['git::https://user:secret@github.com/acme/eks?depth=1', 'git', 'github.com/acme/eks'],
  ['git::ssh://git@git.example.com:2222/acme/eks.git', 'git', 'git.example.com:2222/acme/eks'],
  ['git::file:///srv/eks.git//infra', 'git', '/srv/eks'],
  ['acme/eks/aws//modules/nodes', 'registry', 'acme/eks/aws'],
  ['registry.terraform.io/acme/eks/aws', 'registry', 'acme/eks/aws'],
  ['tf.example.com/acme/eks/aws', 'registry', 'tf.example.com/acme/eks/aws'],
  ['../../acme/eks/aws'],
  ['./acme/eks/aws'],
  ['s3::https://s3.amazonaws.com/bucket/eks.zip'],
  ['https://example.com/acme/eks.zip'],
])('%s', (...[source, kind, name]) => expect(parseSource(source)).toEqual(kind && { kind, name }));

test.each([
  ['x.git//a', 'x.git//a?ref=v2%2B1'],
  ['x.git?depth=1', 'x.git?depth=1&ref=v2%2B1'],
  ['x.git?depth=1&ref=release/1&sshkey=k', 'x.git?depth=1&ref=v2%2B1&sshkey=k'],
  ['x.git?ref=v1//modules/a', 'x.git?ref=v2%2B1//modules/a'],
])('a ref is set in %s', (source, expected) => expect(withRef(source, 'v2+1')).toBe(expected));

async function editVersions(files, version = 'v2.0.0') {
  const tree = makeTree(files);
  const directory = tree.getPath('a');
  const uses = findModuleUses([{ directory, module: resolveModuleCalls(readModule(directory, 'tofu'), 'tofu') }]);
  const texts = applyEdits(uses.filter(({ source }) => source).map((use) => planVersionChange(use, version)));
  return Object.fromEntries([...texts].map(([path, text]) => [path.slice(tree.getPath().length + 1), text]));
}

// «old|new» marks the only text that may change.
const selectVariant = (text, groupIndex) => text.replace(/«(.*?)\|(.*?)»/gs, `$${groupIndex}`);
const hcl = `# Größe 🌍 source = "github.com/acme/eks?ref=v1"
module "one" {
\tsource="github.com/acme/eks//infra?ref=«v1|v2.0.0»&depth=1" # ref=v1
  tags = { source = "github.com/acme/eks?ref=v1", version = "1" }
  text = <<EOT
module "no" { source = "github.com/acme/eks?ref=v1" }
EOT
}
module two { source = "git@github.com:acme/eks.git«|?ref=v2.0.0»" }
module "three" {
  version   = "«~> 1.0|2.0.0»"
  source    = "acme/vpc/aws"
}
module "four" {
    source = "acme/vpc/aws" /* a
    b */ // c«|
    version = "2.0.0"»
}
module "computed" {
  source = "github.com/acme/eks?ref=\${var.ref}"
}`;
const json = `{
\t"//": "🌍 github.com/acme/eks?ref=v1",
\t"module": [{
\t\t"one": {"tags": {"source": "x"}, "source" : "github.com/acme/eks?ref=«v1|v2.0.0»\\u0026depth=1"},
\t\t"two": [{"version":"«1.0.0|2.0.0»","source":"acme/vpc/aws"}]
\t}, {"three": {
\t\t"source": "acme/vpc/aws"«|,
\t\t"version": "2.0.0"»
\t}}],
\t"locals": {"big": 12345678901234567890.10, "path": "a\\/b"}
}
`;

const toCrlf = (text) => text.replaceAll('\n', '\r\n');

test.each([
  ['a/main.tf', '', hcl],
  ['a/main.tf', 'with a BOM and CRLF ', `\ufeff${toCrlf(hcl)}`],
  ['a/main.tf.json', '', json],
  ['a/main.tf.json', 'with CRLF ', toCrlf(json)],
])('%s %schanges only in its versions', async (name, _, text) => {
  expect(await editVersions({ [name]: selectVariant(text, 1) })).toEqual({ [name]: selectVariant(text, 2) });
  expect(await editVersions({ [name]: selectVariant(text, 2) })).toEqual({});
});

test("edits the effective argument, and only in the component's directory", async () => {
  const renderModuleCall = (name, body) => `module "${name}" {\n  ${body}\n}\n`;
  const files = {
    'a/z.tf':
      renderModuleCall('m', 'source = "acme/vpc/aws"\n  version = "1.0.0"') +
      renderModuleCall('in', 'source = "./in"') +
      renderModuleCall('out', 'source = "../out"'),
    'a/override.tf': renderModuleCall('m', 'version = "1.1.0"'),
    'a/in/main.tf': renderModuleCall('m', 'source = "github.com/acme/eks"'),
    'out/main.tf': renderModuleCall('m', 'source = "github.com/acme/eks"'),
  };
  expect(await editVersions(files)).toEqual({
    'a/override.tf': renderModuleCall('m', 'version = "2.0.0"'),
    'a/in/main.tf': renderModuleCall('m', 'source = "github.com/acme/eks?ref=v2.0.0"'),
  });
});

test.each([
  [
    'module "m" { source = "acme/vpc/aws" }',
    '2.0.0',
    /Cannot add a version to module "m" in .*: its source is not on a separate line/,
  ],
  ['module "m" {\nsource = "acme/vpc/aws"\n}', 'main', /is not a registry version/],
  ['module "m" { source = "github.com/acme/eks" }', 'v1" }', /is not a git ref/],
  [Buffer.from('# é\nmodule "m" { source = "github.com/acme/eks" }', 'latin1'), 'v1', /is not UTF-8/],
])('%s is not set to %s', async (text, version, message) => {
  await expect(editVersions({ 'a/main.tf': text }, version)).rejects.toThrow(message);
});

test('files are replaced atomically as a set, and keep their modes', () => {
  const tree = makeTree({ one: 'old', two: 'old' });
  chmodSync(tree.getPath('one'), 0o664);
  const buildContents = (...names) => new Map(names.map((name) => [tree.getPath(name), 'new']));
  expect(() => replaceFiles(buildContents('one', 'gone', 'two'))).toThrow(/ENOENT/);
  expect([readdirSync(tree.getPath()), tree.read('one')]).toEqual([['one', 'two'], 'old']);
  replaceFiles(buildContents('one', 'two'));
  expect([tree.read('one'), tree.read('two'), statSync(tree.getPath('one')).mode & 0o777]).toEqual([
    'new',
    'new',
    0o664,
  ]);
});
