// Environment variables that restrict processes to loopback. Plain JavaScript, because lab/run.js imports it.

/**
 * No server listens on this port, so a request that is not directed to a fake fails and never reaches the real
 * service.
 */
export const CLOSED_PORT = 'http://127.0.0.1:1';

/** Blocks HTTPS requests to every other host. The fakes use plain HTTP. */
export const closedProxyEnvironment = { HTTPS_PROXY: CLOSED_PORT, NO_PROXY: '127.0.0.1,localhost' };

/** The AWS provider reads only AWS_ENDPOINT_URL_STS when it exchanges a web identity token. */
export const buildAwsEnvironment = (url) => ({
  AWS_ENDPOINT_URL: url,
  AWS_ENDPOINT_URL_STS: url,
  ...closedProxyEnvironment,
});
