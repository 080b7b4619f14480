// Import this lazily: the SDK is slow to load.
import { GetObjectCommand, S3Client } from '@aws-sdk/client-s3';
import type { Readable } from 'node:stream';
import { assertSizeWithinLimit } from '../base/limits.ts';
import { buildClientConfig } from './client-config.ts';

export const createS3Client = (env: NodeJS.ProcessEnv, region?: string) => new S3Client(buildClientConfig(env, region));

/** Returns undefined if the object does not exist. Throws before the download if it is larger than `maxBytes`. */
export async function getObject(
  client: S3Client,
  Bucket: string,
  Key: string,
  maxBytes: number,
): Promise<string | undefined> {
  const response = await client.send(new GetObjectCommand({ Bucket, Key })).catch((error: Error) => {
    if (error.name !== 'NoSuchKey') throw error;
  });
  if (!response) return undefined;
  const { Body, ContentLength = 0 } = response;
  if (ContentLength > maxBytes) (Body as Readable).destroy();
  assertSizeWithinLimit(`s3://${Bucket}/${Key}`, ContentLength, maxBytes);
  return (await Body?.transformToString()) ?? '';
}
