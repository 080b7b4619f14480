// What one side of the comparison runs in: a disk, an http backend and a log of side effects.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { startHttpBackend } from '../../http-backend.ts';
import { createTree, startProcess } from '../../tree.ts';
import type { Step } from './scenario.ts';
import { BACKEND_URL } from './sources.ts';

export async function createWorkspace(componentNames: string[]) {
  const backend = await startHttpBackend();
  const disk = createTree({}, {}, 'terrace differential-');
  const eventLog = `${disk.root}.events`;
  const readOptionalFile = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
  let sourcePaths: string[] = [];

  return {
    disk,
    /** Replaces the sources of the previous step, and leaves every other file. `validate` gets no backend access. */
    prepareStep({ sources, command }: Step): void {
      backend.access.isAllowed = command !== 'validate';
      for (const path of sourcePaths) rmSync(disk.getPath(path), { force: true });
      sourcePaths = Object.keys(sources);
      for (const path of sourcePaths) disk.write({ [path]: sources[path].replaceAll(BACKEND_URL, backend.url) });
    },
    /** Deletes everything except the state files. The path stays the same, as it does between hosted runners. */
    resetDisk(): void {
      const paths = componentNames.map((name) => `${name}.tfstate`).filter(disk.exists);
      const states = Object.fromEntries(paths.map((path) => [path, disk.read(path)]));
      disk.remove();
      mkdirSync(disk.root);
      disk.write(states);
    },
    readState: (name: string) => backend.states.get(name) ?? readOptionalFile(disk.getPath(`${name}.tfstate`)),
    /** Sorted, because Terraform runs independent provisioners concurrently. */
    readEvents: () => (readOptionalFile(eventLog) ?? '').split('\n').filter(Boolean).sort(),
    /** Merges stderr into stdout, which preserves the order of their lines. */
    async runCommand(args: string[], env: NodeJS.ProcessEnv, cwd = disk.root) {
      // Garbage collection is a large share of the CPU time of Terraform's short processes.
      const fullEnv = { ...env, EVENT_LOG: eventLog, NO_COLOR: '1', GOGC: '800' };
      const { code, stdout } = await startProcess('sh', ['-c', 'exec "$@" 2>&1', 'sh', ...args], cwd, fullEnv).finished;
      return { succeeded: code === 0, output: stdout };
    },
    dispose(): void {
      backend.server.close();
      disk.remove();
      rmSync(eventLog, { force: true });
    },
  };
}

export type Workspace = Awaited<ReturnType<typeof createWorkspace>>;
