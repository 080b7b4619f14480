// What a string's shape or name says about whether it is a secret.

/** No identifier or key is longer. Longer strings are never matched, since a regular expression may overflow the stack. */
const MAX_NAME_LENGTH = 2048;

const SECRET_NAME =
  /(password|passwd|passphrase|secret|token|credentials?|(private|api|secret|access|license)[_-]?key)$/i;

/** A variable or attribute with such a name is a secret, whether or not it is marked. */
export const isSecretName = (name: string) => SECRET_NAME.test(name);

/** Within a value that is known to be sensitive, a weaker hint is enough. */
export const isSecretKey = (key: string) => isSecretName(key) || /(^|[_.-])(pass|pwd?|pin|auth)$/i.test(key);

export const isRandomKey = (key: string) =>
  key.length >= 16 && !/[\s_.-]/.test(key) && [/\d/, /[A-Z]/, /[a-z]/].every((pattern) => pattern.test(key));

export const MIN_SECRET_BYTES = 4;

const SYNTAX = /^(true|false|null|none|[\s[\]{}(),;"']*|([-=#*/_.~])\2*|-----(BEGIN|END) [A-Z ]+-----)$/i;

/** Too short, or only a document's syntax. Redacting it would make every plan unreadable. */
export function isTrivial(text: string): boolean {
  return text.length <= MAX_NAME_LENGTH && (Buffer.byteLength(text) < MIN_SECRET_BYTES || SYNTAX.test(text));
}

const IDENTIFIERS = [
  /^[a-z]+(-[a-z]+)?-([0-9a-f]{8}|[0-9a-f]{17})$/, // vpc-0a1b2c3d
  /^arn:aws[a-z-]*:\S+$/,
  /^[a-z]{2}(-[a-z]+)+-\d[a-z]?$/, // a region or a zone
  /^v?\d+(\.\d+)+(\/\d+|-\w+(\.\d+)?)?$/, // a version, an address or a CIDR block
  /^[a-z]\w{1,9}\.\d*(nano|micro|small|medium|x?large|metal)$/, // an instance type
  /^(enabled?|disabled?|default|private|public|required|optional|linux|amd64|arm64|x86_64|prod|production|staging|test)$/i,
  /^(development|terraform|infra|cluster|nodes?|localhost|kube-system)$/i,
  /^(#!\/[\w/ -]+|set [-+][a-z]+( pipefail)?|then|else|done|esac)$/, // a line of any shell script
];

/** Most members of a large value that is sensitive because of one member are identifiers, which a plan must show. */
export function isIdentifier(text: string): boolean {
  return text.length <= MAX_NAME_LENGTH && IDENTIFIERS.some((pattern) => pattern.test(text));
}
