import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { layers } from '../../lab/layers.ts';
import { SHIM, shimTerraform } from '../../lab/shim.ts';
import { createTree } from '../../lab/tree.ts';

export { layers, renderRemoteState } from '../../lab/layers.ts';

const trees = [];
afterAll(() => trees.forEach((tree) => tree.remove()));

/** Creates a temporary deployment that is removed when the test file ends. See lab/tree.ts. */
export function makeTree(files, env = {}, prefix = undefined) {
  const tree = createTree(files, env, prefix);
  trees.push(tree);
  return tree;
}

/** Creates and applies a deployment of `layers` and `files`. */
export async function createAppliedLayers(files = {}, flags = []) {
  const tree = makeTree({ ...layers, ...files });
  await tree.runOrThrow(['all', 'apply', ...flags]);
  return tree;
}

/** Installs a shim that logs each Terraform call. Returns a function that reads and clears the log. */
export function watchTerraform(tree) {
  const log = tree.getPath(`${SHIM}.log`);
  shimTerraform(
    tree,
    `#!/bin/sh\necho "\${1##*/} $*" >> "$0.log"\nexec '${process.env.LAB_PREFIX}/bin/terraform' "$@"\n`,
  );
  return () => {
    const lines = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').filter(Boolean) : [];
    writeFileSync(log, '');
    const calls = lines.map((line) => line.replace(/ -chdir=.*?\/terraform\/\S*/, ''));
    return calls.filter((call) => !call.includes(' version -json'));
  };
}

export async function waitUntil(condition) {
  while (!(await condition())) await sleep(20);
}
