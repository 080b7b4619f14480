import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from '../../lab/paths.ts';
import { runAction } from '../../lab/runner.ts';
import { makeTree } from '../support/tree.ts';

test('the lab runs the action on the Node version that action.yml declares', async () => {
  const tree = makeTree({ 'step.js': 'console.log(`node${parseInt(process.versions.node)}`);' });
  const { log } = await runAction({ workspace: tree.root, entry: tree.getPath('step.js'), post: false });
  expect(log.trim()).toBe(parse(readFileSync(join(root, 'action.yml'), 'utf8')).runs.using);
});
