import { writeFileSync } from 'node:fs';
import { readIfExists } from '../base/files.ts';
import { getOwnProperty, tryParseJson } from '../base/json.ts';
import type { Component } from '../deployment/deployment.ts';
import { getBackendMarkerPath } from '../terraform/init-stamp.ts';
import type { JournaledRun } from './run.ts';
import type { Terraform } from '../terraform/terraform.ts';
import type { StateBackend } from './backend.ts';

/**
 * `force-unlock` reports success for any ID if the backend has no locking, or locks only for the life of a connection.
 */
export function supportsForceUnlock(component: Component, env: NodeJS.ProcessEnv): boolean {
  // The backend marker contains the settings from all sources, merged.
  const backend = getOwnProperty(tryParseJson(readIfExists(getBackendMarkerPath(component)) ?? ''), 'backend');
  const getSetting = (name: string) => getOwnProperty(getOwnProperty(backend, 'config'), name);
  const lockSettingByType: Record<string, unknown> = {
    s3: getSetting('use_lockfile') || getSetting('dynamodb_table'),
    http: getSetting('unlock_address') || env.TF_HTTP_UNLOCK_ADDRESS,
    oss: getSetting('tablestore_table'),
    pg: false,
  };
  const type = String(getOwnProperty(backend, 'type'));
  return !Object.hasOwn(lockSettingByType, type) || Boolean(lockSettingByType[type]);
}

export type RunTerraform = <T>(component: Component, task: (terraform: Terraform) => Promise<T>) => Promise<T>;

/** The backend that a component declares, which is accessible only through Terraform. */
export function createDeclaredBackend(
  runTerraform: RunTerraform,
  run: JournaledRun,
  lockTimeoutSeconds: number,
): StateBackend {
  return {
    describe: ({ remoteBackend }) => `its ${remoteBackend?.backend} backend`,
    read: (component) => runTerraform(component, (terraform) => terraform.pullState()),
    // After a concurrent write, the stored serial is at least that of `updatedText`, so Terraform rejects the push.
    async replace(component, update) {
      const updatedText = update(await this.read(component));
      if (updatedText === undefined) return;
      const file = run.createPath('push.tfstate');
      writeFileSync(file, updatedText);
      await runTerraform(component, (terraform) => terraform.pushState(file, lockTimeoutSeconds));
    },
  };
}
