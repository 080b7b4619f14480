import { chmodSync } from 'node:fs';
import { delimiter } from 'node:path';
import type { Tree } from './tree.ts';

/** The shim's path, relative to the deployment directory. */
export const SHIM = '../bin/terraform';

/** Installs `script` as `terraform` at the start of PATH in `tree.env`. */
export function shimTerraform(tree: Tree, script: string): void {
  tree.write({ [SHIM]: script });
  chmodSync(tree.getPath(SHIM), 0o755);
  tree.env.PATH = tree.getPath('../bin') + delimiter + process.env.PATH;
}
