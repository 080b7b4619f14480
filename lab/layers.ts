// A minimal tf.sh deployment: three components of terraform_data resources, each of which plans in about 0.1 s.

export const renderRemoteState = (upstream: string) => `
data "terraform_remote_state" "${upstream}" {
  backend = "local"
  config  = { path = "\${path.module}/../${upstream}.tfstate" }
}
`;

export const layers = {
  'infra.tfvars': 'vpc = "vpc-1"\n',
  'infra/main.tf': `
variable "vpc" { type = string }
resource "terraform_data" "vpc" { input = var.vpc }
output "vpc" { value = terraform_data.vpc.input }
`,
  'cluster.tfvars': 'k8s = "1.33"\n',
  'cluster/main.tf': `${renderRemoteState('infra')}
variable "k8s" { type = string }
resource "terraform_data" "cluster" { input = "\${var.k8s} in \${data.terraform_remote_state.infra.outputs.vpc}" }
output "cluster" { value = terraform_data.cluster.input }
`,
  'nodes.tfvars': 'size = 1\n',
  'nodes/main.tf': `${renderRemoteState('cluster')}
variable "size" { type = number }
resource "terraform_data" "nodes" { input = "\${var.size} on \${data.terraform_remote_state.cluster.outputs.cluster}" }
output "nodes" { value = terraform_data.nodes.input }
`,
};
