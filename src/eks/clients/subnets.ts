import { EC2Client, paginateDescribeSubnets } from '@aws-sdk/client-ec2';
import type { ClusterSnapshot } from '../model/cluster-status.ts';
import { collectItems, type ClientSettings } from './requests.ts';

/** Omits a subnet that no longer exists. The request uses a filter, because `SubnetIds` would fail on such a subnet. */
export async function readSubnets(settings: ClientSettings, subnetIds: string[]): Promise<ClusterSnapshot['subnets']> {
  const input = { Filters: [{ Name: 'subnet-id', Values: [...new Set(subnetIds)] }] };
  const pages = paginateDescribeSubnets({ client: new EC2Client(settings) }, input);
  const subnets = await collectItems(pages, (page) => page.Subnets);
  return Object.fromEntries(
    subnets.map(({ SubnetId = '', AvailabilityZone = '', AvailableIpAddressCount = 0 }) => [
      SubnetId,
      { zone: AvailabilityZone, freeAddressCount: AvailableIpAddressCount },
    ]),
  );
}
