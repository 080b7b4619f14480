// The download URLs and signing keys of each tool's releases.
import { UserError } from '../../base/errors.ts';
import { getOwnProperty } from '../../base/json.ts';
import type { ToolName } from '../../deployment/module.ts';

export interface Publisher {
  /** The primary key's fingerprint. A signature by any of its signing subkeys is accepted. */
  fingerprint: string;
  keyUrl: string;
  indexUrl: string;
  /** A release's URL is this prefix followed by the version. */
  releaseUrlPrefix: string;
  /** Appended to the checksum file's name to get the name of its OpenPGP signature. */
  signatureSuffix: string;
  parseVersions(index: unknown): string[];
}

const publishers: Record<ToolName, Publisher> = {
  terraform: {
    fingerprint: 'C874011F0AB405110D02105534365D9472D7468F',
    keyUrl: 'https://www.hashicorp.com/.well-known/pgp-key.txt',
    indexUrl: 'https://releases.hashicorp.com/terraform/index.json',
    releaseUrlPrefix: 'https://releases.hashicorp.com/terraform/',
    signatureSuffix: '.sig',
    parseVersions: (index) => Object.keys(getOwnProperty(index, 'versions') as object),
  },
  tofu: {
    fingerprint: 'E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80',
    keyUrl: 'https://get.opentofu.org/opentofu.asc',
    indexUrl: 'https://get.opentofu.org/tofu/api.json',
    releaseUrlPrefix: 'https://github.com/opentofu/opentofu/releases/download/v',
    signatureSuffix: '.gpgsig',
    parseVersions: (index) => (getOwnProperty(index, 'versions') as { id: string }[]).map(({ id }) => id),
  },
};

/** A mirror changes only the URLs. Trusting another signing key requires both a mirror and a full fingerprint. */
export function getPublisher(tool: ToolName, env: NodeJS.ProcessEnv): Publisher {
  const publisher = publishers[tool];
  const mirrorUrl = env.TERRACE_TOOL_MIRROR?.trim().replace(/\/+$/, '');
  const mirrorFingerprint = env.TERRACE_TOOL_MIRROR_FINGERPRINT?.replace(/\s/g, '').toUpperCase();
  if (mirrorFingerprint && !(mirrorUrl && /^([0-9A-F]{40}|[0-9A-F]{64})$/.test(mirrorFingerprint))) {
    throw new UserError(
      'TERRACE_TOOL_MIRROR_FINGERPRINT must be a full OpenPGP fingerprint, and requires TERRACE_TOOL_MIRROR. Correct or unset it.',
    );
  }
  if (!mirrorUrl) return publisher;
  if (!URL.canParse(mirrorUrl) || !/^https?:\/\/[^@?#]+$/.test(mirrorUrl)) {
    throw new UserError(
      'TERRACE_TOOL_MIRROR must be an http or https URL with no password or query. Correct or unset it.',
    );
  }
  return {
    ...publisher,
    fingerprint: mirrorFingerprint || publisher.fingerprint,
    keyUrl: `${mirrorUrl}/${tool}/key.asc`,
    indexUrl: `${mirrorUrl}/${tool}/${publisher.indexUrl.split('/').at(-1)}`,
    releaseUrlPrefix: `${mirrorUrl}/${tool}/`,
  };
}
