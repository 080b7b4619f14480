import { makeTree } from '../support/tree.ts';

test('a saved plan whose EKS token may have expired is recreated before it is applied', async () => {
  const tree = makeTree({
    'apps.tfvars': '# none',
    'apps/main.tf': `
      provider "aws" {
        skip_credentials_validation = true
        skip_requesting_account_id  = true
      }
      data "aws_eks_cluster_auth" "this" { name = "prod" }
      resource "terraform_data" "app" {}`,
  });
  expect((await tree.runOrThrow('apps plan_out')).stderr).toContain('contains an EKS token');

  const record = JSON.parse(tree.read('.terrace/reviews/apps.json'));
  record.plan.finishedAt -= 15 * 60_000;
  tree.write({ '.terrace/reviews/apps.json': JSON.stringify(record) });
  expect((await tree.runOrThrow('apps apply_plan')).stderr).toMatch(/Planning again[^]*apps +Applied/);
});
