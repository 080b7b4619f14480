// Logs each Terraform command that Terrace runs, through a script that precedes Terraform on PATH.
import { SHIM, shimTerraform } from '../shim.ts';
import type { Tree } from '../tree.ts';

const script = `#!/bin/bash
"$LAB_PREFIX/bin/terraform" "$@"
code=$?
for word; do [[ $word == -* ]] || break; done
echo "$word $code" >> "$0.log"
exit $code
`;

/** Traces every later command that runs with the environment of `tree`. */
export function traceTerraform(tree: Tree) {
  const log = `${SHIM}.log`;
  shimTerraform(tree, script);
  return {
    clear: () => tree.write({ [log]: '' }),
    /** The number of commands that succeeded, excluding `version`. */
    countCommands: () => tree.read(log).match(/^(?!version)\w+ [02]$/gm)?.length ?? 0,
  };
}
