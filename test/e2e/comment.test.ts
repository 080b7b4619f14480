// Tests the pull request comment with the action and the real Terraform.
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { startGitHub } from '../../lab/github/index.ts';
import { renderHtml } from '../../lab/page/page.ts';
import { computeCommitSha, pullRequestEvent, runAction } from '../../lab/runner.ts';
import { createAppliedLayers, layers, makeTree } from '../support/tree.ts';

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(() => github.stop());

const buildInfraFiles = (code, directory = '') => ({
  [`${directory}infra/main.tf`]: code,
  [`${directory}infra.tfvars`]: '# No variables.',
});
const renderResource = (input = '"x"') => `resource "terraform_data" "thing" {\n  input = ${input}\n}\n`;
const applyInputs = { command: 'apply', 'persistent-disk': true, 'first-apply': true };

const runJob = (tree, inputs = {}, job = {}) =>
  runAction({
    workspace: tree.root,
    github,
    event: pullRequestEvent(),
    inputs: { component: 'all', command: 'plan', ...inputs },
    post: false,
    ...job,
  });

async function createChangedTree(before, after) {
  const tree = makeTree(buildInfraFiles(before));
  await tree.runOrThrow('infra apply');
  tree.write(buildInfraFiles(after));
  return tree;
}

function getOnlyComment() {
  expect(github.comments).toHaveLength(1);
  return github.comments[0].body;
}

const listCommentWarnings = ({ annotations }) => annotations.filter(({ message }) => message.startsWith('No comment'));

describe('comment content', () => {
  test('a replacement is shown outside the collapsed sections, and downstream changes are previewed', async () => {
    const buildSubnetFiles = (cidr) => ({
      'infra/subnet.tf': `resource "terraform_data" "subnet" { triggers_replace = "${cidr}" }`,
    });
    const tree = await createAppliedLayers(buildSubnetFiles('old'));
    tree.write({ ...buildSubnetFiles('new'), 'infra.tfvars': 'vpc = "vpc-2"' });
    const result = await runJob(tree);
    expect(result).toMatchObject({ code: 0, annotations: [], outputs: { changes: 'true' } });
    const body = getOnlyComment();
    expect(body).toContain('### Plan for `terraform`: 3 to change, 1 to replace');
    expect(body).toMatch(/nodes<\/b> \| \S+ Changes \(preview\)/);
    expect(body.slice(0, body.indexOf('<details>'))).toContain(
      'replace `terraform_data.subnet`, forced by `triggers_replace`',
    );
    expect(body).toMatch(/^! +input += "1 on 1.33 in vpc-1" -> "1 on 1.33 in vpc-2"$/m);
  });

  test('a new deployment plans infra, and the other components wait for it', async () => {
    expect((await runJob(makeTree(layers))).code).toBe(0);
    expect(getOnlyComment()).toMatch(/1 to add, 2 components waiting.*Waiting for infra/s);
  });

  test('a large plan is truncated in the comment, complete in the summary, and absent from the outputs', async () => {
    const bulk = `resource "terraform_data" "bulk" {\n  count = 150\n  input = "${'x'.repeat(1000)}"\n}`;
    const { code, summary, outputs } = await runJob(await createChangedTree(renderResource(), bulk));
    expect(code).toBe(0);
    const body = getOnlyComment();
    expect(body.length).toBeGreaterThan(60_000);
    expect(body).toMatch(
      /150 to add, 1 to destroy.*destroy `terraform_data.thing`.*more in the \[job summary\]\(.*\/actions\/runs\/\d+/s,
    );
    expect(summary.match(/```diff/g)).toHaveLength(151);
    expect(JSON.stringify(outputs).length).toBeLessThan(500);
  });

  test('code fences, HTML, mentions and workflow commands in a plan are escaped', async () => {
    const value = JSON.stringify('```\n</details><img src=x> @team\n::error::forged\n##[error]forged\n````\n');
    const key = JSON.stringify('</code><img src=x> `@team`');
    const keyed = `resource "terraform_data" "thing" {\n  for_each = toset([${key}])\n  input = ${value}\n}`;
    const result = await runJob(await createChangedTree(keyed, ''));
    expect(result).toMatchObject({ code: 0, annotations: [], commandsStopped: false });
    expect(result.displayText).toContain('::error::forged');
    const html = renderHtml(getOnlyComment());
    expect(html).toContain('&lt;/details&gt;&lt;img src=x&gt; @team');
    expect(html).not.toContain('<img');
    expect(html.replace(/<code.*?<\/code>/gs, '')).not.toMatch(/@team|forged/);
  });

  test.each(['terraform', 'tofu'])(
    'with %s, a YAML list item is not marked as a deletion, and a changed item is marked',
    async (tool) => {
      const renderOutput = (flag) => `output "values" { value = "args:\\n- keep\\n- ${flag}\\n" }`;
      const tree = makeTree(buildInfraFiles(renderOutput('old')));
      await tree.runOrThrow(`infra apply --tool ${tool}`);
      tree.write(buildInfraFiles(renderOutput('new')));
      await runJob(tree, { tool });
      const diff = /```diff\n(.*)\n```/s.exec(getOnlyComment())[1].replace(/ +/g, ' ');
      expect(diff.split('\n')).toEqual(['! values = <<-EOT', ' args:', ' - keep', '- - old', '+ - new', ' EOT']);
    },
  );

  test.each([
    [
      'import',
      `${renderResource()}resource "terraform_data" "found" {}\nimport {\n  to = terraform_data.found\n  id = "x"\n}`,
    ],
    [
      'move',
      `${renderResource().replace('thing', 'moved')}moved {\n  from = terraform_data.thing\n  to = terraform_data.moved\n}`,
    ],
    ['forget', 'removed {\n  from = terraform_data.thing\n  lifecycle { destroy = false }\n}'],
  ])('a plan with only one %s is a change, and destroys nothing', async (kind, code) => {
    const { outputs } = await runJob(await createChangedTree(renderResource(), code));
    expect(outputs.changes).toBe('true');
    expect(JSON.parse(outputs.summary).infra).toMatchObject({ [kind]: 1, add: 0, change: 0, destroy: 0 });
    expect(getOnlyComment()).toMatch(new RegExp(`: 1 to ${kind}\n.*<summary>\\S+ ${kind} <code>.*\`\`\`diff`, 's'));
  });

  test('an output-only change is shown and applied, and the apply comment does not replace the plan comment', async () => {
    const tree = await createChangedTree(renderResource(), `${renderResource()}output "added" { value = "new" }`);
    await runJob(tree);
    expect(getOnlyComment()).toMatch(/1 output change.*\n\+ +added = "new"/s);
    expect((await runJob(tree, { command: 'apply', 'persistent-disk': true })).code).toBe(0);
    expect(tree.readState('infra').outputs.added.value).toBe('new');
    expect(github.comments.map(({ body }) => /### (\w+)/.exec(body)[1])).toEqual(['Plan', 'Apply']);
  });

  test("setup-terraform's wrapper, which turns exit code 2 into 0, does not hide changes", async () => {
    const wrapper = `#!/usr/bin/env node
      const real = require('path').join(process.env.TERRAFORM_CLI_PATH, 'terraform-bin');
      console.log('[command]' + real);
      const { status } = require('child_process').spawnSync(real, process.argv.slice(2), { stdio: 'inherit' });
      process.exit(status === 2 ? 0 : status);`;
    const tree = makeTree({ ...buildInfraFiles(renderResource()), '../bin/terraform': wrapper });
    const bin = join(tree.root, 'bin');
    chmodSync(join(bin, 'terraform'), 0o755);
    symlinkSync(join(process.env.LAB_PREFIX, 'bin/terraform'), join(bin, 'terraform-bin'));
    await runJob(tree, {}, { env: { TERRAFORM_CLI_PATH: bin, PATH: bin + delimiter + process.env.PATH } });
    expect(getOnlyComment()).toContain(': 1 to add');
  });

  test('a failed plan shows its error, and annotates the file and line', async () => {
    const { code, annotations } = await runJob(makeTree(buildInfraFiles(renderResource('var.missing'))));
    expect(code).toBe(1);
    expect(annotations.filter(({ level }) => level === 'error')).toMatchObject([
      { file: 'terraform/infra/main.tf', line: '2' },
    ]);
    expect(getOnlyComment()).toMatch(
      /: failed.*undeclared input variable \(`terraform\/infra\/main.tf:2`\).*var\.missing/s,
    );
  });

  test('nested and multiline sensitive outputs are masked and never displayed', async () => {
    const secrets = ['nested-s3cret', 'first-s3cret-line', 'second-s3cret-line'];
    const value = `{ a = [{ b = "${secrets[0]}" }], pem = "${secrets[1]}\\n${secrets[2]}" }`;
    const tree = makeTree(buildInfraFiles(`output "secret" {\n  value = ${value}\n  sensitive = true\n}`));
    const results = [await runJob(tree), await runJob(tree, applyInputs)];
    const outputResult = await runJob(tree, { component: 'infra', command: 'output_json' }, { temp: tree.root });
    for (const { code, log, summary, outputs } of [...results, outputResult]) {
      expect(code).toBe(0);
      expect(log.replace(/^::add-mask::.*/gm, '') + summary + JSON.stringify(outputs)).not.toContain('s3cret');
    }
    expect(github.comments).toHaveLength(2);
    expect(JSON.stringify(github.comments)).not.toContain('s3cret');
    expect(outputResult.masks).toEqual(expect.arrayContaining(secrets));
    expect(JSON.parse(readFileSync(outputResult.outputs['result-file'], 'utf8')).secret.value.a).toEqual([
      { b: secrets[0] },
    ]);
  });
});

describe('comment selection', () => {
  test('the existing comment is found among hundreds of others, and updated', async () => {
    const tree = makeTree(buildInfraFiles(renderResource('"first"')));
    for (let index = 0; index < 230; index++) github.addComment(1, 'someone', `Remark ${index}`);
    await runJob(tree);
    const ownComment = github.comments.at(-1);
    const copy = github.addComment(1, 'someone', ownComment.body);
    tree.write(buildInfraFiles(renderResource('"second"')));
    await runJob(tree);
    expect(github.comments).toHaveLength(232);
    expect(ownComment.body).toContain('"second"');
    expect(copy.body).toContain('"first"');
  });

  test('concurrent plans each have their own comment', async () => {
    const tree = makeTree({
      ...buildInfraFiles(renderResource('"prod"'), '../prod/'),
      ...buildInfraFiles(renderResource('"prod-eu"'), '../prod-eu/'),
    });
    await Promise.all(['prod', 'prod-eu'].map((name) => runJob(tree, { 'working-directory': name })));
    await runJob(tree, { 'working-directory': 'prod', component: 'infra' });
    await runJob(tree, { 'working-directory': './prod/' });
    tree.write({ '../blue.tfvars': '# No variables.' });
    await runJob(tree, { 'working-directory': 'prod', 'var-file': 'blue.tfvars' });
    expect(github.comments.map(({ body }) => /Plan for (.*): 1 to add/.exec(body)[1]).sort()).toEqual([
      '`prod-eu`',
      '`prod`',
      '`prod` (`infra`)',
      '`prod` with `blue.tfvars`',
    ]);
  });

  test('a different state gets a separate comment, and different credentials do not', async () => {
    const tree = makeTree(buildInfraFiles(`terraform {\n  backend "local" {}\n}\n${renderResource()}`));
    for (const entries of ['path=a', 'path=b', 'path=b\ntoken=rotated-token'])
      await runJob(tree, { 'backend-config': entries });
    expect(github.comments).toHaveLength(2);
  });

  test('a run for an older commit never overwrites a newer one, until a force-push makes it the head', async () => {
    const tree = makeTree(buildInfraFiles(renderResource()));
    const [older, newer] = [computeCommitSha('older'), computeCommitSha('newer')];
    const runPlan = (head, job) => runJob(tree, {}, { event: pullRequestEvent({ head }), ...job });
    await runPlan(newer, { runId: 2 });
    const staleResult = await runPlan(older, { runId: 1 });
    expect(staleResult).toMatchObject({
      code: 0,
      displayText: expect.stringContaining('left to the run of a newer commit'),
    });
    expect(getOnlyComment()).toContain(`commit [${newer.slice(0, 7)}]`);

    github.pulls[0].head = older;
    await runPlan(older, { runId: 1, attempt: 2 });
    expect(getOnlyComment()).toContain(`commit [${older.slice(0, 7)}]`);
  });
});

describe('when GitHub rejects the comment', () => {
  test('the request is retried after a secondary rate limit', async () => {
    github.injectRateLimit(1);
    expect(listCommentWarnings(await runJob(makeTree(buildInfraFiles(renderResource()))))).toEqual([]);
    expect(github.requests.filter((line) => /^POST .*comments/.test(line))).toHaveLength(2);
    expect(getOnlyComment()).toContain('1 to add');
  });

  test.each([
    ['a read-only token', {}, () => ({ token: github.tokens.readOnly }), 'pull-requests: write'],
    ['a long rate limit', applyInputs, () => github.injectRateLimit(3600), 'rate limit'],
    ['an outage', {}, () => github.injectFault({ status: 503, message: 'Service Unavailable' }), 'Service Unavailable'],
  ])('with %s the run succeeds, warns, and has the plan in its summary', async (_, inputs, arrange, cause) => {
    const result = await runJob(makeTree(buildInfraFiles(renderResource())), inputs, arrange());
    expect(result.code).toBe(0);
    expect(listCommentWarnings(result)).toEqual([{ level: 'warning', message: expect.stringContaining(cause) }]);
    expect(result.summary).toMatch(/^\+ +input += "x"/m);
    expect(github.comments).toEqual([]);
  });
});
