// Runs all checks that a commit must pass, fastest first.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildBundle } from '../../scripts/build-bundle.ts';
import { renderGeneratedFiles } from '../../scripts/generated-files.ts';
import { root } from '../paths.ts';
import { runCommand } from '../../scripts/run-command.ts';

for (const [path, text] of await renderGeneratedFiles()) {
  if (readFileSync(join(root, path), 'utf8') === text) continue;
  console.error(`${path} is out of date. Run "npm run generate".`);
  process.exit(1);
}
runCommand('prettier', ['--check', '--log-level=warn', '.']);
runCommand('tsc', ['--noEmit']);
runCommand('oxlint', ['--type-aware']);

const bundleDirectory = mkdtempSync(join(tmpdir(), 'terrace-dist-'));
process.on('exit', () => rmSync(bundleDirectory, { recursive: true, force: true }));
buildBundle(bundleDirectory);
console.error('\nIf dist/ differs from a fresh build, run "npm run bundle".');
runCommand('diff', ['--recursive', '--brief', bundleDirectory, 'dist']);

runCommand('node', ['lab/tasks/jest.ts']);
