// The overhead of the git and s3 backends, and how it scales with state size.
import { createHash } from 'node:crypto';
import { type Aws, startAws } from '../aws/index.ts';
import { createStateBackend, backendKinds } from '../state-backends.ts';
import {
  type Benchmark,
  type Measurement,
  computeMedian,
  parsePeakMemory,
  memoryReportEnvironment,
  measureInterleaved,
} from './measure.ts';

const MB = 1e6;
const generateRandomText = (seed: unknown, bytes: number) =>
  createHash('shake128', { outputLength: bytes / 2 })
    .update(String(seed))
    .digest('hex');

/** Generates many small objects. A third of the text is random, so it compresses worse than most real states. */
function generateState(megabytes: number): string {
  const createInstance = (index: number) => ({
    index_key: index,
    attributes: Object.fromEntries(
      Array.from({ length: 16 }, (_, position) => [`field_${position}`, generateRandomText([index, position], 20)]),
    ),
  });
  const instances = Array.from({ length: megabytes * 1125 }, (_, index) => createInstance(index));
  const resources = [{ mode: 'managed', type: 'example', name: 'all', instances }];
  return JSON.stringify({ version: 4, serial: 1, lineage: 'bench', outputs: {}, resources }, null, 2);
}

/** Times an apply that changes one resource in a 5 MB state, with the `dir` backend as the baseline. */
async function measureOverhead(rounds: number, aws: Aws): Promise<Measurement[]> {
  const files = {
    'infra.tfvars': '# none\n',
    'infra/padding': generateRandomText('padding', MB / 10),
    'infra/main.tf': `
variable "round" {}
resource "terraform_data" "changing" { input = var.round }
resource "terraform_data" "padding" {
  count            = 50
  triggers_replace = file("padding")
}`,
  };
  const backends = await Promise.all(backendKinds.map((kind) => createStateBackend(kind, aws)));
  try {
    let round = 0;
    const tasks = backends.map((backend) => {
      const tree = backend.checkout(files);
      return { run: () => tree.runOrThrow(`infra apply --var round=${round++}`) };
    });
    for (const { run } of tasks) await run();
    const [localSeconds, ...remoteSeconds] = await measureInterleaved(rounds, ...tasks);
    return remoteSeconds.map((seconds, position) => ({
      name: `apply, 5 MB of state under ${backendKinds[position + 1]}`,
      baseline: ['dir', localSeconds],
      seconds,
      goal: 'under 2 s more',
      isGoalMet: seconds - localSeconds < 2,
    }));
  } finally {
    backends.forEach((backend) => backend.remove());
  }
}

/** Times one write and one read with `migrate_state`, which excludes Terraform's own state processing. */
async function measureRoundTrip(kind: 'git' | 's3', text: string, aws: Aws) {
  const backend = await createStateBackend(kind, aws);
  try {
    const tree = backend.checkout({ 'infra/main.tf': '', 'infra.tfstate': text });
    const migrateState = (destination: string) =>
      tree.runOrThrow(`infra migrate_state ${destination}`, memoryReportEnvironment);
    const startTime = performance.now();
    const saved = await migrateState(backend.location);
    tree.write({ 'infra.tfstate': null });
    const read = await migrateState('dir');
    const seconds = (performance.now() - startTime) / 1000;
    if (tree.read('infra.tfstate') !== text)
      throw new Error('infra.tfstate differs from the original after the round trip.');
    return { seconds, peak: Math.max(...[saved, read].map(({ stderr }) => parsePeakMemory(stderr))) };
  } finally {
    backend.remove();
  }
}

async function measureScaling(kind: 'git' | 's3', texts: string[], rounds: number, aws: Aws): Promise<Measurement> {
  const medians = [];
  for (const text of texts) {
    const samples = [];
    for (let round = 0; round < rounds; round++) samples.push(await measureRoundTrip(kind, text, aws));
    const [seconds, peak] = (['seconds', 'peak'] as const).map((metric) =>
      computeMedian(samples.map((sample) => sample[metric])),
    );
    medians.push({ seconds, peak, name: `${Math.round(text.length / MB)} MB (peak ${Math.round(peak / 1024)} MiB)` });
  }
  const [small, large] = medians;
  return {
    name: `save and read under ${kind}, ${large.name}`,
    baseline: [small.name, small.seconds],
    seconds: large.seconds,
    goal: 'at most 10x the time and memory',
    isGoalMet: large.seconds <= 10 * small.seconds && large.peak <= 10 * small.peak,
  };
}

export const benchmarkState: Benchmark = async (rounds) => {
  const aws = await startAws();
  const texts = [5, 50].map(generateState);
  try {
    const measurements = await measureOverhead(rounds, aws);
    for (const kind of ['git', 's3'] as const) measurements.push(await measureScaling(kind, texts, rounds, aws));
    return measurements;
  } finally {
    await aws.stop();
  }
};
