/** Returns the public SSM parameter that contains the recommended release of `amiType`. A custom AMI has none. */
export function getReleaseParameterName(amiType: string, version: string): string | undefined {
  const type = amiType.toLowerCase();
  const architecture = type.includes('arm_64') ? 'arm64' : 'x86_64';
  const getSuffix = (variant: string, suffix = `-${variant}`) => (type.includes(variant) ? suffix : '');
  const buildAmazonLinuxName = (path: string) =>
    `/aws/service/eks/optimized-ami/${version}/${path}/recommended/release_version`;

  if (type.startsWith('al2023_')) {
    return buildAmazonLinuxName(`amazon-linux-2023/${architecture}/${type.split('_').at(-1)}`);
  }
  if (type.startsWith('al2_')) {
    return buildAmazonLinuxName(`amazon-linux-2${getSuffix('gpu')}${getSuffix('arm_64', '-arm64')}`);
  }
  if (type.startsWith('bottlerocket_')) {
    const variant = `aws-k8s-${version}${getSuffix('nvidia')}${getSuffix('fips')}`;
    return `/aws/service/bottlerocket/${variant}/${architecture}/latest/image_version`;
  }
  const [, edition, year] = /^windows_(core|full)_(\d+)/.exec(type) ?? [];
  if (!edition) return undefined;
  const editionName = edition === 'core' ? 'Core' : 'Full';
  return `/aws/service/ami-windows-latest/Windows_Server-${year}-English-${editionName}-EKS_Optimized-${version}`;
}

/** Returns the Kubernetes version that an AMI release is built for. A Bottlerocket release does not contain one. */
export function getReleaseKubernetesVersion(
  amiType: string | undefined,
  release: string | undefined,
): string | undefined {
  return /^(AL2|WINDOWS)/.test(amiType ?? '') ? release?.match(/^1\.\d+/)?.[0] : undefined;
}
