// The forms in which a secret can occur in the output of Terraform and of the programs that it runs.
import { unescape } from 'node:querystring';
import { gunzipSync } from 'node:zlib';

const MAX_GUNZIP_BYTES = 1 << 24;

const formatHex = (character: string, digits: number) => character.charCodeAt(0).toString(16).padStart(digits, '0');
const escapeUnicode = (character: string) => `\\u${formatHex(character, 4)}`;
const escapeJson = (text: string) => JSON.stringify(text).slice(1, -1);
/** As `jsonencode` does. */
const escapeGoJson = (text: string) => escapeJson(text).replace(/[<>&\u2028\u2029]/g, escapeUnicode);
const escapeHcl = (text: string) => escapeJson(text).replace(/([$%])\{/g, '$1$1{');

function listUrlForms(text: string): string[] {
  const loose = encodeURIComponent(Buffer.from(text).toString());
  const strict = loose.replace(/[!'()*]/g, (character) => `%${formatHex(character, 2).toUpperCase()}`);
  return [loose, strict, strict.replaceAll('%20', '+')];
}

/** The characters that depend on `text` alone, for each of its three possible offsets in a group of bytes. */
function listBase64Forms(text: string): string[] {
  const bytes = Buffer.from(text);
  return [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
    const core = encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    return [core, core.replaceAll('+', '-').replaceAll('/', '_')];
  });
}

export function listForms(secret: string): { plain: Set<string>; base64: Set<string> } {
  // Terraform normalizes every string to NFC.
  const spellings = [...new Set([secret, secret.normalize()])];
  const escaped = [...new Set(spellings.flatMap((text) => [text, escapeJson(text), escapeGoJson(text)]))];
  const url = spellings.flatMap(listUrlForms);
  const plain = new Set([
    ...escaped,
    ...escaped.flatMap((form) => [escapeJson(form), escapeHcl(form)]),
    ...url,
    // YAML's and the shell's single quotes, and Python's JSON.
    secret.replaceAll("'", "''"),
    secret.replaceAll("'", "'\\''"),
    escapeJson(secret).replace(/[\x80-\uffff]/g, escapeUnicode),
    // `yamlencode` escapes what is outside the Basic Multilingual Plane.
    escapeJson(secret).replace(
      /[\ud800-\udbff][\udc00-\udfff]/g,
      (pair) => `\\U${pair.codePointAt(0)?.toString(16).toUpperCase().padStart(8, '0')}`,
    ),
  ]);
  return { plain, base64: new Set([...new Set([...escaped, ...url])].flatMap(listBase64Forms)) };
}

/** Returns `undefined` if `encoded` is damaged or expands beyond `MAX_GUNZIP_BYTES`. */
export function gunzipBase64(encoded: string): Buffer | undefined {
  try {
    return gunzipSync(Buffer.from(encoded, 'base64'), { maxOutputLength: MAX_GUNZIP_BYTES });
  } catch {
    return undefined;
  }
}

/**
 * Encodings that give one secret too many forms to list. A token is decoded, and redacted whole if it contains a secret.
 * The patterns repeat single characters with `*` only. A counted or grouped repetition uses stack for each match, and
 * so does `+` once V8 has stopped optimizing patterns.
 */
export const tokenEncodings = [
  // User data is often `base64gzip(...)`.
  {
    marker: 'H4sI',
    pattern: /H4sI[A-Za-z\d+/]{20}[A-Za-z\d+/]*=*/g,
    decode: (token: string) => [gunzipBase64(token)?.toString()],
  },
  // URL encoders differ in which characters they escape.
  {
    marker: '%',
    pattern: /(?<![^\s"])(?=[^\s"]*%[\dA-Fa-f][\dA-Fa-f])[^\s"]*/g,
    decode: (token: string) => [unescape(token), unescape(token.replaceAll('+', ' '))],
  },
];
