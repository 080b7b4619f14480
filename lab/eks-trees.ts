import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Aws } from './aws/index.ts';
import { root } from './paths.ts';
import type { Tree } from './tree.ts';

/** Adds the small EKS deployments of test/fixtures/eks to a tree. `replaced` needs the cluster of `tf-sh`. */
export function addEksFixtures(tree: Tree, ...fixtureNames: ('tf-sh' | 'one-root' | 'replaced' | 'gated')[]): Tree {
  for (const fixtureName of fixtureNames)
    cpSync(join(root, 'test/fixtures/eks', fixtureName), tree.getPath(), { recursive: true });
  return tree;
}

/** Returns each update that EKS has accepted, from `startIndex` on, as "name version". */
export function listAcceptedUpdates({ eks }: Aws, startIndex = 0): string[] {
  return eks.updates.slice(startIndex).map(({ name, data }) => {
    const getParam = (type: string) => data.params.find((param: { type: string }) => param.type === type)?.value;
    return `${name.replace(/-\d{20,}\w*$/, '')} ${getParam('AddonVersion') ?? getParam('Version') ?? data.type}`;
  });
}

/** Saves the variables and states of `components`, and the cluster with its updates, and returns a function that restores them. */
export function createCheckpoint({ eks }: Aws, tree: Tree, clusterName: string, components: string[]): () => void {
  const updates = [...eks.updates];
  const names = components.flatMap((name) => [`${name}.tfvars`, `${name}.tfstate`]);
  const files = Object.fromEntries(names.map((name) => [name, tree.read(name)]));
  const [cluster, addonBuilds, releaseCount] = [
    structuredClone(eks.cluster(clusterName)),
    { ...eks.addonBuilds },
    eks.releaseCount,
  ];
  return () => {
    tree.write(files);
    eks.clusters.set(clusterName, structuredClone(cluster));
    eks.updates.splice(0, Infinity, ...updates);
    Object.assign(eks.addonBuilds, addonBuilds);
    eks.releaseCount = releaseCount;
  };
}

/** An Auto Scaling group on the recommended AMI, for the component `nodes` of `tf-sh`. */
export const selfManagedGroup = `
data "aws_ssm_parameter" "image" {
  name = "/aws/service/eks/optimized-ami/\${var.eks.version}/amazon-linux-2023/x86_64/standard/recommended/image_id"
}

resource "aws_launch_template" "legacy" {
  image_id      = data.aws_ssm_parameter.image.insecure_value
  instance_type = "t3.medium"
}

resource "aws_autoscaling_group" "legacy" {
  name                = "legacy"
  min_size            = 0
  max_size            = 0
  vpc_zone_identifier = [var.eks.subnets.a]

  launch_template {
    id      = aws_launch_template.legacy.id
    version = aws_launch_template.legacy.latest_version
  }

  instance_refresh {
    strategy = "Rolling"
  }
}`;
