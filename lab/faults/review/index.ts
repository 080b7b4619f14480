// The review campaign: after an edit, `apply_plan` either refuses or has the effects of the reviewed plan file.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { entryPath } from '../../paths.ts';
import { createWorkspace, type Workspace } from '../differential/workspace.ts';
import { generateScenario, neutralEdits } from './scenario.ts';
import { renderTree } from './sources.ts';

const writeSources = (workspace: Workspace, sources: Record<string, string>) =>
  workspace.prepareStep({ command: 'apply', selection: ['app'], edits: [], hasDefect: false, sources });

/** Runs bare Terraform on the state and variables that Terrace uses. */
async function runTerraform({ disk, runCommand }: Workspace, command: string, ...args: string[]): Promise<void> {
  const state = command === 'init' ? [] : ['-state=../app.tfstate'];
  const { succeeded, output } = await runCommand(['terraform', command, ...state, ...args], {}, disk.getPath('app'));
  if (!succeeded) throw new Error(`terraform ${command} failed:\n${output}`);
}

const VARIABLES_FLAG = '-var-file=../app.tfvars';

const runTerrace = ({ runCommand }: Workspace, command: string) =>
  runCommand([process.execPath, entryPath, 'app', command], {});

/** The commands that have run, and each resource's value and whether it still is the object in `priorState`. */
function readEffects(workspace: Workspace, priorState: string) {
  const resources = workspace.disk
    .readState('app')
    .resources.filter(({ mode, name }: { mode: string; name: string }) => mode === 'managed' && name !== 'merged')
    .map(
      ({
        name,
        instances: [{ attributes }],
      }: {
        name: string;
        instances: { attributes: { id: string; input?: { value: string } } }[];
      }) => [name, attributes.input?.value.replace(/ \d{4}-.*Z$/, ' TIMESTAMP'), priorState.includes(attributes.id)],
    );
  return { resources, events: workspace.readEvents() };
}

/** `counters` has one name for each occurrence to count. */
export async function checkReviewedTree(seed: number): Promise<{ counters: string[]; failure?: string }> {
  const { applied, reviewed, editedTrees, mergedResource, neutralEditNames } = generateScenario(seed);
  const workspace = await createWorkspace(['app']);
  const { disk } = workspace;
  const counters = ['trees'];
  const reportFailure = (...lines: unknown[]) => ({
    counters: [...counters, 'failures'],
    failure: [`Seed ${seed}`, ...lines, reviewed, `Rerun: npm run faults -- review --seed ${seed} --runs 1`]
      .map((line) => (typeof line === 'string' ? line : JSON.stringify(line)))
      .join('\n'),
  });
  try {
    writeSources(workspace, renderTree(applied));
    await runTerraform(workspace, 'init');
    await runTerraform(workspace, 'apply', '-auto-approve', VARIABLES_FLAG);
    // `plantimestamp()` has whole seconds. A review within the same one would lack the update that later plans have.
    if (applied.resources.some(({ sink }) => sink === 'timestamped value')) await sleep(1000);
    const priorState = disk.read('app.tfstate');
    const resetState = () => {
      disk.write({ 'app.tfstate': priorState });
      rmSync(`${disk.root}.events`, { force: true });
    };

    resetState();
    writeSources(workspace, renderTree(reviewed));
    await runTerraform(workspace, 'init');
    await runTerraform(workspace, 'plan', '-out=../reference-terraform.plan', VARIABLES_FLAG);
    await runTerraform(workspace, 'apply', '../reference-terraform.plan');
    const expected = readEffects(workspace, priorState);

    resetState();
    const unchanged = readEffects(workspace, priorState);
    const review = await runTerrace(workspace, 'plan_out');
    if (!review.succeeded) return reportFailure('plan_out failed.', review.output);
    for (const { target, tree } of editedTrees) {
      resetState();
      writeSources(workspace, renderTree(tree));
      const { succeeded, output } = await runTerrace(workspace, 'apply_plan');
      const actual = readEffects(workspace, priorState);
      const isRefusal = output.includes('Refused: not as reviewed') && isDeepStrictEqual(actual, unchanged);
      if (succeeded ? !isDeepStrictEqual(actual, expected) : !isRefusal)
        return reportFailure(
          `The edit to ${target.name} was neither refused nor without effect.`,
          { expected, actual },
          output,
        );
      counters.push(
        succeeded ? 'value edits applied as reviewed' : 'value edits refused',
        `source: ${target.source}`,
        `sink: ${target.sink}`,
      );
    }

    resetState();
    const merged = { ...reviewed, resources: [...reviewed.resources, ...(mergedResource ? [mergedResource] : [])] };
    writeSources(
      workspace,
      neutralEditNames.reduce((files, name) => neutralEdits[name](files), renderTree(merged)),
    );
    if (mergedResource)
      await runTerraform(workspace, 'apply', '-auto-approve', '-target=terraform_data.merged', VARIABLES_FLAG);
    const names = [...neutralEditNames, ...(mergedResource ? ['another merged change'] : [])];
    const { succeeded, output } = await runTerrace(workspace, 'apply_plan');
    const actual = readEffects(workspace, priorState);
    if (!succeeded || !isDeepStrictEqual(actual, expected))
      return reportFailure(`Not applied as reviewed after: ${names.join(', ')}.`, { expected, actual }, output);
    return { counters: [...counters, ...names.map((name) => `accepted: ${name}`)] };
  } finally {
    workspace.dispose();
  }
}

/** Checks the trees with the seeds from `seed` to `seed + runs - 1`. */
export async function runReviewCampaign({ runs, seed }: { runs: number; seed: number }) {
  const seeds = Array.from({ length: runs }, (_, index) => seed + index);
  const results = await pLimit(2).map(seeds, checkReviewedTree);
  const rows: Record<string, { count: number }> = {};
  for (const name of results.flatMap(({ counters }) => counters).sort()) (rows[name] ??= { count: 0 }).count++;
  return { rows, failures: results.flatMap(({ failure }) => failure ?? []) };
}
