// Symlinks providers from the plugin cache into a component. `init` would first hash each package several times.
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Component } from '../deployment/deployment.ts';
import type { LockedProvider } from '../deployment/lock-file.ts';

export interface PackageCache {
  directory: string;
  platform: string;
}

const getProvidersDirectory = ({ dataDirectory }: Component) => join(dataDirectory, 'providers');

/** Returns the provider's directory in the cache, if it exists. Its content is not verified. */
export function findCachedPackage(
  { directory, platform }: PackageCache,
  { address, version }: LockedProvider,
): string | undefined {
  const path = resolve(directory, address, version, platform);
  return existsSync(path) && !`${address}/${version}`.includes('..') ? path : undefined;
}

/** Symlinks a package into the component as `init` would. Returns false if it is not cached or the link path exists. */
export function linkPackage(cache: PackageCache, component: Component, provider: LockedProvider): boolean {
  const packageDirectory = findCachedPackage(cache, provider);
  const linkPath = join(getProvidersDirectory(component), provider.address, provider.version, cache.platform);
  if (!packageDirectory || existsSync(linkPath)) return false;
  mkdirSync(dirname(linkPath), { recursive: true });
  rmSync(linkPath, { force: true });
  symlinkSync(packageDirectory, linkPath);
  return true;
}

export function unlinkPackages(component: Component): void {
  rmSync(getProvidersDirectory(component), { recursive: true, force: true });
}
