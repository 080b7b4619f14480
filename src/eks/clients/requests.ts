import { buildClientConfig } from '../../aws/client-config.ts';

/** A rollout polls for hours, so its clients retry more often than the SDK's default. */
export function buildClientSettings(env: NodeJS.ProcessEnv, region: string) {
  return { ...buildClientConfig(env, region, 30), maxAttempts: 8 };
}

export type ClientSettings = ReturnType<typeof buildClientSettings>;

/** Concatenates the items of all the pages of an SDK paginator. */
export async function collectItems<Page, Item>(
  pages: AsyncIterable<Page>,
  getItems: (page: Page) => Item[] | undefined,
): Promise<Item[]> {
  const items: Item[] = [];
  for await (const page of pages) items.push(...(getItems(page) ?? []));
  return items;
}

/** Resolves to undefined if `request` fails because the resource does not exist. */
export async function ignoreNotFound<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof Error && /^(ResourceNotFoundException|ParameterNotFound)$/.test(error.name)) return undefined;
    throw error;
  }
}

/** Describes each of `names` concurrently, sorted by name. Omits resources that were deleted after they were listed. */
export async function describeAll<T>(
  names: Promise<string[]>,
  describe: (name: string) => Promise<T | undefined>,
): Promise<T[]> {
  const sortedNames = ((await ignoreNotFound(names)) ?? []).toSorted();
  const resources = await Promise.all(sortedNames.map(describe));
  return resources.filter((resource) => resource !== undefined);
}
