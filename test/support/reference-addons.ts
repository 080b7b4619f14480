// Fakes for the external dependencies of the addons component: charts, the AWS CLI and a load balancer.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, delimiter, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { root } from '../../lab/paths.ts';

export const fixtureDirectory = join(root, 'test/fixtures/reference');
export const addonCatalog = parse(readFileSync(join(root, 'terraform/addons/catalogue.yaml'), 'utf8'));

/** Starts a Helm repository that serves the fixture chart under each name and version in the catalog. */
async function serveCharts(directory) {
  const entries = {};
  for (const [name, { chart = name, version }] of Object.entries(addonCatalog)) {
    const description = { apiVersion: 'v2', name: chart, version };
    cpSync(join(fixtureDirectory, 'chart'), join(directory, chart), { recursive: true });
    writeFileSync(join(directory, chart, 'Chart.yaml'), stringify(description));
    execFileSync('tar', ['-czf', `${chart}.tgz`, chart], { cwd: directory });
    entries[chart] = [{ ...description, urls: [`${chart}.tgz`] }];
  }
  writeFileSync(join(directory, 'index.yaml'), stringify({ apiVersion: 'v1', entries }));
  const server = createServer(({ url }, response) => response.end(readFileSync(join(directory, basename(url)))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

function writeAwsCommand(bin, token) {
  const credential = { apiVersion: 'client.authentication.k8s.io/v1beta1', kind: 'ExecCredential', status: { token } };
  const script = [
    '#!/bin/sh',
    '[ "$*" = "eks get-token --cluster-name terrace --region us-west-2 --output json" ] || exit 1',
    `echo '${JSON.stringify(credential)}'`,
  ];
  mkdirSync(bin);
  writeFileSync(join(bin, 'aws'), script.join('\n'), { mode: 0o755 });
}

/** Emulates the load balancer controller: sets the status of the ingress-nginx service, which Helm waits for. */
function serveLoadBalancer(kubernetes) {
  const path = '/api/v1/namespaces/ingress-nginx/services/ingress-nginx-controller/status';
  const status = { loadBalancer: { ingress: [{ hostname: 'ingress.example.com' }] } };
  const publish = () => kubernetes.api(path, 'PATCH', { status }).then(() => clearInterval(timer));
  // The request fails until the service exists.
  const timer = setInterval(() => publish().catch(() => {}), 1000);
  return timer;
}

/** Starts the fakes, which store their files in `directory`. The returned `env` directs addons to them. */
export async function startAddonFakes(directory, kubernetes) {
  const charts = await serveCharts(join(directory, 'charts'));
  writeAwsCommand(join(directory, 'bin'), kubernetes.token);
  const timer = serveLoadBalancer(kubernetes);
  return {
    env: {
      PATH: join(directory, 'bin') + delimiter + process.env.PATH,
      TF_VAR_chart_mirror: `http://127.0.0.1:${charts.address().port}`,
      HELM_CACHE_HOME: join(directory, 'helm'),
      HELM_CONFIG_HOME: join(directory, 'helm'),
    },
    stop() {
      clearInterval(timer);
      charts.close().closeAllConnections();
    },
  };
}
