export const id = 626;
export const ids = [626];
export const modules = {

/***/ 59626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  downloadVerified: () => (/* binding */ downloadVerified),
  listPublishedVersions: () => (/* binding */ listPublishedVersions)
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(44942);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./.lab/compiled/src/base/errors.js
var errors = __webpack_require__(54189);
// EXTERNAL MODULE: ./.lab/compiled/src/base/json.js
var json = __webpack_require__(99956);
// EXTERNAL MODULE: ./node_modules/openpgp/dist/node/openpgp.mjs
var openpgp = __webpack_require__(13074);
;// CONCATENATED MODULE: ./.lab/compiled/src/terraform/install/signature.js

/** Returns the time when the key was last created, renewed or given a subkey. */
function getLastRenewalTime({ users, subkeys }) {
    const signatures = [
        ...users.flatMap(({ selfCertifications }) => selfCertifications),
        ...subkeys.flatMap(({ bindingSignatures }) => bindingSignatures),
    ];
    return Math.max(...signatures.map(({ created }) => Number(created)));
}
/** A key file may contain several copies of the key, an expired one first. A revocation in any copy applies. */
async function readPinnedKey(armored, fingerprint) {
    const blocks = armored.match(/-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g) ?? [];
    const keysByBlock = await Promise.all(blocks.map((armoredKeys) => (0,openpgp/* readKeys */.x4)({ armoredKeys }).catch(() => [])));
    const copies = keysByBlock.flat().filter((key) => key.getFingerprint().toUpperCase() === fingerprint);
    let [mergedKey] = copies;
    if (!mergedKey)
        throw new Error('the published key file does not contain that key');
    const date = new Date(Math.max(...copies.map(getLastRenewalTime)));
    for (const copy of copies.slice(1))
        mergedKey = await mergedKey.update(copy, date);
    return mergedKey;
}
/**
 * Throws unless the key with `fingerprint` signed `data` while it was valid. A later expiry does not invalidate a
 * release.
 */
async function verifySignature(data, binarySignature, armoredKeys, fingerprint) {
    const key = await readPinnedKey(armoredKeys, fingerprint);
    const signature = await (0,openpgp/* readSignature */.Bc)({ binarySignature });
    await (0,openpgp/* verify */.MX)({
        message: await (0,openpgp/* createMessage */.oH)({ binary: data }),
        signature,
        verificationKeys: key,
        expectSigned: true,
        // A renewal replaces the key's self-signatures, which then postdate older releases. Those are verified as of the
        // renewal.
        config: { allowInsecureVerificationWithReformattedKeys: true },
        date: new Date(Math.max(getLastRenewalTime(key), ...signature.packets.map(({ created }) => Number(created)))),
    });
}

;// CONCATENATED MODULE: ./.lab/compiled/src/terraform/install/download.js







// This client, unlike fetch, honors the runner's proxy settings.
async function downloadFile(url, signal, notFoundMessage) {
    const client = new lib/* HttpClient */.Qq('terrace', [], { allowRetries: true, maxRetries: 4, socketTimeout: 30_000 });
    try {
        const { message } = await client.get(url);
        const bytes = await (0,consumers_.buffer)((0,external_node_stream_.addAbortSignal)(signal, message));
        if (message.statusCode === 404 && notFoundMessage)
            throw new errors/* UserError */.yo(notFoundMessage);
        if (message.statusCode !== 200)
            throw new Error(`HTTP ${message.statusCode}`);
        return bytes;
    }
    catch (error) {
        if (signal.aborted)
            throw new errors/* CancelledError */.cc();
        if (error instanceof errors/* UserError */.yo)
            throw error;
        const cause = (0,errors/* getErrorMessage */.u1)(error) || (0,errors/* getErrorCode */.E2)(error);
        throw new errors/* UserError */.yo(`Cannot download ${url}: ${cause}. Try again, or put a compatible version on PATH.`);
    }
    finally {
        client.dispose();
    }
}
async function listPublishedVersions(publisher, signal) {
    const index = await downloadFile(publisher.indexUrl, signal);
    try {
        return publisher.parseVersions(JSON.parse(index.toString()));
    }
    catch {
        throw new errors/* UserError */.yo(`${publisher.indexUrl} is not a list of releases. Try again, or name an exact version.`);
    }
}
/** Returns the executable's bytes. The archive is extracted only after its signature and checksum are verified. */
async function downloadVerified(release, publisher, signal) {
    const { tool, version, platform, executableName } = release;
    const [checksumsName, zipName] = [`${tool}_${version}_SHA256SUMS`, `${tool}_${version}_${platform}.zip`];
    const releaseUrl = `${publisher.releaseUrlPrefix}${version}`;
    const createError = (reason) => new errors/* UserError */.yo(`${tool} ${version} was not installed: ${reason}. Check what serves ${releaseUrl}/.`);
    const notFoundMessage = `There is no ${tool} ${version} at ${releaseUrl}/. Choose a version that was released.`;
    const checksums = await downloadFile(`${releaseUrl}/${checksumsName}`, signal, notFoundMessage);
    const signature = await downloadFile(`${releaseUrl}/${checksumsName}${publisher.signatureSuffix}`, signal);
    const keys = await downloadFile(publisher.keyUrl, signal);
    await verifySignature(checksums, signature, keys.toString(), publisher.fingerprint).catch((error) => {
        throw createError(`${checksumsName} has no valid signature by the key ${publisher.fingerprint} (${(0,errors/* getErrorMessage */.u1)(error)})`);
    });
    // `zipName` contains the version, so the signed checksums of another release cannot match.
    const lines = checksums.toString().split('\n');
    const [expectedChecksum] = lines.map((line) => line.trim().split(/\s+\*?/)).find(([, name]) => name === zipName) ?? [];
    if (!expectedChecksum)
        throw createError(`the signed checksums do not list ${zipName}`);
    const zip = await downloadFile(`${releaseUrl}/${zipName}`, signal);
    if ((0,json/* sha256 */.sc)(zip) !== expectedChecksum)
        throw createError(`${zipName} does not match its signed checksum`);
    const bytes = (0,esm/* unzipSync */.AO)(zip, { filter: ({ name }) => name === executableName })[executableName];
    if (!bytes)
        throw createError(`${zipName} does not contain ${executableName}`);
    return bytes;
}


/***/ })

};
