import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

// moto's own server, on a free port. It ends when its stdin closes, so it cannot outlive a killed parent.
const serverScript = `
import logging, os, sys
from moto.server import ThreadedMotoServer
from moto.ec2.models.launch_templates import LaunchTemplate

# moto copies a launch template's own tags into the data of its first version. EC2 keeps them apart.
create_version = LaunchTemplate.create_version
def without_own_tags(template, data, description):
    if "TagSpecifications" in data:
        data["TagSpecifications"] = [s for s in data["TagSpecifications"] if s["ResourceType"] != "launch-template"]
    return create_version(template, data, description)
LaunchTemplate.create_version = without_own_tags

logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
server.start()
port = server.get_host_and_port()[1]
os.environ["MOTO_PORT"] = str(port)
print(port, flush=True)
sys.stdin.read()
os._exit(0)
`;

export interface Moto {
  port: number;
  /** Calls a query-protocol API and returns a function that reads the response's first XML element with a given tag. */
  query(service: string, region: string, params: Record<string, string>): Promise<(tag: string) => string | undefined>;
  stop(): Promise<void>;
}

export async function startMoto(): Promise<Moto> {
  const env = { ...process.env, MOTO_IAM_LOAD_MANAGED_POLICIES: 'true' };
  const child = spawn('python', ['-c', serverScript], { env, detached: true });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr = (stderr + chunk).slice(-4000)));
  const closed = once(child, 'close');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    closed.then(() => Promise.reject(new Error(`moto did not start. Run this through lab/run.js.\n${stderr}`))),
  ]);
  const port = Number(line);

  return {
    port,
    async query(service, region, params) {
      const response = await fetch(`http://127.0.0.1:${port}/`, {
        method: 'POST',
        headers: {
          authorization: `AWS4-HMAC-SHA256 Credential=lab/20270101/${region}/${service}/aws4_request, Signature=0`,
          'content-type': 'application/x-www-form-urlencoded',
        },
        body: new URLSearchParams(params).toString(),
      });
      const xml = await response.text();
      return (tag) => (response.ok ? new RegExp(`<${tag}>([^<]*)<`).exec(xml)?.[1] : undefined);
    },
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}
