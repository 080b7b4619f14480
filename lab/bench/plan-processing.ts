// Parses, redacts, compares and renders a real plan in a child process, so that peak memory can be measured.
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { redactEvent, redactResult } from '../../src/secrets/redact.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { compareChanges } from '../../src/review/compare.ts';
import { createReview } from '../../src/review/record.ts';
import { getPlanSecrets } from '../../src/secrets/sources.ts';
import { parsePlan } from '../../src/terraform/plan-json.ts';
import { summarizePlan } from '../../src/terraform/plan-summary.ts';
import { parsePlanOutput } from '../../src/terraform/plan-text.ts';
import { createTree } from '../tree.ts';
import { createManyChangesDeployment } from './large-trees.ts';
import {
  type Benchmark,
  type Measurement,
  computeMedian,
  parsePeakMemory,
  memoryReportEnvironment,
} from './measure.ts';

function processPlan(directory: string) {
  const startTime = performance.now();
  const json = parsePlan(readFileSync(`${directory}/plan.json`, 'utf8'));
  const { text } = parsePlanOutput(readFileSync(`${directory}/plan.txt`, 'utf8'), directory);
  const redactor = new Redactor();
  assert(redactor.addSecrets(getPlanSecrets(json)).length > 0);
  redactEvent({ kind: 'plan', component: 'infra', text }, redactor);
  assert.deepEqual(compareChanges(createReview(json, {}), json), []);
  const result = redactResult(
    { components: [{ name: 'infra', status: 'changes', plan: summarizePlan(json, text) }] },
    redactor,
  );
  const context = {
    command: 'plan',
    selection: 'all',
    deployment: 'terraform',
    workspace: directory,
    fullText: { name: 'log', url: '' },
  };
  renderMarkdown(result, { ...context, tool: undefined, addressesOnly: false }, { limit: 65_536, unit: 'characters' });
  renderMarkdown(result, { ...context, tool: undefined, addressesOnly: false }, { limit: 2 ** 20, unit: 'bytes' });
  return (performance.now() - startTime) / 1000;
}

async function measurePlanProcessing(changeCount: number, rounds: number) {
  const tree = createTree(createManyChangesDeployment(changeCount).files);
  try {
    const text = await tree.runTerraform('infra', ['plan', '-no-color', '-var=round=1', '-out=plan']);
    const json = await tree.runTerraform('infra', ['show', '-json', 'plan']);
    tree.write({ 'plan.txt': text.stdout, 'plan.json': json.stdout });
    const takeSample = () => {
      const env = { ...process.env, ...memoryReportEnvironment };
      const { stdout, stderr, status } = spawnSync(process.execPath, [import.meta.filename, tree.getPath()], {
        encoding: 'utf8',
        env,
      });
      assert.equal(status, 0, stderr);
      return { seconds: Number(stdout), megabytes: (parsePeakMemory(stderr) * 1024) / 1e6 };
    };
    const samples = Array.from({ length: rounds }, takeSample);
    return {
      seconds: computeMedian(samples.map((sample) => sample.seconds)),
      megabytes: computeMedian(samples.map((sample) => sample.megabytes)),
    };
  } finally {
    tree.remove();
  }
}

export const benchmarkPlanProcessing: Benchmark = async (rounds) => {
  const [small, large] = [await measurePlanProcessing(1000, rounds), await measurePlanProcessing(10_000, rounds)];
  const createMeasurement = (
    name: string,
    { seconds, megabytes }: typeof small,
    goal: string,
    isGoalMet: boolean,
  ): Measurement => ({
    name: `read, redact, compare and render ${name} changes`,
    seconds,
    goal: `${megabytes.toFixed(0)} MB, ${goal}`,
    isGoalMet,
  });
  return [
    createMeasurement('10,000', large, 'under 2 s and 500 MB', large.seconds < 2 && large.megabytes < 500),
    createMeasurement(
      '1,000',
      small,
      '10x the changes use at most 10x the time and memory',
      large.seconds <= 10 * small.seconds && large.megabytes <= 10 * small.megabytes,
    ),
  ];
};

if (import.meta.main) console.log(String(processPlan(process.argv[2] ?? '')));
