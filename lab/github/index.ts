// A fake GitHub on loopback that enforces the real limits. To add endpoints, add their routes to `builtInRoutes`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { blobRoutes } from './blobs.ts';
import { cacheRoutes } from './caches.ts';
import { commentRoutes } from './comments.ts';
import { dispatchRequest } from './dispatch.ts';
import { environmentRoutes } from './environments.ts';
import { gitRoutes } from './git.ts';
import { identityRoutes } from './identity.ts';
import { issueRoutes } from './issues.ts';
import { createdPullRoutes } from './created-pulls.ts';
import { pullRoutes } from './pulls.ts';
import { resultRoutes } from './results.ts';
import { buildErrorReply, type Route } from './route.ts';
import { runRoutes } from './runs.ts';
import { createState, tokens, type Fault } from './state.ts';

const builtInRoutes = [
  identityRoutes,
  commentRoutes,
  pullRoutes,
  runRoutes,
  resultRoutes,
  blobRoutes,
  cacheRoutes,
  issueRoutes,
  environmentRoutes,
  gitRoutes,
  createdPullRoutes,
].flat();

export const defaultRepository = 'example/platform';

export async function startGitHub({ repository = defaultRepository, routes = [] as Route[] } = {}) {
  const state = createState(repository);
  const server = createServer(async (request, response) => {
    const reply = await dispatchRequest(request, [...routes, ...builtInRoutes], state).catch((error) => {
      state.violations.push(`${request.method} ${request.url}: ${error.stack}`);
      return buildErrorReply(500, 'Internal error in the fake GitHub');
    });
    if (!reply) return;
    const { status = 200, body, headers, truncateBody } = reply;
    const isJson = body !== undefined && !Buffer.isBuffer(body);
    response.writeHead(status, { ...(isJson && { 'content-type': 'application/json; charset=utf-8' }), ...headers });
    if (truncateBody) response.write('[{', () => response.destroy());
    else response.end(isJson ? JSON.stringify(body) : body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  state.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return Object.assign(state, {
    tokens,
    /** With no argument, every request fails with status 500. */
    injectFault(fault: Fault = {}): void {
      state.faults.push(fault);
    },
    /** Injects a secondary rate limit error, by default into the next comment write. */
    injectRateLimit(seconds: number, fault: Fault = {}): void {
      const message = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
      const headers = { 'retry-after': String(seconds) };
      state.faults.push({ match: /^(POST|PATCH) .*\/comments/, times: 1, status: 403, message, headers, ...fault });
    },
    addComment(issue: number, author: string, body: string) {
      const comment = { id: state.nextId(), issue, author, body };
      state.comments.push(comment);
      return comment;
    },
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
      if (state.violations.length > 0)
        throw new Error(`The fake GitHub received invalid requests:\n${state.violations.join('\n')}`);
    },
  });
}

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;
