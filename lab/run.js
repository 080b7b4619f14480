// Installs what the lab needs, then runs a script on the lab's own Node in an isolated environment.
// Plain JavaScript with no dependencies, because it runs first, on a fresh clone.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { buildAwsEnvironment, CLOSED_PORT } from './loopback.js';

const root = join(import.meta.dirname, '..');
const REGISTRIES = ['registry.terraform.io', 'registry.opentofu.org'];
const hashFile = (file) => createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);

function runInstaller(command, args) {
  console.error(`lab: ${command} ${args.join(' ')}`);
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function installPackages() {
  const markerFile = join(root, 'node_modules', `.lab-${hashFile(join(root, 'package-lock.json'))}`);
  if (existsSync(markerFile)) return;
  runInstaller('npm', ['ci', '--ignore-scripts', '--loglevel=error']);
  writeFileSync(markerFile, '');
}

/** Creates the conda environment that `file` describes, calls `configure` on it, and returns its prefix. */
function installEnvironment(file, configure) {
  const manifest = join(root, 'lab', file);
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'terrace', `lab-${hashFile(manifest)}`);
  const markerFile = join(prefix, '.complete');
  if (existsSync(markerFile)) return prefix;

  const conda = ['micromamba', 'mamba', 'conda'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!conda) {
    console.error('lab: the tools come from conda-forge. Install micromamba, mamba or conda, then run this again.');
    process.exit(1);
  }
  rmSync(prefix, { recursive: true, force: true });
  const create = conda === 'micromamba' ? ['create'] : ['env', 'create'];
  runInstaller(conda, [...create, '--yes', '--quiet', '--prefix', prefix, '--file', manifest]);
  configure?.(prefix);
  writeFileSync(markerFile, '');
  return prefix;
}

// conda-forge installs every provider under registry.terraform.io/hashicorp. OpenTofu and rancher2 use other addresses.
function writeMirror(prefix) {
  const mirror = join(prefix, 'plugins');
  const source = join(mirror, 'registry.terraform.io', 'hashicorp');
  for (const file of readdirSync(source, { recursive: true }).filter((path) => path.includes('terraform-provider-'))) {
    const namespace = file.startsWith('rancher2') ? 'rancher' : 'hashicorp';
    for (const host of REGISTRIES) {
      const alias = join(mirror, host, namespace, file);
      mkdirSync(dirname(alias), { recursive: true });
      if (!existsSync(alias)) linkSync(realpathSync(join(source, file)), alias);
    }
  }
}

// Providers are installed from the mirror. Other registry requests, such as for modules, go to a closed port.
function writeConfig(prefix) {
  const mirror = JSON.stringify(join(prefix, 'plugins'));
  const services = ['modules', 'providers'].map((service) => `    "${service}.v1" = "${CLOSED_PORT}/"\n`).join('');
  const config = [
    `provider_installation {\n  filesystem_mirror {\n    path = ${mirror}\n  }\n}\n`,
    ...REGISTRIES.map((host) => `host "${host}" {\n  services = {\n${services}  }\n}\n`),
  ].join('');
  const file = join(prefix, 'terraform.rc');
  if (!existsSync(file) || readFileSync(file, 'utf8') !== config) writeFileSync(file, config);
  return file;
}

function buildIsolatedEnvironment(prefix) {
  const externalVariables =
    /^(AWS_|TF_|TERRAFORM_|TOFU_|GITHUB_|GH_|ACTIONS_|RUNNER_|INPUT_|TERRACE_|DEPLOY_DIR$|\w+_PROXY$)/i;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !externalVariables.test(name))),
    PATH: [join(prefix, 'bin'), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
    LAB_PREFIX: prefix,
    TF_CLI_CONFIG_FILE: writeConfig(prefix),
    CHECKPOINT_DISABLE: '1',
    ACT_DISABLE_VERSION_CHECK: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ACCESS_KEY_ID: 'lab',
    AWS_SECRET_ACCESS_KEY: 'lab-secret',
    AWS_REGION: 'us-west-2',
    AWS_CONFIG_FILE: '/dev/null',
    AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
    ...buildAwsEnvironment(CLOSED_PORT),
    // Also block GitHub and the release hosts of Terraform and OpenTofu.
    GITHUB_API_URL: CLOSED_PORT,
    TERRACE_TOOL_MIRROR: CLOSED_PORT,
  };
}

installPackages();
const env = {
  ...buildIsolatedEnvironment(installEnvironment('environment.yml', writeMirror)),
  LAB_ACTION_NODE: join(installEnvironment('runner/environment.yml'), 'bin', 'node'),
};
const args = process.argv.slice(2);
// `node lab/run.js -- terraform version` runs any of the lab's programs.
const [command, ...rest] = args[0] === '--' ? args.slice(1) : ['node', ...args];
const child = spawn(command, rest, { env, stdio: 'inherit' });
// The terminal sends SIGINT to the child too. Ignore it here and wait for the child to exit.
process.on('SIGINT', () => {});
process.on('SIGTERM', () => child.kill('SIGTERM'));
child.on('exit', (code) => process.exit(code ?? 1));
