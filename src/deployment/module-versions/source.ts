// Module sources that have a version: git repositories and registry modules.

export interface Source {
  kind: 'git' | 'registry';
  /** The versioned unit: the address without protocol, user, subdirectory and query. */
  name: string;
}

const REGISTRY = /^(?:([\w-][\w.-]*\.[\w-]+(?::\d+)?)\/)?([\w-]+\/[\w-]+\/\w+)(?:\/\/.*)?$/;
const PUBLIC_REGISTRY = /^registry\.(terraform\.io|opentofu\.org)$/;

export function parseSource(source: string): Source | undefined {
  const hostedRepository = /^(?:github\.com|bitbucket\.org)(?:\/[^/?]+){2}/.exec(source)?.[0];
  if (hostedRepository || /^git(::|@)/.test(source)) {
    const name = (hostedRepository ?? source)
      .replace(/\?.*/, '')
      .replace(/^git::/, '')
      .replace(/^[^/]*@([^/:]+):/, '$1/')
      .replace(/^[\w+]+:\/\/([^/]*@)?/, '')
      .replace(/\/\/.*/, '')
      .replace(/(\.git)?\/?$/, '');
    return { kind: 'git', name };
  }
  const [, host, path] = REGISTRY.exec(source) ?? [];
  if (!path) return undefined;
  return { kind: 'registry', name: host && !PUBLIC_REGISTRY.test(host) ? `${host}/${path}` : path };
}

/** Sets the `ref` of a git `source` and preserves its other parameters. */
export function withRef(source: string, ref: string): string {
  const encodedRef = ref.replaceAll('+', '%2B');
  // Go writes "&" in JSON as an escape.
  const refPattern = /((?:[?&]|\\u0026)ref=)[^&]*?(?=&|\\u0026|\/\/|$)/;
  if (refPattern.test(source)) return source.replace(refPattern, (_, prefix: string) => prefix + encodedRef);
  return `${source}${source.includes('?') ? '&' : '?'}ref=${encodedRef}`;
}
