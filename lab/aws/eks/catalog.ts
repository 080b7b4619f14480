// The versions that the fake EKS offers. The support dates are AWS's; the add-on builds and AMI releases are fictitious.
import { createHash } from 'node:crypto';

export const getMinorVersion = (version: string): number => Number(version.split('.')[1]);
export const computeAmiId = (seed: string): string =>
  `ami-${createHash('sha256').update(seed).digest('hex').slice(0, 17)}`;

export const createClusterVersions = () =>
  [
    ['1.36', '2026-06-02', '2027-08-02', '2028-08-02', 'STANDARD_SUPPORT'],
    ['1.35', '2026-01-27', '2027-03-27', '2028-03-27', 'STANDARD_SUPPORT'],
    ['1.34', '2025-10-02', '2026-12-02', '2027-12-02', 'EXTENDED_SUPPORT'],
    ['1.33', '2025-05-29', '2026-07-29', '2027-07-29', 'EXTENDED_SUPPORT'],
    ['1.32', '2025-01-23', '2026-03-23', '2027-03-23', 'EXTENDED_SUPPORT'],
    ['1.31', '2024-09-26', '2025-11-26', '2026-11-26', 'UNSUPPORTED'],
  ].map(([clusterVersion, released, standard, extended, versionStatus]) => ({
    clusterVersion,
    clusterType: 'eks',
    defaultVersion: clusterVersion === '1.36',
    releaseDate: Date.parse(released) / 1000,
    endOfStandardSupportDate: Date.parse(standard) / 1000,
    endOfExtendedSupportDate: Date.parse(extended) / 1000,
    versionStatus,
  }));

export interface AddonBuild {
  version: string;
  /** The first and last Kubernetes minor that it is offered for. */
  minMinor: number;
  maxMinor: number;
  defaultForMinors: number[];
}

const createBuild = (
  version: string,
  minMinor: number,
  maxMinor: number,
  ...defaultForMinors: number[]
): AddonBuild => ({
  version,
  minMinor,
  maxMinor,
  defaultForMinors,
});
const allMinors = [36, 35, 34, 33, 32, 31];
const createSingleBuild = (version: string) => [createBuild(version, 31, 36, ...allMinors)];

/** Newest first, which the provider assumes. */
export const createAddonBuilds = (): Record<string, AddonBuild[]> => ({
  'vpc-cni': [
    createBuild('v1.23.2-eksbuild.10', 31, 36, 35, 36),
    createBuild('v1.23.2-eksbuild.9', 31, 36),
    createBuild('v1.22.1-eksbuild.2', 31, 36),
    createBuild('v1.21.1-eksbuild.3', 31, 35, 34),
    createBuild('v1.20.4-eksbuild.2', 31, 34, 33),
    createBuild('v1.20.1-eksbuild.1', 31, 34),
    createBuild('v1.19.6-eksbuild.7', 31, 33),
    createBuild('v1.19.2-eksbuild.1', 31, 33, 31, 32),
    createBuild('v1.18.6-eksbuild.1', 31, 32),
    createBuild('v1.17.1-eksbuild.1', 31, 32),
  ],
  'kube-proxy': allMinors.map((minor) => createBuild(`v1.${minor}.0-eksbuild.2`, minor, minor + 3, minor)),
  coredns: [
    createBuild('v1.13.1-eksbuild.1', 35, 36, 35, 36),
    createBuild('v1.12.1-eksbuild.2', 33, 35, 33, 34),
    createBuild('v1.11.4-eksbuild.2', 31, 33, 31, 32),
  ],
  'aws-ebs-csi-driver': createSingleBuild('v1.55.0-eksbuild.1'),
  'aws-efs-csi-driver': createSingleBuild('v2.3.0-eksbuild.1'),
  'eks-pod-identity-agent': createSingleBuild('v1.3.10-eksbuild.2'),
  'metrics-server': createSingleBuild('v0.8.0-eksbuild.6'),
});

/** The `index`th release of an AMI family. Bottlerocket's is its own version, the same for every Kubernetes. */
export function formatRelease(amiType: string, version: string, index: number): string {
  if (amiType.startsWith('BOTTLEROCKET')) return `1.${50 + index}.0-18d04e52`;
  const day = new Date(Date.UTC(2026, 11, 1 + 7 * index)).toISOString().slice(0, 10).replaceAll('-', '');
  return `${version}.${3 + index}-${day}`;
}
