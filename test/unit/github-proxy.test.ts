// In its own file, because the toolkit reads the proxy settings once, when it is first imported.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createConnection } from 'node:net';
import { pipeline } from 'node:stream';
import { startGitHub } from '../../lab/github/index.ts';
import { upsertComment } from '../../src/github/comments.ts';
import { readContext } from '../../src/github/context.ts';

test("the comment is posted through the runner's proxy", async () => {
  const github = await startGitHub();
  github.pulls.push({ number: 1, head: 'b', base: 'base', files: [] });
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, createConnection(Number(new URL(github.url).port), '127.0.0.1'), socket, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  Object.assign(process.env, {
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    GITHUB_API_URL: 'http://github.invalid',
    GITHUB_REPOSITORY: github.repository,
  });
  try {
    const access = { token: github.tokens.actions, context: readContext(process.env) };
    await upsertComment(access, 1, { key: 'k', sha: 'b', runId: 2 }, 'through');
    expect(github.comments.map(({ body }) => body.split('\n').at(-1))).toEqual(['through']);
    expect(tunnels[0]).toBe('github.invalid:80');
  } finally {
    proxy.close();
    await github.stop();
  }
});
