import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Creates `.terrace/SEGMENTS` in the deployment and returns its path. `.terrace` has a .gitignore that excludes it
 * all.
 */
export function ensurePrivateDirectory(deploymentDirectory: string, ...segments: string[]): string {
  const privateRoot = join(deploymentDirectory, '.terrace');
  mkdirSync(join(privateRoot, ...segments), { recursive: true, mode: 0o700 });
  if (!existsSync(join(privateRoot, '.gitignore'))) writeFileSync(join(privateRoot, '.gitignore'), '*\n');
  return join(privateRoot, ...segments);
}
