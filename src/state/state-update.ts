// What applying a plan without changes would record in the state.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { unzipSync } from 'fflate';
import { formatInstanceAddress, type State, tryParseState } from './state.ts';

export interface StateUpdate {
  /** The resources whose dependencies or `create_before_destroy` change. These decide the order of a later destroy. */
  lifecycleAddresses: string[];
}

/**
 * Reads the state that applying `planFile` would write. Returns `undefined` for an encrypted file or another format.
 */
export function readRefreshedState(planFile: string): State | undefined {
  try {
    const { tfstate } = unzipSync(readFileSync(planFile), { filter: ({ name }) => name === 'tfstate' });
    return tryParseState(new TextDecoder().decode(tfstate));
  } catch {
    return undefined;
  }
}

function indexLifecycles(state: State | undefined): Map<string, string> {
  const managedResources = (state?.resources ?? []).filter(({ mode }) => mode === 'managed');
  return new Map(
    managedResources.flatMap((resource) =>
      (resource.instances ?? []).map((instance) => [
        formatInstanceAddress(resource, instance),
        JSON.stringify([instance.dependencies?.toSorted() ?? [], instance.create_before_destroy ?? false]),
      ]),
    ),
  );
}

/** Returns `undefined` if the apply would not change the state. Without `refreshed`, a change is assumed. */
export function findStateUpdate(current: State | undefined, refreshed: State | undefined): StateUpdate | undefined {
  if (!refreshed) return { lifecycleAddresses: [] };
  const { outputs = {}, resources = [] } = current ?? {};
  if (isDeepStrictEqual([outputs, resources], [refreshed.outputs, refreshed.resources])) return undefined;
  const before = indexLifecycles(current);
  const changed = [...indexLifecycles(refreshed)].filter(
    ([address, after]) => (before.get(address) ?? after) !== after,
  );
  return { lifecycleAddresses: changed.map(([address]) => address) };
}
