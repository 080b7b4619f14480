// Tests the failure cases of the action inputs that the reusable workflows rely on.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { startGitHub } from '../../lab/github/index.ts';
import { pushEvent, runAction } from '../../lab/runner.ts';
import { createAppliedLayers, makeTree } from '../support/tree.ts';

let github, tree;
beforeAll(async () => (tree = await createAppliedLayers()));
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.stop());

const runJob = (inputs, job = {}) =>
  runAction({
    workspace: tree.root,
    github,
    post: false,
    inputs: { component: 'infra', command: 'refresh', 'persistent-disk': true, ...inputs },
    ...job,
  });
const matchFailure = (text) => ({ code: 1, log: expect.stringContaining(text) });
const denyPermission = (permission) =>
  github.identities.set(github.tokens.actions, {
    kind: 'actions',
    login: 'github-actions[bot]',
    deniedPermissions: [permission],
  });

describe('approval by environment', () => {
  const approvalInputs = { approval: 'environment', environment: 'Production' };
  beforeEach(() =>
    github.environments.push({ name: 'production', reviewers: ['lab-user'] }, { name: 'timer', reviewers: [] }),
  );

  test('needs an environment that has reviewers', async () => {
    expect(await runJob({ ...approvalInputs, environment: '' })).toMatchObject(matchFailure('Name one as environment'));
    expect(await runJob({ ...approvalInputs, environment: 'timer' })).toMatchObject(
      matchFailure('has no required reviewers'),
    );
  });

  test('counts only an approval of this run for this environment, matched case-insensitively', async () => {
    github.approvals.push(
      { run: 1, environment: 'production', state: 'rejected' },
      { run: 1, environment: 'staging', state: 'approved' },
      { run: 2, environment: 'production', state: 'approved' },
    );
    expect(await runJob(approvalInputs, { runId: 1 })).toMatchObject(matchFailure('Nobody has approved'));
    expect(await runJob(approvalInputs, { runId: 2 })).toMatchObject({ code: 0 });
  });

  test('is refused when the token cannot read the approvals', async () => {
    denyPermission('actions');
    expect(await runJob(approvalInputs)).toMatchObject(matchFailure('"actions: read"'));
  });
});

test.each([
  ['push', 'refs/heads/trunk', 'trunk', 0],
  ['schedule', 'refs/heads/trunk', undefined, 0],
  ['push', 'refs/tags/trunk', 'trunk', 1],
  ['push', 'refs/heads/undefined', undefined, 1],
])(
  'default-branch-only: a %s on %s, with the default branch %s, exits with %i',
  async (name, ref, default_branch, code) => {
    const event = { ...pushEvent(), name, ref, payload: { repository: { default_branch } } };
    expect(await runJob({ 'default-branch-only': true }, { event })).toMatchObject({ code });
  },
);

describe('the issue', () => {
  const driftInputs = { command: 'drift', issue: true, var: 'vpc=vpc-2' };

  test('is found among many, and is never that of another author or another selection', async () => {
    const buildUnrelatedIssue = () => ({
      number: github.nextId(),
      author: 'github-actions[bot]',
      state: 'open',
      title: 'x',
      body: null,
    });
    github.issues.push(...Array.from({ length: 120 }, buildUnrelatedIssue));
    const { outputs } = await runJob(driftInputs);
    const ownIssue = github.issues.at(-1);
    expect(outputs).toMatchObject({ drift: 'true', issue: String(ownIssue.number) });
    github.issues.push({ ...ownIssue, number: github.nextId(), author: 'lab-user' });

    await runJob({ ...driftInputs, component: 'nodes', var: '' });
    expect(ownIssue.state).toBe('open');
    expect((await runJob({ ...driftInputs, var: '' })).outputs.drift).toBe('false');
    expect(github.issues.filter(({ state }) => state === 'closed')).toEqual([ownIssue]);
  });

  test('stays open when the check fails', async () => {
    await runJob(driftInputs);
    const { code, outputs } = await runJob({ ...driftInputs, var: 'vcp=1' });
    expect([code, outputs.drift]).toEqual([1, undefined]);
    expect(github.issues).toEqual([
      expect.objectContaining({ state: 'open', title: 'drift failed in terraform (infra)' }),
    ]);
  });

  test('that cannot be written fails the step', async () => {
    denyPermission('issues');
    expect(await runJob(driftInputs)).toMatchObject(matchFailure('"issues: write"'));
  });
});

test('modules-token lets Terraform clone a private module, by HTTPS or SSH address', async () => {
  const module = makeTree({ '../main.tf': 'output "name" { value = "from-the-module" }\n' });
  for (const command of ['init', 'add .', 'commit -m module', 'update-server-info'])
    module.runGit(...command.split(' '));
  const token = 'ghp_readsPrivateModules';
  const server = createServer(({ url, headers }, response) => {
    const file = join(module.root, url.replace(/^\/example\/module|\?.*/g, ''));
    if (headers.authorization !== `Basic ${btoa(`x-access-token:${token}`)}`) response.writeHead(403).end();
    else if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const { root: workspace } = makeTree({
    'infra.tfvars': '# none\n',
    'infra/main.tf': `
module "a" { source = "git::${url}/example/module/.git" }
module "b" { source = "git::ssh://git@127.0.0.1/example/module/.git" }
output "names" { value = [module.a.name, module.b.name] }`,
  });
  // If the URL rewrite fails, GIT_ALLOW_PROTOCOL prevents an SSH connection.
  const job = { workspace, env: { GITHUB_SERVER_URL: url, GIT_ALLOW_PROTOCOL: 'http' } };
  try {
    expect(await runJob({ command: 'plan' }, job)).toMatchObject(matchFailure('Failed to download module'));
    expect(await runJob({ command: 'plan', 'modules-token': token }, job)).toMatchObject({
      code: 0,
      log: expect.stringContaining('from-the-module'),
    });
  } finally {
    server.close();
  }
});
