// All AWS access for one cluster. Import this file lazily: the SDK is slow to load.
import { getReleaseParameterName } from '../model/ami-releases.ts';
import type { ClusterAddress } from '../model/cluster-address.ts';
import type { ClusterSnapshot, ClusterStatus, NodeGroupStatus } from '../model/cluster-status.ts';
import type { CapacityClient } from './capacity.ts';
import { CniAddonClient } from './cni-addon.ts';
import { EksClient } from './eks.ts';
import { GateRecordStore } from './gate-record-store.ts';
import { KubernetesClient } from './kubernetes.ts';
import type { ParameterStore } from './parameter-store.ts';
import { buildClientSettings, type ClientSettings } from './requests.ts';
import { VersionUpdateClient } from './version-updates.ts';

export class AwsClients {
  readonly eks: EksClient;
  readonly kubernetes: KubernetesClient;
  readonly cni: CniAddonClient;
  readonly gateRecord: GateRecordStore;
  readonly versionUpdates: VersionUpdateClient;
  readonly #settings: ClientSettings;
  #parameterStore?: Promise<ParameterStore>;

  constructor(address: ClusterAddress, env: NodeJS.ProcessEnv = process.env) {
    this.#settings = buildClientSettings(env, address.region);
    this.eks = new EksClient(address, this.#settings);
    this.kubernetes = new KubernetesClient(this.eks, this.#settings, env);
    this.versionUpdates = new VersionUpdateClient(this.eks);
    this.cni = new CniAddonClient(this.eks, () => this.loadParameterStore());
    this.gateRecord = new GateRecordStore(address.name, () => this.loadParameterStore());
  }

  loadParameterStore(): Promise<ParameterStore> {
    this.#parameterStore ??= import('./parameter-store.ts').then(
      ({ ParameterStore }) => new ParameterStore(this.#settings),
    );
    return this.#parameterStore;
  }

  async loadCapacityClient(): Promise<CapacityClient> {
    const { CapacityClient } = await import('./capacity.ts');
    return new CapacityClient(this.#settings);
  }

  async #readAddonBuilds({ addons }: ClusterStatus): Promise<ClusterSnapshot['addonBuilds']> {
    const entries = addons.map(async ({ name }) => [name, await this.eks.listAddonBuilds(name)] as const);
    return Object.fromEntries(await Promise.all(entries));
  }

  async #readSubnets({ subnetIds, groups }: ClusterStatus): Promise<ClusterSnapshot['subnets']> {
    const { readSubnets } = await import('./subnets.ts');
    return readSubnets(this.#settings, [...subnetIds, ...groups.flatMap((group) => group.subnetIds)]);
  }

  async #readNewestReleases(
    { groups }: ClusterStatus,
    groupNames: string[],
  ): Promise<ClusterSnapshot['newestReleases']> {
    const namedGroups = groups.filter(({ name }) => groupNames.includes(name));
    const releases = await this.readRecommendedReleases(namedGroups);
    return Object.fromEntries(namedGroups.map(({ name }, index) => [name, releases[index]]));
  }

  /** `includeSubnets` loads the EC2 SDK. Only waves by zone and an upgrade's preflight checks need subnets. */
  async readSnapshot(
    cluster: ClusterStatus,
    { includeSubnets = true, pinnedGroupNames = [] as string[] } = {},
  ): Promise<ClusterSnapshot> {
    const [addonBuilds, subnets, newestReleases] = await Promise.all([
      this.#readAddonBuilds(cluster),
      includeSubnets ? this.#readSubnets(cluster) : {},
      this.#readNewestReleases(cluster, pinnedGroupNames),
    ]);
    return { cluster, addonBuilds, subnets, newestReleases };
  }

  async findTemplateVersionAt(templateId: string, time: number) {
    return (await import('./launch-templates.ts')).findTemplateVersionAt(this.#settings, templateId, time);
  }

  async readLatestRefreshes(groupNames: string[]) {
    return (await import('./instance-refreshes.ts')).readLatestRefreshes(this.#settings, groupNames);
  }

  async #readRelease(parameterName: string): Promise<string | undefined> {
    const value = await (await this.loadParameterStore()).get(parameterName);
    return value?.startsWith('{') ? (JSON.parse(value) as { release_version?: string }).release_version : value;
  }

  /** Returns, for each of `groups`, the release that AWS recommends for its AMI type and version, if there is one. */
  async readRecommendedReleases(
    groups: Pick<NodeGroupStatus, 'amiType' | 'version'>[],
  ): Promise<(string | undefined)[]> {
    // Each parameter is read once: groups share them, and Parameter Store throttles the whole account.
    const names = groups.map(({ amiType, version }) => getReleaseParameterName(amiType, version));
    const releases = new Map([...new Set(names)].map((name) => [name, name && this.#readRelease(name)]));
    return Promise.all(names.map(async (name) => releases.get(name)));
  }
}
