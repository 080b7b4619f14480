import { once } from 'node:events';
import { createServer as createNetServer } from 'node:net';
import { startGitHub } from '../../lab/github/index.ts';
import { createJob } from '../../src/action/job.ts';
import { createClient, describeRequestError } from '../../src/github/client.ts';
import { upsertComment } from '../../src/github/comments.ts';
import { readContext } from '../../src/github/context.ts';
import { upsertIssue } from '../../src/github/issues.ts';
import { computeCommentKey, MARKER_LENGTH, canReplaceComment, formatMarker } from '../../src/github/marker.ts';
import { listChangedFiles, findMergedPullRequest } from '../../src/github/pulls.ts';
import { createTransport } from '../../src/github/transport.ts';
import { makeTree } from '../support/tree.ts';

let github;
beforeEach(async () => {
  github = await startGitHub();
  github.pulls.push({ number: 1, head: 'b', base: 'base', files: [] });
});
afterEach(() => github.stop());

function createAccess(token = github.tokens.actions) {
  const context = readContext({ GITHUB_REPOSITORY: github.repository, GITHUB_API_URL: github.url });
  return { token, context: { ...context, pullRequest: { number: 1, headSha: 'b' } } };
}
const stamp = { key: 'k', sha: 'b', runId: 2 };
const postComment = (text, token?) => upsertComment(createAccess(token), 1, stamp, text);
const addMarker = (text, overrides = {}) => `${formatMarker({ ...stamp, ...overrides })}\n${text}`;
const listCommentTexts = () => github.comments.map(({ body }) => body.split('\n').at(-1));
const bot = 'github-actions[bot]';

describe('comments', () => {
  test.each([
    ['app', 'lab-app[bot]'],
    ['pat', 'lab-user'],
  ])('the %s token updates its own comment and no other', async (kind, login) => {
    github.addComment(1, bot, addMarker('from the bot'));
    github.addComment(1, login, `> ${addMarker('quoted')}`);
    github.addComment(1, login, addMarker('another key', { key: 'kk' }));
    github.addComment(1, login, addMarker('old'));
    expect(await postComment('new', github.tokens[kind])).toMatchObject({ result: 'updated' });
    expect(listCommentTexts()).toEqual(['from the bot', 'quoted', 'another key', 'new']);
  });

  test("without GraphQL, a user's token still finds its comment", async () => {
    github.injectFault({ match: /graphql/, status: 403 });
    github.addComment(1, 'lab-user', addMarker('old'));
    await postComment('new', github.tokens.pat);
    expect(listCommentTexts()).toEqual(['new']);
  });

  test('a forged marker for a later run does not block the comment and is not modified', async () => {
    github.addComment(1, 'stranger', addMarker('forged', { runId: 99 }));
    expect(await postComment('real')).toMatchObject({ result: 'created' });
    expect(listCommentTexts()).toEqual(['forged', 'real']);
  });

  test('a retry after a lost response does not duplicate the comment', async () => {
    github.injectFault({ match: /^POST .*comments/, times: 1, status: 502, failAfterHandling: true });
    await postComment('once');
    expect(github.requests.filter((line) => /^POST .*comments/.test(line))).toHaveLength(2);
    expect(listCommentTexts()).toEqual(['once']);
  });

  test('of two concurrent runs, only the run for the head commit writes', async () => {
    github.addComment(1, bot, addMarker('first', { sha: 'first', runId: 0 }));
    await Promise.all([postComment('head'), upsertComment(createAccess(), 1, { ...stamp, sha: 'a', runId: 1 }, 'old')]);
    expect(github.requests.filter((line) => line.startsWith('PATCH'))).toHaveLength(1);
    expect(listCommentTexts()).toEqual(['head']);
  });

  test('a comment on a later page is updated', async () => {
    for (let index = 0; index < 350; index++)
      github.addComment(1, index === 222 ? bot : 'other', addMarker(`${index}`));
    await postComment('new');
    expect([listCommentTexts().indexOf('new'), listCommentTexts().length]).toEqual([222, 350]);
  });

  test('a comment that is deleted between the list and the update is created again', async () => {
    github.addComment(1, bot, addMarker('old'));
    const deleteBeforeUpdate = (line) => line.startsWith('PATCH') && (github.comments.pop(), false);
    github.injectFault({ match: { test: deleteBeforeUpdate } });
    expect(await postComment('new')).toMatchObject({ result: 'created' });
    expect(listCommentTexts()).toEqual(['new']);
  });

  test('the result after a merge replaces the comment for the head commit', async () => {
    github.addComment(1, bot, addMarker('before'));
    const { token, context } = createAccess();
    const merged = { token, context: { ...context, pullRequest: undefined } };
    await upsertComment(merged, 1, { ...stamp, sha: 'merge', runId: 3 }, 'after');
    expect(listCommentTexts()).toEqual(['after']);
  });

  test.each([
    ['a re-run for the same commit', ['b', 3], ['b', 2], 'b', true],
    ['a new commit', ['a', 1], ['b', 2], 'b', true],
    ['a slow run or a re-run for an old commit', ['b', 2], ['a', 1], 'b', false],
    ['a later run for an old commit', ['b', 2], ['a', 3], 'b', false],
    ['a re-run after a force-push back to its commit', ['b', 2], ['a', 1], 'a', true],
    ["the newer of two old commits, which might land just after the head's", ['a', 1], ['b', 2], 'c', false],
    ['a re-run for the old commit that is shown', ['a', 1], ['a', 1], 'c', false],
    ['a later run when the head cannot be read', ['a', 1], ['b', 2], undefined, true],
    ['the older of two old commits', ['b', 2], ['a', 1], 'c', false],
    ['an earlier run when the head cannot be read', ['b', 2], ['a', 1], undefined, false],
  ])('%s: %j then %j with head %s replaces: %s', (_, existing, next, head, expected) => {
    const buildStamp = ([sha, runId]) => ({ key: 'k', sha, runId });
    expect(canReplaceComment(buildStamp(existing), buildStamp(next), head)).toBe(expected);
  });

  test('the marker is shorter than MARKER_LENGTH for any key', () => {
    const marker = formatMarker({
      key: computeCommentKey([['-->'.repeat(500)]]),
      sha: 'f'.repeat(64),
      runId: 2 ** 53 - 1,
    });
    expect(marker.length).toBeLessThan(MARKER_LENGTH);
  });
});

describe('GitHub request failures', () => {
  const getRequestError = async (options?) =>
    (await createClient(createAccess(), options))
      .request('GET /user', { request: { retries: 0 } })
      .catch((error) => describeRequestError(error, 'x'));

  test.each([
    ['before the response', ''],
    ['during the response body', 'HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n{'],
  ])('a connection that stalls %s times out and is closed', async (_, partialResponse) => {
    // A socket that is only ended stays half open. A write fails only if the client destroyed it.
    const server = createNetServer({ allowHalfOpen: true });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const request = createTransport(200)(`http://127.0.0.1:${server.address().port}/`, { method: 'GET', headers: {} });
    const [socket] = await once(server, 'connection');
    socket.write(partialResponse);
    await expect(request).rejects.toThrow('no answer in 0.2 s');
    const writeTimer = setInterval(() => socket.write(' '), 10);
    await once(socket, 'error');
    clearInterval(writeTimer);
    server.close();
  });

  test('a request without a response times out', async () => {
    github.injectFault({ hang: true });
    expect(await getRequestError({ timeoutMs: 100 })).toContain('GitHub failed (no answer in 0.1 s)');
  });

  test('a truncated list response is retried, not treated as empty', async () => {
    github.pulls[0].mergeCommitSha = 'merge';
    github.injectFault({ truncateBody: true, times: 1 });
    expect(await findMergedPullRequest(createAccess(), 'merge')).toMatchObject({ number: 1 });
  });

  test.each([
    [403, 'Resource not accessible by personal access token', /give the job the permission "x"/],
    [403, 'Unable to create comment because issue is locked.', /^GitHub refused \(.*issue is locked\)\.$/],
    [410, 'Issues are disabled for this repo', /^GitHub refused \(Issues are disabled for this repo\)\.$/],
  ])('status %i with "%s" is reported with its specific cause', async (status, message, expected) => {
    github.injectFault({ status, message });
    expect(await getRequestError()).toMatch(expected);
  });

  test('a duplicate issue from a retry is closed by the next run', async () => {
    const buildIssue = (number) => ({ number, author: bot, state: 'open', title: 'Drift', body: addMarker('old') });
    github.issues.push(buildIssue(11), buildIssue(12));
    expect(await upsertIssue(createAccess(), stamp, 'Drift', 'new')).toMatchObject({ number: 11 });
    expect(github.issues.map(({ state }) => state)).toEqual(['open', 'closed']);
  });

  test('a one-hour rate limit fails without a retry', async () => {
    github.injectRateLimit(3600, { match: /user/, status: 429 });
    expect(await getRequestError()).toMatch(/rate limit/);
    expect(github.requests).toHaveLength(1);
  });
});

describe('pull requests', () => {
  const buildFiles = (count) => Array.from({ length: count }, (_, index) => ({ filename: `f${index}` }));

  test('changed files come from every page, with both names of a rename', async () => {
    github.pulls[0].files = [...buildFiles(250), { filename: 'new', previous_filename: 'old' }];
    const names = await listChangedFiles(createAccess());
    expect(names).toHaveLength(252);
    expect(names.slice(-3)).toEqual(['f249', 'old', 'new']);
  });

  test.each([
    ['is truncated', () => (github.pulls[0].files = buildFiles(3001))],
    ['is for a later commit', () => (github.pulls[0].head = 'c')],
    ['is forbidden', () => github.injectFault({ status: 403 })],
  ])('listChangedFiles returns undefined when the list %s', async (_, arrange) => {
    arrange();
    expect(await listChangedFiles(createAccess())).toBeUndefined();
  });

  test('a commit maps to the pull request that has it as its merge commit, not to one that only contains it', async () => {
    github.pulls.push(
      { number: 2, head: 'open', commits: ['merge', 'pushed'], files: [] },
      { number: 3, head: 'reviewed', mergeCommitSha: 'merge', files: [] },
    );
    expect(await findMergedPullRequest(createAccess(), 'merge')).toEqual({ number: 3, headSha: 'reviewed' });
    expect(await findMergedPullRequest(createAccess(), 'pushed')).toBeUndefined();
    github.injectFault({ status: 403 });
    await expect(findMergedPullRequest(createAccess(), 'merge')).rejects.toThrow('"pull-requests: read"');
  });

  test('the merged pull request is found with an API version that has no merge_commit_sha', async () => {
    github.apiVersion = '2026-03-10';
    github.pulls.push(
      { number: 2, head: 'open', commits: ['merge'] },
      { number: 3, head: 'h', mergeCommitSha: 'merge' },
    );
    expect(await findMergedPullRequest(createAccess(), 'merge')).toEqual({ number: 3, headSha: 'h' });
  });

  test.each(['merge', 'rebase'])(
    'with the %s method, a review applies to a push only if the push contains no other commits',
    async (mergeMethod) => {
      const tree = makeTree();
      tree.runGit('init', '--quiet');
      github.remote = `${tree.root}/.git`;
      const emptyTree = tree.runGit('write-tree');
      const createCommit = (name, ...parents) =>
        tree.runGit('commit-tree', emptyTree, '-m', name, ...parents.map((id) => `-p${id}`));
      const base = createCommit('base');
      let tip = base;
      const [first, second] = [2, 3].map((number) => {
        const workCommit = createCommit(`work ${number}`, mergeMethod === 'merge' ? base : tip);
        tip = createCommit(`tip ${number}`, ...(mergeMethod === 'merge' ? [tip, workCommit] : [workCommit]));
        github.pulls.push({ number, head: `head-${number}`, commits: [workCommit], mergeCommitSha: tip });
        return [workCommit, tip];
      });
      async function listReviewedCommits(before, commits) {
        const { token, context } = createAccess();
        const pushed = { ...context, pullRequest: undefined, sha: tip, push: { before, commits } };
        const sources = await Array.fromAsync(createJob({ token, context: pushed }).job.listReviewSources('x'));
        return sources.flatMap(({ commit }) => commit ?? []);
      }
      expect(await listReviewedCommits(first[1], second)).toEqual(['head-3']);
      expect(await listReviewedCommits(base, [...first, ...second])).toEqual([]);
    },
  );
});

test('the fake GitHub rejects the requests that GitHub rejects', async () => {
  const client = await createClient(createAccess(), { throttle: false });
  const route = `POST /repos/${github.repository}/issues/1/comments`;
  await expect(client.request(route, { body: 'x'.repeat(65_537) })).rejects.toThrow('too long');
  await expect(client.request(route, { text: 'x' })).rejects.toThrow('Invalid request');
  await expect(client.request(route.replace('POST', 'GET'), { perPage: 1 })).rejects.toThrow('Invalid request');
  expect(github.violations.splice(0)).toHaveLength(2);
});
