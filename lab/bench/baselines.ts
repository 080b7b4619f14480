// Baselines: the Terraform commands that other tools run for the same task, without those tools' overhead.
import type { Tree } from '../tree.ts';

export const components = ['infra', 'cluster', 'nodes'];

export async function runTerraformOrThrow(
  tree: Tree,
  component: string,
  args: string[],
  env?: NodeJS.ProcessEnv,
): Promise<void> {
  const { code, all } = await tree.runTerraform(component, args, env);
  if (code !== 0 && !(code === 2 && args.includes('-detailed-exitcode')))
    throw new Error(`terraform ${args.join(' ')}:\n${all}`);
}

export const buildFileFlags = (tree: Tree, name: string) => [
  `-state=${tree.getPath(name)}.tfstate`,
  `-var-file=${tree.getPath(name)}.tfvars`,
];

/** `tf.sh all init`, then `tf.sh all plan`. */
export async function runTfShInitAndPlan(tree: Tree, env?: NodeJS.ProcessEnv): Promise<void> {
  for (const name of components) await runTerraformOrThrow(tree, name, ['init', '-upgrade'], env);
  for (const name of components)
    await runTerraformOrThrow(tree, name, ['plan', '-input=false', ...buildFileFlags(tree, name)], env);
}

/** dflook/terraform-plan v3, once for each root. It always starts from an empty data directory. */
export async function runDflookPlan(tree: Tree, dataDirectory: string): Promise<void> {
  for (const name of components) {
    const env = { TF_DATA_DIR: `${dataDirectory}/${name}` };
    const planFile = `${dataDirectory}/${name}.plan`;
    const planArgs = [
      'plan',
      '-input=false',
      '-no-color',
      '-detailed-exitcode',
      '-lock-timeout=300s',
      `-out=${planFile}`,
      '-lock=false',
    ];
    const commands = [
      ['version', '-json'],
      ['version'],
      ['init', '-input=false'],
      ['workspace', 'select', 'default'],
      [...planArgs, ...buildFileFlags(tree, name)],
      ['show', '-json', planFile],
    ];
    for (const args of commands) await runTerraformOrThrow(tree, name, args, env);
  }
}
