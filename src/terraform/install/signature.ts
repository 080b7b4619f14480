import { createMessage, type Key, readKeys, readSignature, verify } from 'openpgp';

/** Returns the time when the key was last created, renewed or given a subkey. */
function getLastRenewalTime({ users, subkeys }: Key): number {
  const signatures = [
    ...users.flatMap(({ selfCertifications }) => selfCertifications),
    ...subkeys.flatMap(({ bindingSignatures }) => bindingSignatures),
  ];
  return Math.max(...signatures.map(({ created }) => Number(created)));
}

/** A key file may contain several copies of the key, an expired one first. A revocation in any copy applies. */
async function readPinnedKey(armored: string, fingerprint: string): Promise<Key> {
  const blocks = armored.match(/-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g) ?? [];
  const keysByBlock = await Promise.all(blocks.map((armoredKeys) => readKeys({ armoredKeys }).catch(() => [])));
  const copies = keysByBlock.flat().filter((key) => key.getFingerprint().toUpperCase() === fingerprint);
  let [mergedKey] = copies;
  if (!mergedKey) throw new Error('the published key file does not contain that key');
  const date = new Date(Math.max(...copies.map(getLastRenewalTime)));
  for (const copy of copies.slice(1)) mergedKey = await mergedKey.update(copy, date);
  return mergedKey;
}

/**
 * Throws unless the key with `fingerprint` signed `data` while it was valid. A later expiry does not invalidate a
 * release.
 */
export async function verifySignature(
  data: Uint8Array,
  binarySignature: Uint8Array,
  armoredKeys: string,
  fingerprint: string,
): Promise<void> {
  const key = await readPinnedKey(armoredKeys, fingerprint);
  const signature = await readSignature({ binarySignature });
  await verify({
    message: await createMessage({ binary: data }),
    signature,
    verificationKeys: key,
    expectSigned: true,
    // A renewal replaces the key's self-signatures, which then postdate older releases. Those are verified as of the
    // renewal.
    config: { allowInsecureVerificationWithReformattedKeys: true },
    date: new Date(Math.max(getLastRenewalTime(key), ...signature.packets.map(({ created }) => Number(created)))),
  });
}
