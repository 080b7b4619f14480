// The state of another deployment, which is read only to learn which of its values are sensitive.
import { resolve } from 'node:path';
import { readWithLimit } from '../base/files.ts';
import { limits } from '../base/limits.ts';
import type { BackendConfig } from '../deployment/backend.ts';
import { type State, tryParseState } from './state.ts';

// Any other setting of the S3 backend may select other credentials or another endpoint.
const SUPPORTED_S3_SETTING =
  /^(bucket|key|region|workspace_key_prefix|encrypt|kms_key_id|acl|dynamodb_table|use_lockfile|skip_\w+)$/;

async function readStateText(
  { backend, config }: BackendConfig,
  workspace: unknown,
  directory: string,
  env: NodeJS.ProcessEnv,
) {
  const { path, bucket, key, region, workspace_key_prefix: prefix } = config as Partial<Record<string, string>>;
  if (backend === 'local' && path && workspace === 'default')
    return readWithLimit(resolve(directory, path), limits.stateBytes);
  if (backend !== 's3' || !bucket || !key || !Object.keys(config).every((name) => SUPPORTED_S3_SETTING.test(name)))
    return undefined;
  const workspaceSegments = workspace === 'default' ? [] : [prefix ?? 'env:', String(workspace)];
  const { getObject, createS3Client } = await import('../aws/s3-client.ts');
  return getObject(
    createS3Client(env, region),
    bucket,
    [...workspaceSegments, key].filter(Boolean).join('/'),
    limits.stateBytes,
  );
}

/** Returns `undefined` if the state is unreadable, or readable only by Terraform. Paths are relative to `directory`. */
export async function readExternalState(
  backendConfig: BackendConfig,
  workspace: unknown,
  directory: string,
  env: NodeJS.ProcessEnv,
): Promise<State | undefined> {
  return tryParseState(await readStateText(backendConfig, workspace, directory, env).catch(() => undefined));
}
