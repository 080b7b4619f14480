import type { IncomingHttpHeaders } from 'node:http';
import type { Identity, State } from './state.ts';

export interface Call {
  url: URL;
  headers: IncomingHttpHeaders;
  params: Record<string, string>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- checked against the API description instead
  body: any;
  bytes: Buffer;
  /** Defined for all routes except those with `api: 'service'`. */
  identity: Identity;
}

export interface Reply {
  status?: number;
  /** A Buffer is sent as it is, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  truncateBody?: boolean;
}

export interface Route {
  /** For REST, exactly as in GitHub's API description: "GET /repos/{owner}/{repo}/pulls/{pull_number}". */
  endpoint: string;
  /** Default: `rest`. A `service` route is internal to the runner and checks credentials itself. */
  api?: 'rest' | 'graphql' | 'service';
  /** The required token permission. */
  permission?: string;
  handle(call: Call, state: State): Reply | Promise<Reply>;
}

export const buildErrorReply = (status: number, message: string): Reply => ({ status, body: { message } });
export const notFound = buildErrorReply(404, 'Not Found');
export const forbidden = buildErrorReply(403, 'Resource not accessible by integration');

/** Returns the requested page of `items` with a Link header. If `key` is given, the page is wrapped in an object. */
export function buildPageReply({ url }: Call, items: unknown[], key?: string): Reply {
  const pageSize = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const pageNumber = Number(url.searchParams.get('page') ?? 1);
  const lastPage = Math.ceil(items.length / pageSize);
  const formatLink = (targetPage: number, rel: string) => {
    const target = new URL(url);
    target.searchParams.set('page', String(targetPage));
    return `<${target}>; rel="${rel}"`;
  };
  const links = [
    ...(pageNumber < lastPage ? [formatLink(pageNumber + 1, 'next'), formatLink(lastPage, 'last')] : []),
    ...(pageNumber > 1 ? [formatLink(pageNumber - 1, 'prev'), formatLink(1, 'first')] : []),
  ];
  const pageItems = items.slice((pageNumber - 1) * pageSize, pageNumber * pageSize);
  return {
    body: key ? { total_count: items.length, [key]: pageItems } : pageItems,
    headers: links.length > 0 ? { link: links.join(', ') } : {},
  };
}
