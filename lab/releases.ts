// A loopback mirror of Terraform and OpenTofu releases, signed with a generated key.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { zipSync } from 'fflate';
import { createMessage, generateKey, type PrivateKey, sign } from 'openpgp';
import { sha256 } from '../src/base/json.ts';
import { getHostPlatform } from '../src/terraform/tool.ts';

export const userIDs = [{ name: 'Lab releases' }];

export async function generateSigningKey(
  options: { date?: Date; keyExpirationTime?: number; subkeys?: object[] } = {},
) {
  return (await generateKey({ userIDs, format: 'object', ...options })).privateKey;
}

export async function createSignature(data: Uint8Array, signingKeys: PrivateKey, date?: Date): Promise<Uint8Array> {
  const message = await createMessage({ binary: data });
  return (await sign({ message, signingKeys, date, detached: true, format: 'binary' })) as Uint8Array;
}

/** Returns a script that reports `version` and delegates every other command to the lab's real executable. */
export const renderFakeExecutable = (tool: string, version: string) => `#!/bin/sh
[ "$2" = version ] && echo '{"terraform_version": "${version}"}' && exit
exec '${process.env.LAB_PREFIX}/bin/${tool}' "$@"
`;

export async function startReleases(published: { terraform: string[]; tofu: string[] }) {
  const key = await generateSigningKey();
  const files = new Map<string, Uint8Array | string>([
    [
      '/terraform/index.json',
      JSON.stringify({ versions: Object.fromEntries(published.terraform.map((id) => [id, {}])) }),
    ],
    ['/tofu/api.json', JSON.stringify({ versions: published.tofu.map((id) => ({ id })) })],
  ]);
  for (const [tool, versions] of Object.entries(published)) {
    files.set(`/${tool}/key.asc`, key.toPublic().armor());
    for (const version of versions) {
      const [directory, prefix] = [`/${tool}/${version}/`, `${tool}_${version}_`];
      const zip = zipSync({
        LICENSE: Buffer.from('A license'),
        [tool]: Buffer.from(renderFakeExecutable(tool, version)),
      });
      const checksums = Buffer.from(
        `${sha256('')}  ${prefix}plan9_386.zip\n${sha256(zip)}  ${prefix}${getHostPlatform()}.zip\n`,
      );
      files.set(`${directory}${prefix}${getHostPlatform()}.zip`, zip);
      files.set(`${directory}${prefix}SHA256SUMS`, checksums);
      files.set(
        `${directory}${prefix}SHA256SUMS${tool === 'tofu' ? '.gpgsig' : '.sig'}`,
        await createSignature(checksums, key),
      );
    }
  }

  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    response.writeHead(files.has(url) ? 200 : 404).end(files.get(url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    /** Response bodies by URL path. Tests modify them to simulate tampering. */
    files,
    requests,
    env: {
      TERRACE_TOOL_MIRROR: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      TERRACE_TOOL_MIRROR_FINGERPRINT: key.getFingerprint(),
    },
    stop: () => server.close().closeAllConnections(),
  };
}
