// A server for Terraform's http backend, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export async function startHttpBackend() {
  const states = new Map<string, string>();
  const access = { isAllowed: true };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? '', 'http://127.0.0.1').pathname.slice(1);
    const body = await text(request);
    if (!access.isAllowed) return void response.writeHead(401).end();
    if (request.method === 'POST') states.set(name, body);
    response.writeHead(states.has(name) ? 200 : 404).end(request.method === 'GET' ? states.get(name) : undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, states, access, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
