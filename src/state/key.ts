// The encryption key is an age identity. All data that contains secrets is encrypted with it before it is uploaded.
import { createHmac, hkdfSync } from 'node:crypto';
import { Decrypter, Encrypter, identityToRecipient } from 'age-encryption';
import { UserError } from '../base/errors.ts';

/** The first identity encrypts. Any of them decrypts, so that a key can be rotated. */
export type Key = [string, ...string[]];

/** Parses the content of an age identity file, which may contain comments. */
export function parseKey(text: string): Key {
  const [first, ...rest] = text
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  if (!first || ![first, ...rest].every((line) => /^AGE-SECRET-KEY-1[A-Z\d]{58}$/.test(line))) {
    throw new UserError(
      'The encryption key is not an age identity (AGE-SECRET-KEY-1…). Make one with "terrace keygen".',
    );
  }
  return [first, ...rest];
}

export async function encrypt(plaintext: Uint8Array | string, [identity]: Key): Promise<Uint8Array> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(identity));
  return encrypter.encrypt(plaintext);
}

/** `description` identifies the data in the error message. */
export async function decrypt(ciphertext: Uint8Array, key: Key, description: string): Promise<Buffer> {
  try {
    const decrypter = new Decrypter();
    for (const identity of key) decrypter.addIdentity(identity);
    return Buffer.from(await decrypter.decrypt(ciphertext));
  } catch {
    throw new UserError(
      `Cannot decrypt ${description}: it is damaged or was encrypted with another key. Check the encryption key.`,
    );
  }
}

/** Authenticates `text`: the public key suffices to encrypt, but computing this MAC requires `identity`. */
export function computeMac(text: string, identity: string): Buffer {
  const macKey = Buffer.from(hkdfSync('sha256', identity, '', 'terrace mac', 32));
  return createHmac('sha256', macKey).update(text).digest();
}
