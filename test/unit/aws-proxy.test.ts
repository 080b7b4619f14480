import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { EKSClient, ListClustersCommand } from '@aws-sdk/client-eks';
import { shouldBypassProxy } from '../../src/aws/proxy.ts';
import { buildClientSettings } from '../../src/eks/clients/requests.ts';
import { makeTree } from '../support/tree.ts';

test.each([
  ['', false],
  ['*', true],
  ['amazonaws.com', true],
  ['other.test, .AmazonAWS.com', true],
  ['*.amazonaws.com', true],
  ['sts.amazonaws.com', true],
  ['.sts.amazonaws.com', false],
  ['aws.com', false],
  ['amazonaws.com:443', true],
  ['amazonaws.com:80', false],
])('NO_PROXY=%s is interpreted as in Go', (noProxy, expected) => {
  expect(shouldBypassProxy('sts.amazonaws.com', 443, noProxy)).toBe(expected);
});

test("Terrace's AWS clients use HTTPS_PROXY and trust AWS_CA_BUNDLE", async () => {
  const tree = makeTree({ 'cert.pem': '' });
  const extension = 'subjectAltName=DNS:eks.example.invalid,IP:127.0.0.1';
  const opensslArguments = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lab -addext ${extension} -keyout key.pem -out cert.pem`;
  execFileSync('openssl', opensslArguments.split(' '), { cwd: tree.getPath(), stdio: 'pipe' });
  const eks = createSecureServer({ key: tree.read('key.pem'), cert: tree.read('cert.pem') }, (_request, response) =>
    response.setHeader('connection', 'close').end('{"clusters":["prod"]}'),
  );
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    tunnels.push(`${url} ${atob(headers['proxy-authorization'].slice(6))}`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(eks.address().port, '127.0.0.1')).pipe(socket);
  });
  await Promise.all([eks, proxy].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const env = {
    AWS_ACCESS_KEY_ID: 'a',
    AWS_SECRET_ACCESS_KEY: 's',
    AWS_CA_BUNDLE: tree.getPath('cert.pem'),
    HTTPS_PROXY: `user:word@127.0.0.1:${proxy.address().port}`,
  };
  const listClusters = async (endpoint, extraEnv) =>
    (
      await new EKSClient({
        ...buildClientSettings({ ...env, ...extraEnv }, 'us-west-2'),
        maxAttempts: 1,
        endpoint,
      }).send(new ListClustersCommand({}))
    ).clusters;
  try {
    expect(await listClusters('https://eks.example.invalid')).toEqual(['prod']);
    expect(await listClusters(`https://127.0.0.1:${eks.address().port}`)).toEqual(['prod']);
    expect(tunnels).toEqual(['eks.example.invalid:443 user:word']);
    const socks = { HTTPS_PROXY: 'socks5://127.0.0.1:1' };
    await expect(listClusters('https://eks.example.invalid', socks)).rejects.toThrow('HTTPS_PROXY must be');
  } finally {
    eks.close();
    proxy.close();
  }
});
