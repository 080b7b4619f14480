// The provider waits a fixed minute for each load balancer, so the examples share one file and run concurrently.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startAws } from '../../lab/aws/index.ts';
import { copyDeployment, lintDeployment, testComponent, validateComponent } from '../support/terraform-checks.ts';
import { runBootstrapScenario } from './examples/bootstrap.ts';
import { runKubesprayScenario } from './examples/kubespray.ts';
import { runRancherScenario } from './examples/rancher.ts';

const TIMEOUT = 900_000;
const copies = [];
let aws;

function copyExample(name) {
  copies.push(copyDeployment(`examples/${name}`));
  return copies.at(-1);
}

beforeAll(async () => {
  aws = await startAws();
});

afterAll(async () => {
  await aws.stop();
  for (const directory of copies) rmSync(directory, { recursive: true, force: true });
});

test.concurrent.each([
  ['kubespray', 'applies, plans no changes, writes the Ansible inventory and destroys', runKubesprayScenario],
  ['rancher', 'applies its servers, keeps secrets out of the comment and destroys', runRancherScenario],
  ['bootstrap', 'applies, plans no changes, trusts only the expected jobs and destroys', runBootstrapScenario],
])('%s %s', (name, _, scenario) => scenario(copyExample(name), aws), TIMEOUT);

test.concurrent(
  'each example passes fmt, tflint, and validate or its own tests',
  async () => {
    const [kubespray, rancher, bootstrap] = ['kubespray', 'rancher', 'bootstrap'].map(copyExample);
    for (const directory of [kubespray, rancher, bootstrap]) await lintDeployment(directory);
    await validateComponent(join(kubespray, 'network'));
    await validateComponent(join(kubespray, 'machines'));
    await testComponent(join(rancher, 'servers'), ['-var-file=../servers.tfvars']);
    await testComponent(join(rancher, 'rancher'));
    await testComponent(join(rancher, 'admin'));
    await testComponent(join(bootstrap, 'account'), ['-var-file=../account.tfvars']);
  },
  TIMEOUT,
);
