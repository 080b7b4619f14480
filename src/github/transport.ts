import { defaults } from '@actions/github/lib/utils';

/** The toolkit's `fetch`, which uses the runner's proxy settings. */
const fetchThroughProxy = defaults.request?.fetch as typeof fetch;

/** A `fetch` that fails unless the complete response arrives within `timeoutMs`. */
export function createTransport(timeoutMs: number) {
  return async (url: string, request: RequestInit): Promise<Response> => {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetchThroughProxy(url, { ...request, signal });
      // Octokit treats a truncated body as an empty one, and so a truncated page as the end of a list.
      await response.clone().arrayBuffer();
      return response;
    } catch (error) {
      throw signal.aborted ? new Error(`no answer in ${timeoutMs / 1000} s`) : error;
    }
  };
}
