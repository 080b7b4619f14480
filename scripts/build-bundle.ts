import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.ts';
import { runCommand } from './run-command.ts';

/** Relative and constant, because ncc derives its module IDs from the paths. */
const COMPILED_DIRECTORY = '.lab/compiled';

export function buildBundle(directory: string): void {
  // ncc needs the compiler API that TypeScript 7 lacks, so it bundles tsc's output.
  rmSync(join(root, COMPILED_DIRECTORY), { recursive: true, force: true });
  runCommand('tsc', ['--noEmit', 'false', '--noCheck', '--outDir', COMPILED_DIRECTORY]);
  const entryFile = join(COMPILED_DIRECTORY, 'src/index.js');
  const flags = ['--no-cache', '--quiet', '--license', 'licenses.txt'];
  runCommand('ncc', ['build', entryFile, '--out', directory, ...flags]);
}
