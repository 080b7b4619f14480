import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A request or resource in AWS's own JSON shape. The fake returns the fields that it does not validate unchanged. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Json = Record<string, any>;

export interface Call {
  /** From the signature: eks, ec2, s3, sts. */
  service: string;
  /** UpdateAddon, GetCallerIdentity; for S3, the HTTP method. */
  operation: string;
  method: string;
  /** With the query string. */
  path: string;
  region: string;
  accessKey?: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** Path, query and body parameters together. */
  input: Json;
  status?: number;
  /** The error message, if the fake EKS rejected the call. "Not found" does not count as a rejection. */
  rejection?: string;
}

export interface Reply {
  status: number;
  headers?: IncomingHttpHeaders;
  body?: string | Buffer;
}

export async function readCall(request: IncomingMessage): Promise<Call> {
  const { headers, method = 'GET' } = request;
  const url = new URL(request.url ?? '/', 'http://127.0.0.1');
  const body = await buffer(request);
  const [, accessKey, region = 'us-east-1', signedService] =
    /Credential=([^/]+)\/\d+\/([^/]+)\/([^/]+)\//.exec(headers.authorization ?? '') ?? [];
  const contentType = headers['content-type'] ?? '';
  const input: Json = Object.fromEntries(url.searchParams);
  if (signedService !== 's3' && body.length > 0) {
    if (contentType.includes('json')) Object.assign(input, JSON.parse(body.toString()));
    if (contentType.includes('form')) Object.assign(input, Object.fromEntries(new URLSearchParams(body.toString())));
  }
  const operation = String(headers['x-amz-target'] ?? '').split('.')[1] ?? input.Action ?? method;
  // The one unsigned call that clients make is STS's AssumeRoleWithWebIdentity.
  const service = signedService ?? (input.Action ? 'sts' : 's3');
  return { service, operation, method, path: url.pathname + url.search, region, accessKey, headers, body, input };
}

export function buildJsonReply(value: unknown): Reply {
  return { status: 200, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

/** An error in the wire format of the service that was called, for `intercept` to return. */
export function buildErrorReply(
  call: Pick<Call, 'service' | 'headers'>,
  status: number,
  code: string,
  message = code,
): Reply {
  if (call.service === 'eks' || call.headers['x-amz-target']) {
    const headers = { 'content-type': 'application/json', 'x-amzn-errortype': code };
    return { status, headers, body: JSON.stringify({ __type: code, message }) };
  }
  const error = `<Error><Code>${code}</Code><Message>${message}</Message></Error>`;
  const bodiesByService: Json = { s3: error, ec2: `<Response><Errors>${error}</Errors></Response>` };
  const body = bodiesByService[call.service] ?? `<ErrorResponse>${error}</ErrorResponse>`;
  return { status, headers: { 'content-type': 'text/xml' }, body };
}
