/**
 * Returns environment variables that let git, as Terraform runs it, read private repositories on `server`. SSH module
 * sources are rewritten to its origin. The token is sent in a header, so it appears in no URL and no file.
 */
export function buildModuleAccessEnvironment(token: string, server: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { origin, hostname } = new URL(server);
  const settings = [
    [`http.${origin}/.extraHeader`, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`],
    [`url.${origin}/.insteadOf`, `ssh://git@${hostname}/`],
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
  ];
  const firstIndex = Number(env.GIT_CONFIG_COUNT ?? 0);
  const variables: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(firstIndex + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    variables[`GIT_CONFIG_KEY_${firstIndex + index}`] = key;
    variables[`GIT_CONFIG_VALUE_${firstIndex + index}`] = value;
  }
  return variables;
}
