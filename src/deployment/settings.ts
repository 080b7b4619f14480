import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../base/errors.ts';
import { formatPath } from '../base/files.ts';
import { parseSettings } from './settings-file.ts';
import type { Settings } from './settings-schema.ts';

export type { Settings };

/** Reads the deployment's terrace.yml, which is optional. */
export function readSettings(directory: string): Settings {
  // A misnamed file would be ignored silently, including its `state` and `protect` settings.
  const names = readdirSync(directory).filter((name) => /^\.?terrace\.ya?ml$/i.test(name));
  const misnamedFile = names.find((name) => name !== 'terrace.yml');
  if (misnamedFile)
    throw new UserError(`${formatPath(join(directory, misnamedFile))} would be ignored. Name it terrace.yml.`);
  if (names.length === 0) return {};
  return parseSettings(join(directory, 'terrace.yml'));
}
