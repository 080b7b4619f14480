// `init` has no `-state` flag, so it would not install a provider that only the state still needs, to destroy its last
// resource.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Component } from '../deployment/deployment.ts';
import { formatLiteral } from '../deployment/hcl/write.ts';
import { generatedFileNames } from '../deployment/module.ts';

/** OpenTofu maps Terraform's public registry to its own, so both hosts are stripped. */
const PUBLIC_HOST = /^registry\.(terraform\.io|opentofu\.org)\//;

/** The sources of the providers in a state, such as `hashicorp/null`. */
export function listStateProviders(resources: { provider?: string }[]): string[] {
  const addresses = new Set(
    resources.flatMap(({ provider = '' }) => /provider\["([^"]+)"\]/.exec(provider)?.[1] ?? []),
  );
  return [...addresses]
    .filter((address) => !address.startsWith('terraform.io/builtin/'))
    .map((address) => address.replace(PUBLIC_HOST, ''));
}

/** Whether a lock file's `address` is the provider that `source` names, with or without a host. */
export const matchesSource = (address: string, source: string) => `/${address}`.endsWith(`/${source}`);

const getOverrideFile = ({ directory }: Component) => join(directory, generatedFileNames.providers);

export function writeProviderOverride(component: Component, sources: string[]): void {
  if (sources.length === 0) return;
  const entries = sources.map((source, index) => `    terrace-state-${index} = ${formatLiteral({ source })}\n`);
  const notice = '# Written by Terrace during init. Safe to delete.\n';
  writeFileSync(
    getOverrideFile(component),
    `${notice}terraform {\n  required_providers {\n${entries.join('')}  }\n}\n`,
  );
}

export function removeProviderOverride(component: Component): void {
  rmSync(getOverrideFile(component), { force: true });
}
