import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { HttpClient } from '@actions/http-client';
import { unzipSync } from 'fflate';
import { CancelledError, getErrorCode, getErrorMessage, UserError } from '../../base/errors.ts';
import { sha256 } from '../../base/json.ts';
import type { ToolName } from '../../deployment/module.ts';
import type { Publisher } from './publishers.ts';
import { verifySignature } from './signature.ts';

// This client, unlike fetch, honors the runner's proxy settings.
async function downloadFile(url: string, signal: AbortSignal, notFoundMessage?: string): Promise<Buffer> {
  const client = new HttpClient('terrace', [], { allowRetries: true, maxRetries: 4, socketTimeout: 30_000 });
  try {
    const { message } = await client.get(url);
    const bytes = await buffer(addAbortSignal(signal, message));
    if (message.statusCode === 404 && notFoundMessage) throw new UserError(notFoundMessage);
    if (message.statusCode !== 200) throw new Error(`HTTP ${message.statusCode}`);
    return bytes;
  } catch (error) {
    if (signal.aborted) throw new CancelledError();
    if (error instanceof UserError) throw error;
    const cause = getErrorMessage(error) || getErrorCode(error);
    throw new UserError(`Cannot download ${url}: ${cause}. Try again, or put a compatible version on PATH.`);
  } finally {
    client.dispose();
  }
}

export async function listPublishedVersions(publisher: Publisher, signal: AbortSignal): Promise<string[]> {
  const index = await downloadFile(publisher.indexUrl, signal);
  try {
    return publisher.parseVersions(JSON.parse(index.toString()));
  } catch {
    throw new UserError(`${publisher.indexUrl} is not a list of releases. Try again, or name an exact version.`);
  }
}

export interface Release {
  tool: ToolName;
  version: string;
  platform: string;
  /** The executable's file name in the archive. */
  executableName: string;
}

/** Returns the executable's bytes. The archive is extracted only after its signature and checksum are verified. */
export async function downloadVerified(
  release: Release,
  publisher: Publisher,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const { tool, version, platform, executableName } = release;
  const [checksumsName, zipName] = [`${tool}_${version}_SHA256SUMS`, `${tool}_${version}_${platform}.zip`];
  const releaseUrl = `${publisher.releaseUrlPrefix}${version}`;
  const createError = (reason: string) =>
    new UserError(`${tool} ${version} was not installed: ${reason}. Check what serves ${releaseUrl}/.`);

  const notFoundMessage = `There is no ${tool} ${version} at ${releaseUrl}/. Choose a version that was released.`;
  const checksums = await downloadFile(`${releaseUrl}/${checksumsName}`, signal, notFoundMessage);
  const signature = await downloadFile(`${releaseUrl}/${checksumsName}${publisher.signatureSuffix}`, signal);
  const keys = await downloadFile(publisher.keyUrl, signal);
  await verifySignature(checksums, signature, keys.toString(), publisher.fingerprint).catch((error: unknown) => {
    throw createError(
      `${checksumsName} has no valid signature by the key ${publisher.fingerprint} (${getErrorMessage(error)})`,
    );
  });

  // `zipName` contains the version, so the signed checksums of another release cannot match.
  const lines = checksums.toString().split('\n');
  const [expectedChecksum] =
    lines.map((line) => line.trim().split(/\s+\*?/)).find(([, name]) => name === zipName) ?? [];
  if (!expectedChecksum) throw createError(`the signed checksums do not list ${zipName}`);
  const zip = await downloadFile(`${releaseUrl}/${zipName}`, signal);
  if (sha256(zip) !== expectedChecksum) throw createError(`${zipName} does not match its signed checksum`);
  const bytes = unzipSync(zip, { filter: ({ name }) => name === executableName })[executableName];
  if (!bytes) throw createError(`${zipName} does not contain ${executableName}`);
  return bytes;
}
