import { UserError } from '../base/errors.ts';
import { directoryBackend } from './directory-backend.ts';
import { GitBackend } from './git/backend.ts';
import type { ManagedStateBackend, BackendContext } from './backend.ts';

/** Validates and normalizes a value of the option `state`. */
export function parseStateLocation(text: string): string {
  if (text === 'dir' || text === 'git') return text;
  const [, bucket, prefix = ''] = /^s3:\/\/([a-z\d][a-z\d.-]{1,61}[a-z\d])(\/.*)?$/.exec(text.trim()) ?? [];
  const segments = prefix.split('/').filter(Boolean);
  if (bucket && !segments.some((segment) => /^\.\.?$/.test(segment))) return ['s3:/', bucket, ...segments].join('/');
  throw new UserError(`Invalid value ${JSON.stringify(text)} for "state". Expected dir, git or s3://BUCKET/PREFIX.`);
}

export async function createManagedBackend(location: string, context: BackendContext): Promise<ManagedStateBackend> {
  if (location === 'dir') return directoryBackend;
  if (location === 'git') return new GitBackend(context);
  // Only this backend needs the AWS SDK, which is slow to load.
  const { S3Backend } = await import('./s3-backend.ts');
  return new S3Backend(location, context);
}
