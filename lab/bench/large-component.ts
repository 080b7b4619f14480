// Compares commands with tf.sh on one very large component, where the extra processes for policy checks cost most.
import { createTree } from '../tree.ts';
import type { LargeDeployment } from './large-trees.ts';
import { type Benchmark, type Measurement, measureInterleaved } from './measure.ts';
import { buildFileFlags, runTerraformOrThrow } from './baselines.ts';

const components = ['infra', 'cluster'];

const jobs = [
  { name: 'all plan, no changes', command: 'plan', tfShArgs: ['plan'], changed: [] },
  { name: 'all plan, the large component changes', command: 'plan', tfShArgs: ['plan'], changed: components },
  {
    name: 'all apply, the small component changes',
    command: 'apply',
    tfShArgs: ['apply', '-auto-approve'],
    changed: ['cluster'],
  },
  { name: 'all refresh', command: 'refresh', tfShArgs: ['apply', '-refresh-only', '-auto-approve'], changed: [] },
];

export function createLargeBenchmark({ files, setUp }: LargeDeployment): Benchmark {
  return async (rounds) => {
    const tree = createTree(files);
    try {
      await setUp(tree);
      const paths = components.flatMap((name) => [`${name}.tfvars`, `${name}.tfstate`]);
      const appliedFiles = Object.fromEntries(paths.map((path) => [path, tree.read(path)]));
      const measurements: Measurement[] = [];
      for (const { name, command, tfShArgs, changed } of jobs) {
        const changedFiles = Object.fromEntries(changed.map((component) => [`${component}.tfvars`, 'round = 2\n']));
        const before = () => tree.write({ ...appliedFiles, ...changedFiles });
        async function runTfSh() {
          for (const component of components)
            await runTerraformOrThrow(tree, component, [
              ...tfShArgs,
              '-input=false',
              ...buildFileFlags(tree, component),
            ]);
        }
        const runTerrace = () => tree.runOrThrow(['all', command]);
        const [baseline, seconds] = await measureInterleaved(
          rounds,
          { before, run: runTfSh },
          { before, run: runTerrace },
        );
        measurements.push({ name, baseline: ['tf.sh', baseline], seconds });
      }
      return measurements;
    } finally {
      tree.remove();
    }
  };
}
