import { jest } from '@jest/globals';
import { enums, reformatKey } from 'openpgp';
import { generateSigningKey, createSignature, userIDs } from '../../lab/releases.ts';
import { verifySignature } from '../../src/terraform/install/signature.ts';

const SECONDS_PER_YEAR = 365 * 24 * 3600;
const data = Buffer.from('checksums\n');
const createDate = (year) => new Date(Date.UTC(year, 5, 1));
const armorKeys = (...keys) => keys.map((key) => key.toPublic().armor()).join('\nText between blocks\n');

// Modeled on HashiCorp's key: created in 2021 for five years with a signing subkey, then renewed until 2030.
let originalKey, renewedKey, unrelatedKey;
beforeAll(async () => {
  originalKey = await generateSigningKey({
    date: createDate(2021),
    keyExpirationTime: 5 * SECONDS_PER_YEAR,
    subkeys: [{ sign: true }],
  });
  const renewal = {
    privateKey: originalKey,
    userIDs,
    date: createDate(2026),
    keyExpirationTime: 9 * SECONDS_PER_YEAR,
    format: 'object',
  };
  renewedKey = (await reformatKey(renewal)).privateKey;
  unrelatedKey = await generateSigningKey({ date: createDate(2021) });
});
afterEach(() => jest.useRealTimers());

const verifyWithKeys = async (signature, keys, bytes = data) =>
  verifySignature(bytes, await signature, keys, originalKey.getFingerprint().toUpperCase());

describe.each([2028, 2045])('with the clock at %i', (year) => {
  beforeEach(() => jest.useFakeTimers({ now: createDate(year), advanceTimers: true }));

  test('every key block is read, in any order and with either line ending', async () => {
    for (const keys of [
      armorKeys(unrelatedKey, originalKey, renewedKey),
      armorKeys(renewedKey, originalKey).replaceAll('\n', '\r\n'),
    ]) {
      await expect(verifyWithKeys(createSignature(data, renewedKey, createDate(2027)), keys)).resolves.toBeUndefined();
      await expect(verifyWithKeys(createSignature(data, originalKey, createDate(2023)), keys)).resolves.toBeUndefined();
    }
  });

  test('an old release verifies with only the expired key, and with only the renewed key', async () => {
    await expect(
      verifyWithKeys(createSignature(data, originalKey, createDate(2023)), armorKeys(originalKey)),
    ).resolves.toBeUndefined();
    await expect(
      verifyWithKeys(createSignature(data, originalKey, createDate(2023)), armorKeys(renewedKey)),
    ).resolves.toBeUndefined();
  });

  test('a signature created after the key expired is rejected', async () => {
    await expect(
      verifyWithKeys(createSignature(data, renewedKey, createDate(2027)), armorKeys(originalKey)),
    ).rejects.toThrow(/expired/);
  });
});

test('different data, a different signer and a file without the key are rejected', async () => {
  const validSignature = createSignature(data, originalKey, createDate(2023));
  await expect(verifyWithKeys(validSignature, armorKeys(originalKey), Buffer.from('other\n'))).rejects.toThrow(
    /digest did not match/,
  );
  await expect(
    verifyWithKeys(createSignature(data, unrelatedKey, createDate(2023)), armorKeys(unrelatedKey, originalKey)),
  ).rejects.toThrow(/signing key/);
  await expect(verifyWithKeys(validSignature, armorKeys(unrelatedKey))).rejects.toThrow(/does not contain that key/);
  await expect(verifyWithKeys(validSignature, '<html>')).rejects.toThrow(/does not contain that key/);
  await expect(verifyWithKeys(new Uint8Array(), armorKeys(originalKey))).rejects.toThrow();
});

test('a key that one block revokes as compromised is rejected, even for earlier signatures', async () => {
  const revoked = await originalKey.revoke({ flag: enums.reasonForRevocation.keyCompromised }, createDate(2025));
  for (const keys of [armorKeys(originalKey, revoked), armorKeys(revoked, renewedKey)]) {
    await expect(verifyWithKeys(createSignature(data, originalKey, createDate(2023)), keys)).rejects.toThrow(/revoked/);
  }
});
