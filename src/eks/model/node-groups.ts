import { getOwnProperty } from '../../base/json.ts';
import { rollingAttributes } from '../../terraform/eks-changes.ts';
import { getReleaseKubernetesVersion } from './ami-releases.ts';
import { hasCustomAmi } from './cluster-status.ts';
import {
  getPlannedString,
  getString,
  listResourcesOfType,
  resourceTypes,
  updatesAttribute,
  type ComponentResources,
  type Resource,
} from './component-resources.ts';
import { compareVersions } from './versions.ts';

/** A node group in the Terraform configuration. */
export interface NodeGroup extends Resource {
  componentName: string;
  /** Its current name in EKS. */
  name?: string;
  /** The names of the groups that it has replaced and that are not deleted yet. */
  deposedNames: string[];
  /** Its for_each key, which is stable when a generated name changes, or else its name. */
  label: string;
  /** What the plan does to its nodes. */
  action: 'none' | 'roll' | 'replace' | 'create' | 'delete';
  /** These four are planned values, and undefined if they are unknown until apply. */
  version?: string;
  release?: string;
  amiType?: string;
  templateVersion?: string;
  /** Its launch template, if the same component contains it. */
  template?: Resource;
  subnetIds: string[];
}

function getGroupAction({ change }: Resource, deposedNames: string[]): NodeGroup['action'] {
  const actions = change?.actions ?? [];
  if (actions.length > 1) return 'replace';
  if (actions[0] === 'delete') return 'delete';
  if (deposedNames.length > 0) return 'replace';
  if (actions[0] === 'create') return 'create';
  return rollingAttributes.some((attribute) => updatesAttribute(change, attribute)) ? 'roll' : 'none';
}

export function listNodeGroups(component: ComponentResources): NodeGroup[] {
  const templates = listResourcesOfType(component, resourceTypes.launchTemplate);
  return listResourcesOfType(component, resourceTypes.nodeGroup).map((resource) => {
    const { address, values } = resource;
    const name = getString(values, 'node_group_name');
    const deposedNames = component.changes
      .filter((change) => change.deposed && change.address === address)
      .flatMap(({ before }) => getString(before, 'node_group_name') ?? []);
    const forEachKey = [...address.matchAll(/\["((?:\\.|[^"\\])*)"\]/g)].at(-1)?.[1];
    const templateId =
      getString(values, 'launch_template', 0, 'id') ?? getPlannedString(resource, 'launch_template', 0, 'id');
    return {
      ...resource,
      componentName: component.name,
      name,
      deposedNames,
      label: forEachKey ?? name ?? address,
      action: getGroupAction(resource, deposedNames),
      version: getPlannedString(resource, 'version'),
      release: getPlannedString(resource, 'release_version'),
      amiType: getPlannedString(resource, 'ami_type') ?? getString(values, 'ami_type'),
      templateVersion: getPlannedString(resource, 'launch_template', 0, 'version'),
      template: templates.find((template) => templateId && template.values.id === templateId),
      subnetIds: (values.subnet_ids ?? []) as string[],
    };
  });
}

/** Whether the plan replaces the group's nodes, by a rolling update or by replacing the group. */
export const replacesNodes = ({ action }: NodeGroup): boolean => action === 'roll' || action === 'replace';

export function getPlannedImageId(group: NodeGroup | undefined): string | undefined {
  return group?.template && getPlannedString(group.template, 'image_id');
}

/** A group whose version is unknown until the control plane moves has no planned change, and still rolls. */
export const isForceUpdate = ({ change, values }: NodeGroup): boolean =>
  getOwnProperty(change ? change.after : values, 'force_update_version') === true;

/** Whether the only change is a later release for the same Kubernetes version, or the launch template's image. */
export function isAmiOnlyUpdate({ action, change, template, values, amiType, release = '' }: NodeGroup): boolean {
  const changedAttributes = action === 'roll' ? change?.changedAttributes.join() : undefined;
  if (changedAttributes === 'release_version') {
    const currentRelease = getString(values, 'release_version') ?? '';
    return (
      getReleaseKubernetesVersion(amiType, release) === getReleaseKubernetesVersion(amiType, currentRelease) &&
      compareVersions(release, currentRelease) > 0
    );
  }
  const templateAttributes = template?.change?.changedAttributes.filter(
    (attribute) => attribute !== 'latest_version' && attribute !== 'default_version',
  );
  // The next template version also includes every change applied to the template since the group last rolled.
  const usesLatestTemplate =
    Number(getString(values, 'launch_template', 0, 'version')) === template?.values.latest_version;
  return changedAttributes === 'launch_template' && templateAttributes?.join() === 'image_id' && usesLatestTemplate;
}

/** Example: "1.34.3-20261201 → 1.35.3-20261201". The approval value hashes this text, so it is a stored format. */
export function formatGroupChange({ action, change, values, version, release }: NodeGroup): string {
  if (action === 'replace') return 'replaced by a new group';
  const parts: string[] = [];
  if (updatesAttribute(change, 'release_version') && release) {
    parts.push(`${getString(values, 'release_version')} → ${release}`);
  } else if (updatesAttribute(change, 'version')) {
    parts.push(`Kubernetes ${version ?? 'version'}`);
  }
  if (updatesAttribute(change, 'launch_template')) parts.push('new launch template version');
  return parts.join(', ') || 'new AMI';
}

/** Whether the group's roll must keep a release that the update request does not name. */
export function keepsPinnedRelease(group: NodeGroup): boolean {
  const changesAmi = ['version', 'release_version'].some((attribute) => updatesAttribute(group.change, attribute));
  return group.action === 'roll' && group.release !== undefined && !hasCustomAmi(group) && !changesAmi;
}

export function listPinnedGroupNames(components: ComponentResources[]): string[] {
  return components
    .flatMap(listNodeGroups)
    .filter(keepsPinnedRelease)
    .flatMap(({ name }) => name ?? []);
}
