import { findDefaultBuild, listCompatibleBuilds, type ResourceStatus } from '../model/cluster-status.ts';
import { buildLiveRoll, type RollPrediction } from '../model/group-roll.ts';
import { getRollbackAvailability, type RollbackAvailability } from '../model/version-history.ts';
import { toViolationEntry } from '../planning/drain-report.ts';
import type { AwsClients } from './aws-clients.ts';
import { predictRolls } from './roll-prediction.ts';

/** `status --json` prints this object, so its keys are a documented interface. */
export type StatusReport = Awaited<ReturnType<typeof readStatusReport>>;

const formatDate = (date: Date | undefined) => date?.toISOString().slice(0, 10) ?? null;

const pickHealth = ({ status, issues }: ResourceStatus) => ({ status, issues });

function toPredictionEntry({ violations, skippedChecks }: RollPrediction) {
  return {
    violations: violations.map(toViolationEntry),
    notChecked: skippedChecks.map(({ subject, cause, reason, fix }) => ({ subject, cause, reason, fix })),
  };
}

function toRollbackEntry(availability: RollbackAvailability) {
  return availability.isAvailable
    ? { version: availability.version, until: new Date(availability.endTime).toISOString(), reason: null }
    : { version: null, until: null, reason: availability.reason };
}

export async function readStatusReport(clients: AwsClients) {
  const { eks } = clients;
  const [cluster, availableVersions, insights, versionChanges] = await Promise.all([
    eks.getClusterStatus(),
    eks.listClusterVersions(),
    eks.listInsights(),
    eks.listVersionChanges(),
    // Loads the SSM SDK while the requests are in flight.
    clients.loadParameterStore(),
  ]);
  const [snapshot, recommendedReleases, prediction] = await Promise.all([
    clients.readSnapshot(cluster, { includeSubnets: false }),
    clients.readRecommendedReleases(cluster.groups),
    predictRolls(
      clients,
      cluster.groups.map((group) => [buildLiveRoll(group)]),
    ),
  ]);
  const support = availableVersions.find(({ version }) => version === cluster.version);
  return {
    cluster: {
      name: cluster.name,
      version: cluster.version,
      ...pickHealth(cluster),
      supportType: cluster.supportType ?? null,
      standardSupportEnds: formatDate(support?.standardSupportEnd),
      extendedSupportEnds: formatDate(support?.extendedSupportEnd),
    },
    groups: cluster.groups.map((group, index) => {
      const { name, version, amiType, release } = group;
      return { name, version, amiType, release, recommended: recommendedReleases[index] ?? null, ...pickHealth(group) };
    }),
    addons: cluster.addons.map((addon) => ({
      name: addon.name,
      version: addon.version,
      default: findDefaultBuild(snapshot, addon.name, cluster.version) ?? null,
      newest: listCompatibleBuilds(snapshot, addon.name, cluster.version).at(-1) ?? null,
      ...pickHealth(addon),
    })),
    rollback: toRollbackEntry(getRollbackAvailability(cluster, versionChanges, availableVersions, Date.now())),
    nextRoll: toPredictionEntry(prediction),
    insights,
    updates: cluster.runningUpdates.map(({ kind, name, type, id }) => ({ kind, name, type, id })),
  };
}
