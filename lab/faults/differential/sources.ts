// Renders the model of a tree as the files of a deployment.
import { defects } from './defects.ts';
import { buildLogCommand, createResource, features, type Fragment } from './features.ts';
import {
  type Block,
  createBlock,
  createExpression,
  createReference,
  renderAttributes,
  renderHcl,
  renderJson,
} from './syntax.ts';

/** Replaced with the address of an http backend when the files are written. */
export const BACKEND_URL = '@BACKEND_URL@';

export interface ComponentModel {
  name: string;
  extension: '.tf' | '.tf.json';
  encoding: 'LF' | 'CRLF' | 'BOM';
  /** The file that declares an http backend. `main` is the component's main file. */
  backendFile?: string;
  /** How it reads the state of the previous component. */
  link: 'literal' | 'local value' | 'child module';
  /** The revision of a local_file whose path it outputs. The next component reads that file. */
  scriptRevision?: number;
  variablesRevision: number;
  /** The revision of each feature that it has. */
  revisions: Record<string, number>;
  defect?: string;
}

export interface TreeModel {
  tool: 'terraform' | 'tofu';
  /** Relative to the deployment. `N` stands for a component's name; without it, the components share the file. */
  variablesFile: string;
  components: ComponentModel[];
}

export const getVariablesPath = ({ variablesFile }: TreeModel, name: string) => variablesFile.replace('N', name);

function buildBase({ backendFile, name, scriptRevision }: ComponentModel): Fragment[] {
  const backend = [createBlock('terraform', {}, createBlock('backend http', { address: `${BACKEND_URL}/${name}` }))];
  const blocks = [
    createBlock('variable release', { type: createReference('string'), default: 'default' }),
    createBlock('variable tags', { default: {} }),
    createResource('base', { triggers_replace: '${var.release}-${length(var.tags) > 0}' }),
    createResource('tag', { for_each: createExpression('var.tags'), input: createExpression('each.value') }),
    createBlock('output id', { value: createExpression('terraform_data.base.id') }),
    createBlock('output tags', { value: createExpression('var.tags') }),
  ];
  const script = [
    createBlock('resource local_file script', {
      filename: `\${path.cwd}/generated/${name}.sh`,
      content: buildLogCommand(`script-${scriptRevision}`),
    }),
    createBlock('output script', { value: `\${path.cwd}/generated/${name}.sh` }),
  ];
  return [
    { blocks: scriptRevision === undefined ? blocks : [...blocks, ...script] },
    backendFile === 'main' ? { blocks: backend } : { files: backendFile ? { [backendFile]: backend } : {} },
  ];
}

function buildLink({ link, extension }: ComponentModel, upstream: ComponentModel): Fragment[] {
  const [backend, key, location] = upstream.backendFile
    ? ['http', 'address', `${BACKEND_URL}/${upstream.name}`]
    : ['local', 'path', `${link === 'literal' ? '' : '${path.root}/'}../${upstream.name}.tfstate`];
  const config = { [key]: link === 'literal' ? location : createExpression('local.location') };
  const reader = [
    createBlock('locals', { location }),
    createBlock('data terraform_remote_state upstream', { backend, config }),
  ];
  const outputs = createExpression('data.terraform_remote_state.upstream.outputs');
  const source: Fragment =
    link === 'child module'
      ? {
          files: { [`reader/main${extension}`]: [...reader, createBlock('output values', { value: outputs })] },
          blocks: [
            createBlock('module reader', { source: './reader' }),
            createBlock('locals', { upstream: createExpression('module.reader.values') }),
          ],
        }
      : { blocks: [...reader, createBlock('locals', { upstream: outputs })] };
  const consumer = createResource('consumer', {
    input: createExpression('local.upstream.tags'),
    triggers_replace: createExpression('local.upstream.id'),
  });
  const installer = createResource(
    'installer',
    {
      count: createExpression('fileexists(local.upstream.script) ? 1 : 0'),
      triggers_replace: createExpression('filemd5(local.upstream.script)'),
    },
    createBlock('provisioner local-exec', { command: 'sh "${local.upstream.script}"' }),
  );
  return [source, { blocks: upstream.scriptRevision === undefined ? [consumer] : [consumer, installer] }];
}

function renderVariables({ variablesRevision: revision, defect }: ComponentModel, path: string): string {
  // Odd revisions change only `tags`, whose planned values are known downstream.
  const values = { release: `release-${Math.floor(revision / 2)}`, tags: { a: 'a', [`b${revision % 3}`]: 'b' } };
  const { editVariables = String, editJsonVariables = String } = defect ? defects[defect] : {};
  return path.endsWith('.json') ? editJsonVariables(JSON.stringify(values)) : editVariables(renderAttributes(values));
}

function encodeFile(path: string, content: string | Block[], { encoding }: ComponentModel): string {
  const isJson = path.endsWith('.json');
  const text = typeof content === 'string' ? content : isJson ? renderJson(content) : renderHcl(content);
  if (encoding === 'CRLF') return text.replaceAll('\n', '\r\n');
  // Terraform accepts a byte order mark only in HCL syntax.
  return encoding === 'BOM' && !isJson ? `\ufeff${text}` : text;
}

/** File contents by path in the deployment. */
export function renderSources(tree: TreeModel): Record<string, string> {
  const sources: Record<string, string> = {};
  for (const [index, component] of tree.components.entries()) {
    const { name, extension, revisions, defect } = component;
    const fragments = [
      ...Object.entries(revisions).map(([feature, revision]) => features[feature].build(revision, extension)),
      ...buildBase(component),
      ...(index > 0 ? buildLink(component, tree.components[index - 1]) : []),
      defect ? defects[defect] : {},
    ];
    const files = [
      [`main${extension}`, fragments.flatMap(({ blocks = [] }) => blocks)] as const,
      ...fragments.flatMap(({ files = {} }) => Object.entries(files)),
    ];
    for (const [path, content] of files) sources[`${name}/${path}`] = encodeFile(path, content, component);
    const path = getVariablesPath(tree, name);
    if (!(path in sources) || defect) sources[path] = encodeFile(path, renderVariables(component, path), component);
  }
  return sources;
}
