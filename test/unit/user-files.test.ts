import { spawnSync } from 'node:child_process';
import { readDeployment } from '../../src/deployment/read-deployment.ts';
import { requireOwnTfvars } from '../../src/deployment/variables.ts';
import { readVariablesFile } from '../../src/deployment/variables-file.ts';
import { makeTree } from '../support/tree.ts';

const encodeLatin1 = (text) => Buffer.from(text, 'latin1');
const readTestDeployment = (files, env = {}) =>
  readDeployment(makeTree({ 'a/main.tf': '', ...files }).getPath(), {
    tool: 'terraform',
    variables: { env, files: [], pairs: [] },
    backendConfig: [],
  });

/** Returns the value of `var.v` in the real Terraform, or `undefined` if it reports an error. */
function evaluateWithTerraform(directory, flags = [], env = {}) {
  const input = 'base64encode(jsonencode(var.v))';
  const options = { cwd: directory, input, encoding: 'utf8', env: { ...process.env, ...env } };
  const { stdout, stderr } = spawnSync('terraform', ['console', ...flags], options);
  return stderr ? undefined : JSON.parse(Buffer.from(stdout, 'base64').toString());
}

test.each([
  ['CRLF and a BOM', { 'a.tfvars': '\ufeff# café\r\nv = { k = "Zoë",\r\n  l = [1, 2] }\r\n' }],
  ['a Latin-1 comment', { 'a.tfvars': encodeLatin1('# café\nv = "a"') }],
  ['a heredoc with CRLF', { 'a.tfvars': 'v = <<E\r\na\r\nE\r\n' }],
  ['an indented heredoc', { 'a.tfvars': 'v = <<-E\n    a\n\n      ${"b"} $${c}\n    ${~ 1 ~}  \n  E\n' }],
  ['a heredoc that starts with an interpolation', { 'a.tfvars': 'v = <<-E\n${1}\n  b \\n\n  E\n' }],
  ['a negative number', { 'a.tfvars': 'v = -1e3' }],
  [
    'a JSON default, which is not a template',
    {
      'a.tfvars': '#',
      'a/main.tf': '',
      'a/v.tf.json': '{"variable": {"v": {"default": {"${k}": "$${a} ${b:c} %{\\b", "//": 1}}}}',
    },
  ],
  ['an unquoted 1.30', { 'a.tfvars': 'v = 1.30' }],
  ['JSON with CR', { 'a.tfvars.json': '{\r"v": 1.30\r}' }],
  [
    'null for a non-nullable variable',
    { 'a.tfvars': 'v = null', 'a/main.tf': 'variable "v" {\ndefault = 2\nnullable = false\n}' },
  ],
  ['an untyped variable from the environment', { 'a.tfvars': '#' }, { TF_VAR_v: '[1]' }],
  [
    'a variable of type any from the environment',
    { 'a.tfvars': '#', 'a/main.tf': 'variable "v" { type = any }' },
    { TF_VAR_v: '[1]' },
  ],
  ['code in a file that starts with #', { 'a.tfvars': 'v = 1', 'a/main.tf': '', 'a/#v.tf': 'variable "v" {}' }],
  ['code in a JSON list', { 'a.tfvars': 'v = 1', 'a/main.tf': '', 'a/v.tf.json': '[{"variable": {"v": {}}}]' }],
  [
    'automatic files',
    { 'a.tfvars': '#', 'a/terraform.tfvars.json': '{"v": 1}', 'a/Z.auto.tfvars': 'v = 2', 'a/b.auto.tfvars': 'v = 3' },
    { TF_VAR_v: '4' },
  ],
])('a variable has the value that Terraform gives it: %s', (_name, files, env = {}) => {
  const [component] = readTestDeployment({ 'a/main.tf': 'variable "v" {}', ...files }, env).components;
  const expected = evaluateWithTerraform(component.directory, [`-var-file=${requireOwnTfvars(component)}`], env);
  expect(expected).toBeDefined();
  expect(component.variables.declared.get('v').values.at(-1)).toEqual(expected);
  expect(component.variables.files.filter(({ problem }) => problem)).toEqual([]);
});

test.each([
  ['a.tfvars', 'v = 1\rw = 2\r', 'end in CR alone'],
  ['a.tfvars', '# Values\rv = 1\r', 'end in CR alone'],
  ['main.tf', 'locals {\r}\r', 'end in CR alone'],
  ['a.tfvars', encodeLatin1('v = "Zoë"'), 'is not UTF-8'],
  ['a.tfvars.json', encodeLatin1('{"v": "Zoë"}'), 'is not UTF-8'],
  ['a.tfvars.json', '[{"v": 1}]', 'must be one JSON object'],
  ['a.tfvars', '\nvariable "v" {}', 'line 2: a variables file sets variables'],
  ['a.tfvars', '\ntags {\n}', 'line 2: a variables file cannot contain a block'],
  ['prod.hcl', 'v = "hunter2', 'line 1: Unterminated string'],
  ['prod', '\nv = hunter2', 'line 2: a variables file takes no references'],
  ['prod.tf', 'v = [for x in [1] : x]\nw = [for x in [1] : hunter2]', 'line 2: a variables file takes no references'],
  ['prod.txt', 'v = "%{ for x in x }%{ endfor }"', 'line 1: a variables file takes no references'],
  ['prod.json', '{"v": 1,\n"v": "hunter2"}', 'line 2: this key is already set'],
  ['prod.json', '{"v": [{"k": 1,\n"k": 2}]}', 'line 2: this key is already set'],
])('%s with %j is rejected without quoting a value', (name, content, message) => {
  const { problem } = readVariablesFile(makeTree({ [name]: content }).getPath(name));
  expect(problem.message).toContain(message);
  expect(problem.message).not.toContain('hunter2');
});

test.each([
  'v = 1\nv = 2',
  'v = 1 w = 2',
  'v = { a = 1 b = 2 }',
  'v =\n  1',
  'v = "a\nb"',
  'v = 1.30.1',
  'v = 1\r\r\n',
  '\ufeff\ufeffv = 1',
])('%j is rejected before any plan, and Terraform also rejects it', (text) => {
  const path = makeTree({ 'a.tfvars': text }).getPath('a.tfvars');
  expect(readVariablesFile(path).problem.message).toContain('a.tfvars');
  expect(String(spawnSync('terraform', ['fmt', '-no-color', '-write=false', path]).stderr)).toContain('Error: ');
});

test.each(['A.tfvars', 'a.tfvars.txt'])('the error for a missing a.tfvars suggests %s', (name) => {
  const tfvarsFiles = ['a.tfvars', 'a.tfvars.json'].map(makeTree({ [name]: '#' }).getPath);
  expect(() => requireOwnTfvars({ tfvarsFiles })).toThrow(`Check the name of ${name}.`);
});

test.each(['\n', '\r\n', '\r'])('terrace.yml with a BOM, accents and %j', (lineEnding) => {
  const text = ['\ufeff# Réglages', 'state: git', 'redact:', '  - Zoë', ''].join(lineEnding);
  expect(readTestDeployment({ 'terrace.yml': text }).settings).toEqual({ state: 'git', redact: ['Zoë'] });
});

test.each([
  [encodeLatin1('# Réglages\nredact: [Zoë]'), 'line 2: this is not UTF-8'],
  [Buffer.from('\ufeffstate: git', 'utf16le'), 'looks like UTF-16'],
  ['state: git\n---\n', 'line 2: --- starts a second document'],
  ['all: [1.30]', 'all[0] must be a quoted string'],
  ['State: git', 'Did you mean "state"?'],
  ['components: { a: { parallelism: "5" } }', 'must be a number without quotes'],
])('terrace.yml with %s is rejected with its cause', (content, message) => {
  expect(() => readTestDeployment({ 'terrace.yml': content })).toThrow(message);
});
