import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { generateSigningKey, renderFakeExecutable, createSignature, startReleases } from '../../lab/releases.ts';
import { runAction } from '../../lab/runner.ts';
import { sha256 } from '../../src/base/json.ts';
import { getHostPlatform } from '../../src/terraform/tool.ts';
import { makeTree } from '../support/tree.ts';

let releases;
beforeEach(async () => {
  releases = await startReleases({
    terraform: ['1.9.8', '1.13.1', '1.13.4', '1.14.0', '1.16.0-rc1'],
    tofu: ['1.11.2'],
  });
});
afterEach(() => releases.stop());

/** Creates a deployment on a machine with no Terraform, or with only `versionOnPath`. */
function createMachine(files = {}, versionOnPath = undefined) {
  const tree = makeTree({ 'infra/main.tf': 'resource "terraform_data" "a" {}\n', 'infra.tfvars': '# None.', ...files });
  const tools = join(tree.root, 'tools');
  Object.assign(tree.env, releases.env, {
    PATH: join(tree.root, 'bin'),
    XDG_CACHE_HOME: tools,
    RUNNER_TOOL_CACHE: tools,
  });
  if (versionOnPath) {
    tree.write({ '../bin/terraform': renderFakeExecutable('terraform', versionOnPath) });
    chmodSync(tree.getPath('../bin/terraform'), 0o755);
  }
  const runJob = (inputs = {}) =>
    runAction({
      workspace: tree.root,
      env: tree.env,
      post: false,
      inputs: { component: 'infra', command: 'plan', ...inputs },
    });
  return { ...tree, runJob, hasInstalled: () => existsSync(tools) };
}

const buildVersionFiles = (text) => ({ 'infra/versions.tf': `terraform {\n  required_version = "${text}"\n}\n` });

describe('in Actions', () => {
  test('a runner without Terraform installs the newest version that required_version allows, only once', async () => {
    const tree = createMachine(buildVersionFiles('>= 1.13, != 1.14.0'));
    const first = await tree.runJob();
    expect(first).toMatchObject({ code: 0, outputs: { changes: 'true' } });
    expect(first.log).toContain('Installed terraform 1.13.4');
    releases.requests.length = 0;
    expect(await tree.runJob()).toMatchObject({ code: 0 });
    expect(releases.requests).toEqual([]);
  });

  test('the version on PATH is used only if it satisfies the requirements', async () => {
    const tree = createMachine({}, '1.14.3');
    expect(await tree.runJob({ 'terraform-version': '~> 1.13' })).toMatchObject({ code: 0 });
    expect(releases.requests).toEqual([]);
    tree.write({ '../.git': '', '../.terraform-version': '\ufeff1.13.1\r\n' });
    expect((await tree.runJob()).log).toContain('Installed terraform 1.13.1');
    expect((await tree.runJob({ 'terraform-version': 'latest' })).log).toContain('Installed terraform 1.14.0');
  });

  test('each component gets a version that it allows, and nothing is installed for an unaffected one', async () => {
    const tree = createMachine(
      {
        ...buildVersionFiles('>= 1.14'),
        'legacy/main.tf': 'terraform {\n  required_version = "~> 1.13.0"\n}\n',
        'legacy.tfvars': '# None.',
      },
      '1.14.0',
    );
    tree.runGit('init', '-q');
    tree.runGit('add', '-A');
    tree.runGit('commit', '-qm', 'First');
    tree.append('infra/main.tf', 'resource "terraform_data" "b" {}');
    tree.env.PATH += `:${dirname(execFileSync('which', ['git'], { encoding: 'utf8' }).trim())}`;
    expect((await tree.runJob({ component: 'changed', base: 'HEAD' })).log).not.toContain('Installing');
    const { log } = await tree.runJob({ component: 'infra,legacy' });
    expect(log.match(/Installed terraform [\d.]+\d/g)).toEqual(['Installed terraform 1.13.4']);
  });

  test('OpenTofu is installed too', async () => {
    const { code, log } = await createMachine().runJob({ tool: 'tofu' });
    expect(log).toContain('Installed tofu 1.11.2');
    expect(code).toBe(0);
  });
});

describe('in a terminal', () => {
  test.each([
    [undefined, {}, 'was not found on PATH'],
    ['1.9.8', {}, '1.9.8 on PATH is too old for ">= 1.10" (Terrace)'],
    [
      '1.14.0',
      buildVersionFiles('~> 1.13.0'),
      '1.14.0 on PATH does not satisfy "~> 1.13.0" (terraform/infra/versions.tf)',
    ],
    [
      '1.14.0',
      { '../.tool-versions': 'terraform 1.13.4' },
      '1.14.0 on PATH does not satisfy "1.13.4" (.tool-versions)',
    ],
  ])('with %s on PATH, nothing is installed without terraform-version', async (versionOnPath, files, cause) => {
    const { code, stderr } = await createMachine(files, versionOnPath).runTerrace('infra plan');
    expect(stderr).toContain(`Error: terraform ${cause}. Install`);
    expect(stderr).toMatch(/^.*set terraform-version.*\n$/);
    expect([code, releases.requests]).toEqual([1, []]);
  });

  test.each([
    [buildVersionFiles('~> 1.5.7'), '"~> 1.5.7" (terraform/infra/versions.tf)'],
    [{ 'infra/.terraform-version': '1.5.7' }, '"1.5.7" (terraform/infra/.terraform-version)'],
  ])(
    'the error for code that requires a version below the minimum does not suggest installing it',
    async (files, source) => {
      const { stderr } = await createMachine(files, '1.14.0').runTerrace('infra plan');
      expect(stderr).toBe(
        `Error: Terrace needs terraform 1.10 or later, which ${source} does not allow. Raise that version.\n`,
      );
    },
  );

  test('a version manager on PATH runs in the deployment directory, which has its version file', async () => {
    const tree = createMachine({ '.terraform-version': '1.13.4' }, '1.14.0');
    const versionExpression = '$(read -r version < "${1#-chdir=}/.terraform-version"; echo $version)';
    tree.write({ '../bin/terraform': renderFakeExecutable('terraform', `'"${versionExpression}"'`) });
    await tree.runOrThrow('infra plan');
    expect(tree.hasInstalled()).toBe(false);
  });

  test('a requested version is installed, and stdout contains only the result', async () => {
    const { stdout, stderr } = await createMachine().runOrThrow('infra plan --terraform-version 1.13');
    expect(stderr).toContain('Installed terraform 1.13.4');
    expect(stdout).toMatch(/^\s*Terraform (used|will)/);
  });

  test.each([
    ['1.13.9', {}, /\nError: There is no terraform 1\.13\.9 at .*\n$/],
    [
      '1.13.4',
      buildVersionFiles('>= 1.14'),
      /^Error: No terraform release satisfies "1.13.4" \(terraform-version\) and ">= 1.14" \(.*\n$/,
    ],
    ['1.1', {}, /put 1\.10 in quotes\.\n$/],
    ['^1.13', {}, /^Error: terraform-version has "\^1.13", which is not a version\. .*\n$/],
  ])('the requested version %s is rejected with a one-line error', async (version, files, message) => {
    const result = await createMachine(files).runTerrace(`infra plan --terraform-version ${version}`);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  });
});

describe('nothing is installed', () => {
  const getReleasePath = (version, name) => `/terraform/${version}/terraform_${version}_${name}`;
  const [zip, sums, signature] = [`${getHostPlatform()}.zip`, 'SHA256SUMS', 'SHA256SUMS.sig'];
  const setReleaseFile = (name, content) => releases.files.set(getReleasePath('1.13.4', name), content);
  const otherZip = zipSync({ terraform: Buffer.from(renderFakeExecutable('terraform', '1.13.4')) });
  const otherSums = Buffer.from(`${sha256(otherZip)}  terraform_1.13.4_${zip}\n`);
  const replaceZipAndChecksums = () => [setReleaseFile(zip, otherZip), setReleaseFile(sums, otherSums)];

  test.each([
    ['a changed zip', () => setReleaseFile(zip, otherZip), /does not match its signed checksum/],
    ['a changed zip and checksums', replaceZipAndChecksums, /no valid signature/],
    [
      'all three files signed by another key that is published with the real one',
      async () => {
        const key = await generateSigningKey();
        replaceZipAndChecksums();
        setReleaseFile(signature, await createSignature(otherSums, key));
        releases.files.set('/terraform/key.asc', key.toPublic().armor() + releases.files.get('/terraform/key.asc'));
      },
      /no valid signature/,
    ],
    [
      "an older release's genuine files",
      () =>
        [zip, sums, signature].map((name) => setReleaseFile(name, releases.files.get(getReleasePath('1.9.8', name)))),
      /signed checksums do not list/,
    ],
    [
      'a missing signature',
      () => releases.files.delete(getReleasePath('1.13.4', signature)),
      /Cannot download .*\.sig: HTTP 404/,
    ],
    ['a missing key', () => releases.files.delete('/terraform/key.asc'), /Cannot download .*key\.asc: HTTP 404/],
    [
      "a mirror without its own fingerprint, which needs HashiCorp's signature",
      (tree) => delete tree.env.TERRACE_TOOL_MIRROR_FINGERPRINT,
      /no valid signature by the key C874011F0AB405110D02105534365D9472D7468F/,
    ],
  ])('from %s', async (_, tamper, message) => {
    const tree = createMachine();
    await tamper(tree);
    const result = await tree.runTerrace('infra plan --terraform-version 1.13.4');
    expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect(tree.hasInstalled()).toBe(false);
  });
});
