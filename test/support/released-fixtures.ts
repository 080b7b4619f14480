// Loads test/fixtures/released into temporary repositories. Like its tests, it imports nothing from src/.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, relative } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { root } from '../../lab/paths.ts';
import { createRemote } from '../../lab/state-backends.ts';
import { SHIM, shimTerraform } from '../../lab/shim.ts';
import { makeTree } from './tree.ts';

const FIXTURE_DIRECTORY = join(root, 'test/fixtures/released');
const RECORDED_TERRAFORM_VERSION = '1.15.5';
const terraformPath = `${process.env.LAB_PREFIX}/bin/terraform`;

export const encryptionKey = readFileSync(join(FIXTURE_DIRECTORY, 'key.txt'), 'utf8').trim();

/** Returns the contents of the files in a fixture directory by relative path, with each `{{NAME}}` replaced. */
export function readFixture(name, placeholderValues = {}) {
  const directory = join(FIXTURE_DIRECTORY, name);
  const values = { HOST: hostname(), ROOT: '/workspace', ...placeholderValues };
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    entries.map((entry) => {
      const path = join(entry.parentPath, entry.name);
      // latin1 preserves every byte of a binary file.
      const text = readFileSync(path, 'latin1').replace(/\{\{([A-Z_]+)\}\}/g, (_, key) => values[key]);
      return [relative(directory, path), Buffer.from(text, 'latin1')];
    }),
  );
}

const remotes = [];
afterAll(() => remotes.forEach((remote) => remote.remove()));

/** Creates a remote whose state branch contains the recorded states, and a fresh checkout of `files`. */
export function createGitDeployment(files, { isLocked = false } = {}) {
  const remote = createRemote();
  remotes.push(remote);
  const branchTree = makeTree();
  const branchFiles = { ...readFixture('state-branch'), ...(isLocked && readFixture('state-branch-lock')) };
  for (const [path, content] of Object.entries(branchFiles)) branchTree.write({ [`../${path}`]: content });
  branchTree.runGit('init', '--quiet');
  branchTree.runGit('add', '--force', '.');
  branchTree.runGit('commit', '--message=Recorded state');
  branchTree.runGit('push', remote.path, 'HEAD:refs/heads/terrace-state');

  const tree = makeTree({ ...readFixture('configuration/base'), ...files, 'terrace.yml': 'state: git\n' });
  remote.configureCheckout(tree);
  tree.env.TERRACE_KEY = encryptionKey;
  const readState = (name) => JSON.parse(remote.readText(`terraform/${name}.tfstate.gz.age`, undefined, encryptionKey));
  return { tree, remote, readState };
}

/**
 * A review is valid for one Terraform version only, so the lab's Terraform reports the recorded version.
 * Returns a function that lists the subcommands that have run.
 */
export function installTerraformShim(tree) {
  shimTerraform(
    tree,
    `#!/bin/sh
case "$1" in -chdir=*) subcommand=$2 ;; *) subcommand=$1 ;; esac
echo "$subcommand" >> "$0.log"
test "$subcommand" = version || exec '${terraformPath}' "$@"
'${terraformPath}' "$@" | sed 's/"terraform_version": *"[^"]*"/"terraform_version": "${RECORDED_TERRAFORM_VERSION}"/'
`,
  );
  return () => tree.read(`${SHIM}.log`).trim().split('\n');
}

/**
 * Terraform rejects a plan file of any other version, so this sets the installed version in the recorded plan and
 * replaces the file's SHA-256 in the review record.
 */
export function readSavedPlanFixture() {
  const files = readFixture('saved-plan');
  const [planPath, recordPath] = ['dns-terraform.plan', '.terrace/reviews/dns.json'];
  const version = JSON.parse(execFileSync(terraformPath, ['version', '-json'], { encoding: 'utf8' })).terraform_version;
  const archive = unzipSync(files[planPath]);
  // Protocol buffers: field 14 is `terraform_version`, and the last occurrence of a field wins.
  const versionField = Buffer.concat([Buffer.from([(14 << 3) | 2, version.length]), Buffer.from(version)]);
  const plan = zipSync({ ...archive, tfplan: Buffer.concat([archive.tfplan, versionField]) });
  const computeDigest = (bytes) => createHash('sha256').update(bytes).digest('hex');
  const record = String(files[recordPath]).replace(computeDigest(files[planPath]), computeDigest(plan));
  return { ...files, [planPath]: plan, [recordPath]: record };
}
