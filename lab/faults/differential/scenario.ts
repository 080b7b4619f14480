// Generates a tree and a sequence of edits from a seed.
import { createSeededRandom } from '../state.ts';
import { defects } from './defects.ts';
import { features } from './features.ts';
import { type ComponentModel, renderSources, type TreeModel } from './sources.ts';

export interface Step {
  /** `apply_plan` is preceded by `plan_out`. */
  command: 'apply' | 'apply_plan' | 'validate' | 'destroy';
  /** Component names, in dependency order. */
  selection: string[];
  edits: string[];
  hasDefect: boolean;
  sources: Record<string, string>;
}

export interface Scenario {
  tree: TreeModel;
  /** The value of TF_CLI_ARGS. */
  globalArguments?: string;
  steps: Step[];
  /** The names of the features that occur, for the report. */
  labels: Set<string>;
}

const VARIABLES_FILES = [
  ...Array<string>(10).fill('N.tfvars'),
  ...['N.tfvars.json', 'N.tfvars.json'],
  ...['N/terraform.tfvars', 'N/terraform.tfvars', 'N/prod.auto.tfvars', 'N/prod.auto.tfvars.json'],
  ...['../prod.tfvars', '../prod.hcl', '../prod', '../prod.json'],
];
const BACKEND_FILES = ['main', 'main', 'state.tf.json', 'backend_override.tf', 'backend_override.tf.json'];
const GLOBAL_ARGUMENTS = ['-input=false', '-compact-warnings', '-no-color', '-lock-timeout=5s', '-var=release=global'];

function createRandom(seed: number) {
  const drawNumber = createSeededRandom('differential', seed);
  return {
    drawBoolean: (probability: number) => drawNumber() < probability,
    drawItem: <const T>(items: readonly T[]) => items[Math.floor(drawNumber() * items.length)],
  };
}

type Random = ReturnType<typeof createRandom>;

function drawFeature({ drawItem }: Random, tool: TreeModel['tool']): string {
  const supported = Object.entries(features).filter(([, feature]) => (feature.tool ?? tool) === tool);
  return drawItem(supported.flatMap(([name, { usesProvider }]) => (usesProvider ? [name] : [name, name])));
}

function generateTree(random: Random): TreeModel {
  const { drawBoolean, drawItem } = random;
  const tool = drawBoolean(0.15) ? 'tofu' : 'terraform';
  const allNames = drawBoolean(0.7) ? ['infra', 'cluster', 'nodes'] : ['network', 'database', 'app'];
  const names = allNames.slice(0, drawItem([1, 1, 1, 1, 1, 1, 2, 2, 2, 3]));
  const components = names.map((name, index): ComponentModel => {
    const featureNames = Array.from({ length: drawItem([1, 2, 3]) }, () => drawFeature(random, tool));
    return {
      name,
      extension: drawBoolean(0.35) ? '.tf.json' : '.tf',
      encoding: drawItem(['LF', 'LF', 'LF', 'LF', 'CRLF', 'BOM']),
      backendFile: drawBoolean(0.2) ? drawItem(BACKEND_FILES) : undefined,
      link: drawItem(['literal', 'literal', 'local value', 'child module']),
      scriptRevision: index < names.length - 1 && drawBoolean(0.2) ? 0 : undefined,
      variablesRevision: 0,
      revisions: Object.fromEntries(featureNames.map((feature) => [feature, 0])),
    };
  });
  return { tool, variablesFile: drawItem(VARIABLES_FILES), components };
}

/** Mutates `tree`, and returns the label of the edit. */
function applyEdit(random: Random, tree: TreeModel): string {
  const { drawBoolean, drawItem } = random;
  const component = drawItem(tree.components);
  const { revisions } = component;
  const names = Object.keys(revisions);
  if (component.scriptRevision !== undefined && drawBoolean(0.6)) {
    component.scriptRevision++;
    return 'change the content of a local_file';
  }
  const pending = names.filter((name) => features[name].transition && revisions[name] === 0);
  if (pending.length > 0 && drawBoolean(0.8)) {
    const name = drawItem(pending);
    revisions[name]++;
    return features[name].transition as string;
  }
  const kind = names.length === 0 ? 'add' : drawItem(['add', 'remove', 'change', 'change', 'variables', 'variables']);
  if (kind === 'variables') component.variablesRevision += drawItem([1, 2]);
  if (kind === 'add') revisions[drawFeature(random, tree.tool)] ??= 0;
  if (kind === 'change') revisions[drawItem(names)]++;
  if (kind === 'remove') delete revisions[drawItem(names)];
  return kind === 'variables' ? 'change variables' : `${kind} a feature`;
}

/** Mutates `tree`, and returns the label of the defect. */
function injectDefect({ drawItem }: Random, tree: TreeModel): string {
  const component = drawItem(tree.components);
  const names = Object.entries(defects)
    .filter(([, defect]) => !tree.variablesFile.endsWith('.json') || !defect.editVariables || defect.editJsonVariables)
    .map(([name]) => name);
  const frequent = names.filter((name) => /tags|quote|provisioner/.test(name));
  component.defect = drawItem([...names, ...frequent, ...frequent]);
  if (component.defect === 'failing provisioner')
    component.revisions.provisioner = (component.revisions.provisioner ?? 0) + 1;
  return component.defect;
}

function listLabels({ tool, variablesFile, components }: TreeModel): string[] {
  return [
    `tool: ${tool}`,
    `components: ${components.length}`,
    `variables file: ${variablesFile}`,
    ...components.flatMap(({ extension, encoding, backendFile, link, scriptRevision, revisions }, index) => [
      `syntax: ${extension}`,
      `encoding: ${encoding}`,
      ...(backendFile ? [`http backend: ${backendFile}`] : []),
      ...(index > 0 ? [`remote state: ${link}`] : []),
      ...(scriptRevision === undefined ? [] : ['feature: local_file that is read downstream']),
      ...Object.keys(revisions).map((name) => `feature: ${name}`),
    ]),
  ];
}

export function generateScenario(seed: number): Scenario {
  const random = createRandom(seed);
  const { drawBoolean, drawItem } = random;
  const tree = generateTree(random);
  const names = tree.components.map(({ name }) => name);
  const globalArguments = drawBoolean(0.15) ? drawItem(GLOBAL_ARGUMENTS) : undefined;
  const labels = new Set(globalArguments ? ['feature: TF_CLI_ARGS'] : []);
  const stepCount = drawItem([2, 2, 3, 3, 4]);
  let isDeployed = false;

  const steps = Array.from({ length: stepCount }, (_, index): Step => {
    for (const component of tree.components) delete component.defect;
    const editCount = index === 0 ? 0 : drawItem([1, 1, 1, 2]);
    const edits = Array.from({ length: editCount }, () => `edit: ${applyEdit(random, tree)}`);
    const hasDefect = drawBoolean(index === 0 ? 0.1 : 0.3);
    if (hasDefect) edits.push(`defect: ${injectDefect(random, tree)}`);
    const isDestroy = isDeployed && index === stepCount - 1 && drawBoolean(0.2);
    const command = isDestroy ? 'destroy' : drawBoolean(0.08) ? 'validate' : drawBoolean(0.3) ? 'apply_plan' : 'apply';
    const selection = isDeployed && !isDestroy && drawBoolean(0.3) ? [drawItem(names)] : names;
    isDeployed ||= !hasDefect && command !== 'validate';
    if (selection.length < names.length) labels.add('command: one component of several');
    for (const label of [...listLabels(tree), ...edits, `command: ${command}`]) labels.add(label);
    return { command, selection, edits, hasDefect, sources: renderSources(tree) };
  });
  return { tree, globalArguments, steps, labels };
}
