import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const prefix = process.env.LAB_PREFIX ?? '';

/**
 * Creates a mirror with the provider as a zip, as a registry serves it, and returns its environment. The zip is
 * cached.
 */
export function createZippedMirror(type = 'aws', mirror = join(prefix, 'zipped-plugins')) {
  const address = `registry.terraform.io/hashicorp/${type}`;
  const [version = ''] = readdirSync(join(prefix, 'plugins', address));
  const [platform = ''] = readdirSync(join(prefix, 'plugins', address, version));
  const zip = join(mirror, address, `terraform-provider-${type}_${version}_${platform}.zip`);
  if (!existsSync(zip)) {
    const temporaryZip = join(mirror, `${process.pid}.zip`);
    mkdirSync(join(mirror, address), { recursive: true });
    execFileSync('zip', ['-q', '-r', '-j', temporaryZip, join(prefix, 'plugins', address, version, platform)]);
    renameSync(temporaryZip, zip);
  }
  const config = join(mirror, 'terraform.rc');
  writeFileSync(config, readFileSync(join(prefix, 'terraform.rc'), 'utf8').replace(join(prefix, 'plugins'), mirror));
  return { TF_CLI_CONFIG_FILE: config };
}
