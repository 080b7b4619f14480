// Large terraform_data deployments, which put load on Terrace rather than on a provider.
import assert from 'node:assert';
import { renderRemoteState } from '../layers.ts';
import type { Files, Tree } from '../tree.ts';

/** Returns the files of a component with one resource that depends on `var.round` and a constant output. */
function renderComponent(name: string, upstream: string | undefined, extraHcl = ''): Files {
  const upstreamValue = upstream ? `data.terraform_remote_state.${upstream}.outputs.name` : '"top"';
  return {
    [`${name}.tfvars`]: 'round = 1\n',
    [`${name}/main.tf`]: `${upstream ? renderRemoteState(upstream) : ''}
variable "round" { type = number }
resource "terraform_data" "one" { input = [var.round, ${upstreamValue}] }
output "name" { value = "${name}" }
${extraHcl}`,
  };
}

export interface LargeDeployment {
  files: Files;
  /** Replaces the first apply. */
  setUp: (tree: Tree) => Promise<void>;
}

/** Each block has 100 instances, because plan time is quadratic in the size of one `for_each`. */
const renderChangingResources = (index: number) => `
resource "terraform_data" "r${index}" {
  count = 100
  input = { name = "r${index}-\${count.index}", round = var.round, zones = ["a", "b", "c"], tags = { team = "platform" } }
}`;

/** terraform_data stores its input twice, so these five instances produce 1 MB of state. */
const renderLargeResources = (index: number) => `
resource "terraform_data" "r${index}" {
  count = 5
  input = "r${index}-\${format("%0100000d", count.index)}"
}`;

/**
 * Creates a large infra component and a small cluster component. Terraform rewrites a local state file after each
 * resource, so a full apply takes half an hour. `setUp` applies one block and duplicates its state instead.
 */
function createLargeDeployment(blockCount: number, renderBlock: (index: number) => string): LargeDeployment {
  const secret = 'output "secret" {\n  value     = "correct horse battery staple"\n  sensitive = true\n}';
  const indices = Array.from({ length: blockCount }, (_, index) => index);
  const renderInfra = (blockIndices: number[]) =>
    renderComponent('infra', undefined, [secret, ...blockIndices.map(renderBlock)].join('\n'));
  const files = { ...renderInfra(indices), ...renderComponent('cluster', 'infra') };
  async function setUp(tree: Tree) {
    tree.write(renderInfra([0]));
    await tree.runOrThrow('all apply');
    const state = tree.readState('infra');
    const firstResource = JSON.stringify(state.resources.find(({ name }: { name: string }) => name === 'r0'));
    state.resources.push(...indices.slice(1).map((index) => JSON.parse(firstResource.replaceAll('"r0', `"r${index}`))));
    tree.write({ ...files, 'infra.tfstate': JSON.stringify(state, null, 2) });
    assert.match((await tree.runOrThrow('infra plan')).stdout, /^No changes/);
  }
  return { files, setUp };
}

export const createManyChangesDeployment = (count: number) =>
  createLargeDeployment(count / 100, renderChangingResources);
export const createLargeStateDeployment = (megabytes: number) => createLargeDeployment(megabytes, renderLargeResources);
