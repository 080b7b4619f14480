import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execFileAsync, oldImageEnv, readState, createTerraceRunner } from './deployment.ts';

export async function runKubesprayScenario(directory, aws) {
  const terrace = createTerraceRunner(directory, { ...aws.env, ...oldImageEnv });
  await terrace.applyAndExpectNoChanges(['network', 'machines']);

  const { resources, outputs } = readState(directory, 'machines');
  const instances = Object.values(resources('aws_instance.this'));
  const listInstancesWithRole = (role) => instances.filter(({ tags }) => tags.Role === role);
  for (const [role, zones] of Object.entries({ bastion: 2, control_plane: 3, etcd: 3, worker: 3 })) {
    expect(new Set(listInstancesWithRole(role).map((instance) => instance.availability_zone)).size).toBe(zones);
    for (const instance of listInstancesWithRole(role)) {
      expect(instance.iam_instance_profile).toBe(`kubespray-${role}`);
      expect(instance.metadata_options[0].http_tokens).toBe('required');
      expect(instance.tags['kubernetes.io/cluster/kubespray']).toBe(role === 'bastion' ? undefined : 'owned');
      expect(Boolean(instance.public_ip)).toBe(role === 'bastion');
    }
  }
  const targets = Object.values(resources('aws_lb_target_group_attachment.api')).map((target) => target.target_id);
  expect(targets).toEqual(listInstancesWithRole('control_plane').map(({ id }) => id));

  const file = join(directory, 'inventory/hosts.yml');
  expect(readFileSync(file, 'utf8')).toBe(outputs.inventory);
  const env = { ...process.env, ANSIBLE_HOME: join(directory, '.ansible'), LC_ALL: 'C.UTF-8' };
  const inventory = JSON.parse(
    (await execFileAsync('ansible-inventory', ['--inventory', file, '--list'], { env })).stdout,
  );
  const buildHostGroup = (role) => ({ hosts: listInstancesWithRole(role).map((instance) => instance.private_dns) });
  expect(inventory).toMatchObject({
    kube_control_plane: buildHostGroup('control_plane'),
    etcd: buildHostGroup('etcd'),
    kube_node: buildHostGroup('worker'),
    k8s_cluster: { children: ['kube_control_plane', 'kube_node'] },
    bastion: { hosts: ['bastion', 'bastion-2'] },
  });
  const { hostvars } = inventory._meta;
  const [{ private_dns, private_ip }] = listInstancesWithRole('control_plane');
  expect(hostvars.bastion).toMatchObject({
    ansible_host: listInstancesWithRole('bastion')[0].public_ip,
    ansible_user: 'ubuntu',
  });
  expect(hostvars[private_dns]).toEqual({
    ansible_host: private_ip,
    ansible_user: 'ubuntu',
    ip: private_ip,
    supplementary_addresses_in_ssl_keys: [resources('aws_lb.api')[0].dns_name],
  });

  await terrace.destroy(['machines', 'network']);
}
