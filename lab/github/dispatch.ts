import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { findSchemaViolation } from './openapi.ts';
import { forbidden, notFound, buildErrorReply, type Call, type Reply, type Route } from './route.ts';
import type { State } from './state.ts';

function matchRoute(route: Route, requestLine: string): Record<string, string> | undefined {
  const pattern = route.endpoint.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
  const result = new RegExp(`^${pattern}$`).exec(requestLine);
  if (!result) return undefined;
  return Object.fromEntries(
    Object.entries(result.groups ?? {}).map(([key, value]) => [key, decodeURIComponent(value)]),
  );
}

function validateRequest(route: Route, call: Call, state: State): Reply | undefined {
  if (route.api === 'service') return undefined;
  if (!call.identity) return buildErrorReply(401, 'Bad credentials');
  if (route.api === 'graphql') return undefined;

  const violation = findSchemaViolation(route.endpoint, call);
  if (violation) {
    state.violations.push(`${route.endpoint}: ${violation}`);
    return buildErrorReply(422, `Invalid request: ${violation}`);
  }
  if (call.params.repo && `${call.params.owner}/${call.params.repo}` !== state.repository) return notFound;
  const { deniedPermissions, readOnly, permissions } = call.identity;
  const isWrite = !route.endpoint.startsWith('GET ');
  // Comments on issues and on pull requests share their routes.
  const isIssue = state.issues.some(({ number }) => number === Number(call.params.issue_number));
  const requiredPermission = isIssue ? 'issues' : (route.permission ?? '');
  if (deniedPermissions?.includes(requiredPermission) || (readOnly && isWrite)) return forbidden;
  const sufficientLevels = isWrite ? ['write'] : ['read', 'write'];
  if (permissions && requiredPermission && !sufficientLevels.includes(permissions[requiredPermission] ?? '')) {
    return forbidden;
  }
}

/** Returns the reply to `request`, or undefined if no response should be sent. */
export async function dispatchRequest(
  request: IncomingMessage,
  routes: Route[],
  state: State,
): Promise<Reply | undefined> {
  const { headers } = request;
  const url = new URL(request.url ?? '/', state.url);
  const requestLine = `${request.method} ${url.pathname}`;
  const bytes = await buffer(request);
  state.requests.push(requestLine);

  const handleRequest = () => {
    for (const route of routes) {
      const params = matchRoute(route, requestLine);
      if (!params) continue;
      const body = bytes.length > 0 && headers['content-type']?.includes('json') ? JSON.parse(`${bytes}`) : undefined;
      const identity = state.identities.get(headers.authorization?.replace(/^(token|bearer) /i, '') ?? '');
      const call = { url, headers, params, body, bytes, identity } as Call;
      return validateRequest(route, call, state) ?? route.handle(call, state);
    }
    state.violations.push(`${requestLine}: the fake GitHub has no such route`);
    return notFound;
  };

  const fault = state.faults.find(({ match, times }) => times !== 0 && (match?.test(requestLine) ?? true));
  if (!fault) return handleRequest();
  if (fault.times) fault.times--;
  if (fault.truncateBody) return { ...(await handleRequest()), truncateBody: true };
  if (fault.failAfterHandling) await handleRequest();
  if (fault.hang) return undefined;
  if (fault.status === 403 && !fault.message) return forbidden;
  return { ...buildErrorReply(fault.status ?? 500, fault.message ?? 'Server Error'), headers: fault.headers };
}
