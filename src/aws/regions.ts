import { UserError } from '../base/errors.ts';

const partitionDefaultRegions: Record<string, string> = { 'aws-cn': 'cn-north-1', 'aws-us-gov': 'us-gov-west-1' };

export const getPartition = (arn = '') => arn.split(':')[1] ?? 'aws';

export const getConfiguredRegion = (env: NodeJS.ProcessEnv) => env.AWS_REGION || env.AWS_DEFAULT_REGION || undefined;

export const getDefaultRegion = (env: NodeJS.ProcessEnv) =>
  getConfiguredRegion(env) ?? partitionDefaultRegions[getPartition(env.AWS_ROLE_ARN)] ?? 'us-east-1';

/** Without FIPS endpoints in `region`, the SDKs build a nonexistent host name and the provider silently uses non-FIPS. */
export function assertFipsRegion(region: string): void {
  if (/^us-(east-[12]$|west-[12]$|gov-|iso)/.test(region)) return;
  throw new UserError(
    `${region} has no FIPS endpoints for STS and EKS. Use us-east-1, us-east-2, us-west-1, us-west-2 or a GovCloud region, or turn fips off.`,
  );
}
