import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { execFileAsync } from './deployment.ts';

/** Runs a node's startup script under a temporary root, without network or systemd, and returns RKE2's configuration. */
export async function runStartupScript(script, { isClusterReachable = false } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'terrace-node-'));
  const fakeCommands = `
    curl() { [[ "$*" != */ping ]] || ${isClusterReachable}; }
    sh() { echo "install $INSTALL_RKE2_TYPE $INSTALL_RKE2_VERSION"; }
    systemctl() { echo "$1 \${@: -1}"; }
  `;
  try {
    const { stdout } = await execFileAsync(
      'bash',
      ['-c', fakeCommands + script.replace(/ \/(etc|var|root)\//g, ' ./$1/')],
      {
        cwd: root,
      },
    );
    const readNodeFile = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
    const readTlsFile = (name) => readNodeFile(`var/lib/rancher/rke2/server/tls/${name}`);
    return {
      steps: stdout.trim().split('\n'),
      config: parse(
        readNodeFile('etc/rancher/rke2/config.yaml') + readNodeFile('etc/rancher/rke2/config.yaml.d/join.yaml'),
      ),
      serverCa: { certificate: readTlsFile('server-ca.crt'), key: readTlsFile('server-ca.key') },
      clientCa: { certificate: readTlsFile('client-ca.crt'), key: readTlsFile('client-ca.key') },
    };
  } finally {
    rmSync(root, { recursive: true });
  }
}
