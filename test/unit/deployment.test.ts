import { execFileSync } from 'node:child_process';
import { readDeployment } from '../../src/deployment/read-deployment.ts';
import { evaluate } from '../../src/deployment/hcl/evaluate.ts';
import { normalizeHcl, parseHcl } from '../../src/deployment/hcl/syntax.ts';
import { makeTree } from '../support/tree.ts';

test('evaluates constant expressions as Terraform does', () => {
  const expressions = [
    String.raw`" a\t\"b\" \u00e9 😀 $${'$'}{x} %%{y} \\n "`,
    '{ a = [1, 2.5, true, null], "b c" : "${"x"}-${1}", ("d") = {} }',
    '[1e3, 2E+2, 1.5e-1, "1e3"]',
    'format("%s/%d", "a", 3)',
    'join("/", ["a", dirname("b/c"), basename("d/e")])',
    'merge({ a = 1 }, { b = 2 })["b"]',
    '["${1}", "${[true]}", -2, [[3]].0[0], { true = 1, null = 2 }]',
    '"a  ${~ "b" ~}  c $$${d} ${/* e */ 1}"',
    '(false ? "a" : "b")',
  ];
  const text = `[${expressions.join(', ')}]`;
  const stdout = execFileSync('terraform', ['console'], {
    cwd: makeTree({}).root,
    input: `base64encode(jsonencode(${text}))`,
    encoding: 'utf8',
  });
  expect(evaluate(parseHcl(`v = ${text}\n`).attributes.get('v'))).toEqual(
    JSON.parse(Buffer.from(stdout, 'base64').toString()),
  );
});

test('normalization ignores only whitespace and comments outside strings', () => {
  const normalize = (text) => normalizeHcl(parseHcl(text));
  const original = normalize('a = "x y"\nb = <<E\n z\nE\n');
  expect(normalize('\r\n# note\r\na   =   "x y" // more\r\nb = <<E\r\n z\r\nE\r\n')).toBe(original);
  for (const other of ['a = "x  y"\nb = <<E\n z\nE\n', 'a = " x y"\nb = <<E\n z\nE\n', 'a = "x y"\nb = <<E\nz\nE\n']) {
    expect(normalize(other)).not.toBe(original);
  }
});

const renderRemoteState = (body, name = 'up') => `data "terraform_remote_state" "${name}" {\n${body}\n}\n`;
const renderLocalRead = (path, name) => renderRemoteState(`backend = "local"\nconfig = { path = ${path} }`, name);
const renderS3Read = (key, bucket = 'b') =>
  renderRemoteState(`backend = "s3"\nconfig = { bucket = "${bucket}", key = ${key} }`);
const buildS3BackendFiles = (name, key) => ({
  [`${name}/backend.tf`]: `terraform {\n  backend "s3" {\n bucket = "b"\n${key ? `key = "${key}"` : ''}\n}\n}`,
});
const renderHcpBackend = (block, name) =>
  `terraform {\n${block} {\norganization = "o"\nworkspaces { name = "${name}" }\n}\n}`;

test.each([
  ['a relative path', { 'a/main.tf': renderLocalRead('"../y.tfstate"') }, ['y']],
  [
    'a local and abspath',
    { 'a/main.tf': `locals { p = abspath("\${path.root}/../y.tfstate") }\n${renderLocalRead('local.p')}` },
    ['y'],
  ],
  [
    'a variable from the tfvars',
    {
      'a/main.tf': `variable "up" { default = "y" }\n${renderLocalRead('"../${var.up}.tfstate"')}`,
      'a.tfvars': 'up = "z"',
    },
    ['z'],
  ],
  ['an unknown directory', { 'a/main.tf': renderLocalRead('"${pathexpand("~")}/y.tfstate"') }, ['y']],
  ["an unknown path and a component's name", { 'a/main.tf': renderLocalRead('pathexpand("~")', 'z') }, ['z']],
  ["another deployment's state", { 'a/main.tf': renderLocalRead('"../../other/y.tfstate"', 'y') }, []],
  [
    'a block with count = 0',
    { 'a/main.tf': renderRemoteState('count = 0\nbackend = "local"\nconfig = { path = "../y.tfstate" }') },
    [],
  ],
  [
    'a module whose source comes from a variable',
    {
      'a/main.tf': 'variable "m" {}\nmodule "m" { source = "./${var.m}" }\nmodule "n" { source = "./${lower("N")}" }',
      'a/prod/main.tf': renderLocalRead('"../z.tfstate"'),
      'a.tfvars': 'm = "prod"',
    },
    ['z'],
  ],
  ['a comment', { 'a/main.tf': `/*\n${renderLocalRead('"../y.tfstate"')}*/` }, []],
  [
    "the user's override file",
    {
      'a/main.tf': renderLocalRead('"../y.tfstate"'),
      'a/my_override.tf': renderRemoteState('config = { path = "../z.tfstate" }'),
    },
    ['z'],
  ],
  [
    'a .tofu file, which only OpenTofu reads',
    { 'a/main.tf': renderLocalRead('"../y.tfstate"'), 'a/main.tofu': renderLocalRead('"../z.tfstate"') },
    ['y'],
    ['z'],
  ],
  [
    'an S3 key',
    {
      'a/main.tf': renderS3Read('"env/z"'),
      ...buildS3BackendFiles('y', 'env/y'),
      ...buildS3BackendFiles('z', 'env/z'),
    },
    ['z'],
  ],
  [
    'the same key in another bucket',
    { 'a/main.tf': renderS3Read('"env/z"', 'other'), ...buildS3BackendFiles('z', 'env/z') },
    [],
  ],
  [
    'a key from backend-config',
    {
      'a/main.tf': renderS3Read('"env/z"'),
      ...buildS3BackendFiles('y', 'env/y'),
      ...buildS3BackendFiles('z'),
      'z/prod.hcl': 'key = "env/z"',
      'terrace.yml': 'components: { z: { backend-config: [prod.hcl] } }',
    },
    ['z'],
  ],
  [
    'a workspace of HCP Terraform',
    {
      'a/main.tf': renderRemoteState(
        'backend = "remote"\nconfig = { organization = "o", workspaces = { name = "prod-z" } }',
      ),
      'y/main.tf': renderHcpBackend('backend "remote"', 'prod-y'),
      'z/main.tf': renderHcpBackend('cloud', 'prod-z'),
    },
    ['z'],
  ],
])('derives dependencies from %s', async (_name, files, expectedNeeds, expectedTofuNeeds = expectedNeeds) => {
  const tree = makeTree({ 'y/main.tf': '', 'z/main.tf': '', ...files });
  for (const [tool, expected] of [
    ['terraform', expectedNeeds],
    ['tofu', expectedTofuNeeds],
  ]) {
    const { components } = readDeployment(tree.getPath(), {
      tool,
      variables: { env: {}, files: [], pairs: [] },
      backendConfig: [],
    });
    expect(components.find(({ name }) => name === 'a').needs).toEqual(expected);
  }
});
