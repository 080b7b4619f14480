import { makeTree, renderRemoteState } from '../support/tree.ts';

test("cluster may depend on nodes if the deployment's `all` setting has that order", async () => {
  const tree = makeTree({
    'terrace.yml': 'all: [nodes, cluster]',
    'nodes.tfvars': '# none',
    'nodes/main.tf': 'resource "terraform_data" "vm" {}\noutput "id" { value = terraform_data.vm.id }',
    'cluster.tfvars': '# none',
    'cluster/main.tf': `${renderRemoteState('nodes')}output "on" { value = data.terraform_remote_state.nodes.outputs.id }`,
  });
  await tree.runOrThrow('all apply');
  expect(tree.readState('cluster').outputs.on.value).toBe(tree.readState('nodes').outputs.id.value);
});
