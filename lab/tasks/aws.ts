// Runs the fake AWS for manual use, until Ctrl-C: node lab/run.js lab/tasks/aws.ts [--port N] [--update-ms N]
import { parseArgs } from 'node:util';
import { startAws } from '../aws/index.ts';

const numberOption = { type: 'string', default: '0' } as const;
const { values } = parseArgs({
  options: { port: numberOption, 'latency-ms': numberOption, 'update-ms': numberOption },
});
const aws = await startAws({
  port: Number(values.port),
  latencyMs: Number(values['latency-ms']),
  updateMs: Number(values['update-ms']),
});

const settings = Object.entries(aws.env).map(([name, value]) => `${name}=${value}`);
console.log(settings.join('\n'));
console.error(
  `\nProcess ${process.pid}. In another terminal:\nnode lab/run.js -- env ${settings.join(' ')} terraform …`,
);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void aws.stop());
