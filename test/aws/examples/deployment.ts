import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { entryPath } from '../../../lab/paths.ts';
import { runAction } from '../../../lab/runner.ts';

export const execFileAsync = promisify(execFile);

/** moto has Canonical's images only up to 16.04. */
export const oldImageEnv = { TF_VAR_image: '{ name = "ubuntu/images/hvm-ssd/ubuntu-xenial-*" }' };

/** `resources(address)` gives the attributes of each instance by its key, or under 0 if it has none. */
export function readState(directory, component) {
  const state = JSON.parse(readFileSync(join(directory, `${component}.tfstate`), 'utf8'));
  const managed = state.resources.filter(({ mode }) => mode === 'managed');
  return {
    isEmpty: managed.length === 0,
    outputs: Object.fromEntries(Object.entries(state.outputs).map(([name, { value }]) => [name, value])),
    resources(address) {
      const { instances } = managed.find(({ type, name }) => `${type}.${name}` === address);
      return Object.fromEntries(instances.map(({ index_key = 0, attributes }) => [index_key, attributes]));
    },
  };
}

export function createTerraceRunner(directory, env) {
  const run = (...args) =>
    execFileAsync(process.execPath, [entryPath, ...args, '--working-directory', '.'], {
      cwd: directory,
      env: { ...process.env, ...env },
      maxBuffer: Infinity,
    });
  return {
    run,
    /** Runs `all apply`, then expects `all plan` to report no changes for each of `components`. */
    async applyAndExpectNoChanges(components) {
      await run('all', 'apply');
      const { outputs, code } = await runAction({
        workspace: directory,
        inputs: { component: 'all', command: 'plan', 'working-directory': '.' },
        env,
      });
      expect({ code, changes: outputs.changes }).toEqual({ code: 0, changes: 'false' });
      expect(Object.keys(JSON.parse(outputs.summary))).toEqual(components);
    },
    async destroy(components) {
      await run('all', 'destroy', '--confirm', 'all');
      expect(components.filter((name) => !readState(directory, name).isEmpty)).toEqual([]);
    },
  };
}
