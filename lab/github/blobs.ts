// The subset of Azure Blob Storage that artifacts use.
import { notFound, type Call, type Route } from './route.ts';
import type { Artifact, State } from './state.ts';

const getSignature = (id: number) => `lab-signature-${id}`;
const stagedBlocks = new WeakMap<object, Map<string, Buffer>>();

export const buildBlobUrl = ({ id }: Artifact, { url }: State) =>
  `${url}/blobs/artifacts/${id}?sig=${getSignature(id)}`;

const findArtifact = ({ params, url }: Call, { artifacts }: State) =>
  artifacts.find(({ id }) => id === Number(params.id) && url.searchParams.get('sig') === getSignature(id));

/**
 * A blob is uploaded in one request, or as blocks followed by a block list. Returns the content once it is
 * complete.
 */
export function putBlob(owner: object, { url, bytes }: Call): Buffer | undefined {
  if (!url.searchParams.has('comp')) return bytes;
  const staged = stagedBlocks.get(owner) ?? new Map();
  stagedBlocks.set(owner, staged);
  const block = url.searchParams.get('blockid');
  if (block) return void staged.set(block, bytes);
  const order = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
  return Buffer.concat(order.map(([, id]) => staged.get(id)));
}

export const blobRoutes: Route[] = [
  {
    endpoint: 'PUT /blobs/artifacts/{id}',
    api: 'service',
    handle(call, state) {
      const artifact = findArtifact(call, state);
      if (!artifact) return notFound;
      artifact.zip = putBlob(artifact, call) ?? artifact.zip;
      return { status: 201 };
    },
  },
  {
    endpoint: 'GET /blobs/artifacts/{id}',
    api: 'service',
    handle(call, state) {
      const artifact = findArtifact(call, state);
      return artifact ? { body: artifact.zip, headers: { 'content-type': 'application/zip' } } : notFound;
    },
  },
];
