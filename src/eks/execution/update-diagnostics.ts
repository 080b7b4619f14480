import type { Diagnostic } from '../../base/result.ts';
import { formatList } from '../../base/text.ts';
import type { EksUpdate } from '../model/cluster-status.ts';

const addressRemedy = 'Free some addresses in the subnets, or add a subnet.';

const remediesByErrorCode: Record<string, string> = {
  PodEvictionFailure:
    'Pods on that node could not be evicted within 15 minutes. Look for a disruption budget that allows no disruption (kubectl get pdb -A), and for pods that crash or that tolerate every taint. force_update_version deletes such pods, but is not guaranteed to succeed.',
  NodeCreationFailure:
    "New nodes did not join within 15 minutes. Check the zone's capacity for the instance type, the EC2 quota, and the user data.",
  ConfigurationConflict:
    'Those fields were changed in the cluster. Move them into configuration_values, or set resolve_conflicts_on_update on the add-on: PRESERVE keeps them and OVERWRITE resets them.',
  InsufficientNumberOfReplicas: "The add-on's pods are not all running. See why with kubectl get pods -n kube-system.",
  AdmissionRequestDenied: 'An admission webhook rejected the change. Configure the webhook to allow it.',
  InsufficientFreeAddresses: addressRemedy,
  IpNotAvailable: addressRemedy,
};

/** Describes an update that failed, was cancelled or is still in progress. */
export function buildUpdateDiagnostic({ kind, name, id, status, errors }: EksUpdate): Diagnostic {
  const target = `${kind === 'group' ? 'node group' : kind} ${name}`;
  if (status === 'InProgress') {
    const summary = `EKS is still updating ${target} (update ${id}), and an update cannot be stopped. Run the command again: it waits, then resumes.`;
    return { severity: 'error', summary };
  }
  const causes = errors.map(({ code, resourceIds }) =>
    resourceIds.length > 0 ? `${code} on ${formatList(resourceIds)}` : code,
  );
  const detailLines = errors.flatMap(({ code, message }) => {
    const remedy = remediesByErrorCode[code];
    return remedy ? [message, remedy] : [message];
  });
  return {
    severity: 'error',
    summary: `The update of ${target} failed: ${causes.join('; ') || status}. Fix the cause and run the command again to resume.`,
    detail: detailLines.join('\n'),
  };
}
