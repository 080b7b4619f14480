import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { promisify } from 'node:util';
import { which } from '@actions/io';
import { CancelledError, UserError } from '../base/errors.ts';
import type { ToolName } from '../deployment/module.ts';

export interface Tool {
  name: ToolName;
  path: string;
  version: string;
  /** In the format of provider directories: `linux_amd64`. */
  platform: string;
  /** Terrace installed it, so it is not on PATH. */
  isInstalled?: boolean;
}

/** Prepends an installed tool to PATH, so that a provisioner that calls it gets the same binary. */
export function withToolOnPath(env: NodeJS.ProcessEnv, { path, isInstalled }: Tool): NodeJS.ProcessEnv {
  return isInstalled ? { ...env, PATH: [dirname(path), env.PATH].filter(Boolean).join(delimiter) } : env;
}

/** The first release of each tool whose S3 backend has `use_lockfile`. */
export const minimumVersions: Record<ToolName, string> = { terraform: '1.10', tofu: '1.10' };

/** setup-terraform and setup-opentofu put a script on PATH that changes exit codes and prints secrets. */
export async function findOnPath(name: ToolName): Promise<string | undefined> {
  const path = await which(name);
  if (!path) return undefined;
  return existsSync(`${path}-bin`) ? `${path}-bin` : path;
}

/** The context of a version query. Version managers such as tfenv select the version by `directory`. */
export interface ToolQueryOptions {
  directory: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

export async function queryTool(
  name: ToolName,
  path: string,
  { directory, env, signal }: ToolQueryOptions,
): Promise<Tool> {
  const execution = promisify(execFile)(path, [`-chdir=${directory}`, 'version', '-json'], { env, signal });
  execution.child.stdin?.end();
  const { stdout } = await execution.catch(() => ({ stdout: '' }));
  if (signal.aborted) throw new CancelledError();
  const version = /"terraform_version":\s*"(\d+\.\d+\.\d+[^"]*)"/.exec(stdout)?.[1];
  if (!version) throw new UserError(`${path} did not report a version. Check that "${name} version" works.`);
  return { name, path, version, platform: /"platform":\s*"(\w+)"/.exec(stdout)?.[1] ?? getHostPlatform() };
}

export function getHostPlatform(): string {
  const names: Record<string, string> = { win32: 'windows', sunos: 'solaris', x64: 'amd64', ia32: '386' };
  return [process.platform, process.arch].map((name) => names[name] ?? name).join('_');
}
