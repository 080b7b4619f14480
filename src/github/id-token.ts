import { getErrorMessage, UserError } from '../base/errors.ts';

/** A new OIDC token for this job. */
export async function requestIdToken(audience: string): Promise<string> {
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    throw new UserError(
      'role-to-assume needs the permission "id-token: write". Add it to the job. Runs from forks never have it.',
    );
  }
  const { getIDToken } = await import('@actions/core');
  return getIDToken(audience).catch((error: unknown) => {
    throw new UserError(`GitHub gave no OIDC token: ${getErrorMessage(error).replace(/\s+/g, ' ')}.`);
  });
}
