// The cache service. Entries are immutable, scoped to a version (paths and compression) and matched by key prefix.
import { notFound, type Call, type Reply, type Route } from './route.ts';
import { putBlob } from './blobs.ts';
import type { CacheEntry, State } from './state.ts';

const buildBlobUrl = ({ id }: CacheEntry, { url }: State) => `${url}/blobs/caches/${id}`;
const findEntry = ({ params }: Call, { caches }: State) => caches.find(({ id }) => id === Number(params.id));

function createRpcRoute(
  name: string,
  handle: (body: Call['body'], entries: CacheEntry[], state: State) => Reply,
): Route {
  return {
    endpoint: `POST /twirp/github.actions.results.api.v1.CacheService/${name}`,
    api: 'service',
    handle({ headers, body }, state) {
      if (!headers.authorization) return { status: 401, body: { code: 'unauthenticated', msg: 'no token' } };
      return handle(
        body,
        state.caches.filter(({ version }) => version === body.version),
        state,
      );
    },
  };
}

export const cacheRoutes: Route[] = [
  createRpcRoute('CreateCacheEntry', ({ key, version }, entries, state) => {
    if (entries.some((entry) => entry.key === key)) {
      return { status: 409, body: { code: 'already_exists', msg: 'cache entry with the same key already exists' } };
    }
    const entry = { id: state.nextId(), key, version, archive: Buffer.alloc(0), finalized: false };
    state.caches.push(entry);
    return { body: { ok: true, signed_upload_url: buildBlobUrl(entry, state) } };
  }),
  createRpcRoute('FinalizeCacheEntryUpload', ({ key, size_bytes }, entries) => {
    const entry = entries.find((candidate) => candidate.key === key && candidate.archive.length === Number(size_bytes));
    if (entry) entry.finalized = true;
    return { body: { ok: Boolean(entry), entry_id: String(entry?.id ?? 0) } };
  }),
  createRpcRoute('GetCacheEntryDownloadURL', ({ key, restore_keys = [] }, entries, state) => {
    const finalizedEntries = entries.filter(({ finalized }) => finalized);
    const [entry] = [key, ...restore_keys].flatMap(
      (requestedKey) =>
        finalizedEntries.find((candidate) => candidate.key === requestedKey) ??
        finalizedEntries.findLast((candidate) => candidate.key.startsWith(requestedKey)) ??
        [],
    );
    return {
      body: entry
        ? { ok: true, signed_download_url: buildBlobUrl(entry, state), matched_key: entry.key }
        : { ok: false },
    };
  }),
  {
    endpoint: 'PUT /blobs/caches/{id}',
    api: 'service',
    handle(call, state) {
      const entry = findEntry(call, state);
      if (!entry || entry.finalized) return notFound;
      entry.archive = putBlob(entry, call) ?? entry.archive;
      return { status: 201 };
    },
  },
  {
    endpoint: 'GET /blobs/caches/{id}',
    api: 'service',
    handle(call, state) {
      const archive = findEntry(call, state)?.archive;
      return archive ? { body: archive, headers: { 'content-length': String(archive.length) } } : notFound;
    },
  },
];
