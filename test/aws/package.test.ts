// Tests the package as a user installs it: with npm, outside the checkout, with no registry and no node_modules.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startAws } from '../../lab/aws/index.ts';
import { root } from '../../lab/paths.ts';
import { startProcess } from '../../lab/tree.ts';
import { makeTree } from '../support/tree.ts';

let aws, source;

async function runOrThrow(command, args, cwd, env = {}) {
  const result = await startProcess(command, args, cwd, env).finished;
  if (result.code !== 0) throw new Error(`${command} ${args.join(' ')}:\n${result.all}`);
  return result;
}

// Offline, so a script that makes npm fetch the devDependencies of a git source fails here.
function runNpm(args, cwd) {
  const offlineFlags = ['--offline', '--registry=http://127.0.0.1:1', `--cache=${join(cwd, '.npm')}`];
  return runOrThrow('npm', [...args, ...offlineFlags, '--no-audit', '--no-fund', '--no-update-notifier'], cwd);
}

beforeAll(async () => {
  aws = await startAws();
  source = makeTree({ 'infra.tfstate': 'Left by a run in the checkout.' }, {}, 'terrace-source-');
  const tracked = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: root });
  for (const path of [...tracked.toString().split('\0'), 'dist']) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(source.root, path), { recursive: true });
  }
  source.runGit('init', '-q');
  source.runGit('add', '.');
  source.runGit('commit', '-qm', 'Release');
  source.runGit('tag', 'v1');
});
afterAll(() => aws.stop());

test.concurrent.each([
  ['npm pack', async (home) => `./${(await runNpm(['pack', source.root], home)).stdout.trim()}`],
  ['a git URL', () => `git+${pathToFileURL(source.root)}#v1`],
])(
  'installed from %s, it writes a deployment and plans it',
  async (_, getPackageSpec) => {
    const home = makeTree({ '../.keep': '' }).root;
    await runNpm(['install', '--global', '--allow-git=root', `--prefix=${home}`, await getPackageSpec(home)], home);
    const installed = join(home, 'lib/node_modules/terrace');
    expect(
      ['node_modules', 'src', 'terraform/infra.tfstate'].filter((path) => existsSync(join(installed, path))),
    ).toEqual([]);
    expect(readFileSync(join(installed, 'LICENSE'), 'utf8')).toContain('dist/licenses.txt');
    expect(readFileSync(join(installed, 'dist/licenses.txt'), 'utf8')).toMatch(/^openpgp$/m);

    const terrace = join(home, 'bin/terrace');
    await runOrThrow(terrace, ['new', 'platform'], home);
    expect(
      ['.github/workflows/plan.yml', 'terraform/.gitignore'].filter(
        (path) => !existsSync(join(home, 'platform', path)),
      ),
    ).toEqual([]);
    const { stdout } = await runOrThrow(terrace, ['all', 'plan'], join(home, 'platform'), aws.env);
    expect(stdout).toMatch(/# aws_vpc\.\S+ will be created/);
  },
  300_000,
);
