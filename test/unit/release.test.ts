import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../../lab/paths.ts';
import { startProcess } from '../../lab/tree.ts';
import { makeTree } from '../support/tree.ts';

const { run: script } = parse(readFileSync(join(root, '.github/workflows/release.yml'), 'utf8')).jobs.move.steps.at(-1);

test('the release workflow moves the major tag forward, and backward only on workflow_dispatch', async () => {
  const [tree, origin] = [makeTree({ a: '' }), makeTree({ a: '' })];
  origin.runGit('init', '-q', '--bare');
  tree.runGit('init', '-q');
  tree.runGit('remote', 'add', 'origin', origin.root);
  for (const tag of ['v1.0.0', 'v1.9.0', 'v1.10.0', 'v1.11.0-rc1', 'v2.0.0']) {
    if (tag !== 'v1.0.0') tree.write({ '../dist/index.js': tag });
    tree.runGit('add', '.');
    tree.runGit('commit', '-qm', tag);
    tree.runGit('tag', '-am', tag, tag);
  }
  async function runMoveTag(GITHUB_EVENT_NAME, VERSION) {
    const { code } = await startProcess('bash', ['-e', '-c', script], tree.root, { GITHUB_EVENT_NAME, VERSION })
      .finished;
    return [code, origin.runGit('log', '-1', '--format=%s', 'v1')];
  }
  expect(await runMoveTag('release', 'v1.10.0')).toEqual([0, 'v1.10.0']);
  expect(await runMoveTag('release', 'v1.9.0')).toEqual([0, 'v1.10.0']);
  expect(await runMoveTag('workflow_dispatch', 'v1.9.0')).toEqual([0, 'v1.9.0']);
  for (const invalidVersion of ['v1.0.0', 'v1.11.0-rc1', 'v1.3.0', 'main']) {
    expect(await runMoveTag('workflow_dispatch', invalidVersion)).toEqual([1, 'v1.9.0']);
  }
});
