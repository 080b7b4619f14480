// Serves `git http-backend` on loopback. Like GitHub, it requires one Authorization header with a token as the
// password.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tokens } from './github/state.ts';

export async function startGitServer(directory: string) {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? '', 'http://127.0.0.1');
    const authorizationHeaders = request.headersDistinct.authorization ?? [];
    const [, token] = atob(authorizationHeaders[0]?.split(' ')[1] ?? '').split(':');
    if (authorizationHeaders.length > 1) return response.writeHead(400).end();
    if (!Object.values(tokens).includes(token)) return response.writeHead(401).end();
    if (token === tokens.readOnly && request.url?.includes('git-receive-pack')) return response.writeHead(403).end();

    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: directory,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
      REMOTE_USER: 'lab',
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    };
    const { stdin } = execFile('git', ['http-backend'], { env, encoding: 'buffer' }, (_error, output) => {
      const headerEnd = output.indexOf('\r\n\r\n');
      const headerLines = String(output.subarray(0, headerEnd)).split('\r\n');
      const headers = Object.fromEntries(headerLines.map((line) => line.split(': ')));
      response.writeHead(parseInt(headers.Status ?? '200'), headers).end(output.subarray(headerEnd + 4));
    });
    if (stdin) request.pipe(stdin.on('error', () => undefined));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
