import type { Client } from './client.ts';

/** The login that the client's token writes as. Only GraphQL identifies an App; the REST call needs a user's token. */
export function getTokenLogin(client: Client): Promise<string> {
  return client
    .graphql<{ viewer: { login: string } }>('query { viewer { login } }')
    .then(({ viewer }) => viewer.login)
    .catch(async () => (await client.rest.users.getAuthenticated()).data.login)
    .catch(() => 'github-actions[bot]');
}
