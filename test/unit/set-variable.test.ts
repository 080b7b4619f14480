import { setVariable } from '../../src/deployment/set-variable.ts';
import { makeTree } from '../support/tree.ts';

const tree = makeTree({});

function editVariable(name, content, path = 'eks.k8s_version') {
  tree.write({ [name]: content });
  return setVariable(tree.getPath(name), path.split('.'), '1.35');
}

// ⟨old|new⟩ marks the only bytes that may change.
const splitVariants = (text) => ['$1', '$2'].map((replacement) => text.replace(/⟨([^|]*)\|([^⟩]*)⟩/, replacement));

test.each([
  ['a plain value', 'eks = {\n  k8s_version   =  ⟨"1.32"|"1.35"⟩ # now\n  other = "1.32"\n}\n'],
  [
    'similar text elsewhere',
    '# k8s_version = "1.1"\nnote = <<T\nk8s_version = "1.2"\nT\neks = { x = { k8s_version = "1.3" }, k8s_version = ⟨"1.32"|"1.35"⟩ }',
  ],
  ['CRLF, a BOM and other scripts', '\uFEFF# Größe 🙂\r\neks = {\r\n  "k8s_version" : ⟨"1.32"|"1.35"⟩\r\n}\r\n'],
  ['a null value', 'eks = { k8s_version = ⟨null|"1.35"⟩ }\n'],
  ['a null object', 'eks = ⟨null|{ k8s_version = "1.35" }⟩\n'],
  [
    'a missing key',
    'eks = { # the cluster⟨|\r\n    k8s_version = "1.35"⟩\r\n    # its name\r\n    name = "a"\r\n}\r\n',
  ],
  ['a missing key on one line', 'eks = {⟨| k8s_version = "1.35",⟩ name = "a" }\n'],
  ['an empty object', 'eks = {⟨| k8s_version = "1.35" ⟩}\n'],
  ['an empty object on two lines', 'eks = {⟨|\n  k8s_version = "1.35"⟩\n}\n'],
  ['a missing variable', '# nothing yet⟨|\neks = { k8s_version = "1.35" }\n⟩'],
])('tfvars with %s', async (_, text) => {
  const [before, after] = splitVariants(text);
  expect(String(editVariable('cluster.tfvars', before))).toBe(after);
  tree.write({ 'cluster.tfvars': after });
  expect((await tree.runTerraform('', ['fmt', '-write=false', 'cluster.tfvars'])).stderr).toBe('');
});

test.each([
  [
    'tabs and CRLF',
    '{\r\n\t"a": "${x} \\/ # y",\r\n\t"eks": {\r\n\t\t"k8s_version":⟨"1.32"|"1.35"⟩, "n": 1.10\r\n\t}\r\n}\r\n',
  ],
  ['a null value', '{"eks":{"k8s_version":⟨null|"1.35"⟩}}'],
  ['a null object', '{"eks": ⟨null|{ "k8s_version": "1.35" }⟩}'],
  ['a missing key', '{\n  "eks": {⟨|\n    "k8s_version": "1.35",⟩\n    "name": "a"\n  }\n}\n'],
  ['a missing variable', '{⟨| "eks": { "k8s_version": "1.35" } ⟩}'],
])('JSON with %s', (_, text) => {
  const [before, after] = splitVariants(text);
  expect(String(editVariable('cluster.tfvars.json', before))).toBe(after);
  expect(JSON.parse(after).eks.k8s_version).toBe('1.35');
});

test('bytes that are not valid UTF-8 are preserved', () => {
  const [before, after] = splitVariants('# Größe\nkube = ⟨"1.32"|"1.35"⟩\n').map((text) => Buffer.from(text, 'latin1'));
  expect(editVariable('cluster.tfvars', before, 'kube')).toEqual(after);
});

test('a variable that is not an object is rejected', () =>
  expect(() => editVariable('cluster.tfvars', 'eks = "prod"\n')).toThrow(
    'has no object in which to set eks.k8s_version',
  ));
