import { readModule, resolveModuleCalls } from '../../src/deployment/module.ts';
import { parseConstraint } from '../../src/terraform/install/constraint.ts';
import { selectVersion } from '../../src/terraform/install/install.ts';
import { getPublisher } from '../../src/terraform/install/publishers.ts';
import {
  excludesSupportedVersions,
  parseRequestedVersion,
  listDeclaredRequirements,
  getMinimumRequirement,
  findUnmetRequirements,
} from '../../src/terraform/install/requirements.ts';
import { findVersionFile } from '../../src/terraform/install/version-file.ts';
import { makeTree } from '../support/tree.ts';

const releasedVersions = ['1.9.8', '1.10.0', '1.10.5', '1.14.2', '1.15.0', '1.15.10', '1.15.9', '1.16.0-rc1', '2.0.0'];
const selectReleasedVersion = (needed, preferred = []) => selectVersion(releasedVersions, { needed, preferred });

test.each([
  ['~> 1.10', '1.10.0 1.10.5 1.14.2 1.15.0'],
  ['~> 1.10.0', '1.10.0 1.10.5'],
  ['~>1.10.1', '1.10.5'],
  ['~> 1', '1.9.8 1.10.0 1.10.5 1.14.2 1.15.0 2.0.0'],
  ['1.10', '1.10.0'],
  ['= v1.10.5', '1.10.5'],
  ['>= 1.10, < 1.15, != 1.10.5', '1.10.0 1.14.2'],
  ['> 1.10,<=1.15', '1.10.5 1.14.2 1.15.0'],
])('the constraint %s allows %s', (text, allowed) => {
  const versions = ['1.9.8', '1.10.0', '1.10.5', '1.14.2', '1.15.0', '2.0.0'];
  expect(versions.filter(parseConstraint(text)).join(' ')).toBe(allowed);
});

test.each(['', '^1.10', '~1.10', '>= 1.10 < 2', '1.10 || 1.11', '>= 1.10,', '1.2.3-../x'])(
  '%j is not a valid constraint',
  (text) => {
    expect(parseConstraint(text)).toBeUndefined();
  },
);

test.each([
  ['1.15', '1.15.10'],
  ['1.15.x', '1.15.10'],
  ['1.x', '1.15.10'],
  ['v1.15.9', '1.15.9'],
  ['latest', '2.0.0'],
  ['latest:^1\\.14', '1.14.2'],
  ['>= 1.10, < 1.15', '1.14.2'],
  ['1.16.0-rc1', '1.16.0-rc1'],
  ['1.16', undefined],
  ['1.9', undefined],
])('the requested version %s selects %s', (text, version) => {
  expect(
    selectReleasedVersion([getMinimumRequirement('terraform'), parseRequestedVersion(text, 'terraform-version')]),
  ).toBe(version);
});

test('the minimum OpenTofu version is 1.10, which added use_lockfile', () => {
  expect(['1.9.4', '1.10.0'].filter(getMinimumRequirement('tofu').allows)).toEqual(['1.10.0']);
});

describe('required_version', () => {
  const renderRequiredVersion = (text) => `terraform {\n  required_version = "${text}"\n}\n`;
  const readRequirements = async (files, tool = 'terraform') =>
    listDeclaredRequirements(
      [{ module: resolveModuleCalls(readModule(makeTree(files).getPath('a'), tool), tool) }],
      tool,
    );

  test('applies from every file and local module, and an override replaces it', async () => {
    const files = {
      'a/main.tf': `${renderRequiredVersion('>= 1.10')}module "m" {\n  source = "../m"\n}\n`,
      'a/more.tf.json': '{"terraform": {"required_version": "< 1.15"}}',
      'm/main.tf': renderRequiredVersion('!= 1.14.2'),
    };
    expect(selectReleasedVersion(await readRequirements(files))).toBe('1.10.5');
    expect(
      selectReleasedVersion(await readRequirements({ ...files, 'a/override.tf': renderRequiredVersion('~> 1.15') })),
    ).toBe('1.15.10');
  });

  test('ignores the prerelease suffix, as Terraform does', async () => {
    expect(
      findUnmetRequirements(await readRequirements({ 'a/main.tf': renderRequiredVersion('>= 1.16') }), '1.16.0-rc1'),
    ).toEqual([]);
  });

  test('in a .tf file is enforced only for OpenTofu before 1.12, but still affects version selection', async () => {
    const shared = await readRequirements({ 'a/main.tf': renderRequiredVersion('~> 1.10.0') }, 'tofu');
    expect(['1.11.5', '1.12.0'].map((version) => findUnmetRequirements(shared, version).length)).toEqual([1, 0]);
    expect(selectReleasedVersion(shared, shared)).toBe('1.10.5');
    const language = 'language {\n  compatible_with {\n    opentofu = "~> 1.14.0"\n  }\n}\n';
    expect(
      selectReleasedVersion(await readRequirements({ 'a/main.tofu': renderRequiredVersion('~> 1.10.0') }, 'tofu')),
    ).toBe('1.10.5');
    expect(selectReleasedVersion(await readRequirements({ 'a/main.tf': language }, 'tofu'))).toBe('1.14.2');
  });
});

describe('a version file', () => {
  const readPinnedVersion = (files, tool = 'terraform') =>
    findVersionFile(makeTree({ '../.git': '', 'a.tfvars': '', ...files }).getPath(), tool)?.requirement.exact;

  test.each([
    [{ '.terraform-version': '\ufeff1.14.2\r\n' }],
    [{ '../.terraform-version': '# pinned\n\n  v1.14.2  # see the runbook' }],
    [{ '../.tool-versions': 'terraform-docs 0.19.0\r\nterraform\t1.14.2 1.10.5\r\n' }],
    [{ '.tool-versions': 'nodejs 24.1.0\n', '.terraform-version': '\n', '../.terraform-version': '1.14.2' }],
    [{ '.terraform-version': '1.14.2', '.tool-versions': 'terraform 1.10.5', '../.terraform-version': '1.15.0' }],
  ])('%j', (files) => expect(readPinnedVersion(files)).toBe('1.14.2'));

  test('applies only to its own tool and repository', () => {
    expect(readPinnedVersion({ '.terraform-version': '1.14.2', '../.opentofu-version': '1.11.5' }, 'tofu')).toBe(
      '1.11.5',
    );
    expect(readPinnedVersion({ '.tool-versions': 'terraform 1.14.2\nopentofu 1.11.5' }, 'tofu')).toBe('1.11.5');
    expect(readPinnedVersion({ '.git': '', '../.terraform-version': '1.14.2' })).toBeUndefined();
  });

  test('that is invalid is reported with its cause', () => {
    expect(() => readPinnedVersion({ '.terraform-version': Buffer.from('\ufeff1.14.2', 'utf16le') })).toThrow(
      /looks like UTF-16/,
    );
    expect(() => readPinnedVersion({ '.terraform-version': 'newest' })).toThrow(
      /\.terraform-version has "newest", which is not/,
    );
  });
});

describe('the pinned fingerprints', () => {
  const [TERRACE_TOOL_MIRROR, TERRACE_TOOL_MIRROR_FINGERPRINT] = ['http://127.0.0.1:1/', 'ab'.repeat(20)];

  test.each([
    ['terraform', 'C874011F0AB405110D02105534365D9472D7468F'],
    ['tofu', 'E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80'],
  ])('are used for %s, also with a mirror', (tool, fingerprint) => {
    for (const env of [{}, { TERRACE_TOOL_MIRROR }, { TERRACE_TOOL_MIRROR, TERRACE_TOOL_MIRROR_FINGERPRINT: ' ' }]) {
      expect(getPublisher(tool, env).fingerprint).toBe(fingerprint);
    }
  });

  test.each([
    { TERRACE_TOOL_MIRROR_FINGERPRINT },
    { TERRACE_TOOL_MIRROR, TERRACE_TOOL_MIRROR_FINGERPRINT: '72D7468F' },
    { TERRACE_TOOL_MIRROR, TERRACE_TOOL_MIRROR_FINGERPRINT: 'false' },
  ])('are not replaced by %j', (env) =>
    expect(() => getPublisher('terraform', env)).toThrow(/full OpenPGP fingerprint/),
  );
});

test.each([
  ['v1.15.5', false],
  ['= 1.10.3', false],
  ['~> 1.9', false],
  ['>= 1.12.4, < 1.12.6', false],
  ['~> 1.9.0', true],
  ['v1.5.7', true],
  ['< 1.10', true],
])('%s excludes every supported version: %s', (constraint, expected) => {
  expect(excludesSupportedVersions(parseRequestedVersion(constraint, 'a test'))).toBe(expected);
});
