export const id = 659;
export const ids = [659];
export const modules = {

/***/ 25659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./.lab/compiled/src/base/errors.js
var errors = __webpack_require__(54189);
// EXTERNAL MODULE: ./.lab/compiled/src/base/result.js
var base_result = __webpack_require__(44135);
// EXTERNAL MODULE: ./.lab/compiled/src/cli/cancel.js
var cancel = __webpack_require__(89371);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./.lab/compiled/src/base/process-id.js
var process_id = __webpack_require__(41563);
// EXTERNAL MODULE: ./.lab/compiled/src/engine/aws-sign-in.js
var aws_sign_in = __webpack_require__(45016);
// EXTERNAL MODULE: ./.lab/compiled/src/state/run.js + 1 modules
var state_run = __webpack_require__(27756);
// EXTERNAL MODULE: ./.lab/compiled/src/state/unsaved-state-cache.js
var unsaved_state_cache = __webpack_require__(52147);
// EXTERNAL MODULE: ./.lab/compiled/src/base/files.js
var files = __webpack_require__(80443);
// EXTERNAL MODULE: ./.lab/compiled/src/state/key.js
var state_key = __webpack_require__(56497);
// EXTERNAL MODULE: ./.lab/compiled/src/state/state.js
var state = __webpack_require__(53007);
// EXTERNAL MODULE: ./.lab/compiled/src/state/recovery.js
var recovery = __webpack_require__(24091);
;// CONCATENATED MODULE: ./.lab/compiled/src/state/unsaved-states.js
// The post step's fallback. It needs neither the deployment's code nor Terraform, which a later step may have removed.






/** Reads the component's newest state on this disk, which may be the only copy. */
function readNewestLocalState(run, name) {
    const privateDirectory = (0,external_node_path_.join)(run.directory, '..', '..');
    const { erroredFile = (0,external_node_path_.join)(privateDirectory, '..', name, 'errored.tfstate'), workingCopyFile = run.journal.state === 'git' ? (0,external_node_path_.join)(privateDirectory, 'state', `${name}.tfstate`) : undefined, } = run.getWrite(name);
    const readFile = (file) => (file && (0,recovery/* isFile */.fo)(file) ? (0,files/* readIfExists */.OR)(file) : undefined);
    const texts = [readFile(erroredFile), run.unsavedStates.read(name), readFile(workingCopyFile)];
    return texts.find((text) => (0,state/* tryParseState */.Ak)(text)) ?? texts.find(Boolean);
}
/** Uploads each state that is neither saved nor already in an artifact. Returns one error diagnostic for each. */
async function uploadUnsavedStates(run, uploadArtifact, key) {
    const { writing, artifacts, command } = run.journal;
    const diagnostics = [];
    run.recoverPrintedStates();
    for (const name of writing.filter((each) => !artifacts?.[each])) {
        const text = readNewestLocalState(run, name);
        if (!text)
            continue;
        const artifact = `terrace-state-${name}-${run.id}-left`;
        const formatUploadFailure = (cause) => `is only on this runner's disk, and will be lost with it: ${cause}`;
        const resultText = !key
            ? formatUploadFailure('without encryption-key it cannot be kept as an artifact.')
            : await uploadArtifact(artifact, await (0,state_key/* encrypt */.w)(text, (0,state_key/* parseKey */.Do)(key))).then(() => `is not saved. ${(0,recovery/* formatDownloadAdvice */.ke)(artifact, name)} Release any lock, and run ${(0,recovery/* formatPushCommand */.He)(name)} before any apply.`, (error) => formatUploadFailure((0,errors/* getErrorMessage */.u1)(error)));
        diagnostics.push({ severity: 'error', summary: `The state of ${name} from "${command}" ${resultText}` });
    }
    return diagnostics;
}

// EXTERNAL MODULE: ./.lab/compiled/src/commands/execute.js + 87 modules
var execute = __webpack_require__(54678);
// EXTERNAL MODULE: ./.lab/compiled/src/commands/identity.js
var commands_identity = __webpack_require__(65669);
;// CONCATENATED MODULE: ./.lab/compiled/src/commands/post-step.js











/** For a process of the killed run that holds no state and no lock. */
const READER_TIMEOUT_MS = 3000;
/** GitHub ends a cancelled job after five minutes, and an unresponsive backend can take longer to fail. */
const UPLOAD_TIMEOUT_MS = 45_000;
/** Uploads the states that the run in `runDirectory` has not saved. */
function uploadRemainingStates(runDirectory, options, { job, env }) {
    const run = state_run/* JournaledRun */.g.read(runDirectory);
    if (!run || !job)
        return Promise.resolve([]);
    const identity = (0,commands_identity/* getDeploymentIdentity */.M)(options, env, job.workspace);
    const cache = new unsaved_state_cache/* UnsavedStateCache */.Y((0,external_node_path_.join)(runDirectory, '..', '..', '..'), identity, job.uploadArtifact.bind(job));
    return uploadUnsavedStates(run, cache.upload, options['encryption-key']);
}
/** The post step: finishes a run whose Terrace process was killed, or that ended with unsaved state. */
async function runPostStep(run, options, runtime) {
    const { emit } = runtime;
    const children = run.adoptChildren();
    for (const { pid } of children)
        run.interrupt(pid);
    if (children.some(process_id/* isAlive */._n)) {
        emit({ kind: 'progress', message: 'Waiting for Terraform to stop and save its state.' });
        const emitWarning = (error) => emit({ kind: 'warning', message: (0,errors/* getErrorMessage */.u1)(error) });
        if (options['role-to-assume'])
            await (0,aws_sign_in/* startTokenRenewal */.c)(options['role-to-assume'], runtime, run).catch(emitWarning);
    }
    const killTime = Date.now() + READER_TIMEOUT_MS;
    while (children.some(process_id/* isAlive */._n) && (run.hasWritingProcess || !runtime.signal.aborted)) {
        if (Date.now() > killTime)
            run.killReaders();
        await (0,promises_.setTimeout)(100);
    }
    const recoverRuns = async ({ lock, backend, stateConnector }) => {
        // Acquiring the local lock recovers the interrupted runs.
        await lock.acquire();
        // If Terraform was killed too, its state lock remains. Opening the backend reports that.
        if (backend.capabilities.lockScope === 'component')
            await stateConnector.openBackend('read');
        return { components: [] };
    };
    // A later step may have removed a file of secrets, and a save needs no variables.
    const recoveryOptions = { ...options, 'var-file': options['var-file'].filter((file) => (0,external_node_fs_.existsSync)(file)) };
    const execution = (0,execute/* executeCommand */.R)(recoveryOptions, { ...runtime, isPostStep: true }, recoverRuns);
    const isFinished = await Promise.race([execution.then(() => true), (0,promises_.setTimeout)(UPLOAD_TIMEOUT_MS, false, { ref: false })]);
    const uploadDiagnostics = await uploadRemainingStates(run.directory, options, runtime);
    for (const { summary } of isFinished ? [] : uploadDiagnostics.splice(0))
        emit({ kind: 'warning', message: summary });
    const { commandResult } = await execution;
    return { ...commandResult, diagnostics: [...(commandResult.diagnostics ?? []), ...uploadDiagnostics] };
}

// EXTERNAL MODULE: ./.lab/compiled/src/commands/resolve-deployments.js
var resolve_deployments = __webpack_require__(26414);
// EXTERNAL MODULE: ./.lab/compiled/src/engine/provider-cache.js + 1 modules
var provider_cache = __webpack_require__(27080);
;// CONCATENATED MODULE: ./.lab/compiled/src/github/context.js

function readComment({ action, issue, comment }) {
    if (!issue?.pull_request || !comment)
        return undefined;
    const { id, body, user } = comment;
    const isFromBot = user.type === 'Bot';
    return { id, pullNumber: issue.number, author: user.login, body, isNew: action === 'created', isFromBot };
}
/** Only the branch names the pull request: gh-readonly-queue/BASE/pr-NUMBER-SHA. */
function readMergeGroup({ merge_group: group }) {
    if (!group)
        return undefined;
    const [, number] = /\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref ?? '') ?? [];
    return { baseSha: group.base_sha, pullNumber: number ? Number(number) : undefined };
}
/** Reads the runner's environment variables and the event payload. */
function readContext(env) {
    const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
    const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
    const runId = Number(env.GITHUB_RUN_ID ?? 0);
    const runAttempt = Number(env.GITHUB_RUN_ATTEMPT ?? 1);
    const sha = env.GITHUB_SHA ?? '';
    const payload = env.GITHUB_EVENT_PATH
        ? JSON.parse((0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH, 'utf8'))
        : {};
    const pullRequest = payload.pull_request;
    return {
        owner,
        repo,
        serverUrl,
        apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com',
        runId,
        runAttempt,
        // Without the attempt number, the URL shows the latest attempt, which may have a different summary.
        runUrl: `${serverUrl}/${owner}/${repo}/actions/runs/${runId}/attempts/${runAttempt}`,
        eventName: env.GITHUB_EVENT_NAME ?? '',
        sha,
        ref: env.GITHUB_REF ?? '',
        defaultBranch: payload.repository?.default_branch,
        isPrivate: payload.repository?.private === true,
        workspace: env.GITHUB_WORKSPACE ?? process.cwd(),
        pullRequest: pullRequest && { number: pullRequest.number, headSha: pullRequest.head?.sha ?? sha },
        baseSha: pullRequest?.base?.sha ?? payload.merge_group?.base_sha,
        push: payload.commits && { before: payload.before ?? '', commits: payload.commits.map(({ id }) => id) },
        comment: readComment(payload),
        mergeGroup: readMergeGroup(payload),
        isStartedByWorkflow: env.GITHUB_ACTOR === 'github-actions[bot]',
        dispatchArgument: payload.inputs?.argument ?? undefined,
    };
}

// EXTERNAL MODULE: ./.lab/compiled/src/report/phrases.js
var phrases = __webpack_require__(24541);
// EXTERNAL MODULE: ./.lab/compiled/src/report/plain-text.js
var plain_text = __webpack_require__(47955);
;// CONCATENATED MODULE: ./.lab/compiled/src/action/annotations.js



/** The runner truncates a longer annotation. */
const MAX_ANNOTATION_LENGTH = 4096;
/** Annotates diagnostics and policy violations. Detail that is too long or may contain values goes to the log. */
function writeAnnotations(commandResult, options, log) {
    for (const { severity, summary, detail, file, line, component } of (0,phrases/* listAllDiagnostics */.KW)(commandResult)) {
        const path = file && (0,plain_text/* getRelativePathWithin */.n8)(options.workspace, file);
        const fullText = detail ? `${summary}\n${detail}` : summary;
        const logsDetail = options.addressesOnly || fullText.length > MAX_ANNOTATION_LENGTH;
        const properties = { title: component, file: path, startLine: path ? line : undefined };
        core[severity]((0,plain_text/* toPrintable */.f8)(logsDetail ? summary : fullText), properties);
        if (logsDetail && detail)
            log.print(detail);
    }
    for (const component of commandResult.components) {
        const level = component.status === 'refused' ? 'error' : 'warning';
        for (const text of (0,phrases/* formatViolations */.wQ)(component, false, { name: plain_text/* toPrintable */.f8, prose: plain_text/* toPrintable */.f8 })) {
            core[level](text, { title: component.name });
        }
        for (const { name, status, reason } of component.checks ?? []) {
            if (status === 'warning')
                core.warning((0,plain_text/* toPrintable */.f8)(`${name}: This check ${reason}.`), { title: component.name });
        }
    }
}

// EXTERNAL MODULE: ./.lab/compiled/src/commands/table.js + 104 modules
var table = __webpack_require__(72067);
// EXTERNAL MODULE: ./.lab/compiled/src/deployment/select.js
var deployment_select = __webpack_require__(86260);
// EXTERNAL MODULE: ./.lab/compiled/src/github/client.js
var github_client = __webpack_require__(88035);
// EXTERNAL MODULE: ./.lab/compiled/src/base/json.js
var json = __webpack_require__(99956);
;// CONCATENATED MODULE: ./.lab/compiled/src/github/comment-metadata.js
// The hidden line after a comment's marker, which later runs read. Text from a plan can never be at that position.

/** `deploymentKey` identifies the deployment's states. A stored format. */
const computeComponentKey = (deploymentKey, componentName) => (0,json/* sha256 */.sc)(JSON.stringify([deploymentKey, componentName])).slice(0, 8);
/** Returns a whole line, or an empty string if there is nothing to store. A stored format. */
function formatMetadata({ componentKeys, pendingPlans }) {
    if (componentKeys.length + pendingPlans.length === 0)
        return '';
    const plans = pendingPlans.map(({ id, runId, deployment }) => `${id}:${runId}:${deployment}`);
    return `<!-- terrace-metadata components=${componentKeys.join(',')} plans=${plans.join(',')} -->\n`;
}
/** `body` is the whole comment. GitHub's editor changes its line breaks to CRLF. */
function parseMetadata(body) {
    const pattern = /^<!-- terrace key=.*\r?\n<!-- terrace-metadata components=(\S*) plans=(\S*) -->/;
    const [, components = '', plans = ''] = pattern.exec(body) ?? [];
    const pendingPlans = [...plans.matchAll(/(\w+):(\d+):([\w.-]*)/g)].map(([, id = '', runId, deployment = '']) => ({
        id,
        runId: Number(runId),
        deployment,
    }));
    return { componentKeys: components.match(/\w+/g) ?? [], pendingPlans };
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/identity.js
/** The login that the client's token writes as. Only GraphQL identifies an App; the REST call needs a user's token. */
function getTokenLogin(client) {
    return client
        .graphql('query { viewer { login } }')
        .then(({ viewer }) => viewer.login)
        .catch(async () => (await client.rest.users.getAuthenticated()).data.login)
        .catch(() => 'github-actions[bot]');
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.lab/compiled/src/github/marker.js

/** The number of characters reserved for the marker in a comment's body. */
const MARKER_LENGTH = 200;
/** A digest, so that no directory name can close the HTML comment. */
function computeCommentKey(parts) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 20);
}
function formatMarker({ key, sha, runId }) {
    return `<!-- terrace key=${key} commit=${sha} run=${runId} -->`;
}
/** Matches only at the start of `body`: elsewhere, a marker is a quotation or text from a plan. */
function parseMarker(body) {
    const [, key, sha = '', runId] = /^<!-- terrace key=(\w+) commit=(\w*) run=(\d+) -->/.exec(body) ?? [];
    return key ? { key, sha, runId: Number(runId) } : undefined;
}
function hasSameKey(existing, { key, releasedKeys = [] }) {
    return existing !== undefined && [key, ...releasedKeys].includes(existing.key);
}
/**
 * GitHub has no conditional write, so only a run for the pull request's head writes: any other could overwrite it.
 * If `headSha` is unknown, the later run wins. Run IDs increase with time, and a re-run keeps its ID.
 */
function canReplaceComment(existing, next, headSha) {
    return headSha ? next.sha === headSha : next.sha === existing.sha || next.runId >= existing.runId;
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/comments.js



const COMMENT_LENGTH = 65_536;
/** The comments whose marker has the key of `expected`, by any author, in descending order of run ID. */
async function listMarkedComments(client, issue, expected) {
    const comments = await client.paginate(client.rest.issues.listComments, { ...issue, per_page: 100 });
    return comments
        .flatMap(({ id, body = '', user, html_url: url }) => {
        const marker = parseMarker(body);
        return hasSameKey(marker, expected) ? [{ id, url, marker, author: user?.login }] : [];
    })
        .sort((a, b) => b.marker.runId - a.marker.runId || a.id - b.id);
}
function ignoreNotFound(error) {
    if ((0,github_client/* getHttpStatus */.jx)(error) !== 404)
        throw error;
}
/**
 * Creates or updates the one comment for `marker.key`. `text` must be `MARKER_LENGTH` shorter than `COMMENT_LENGTH`.
 * Returns undefined if there is no such comment and `updateOnly` is set.
 */
async function upsertComment(access, pullNumber, marker, text, { updateOnly = false } = {}) {
    const client = await (0,github_client/* createClient */.UU)(access);
    const { issues, pulls } = client.rest;
    const repository = { owner: access.context.owner, repo: access.context.repo };
    const issue = { ...repository, issue_number: pullNumber };
    const body = `${formatMarker(marker)}\n${text}`;
    // Concurrent runs, or a retry after a lost response, create duplicates. Returns the comment that remains.
    async function deleteDuplicates(knownLogin) {
        const comments = await listMarkedComments(client, issue, marker);
        if (comments.length === 0)
            return undefined;
        const login = knownLogin ?? (await getTokenLogin(client));
        const [newest, ...duplicates] = comments.filter(({ author }) => author === login);
        for (const { id } of duplicates)
            await issues.deleteComment({ ...repository, comment_id: id }).catch(ignoreNotFound);
        return newest;
    }
    async function getHeadSha() {
        if (!access.context.pullRequest)
            return undefined;
        const response = await pulls.get({ ...repository, pull_number: pullNumber }).catch(() => undefined);
        return response?.data.head.sha;
    }
    const existing = await deleteDuplicates();
    if (existing) {
        if (!canReplaceComment(existing.marker, marker, await getHeadSha()))
            return { result: 'superseded', url: existing.url };
        const updated = await issues.updateComment({ ...repository, comment_id: existing.id, body }).catch(ignoreNotFound);
        if (updated)
            return { result: 'updated', url: existing.url };
    }
    if (updateOnly)
        return undefined;
    const { data } = await issues.createComment({ ...issue, body });
    // The comment is posted. If deleting duplicates fails, the next run deletes them.
    const remaining = await deleteDuplicates(data.user?.login).catch(() => undefined);
    return { result: 'created', url: remaining?.url ?? data.html_url };
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/stale-comments.js
// Adds a notice to the plan comments of open pull requests.



/** The number of characters that a plan comment reserves for the notice. */
const STALE_NOTICE_LENGTH = 600;
/** With these limits, one apply normally uses at most 111 of the token's 1,000 requests an hour. */
const MAX_PAGE_COUNT = 10;
const MAX_MARKED_COUNT = 30;
const MAX_WRITE_COUNT = 3;
const PAGE_SIZE = 100;
/** The marker, the metadata and, as group 1, the start of a notice. */
const HEADER_PATTERN = /^.*\r?\n.*\r?\n(<!-- terrace-stale -->)?/;
/** Whether `body` is a plan of one of `componentKeys`. */
const coversComponent = (body, componentKeys) => parseMetadata(body).componentKeys.some((key) => componentKeys.includes(key));
const isMarkedStale = (body) => HEADER_PATTERN.exec(body)?.[1] !== undefined;
/** Returns `body` unchanged if it is already marked, or is not a plan of one of `componentKeys`. */
function addStaleNotice(body, componentKeys, notice) {
    if (isMarkedStale(body) || !coversComponent(body, componentKeys))
        return body;
    return body.replace(HEADER_PATTERN, (header) => `${header}<!-- terrace-stale -->\n> [!WARNING]\n> ${notice}\n\n`);
}
async function listFirstPages(requestPage) {
    const items = [];
    for (let page = 1; page <= MAX_PAGE_COUNT; page++) {
        const { data } = await requestPage(page);
        items.push(...data);
        if (data.length < PAGE_SIZE)
            return { items, isComplete: true };
    }
    return { items, isComplete: false };
}
/** Returns the comment's latest bodies, newest first. Despite its name, `diff` is the whole body. */
async function listRevisions(client, nodeId) {
    const { node } = await client.graphql('query($nodeId: ID!) { node(id: $nodeId) { ... on IssueComment { userContentEdits(first: 10) { nodes { diff } } } } }', { nodeId });
    return node.userContentEdits.nodes.flatMap(({ diff }) => diff ?? []);
}
/**
 * GitHub has no conditional write, so a plan that is posted between the read and the write is overwritten. The edit
 * history still has it, and it is then written again.
 */
async function updateLatestRevision(client, comment, transform) {
    const { data } = await client.rest.issues.getComment(comment);
    let sourceBody = data.body ?? '';
    if (transform(sourceBody) === sourceBody)
        return;
    for (let writeCount = 0; writeCount < MAX_WRITE_COUNT; writeCount++) {
        const body = transform(sourceBody);
        await client.rest.issues.updateComment({ ...comment, body });
        const revisions = await listRevisions(client, data.node_id);
        // The history may not have this write yet. A plan's body is never marked.
        const latestPlan = revisions.includes(body) ? revisions.find((each) => !isMarkedStale(each)) : undefined;
        if (latestPlan === undefined || latestPlan === sourceBody || latestPlan === revisions[0])
            return;
        sourceBody = latestPlan;
    }
    throw new Error(`comment ${comment.comment_id} changed during each of ${MAX_WRITE_COUNT} writes`);
}
/** Marks the plans of `componentKeys`, except that of this run's pull request. `isComplete` is false at a limit. */
async function markCommentsStale(access, componentKeys, notice) {
    const { owner, repo, pullRequest } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    const query = { owner, repo, per_page: PAGE_SIZE, sort: 'updated', direction: 'desc' };
    const pulls = await listFirstPages((page) => client.rest.pulls.list({ ...query, state: 'open', page }));
    const otherPulls = pulls.items.filter(({ number }) => number !== pullRequest?.number);
    if (otherPulls.length === 0)
        return { urls: [], isComplete: true };
    const [since] = otherPulls.map(({ created_at }) => created_at).sort();
    const comments = await listFirstPages((page) => client.rest.issues.listCommentsForRepo({ ...query, since, page }));
    const login = await getTokenLogin(client);
    const transform = (body) => addStaleNotice(body, componentKeys, notice);
    const staleComments = comments.items.filter(({ issue_url: issueUrl, user, body = '' }) => user?.login === login &&
        transform(body) !== body &&
        otherPulls.some(({ number }) => issueUrl.endsWith(`/${number}`)));
    const markedComments = staleComments.slice(0, MAX_MARKED_COUNT);
    const errors = [];
    for (const { id } of markedComments) {
        await updateLatestRevision(client, { owner, repo, comment_id: id }, transform).catch((error) => {
            // A deleted or locked comment must not prevent the other marks.
            if ((0,github_client/* getHttpStatus */.jx)(error) !== 404)
                errors.push(error);
        });
        if (errors.length > 2)
            break;
    }
    if (errors.length > 0)
        throw errors[0];
    return {
        urls: markedComments.map(({ html_url: url }) => url),
        isComplete: pulls.isComplete && comments.isComplete && staleComments.length <= MAX_MARKED_COUNT,
    };
}

// EXTERNAL MODULE: ./.lab/compiled/src/report/terminal.js
var terminal = __webpack_require__(62463);
// EXTERNAL MODULE: ./.lab/compiled/src/secrets/heuristics.js
var heuristics = __webpack_require__(98197);
;// CONCATENATED MODULE: ./.lab/compiled/src/action/log.js





const MIN_MASK_LENGTH = 6;
/** Such a word may also be in an address or a job output, where the runner would mask it too. */
const PLAIN_WORD = /^[A-Za-z][a-z]{0,10}$/;
/** The runner masks each line separately: masking `{` or `true` would make the log unreadable and drop job outputs. */
function listMaskableLines(value) {
    return value
        .split(/[\r\n]/)
        .map((line) => line.trim())
        .filter((line) => line.length >= MIN_MASK_LENGTH && !(0,heuristics/* isTrivial */.Cn)(line) && !PLAIN_WORD.test(line));
}
/**
 * Prevents the runner from executing `::command::` and `##[command]` in untrusted text. The stop and resume markers are
 * in one write, so that commands are never left disabled if Node is killed. The runner prints both markers, so text
 * without commands is returned unchanged.
 */
function disableWorkflowCommands(text) {
    const mayContainCommand = text.includes('##[') || (text.includes('::') && /(^|\n)[^\S\n]*::/.test(text));
    if (!mayContainCommand)
        return text;
    const token = (0,external_node_crypto_.randomUUID)();
    return `::stop-commands::${token}\n${text}\n::${token}::`;
}
/** Prints to the job's log. `write` takes events that are already redacted. */
function createLog() {
    const maskedLines = new Set();
    const print = (text) => core.info(disableWorkflowCommands((0,plain_text/* toPrintable */.f8)(text)));
    const addPrefix = (component, text) => (component ? `${component}: ${text}` : text);
    function write(event) {
        switch (event.kind) {
            case 'secrets':
                for (const line of event.values.flatMap(listMaskableLines)) {
                    if (!maskedLines.has(line))
                        core.setSecret(line);
                    maskedLines.add(line);
                }
                return;
            case 'progress':
                return print(addPrefix(event.component, event.message));
            case 'warning':
                return core.warning((0,plain_text/* toPrintable */.f8)(addPrefix(event.component, event.message)));
            case 'activity':
                return;
            case 'output':
                if (event.groupTitle)
                    core.startGroup((0,plain_text/* toSingleLine */.OX)(event.groupTitle));
                print(event.text
                    .split('\n')
                    .map((line) => addPrefix(event.component, line))
                    .join('\n'));
                return event.groupTitle ? core.endGroup() : undefined;
            case 'plan':
                core.startGroup(`Plan for ${(0,plain_text/* toSingleLine */.OX)(event.component)}`);
                core.info(disableWorkflowCommands((0,terminal/* colorizePlan */.t)(event.text)));
                return core.endGroup();
        }
    }
    return {
        write,
        /** Any other text. */
        print,
        /** Text from `renderTerminal`, whose only control characters are its own colours. */
        printColored: (text) => core.info(disableWorkflowCommands(text)),
    };
}

// EXTERNAL MODULE: ./.lab/compiled/src/deployment/declared-deployments.js
var declared_deployments = __webpack_require__(51275);
// EXTERNAL MODULE: ./.lab/compiled/src/deployment/identity.js
var deployment_identity = __webpack_require__(75546);
// EXTERNAL MODULE: ./.lab/compiled/src/report/budget.js
var budget = __webpack_require__(35026);
// EXTERNAL MODULE: ./.lab/compiled/src/report/checks.js
var checks = __webpack_require__(65954);
// EXTERNAL MODULE: ./.lab/compiled/src/base/memoize.js
var memoize = __webpack_require__(36284);
// EXTERNAL MODULE: ./.lab/compiled/src/report/counts.js
var counts = __webpack_require__(51611);
// EXTERNAL MODULE: ./.lab/compiled/src/report/markdown-text.js
var markdown_text = __webpack_require__(47672);
;// CONCATENATED MODULE: ./.lab/compiled/src/report/markdown-parts.js





const ICONS = {
    unchanged: '✅',
    changes: '📝',
    waiting: '⏳',
    skipped: '⏭️',
    applied: '✅',
    destroyed: '🗑️',
    done: '✅',
    refused: '⛔',
    failed: '❌',
    cancelled: '🚫',
    'not-run': '⏸️',
};
const formatOmittedBullets = (count) => `- … and ${(0,plain_text/* formatNumber */.ZV)(count)} more\n`;
const formatOmittedRows = (count) => `| … and ${(0,plain_text/* formatNumber */.ZV)(count)} more |\n`;
/** Renders one bullet for each line that `getLines` returns for each component. */
const renderBullets = (components, getLines) => components.flatMap((component) => {
    const name = (0,markdown_text/* escapeText */.X1)(component.name);
    return getLines(component).map((text) => `- <b>${name}</b>: ${text}\n`);
});
function buildAlertPart(kind, title, items) {
    const quoted = items.map((item) => `> ${item}`);
    return (0,budget/* createListPart */.i0)(`> [!${kind}]\n> **${title}**\n`, quoted, (count) => `> ${formatOmittedBullets(count)}`);
}
/** If the components name their `deployment`, that is the first column. */
function buildTablePart(components) {
    const { columns, rows } = (0,phrases/* buildOverview */.uO)(components);
    const leadingColumns = components.some(({ deployment }) => deployment) ? ['Deployment'] : [];
    const alignments = [...leadingColumns.map(() => ':--'), ...columns.map((_, index) => (index < 2 ? ':--' : '--:'))];
    const header = (0,markdown_text/* formatTableRow */.Uy)([...leadingColumns, ...columns]) + (0,markdown_text/* formatTableRow */.Uy)(alignments);
    const lines = rows.map(({ component, counts, otherCounts, time }, index) => {
        const names = [...leadingColumns.map(() => components[index]?.deployment), component.name];
        const nameCells = names.map((name) => (name ? `<b>${(0,markdown_text/* escapeText */.X1)(name)}</b>` : ''));
        const icon = component.status === 'unchanged' && (0,phrases/* mayChangeFurther */.MH)(component) ? '❔' : ICONS[component.status];
        const status = `${icon} ${(0,markdown_text/* escapeText */.X1)((0,phrases/* formatStatus */.me)(component))}${otherCounts && `<br><sub>${otherCounts}</sub>`}`;
        const cells = counts.map((count) => (count === '' || count === '0' ? count : `**${count}**`));
        return (0,markdown_text/* formatTableRow */.Uy)([...nameCells, status, ...cells, time.replaceAll(' ', '&nbsp;')]);
    });
    return (0,budget/* createListPart */.i0)(header, lines, formatOmittedRows);
}
function buildDestructiveChangesPart(components) {
    const { destroy, replace } = (0,counts/* countChanges */.xS)(components.map(({ plan }) => plan));
    const title = [destroy && (0,plain_text/* pluralize */.td)(destroy, 'destroy'), replace && (0,plain_text/* pluralize */.td)(replace, 'replacement')];
    const items = renderBullets(components, (component) => (0,counts/* listDestructiveChanges */.iy)(component).map((change) => (0,phrases/* formatDestructiveChange */.IM)(change, markdown_text/* markdownStyle */.Tb)));
    const isApplied = components.every((component) => component.status === 'applied' ||
        component.status === 'destroyed' ||
        (0,counts/* listDestructiveChanges */.iy)(component).length === 0);
    return buildAlertPart('CAUTION', `${title.filter(Boolean).join(' and ')} ${isApplied ? 'done' : 'planned'}`, items);
}
function buildViolationParts(components) {
    const renderViolations = (allowed) => renderBullets(components, (component) => (0,phrases/* formatViolations */.wQ)(component, allowed, markdown_text/* markdownStyle */.Tb));
    return {
        blocking: buildAlertPart('CAUTION', (0,phrases/* formatViolationsTitle */.WG)(components), renderViolations(false)),
        allowed: buildAlertPart('NOTE', 'Guarded, and explicitly allowed', renderViolations(true)),
    };
}
function buildAlertSectionPart({ title, lines = [] }) {
    return buildAlertPart('WARNING', (0,markdown_text/* escapeText */.X1)(title), lines.map((line) => `- ${(0,markdown_text/* escapeText */.X1)(line)}\n`));
}
function buildEffectsPart(components) {
    const items = renderBullets(components, (component) => (0,phrases/* formatEffects */.u8)(component, markdown_text/* markdownStyle */.Tb));
    return (0,budget/* createListPart */.i0)('**What this means**\n\n', items, formatOmittedBullets);
}
/** Errors are expanded, and warnings are collapsed to their summary. `file` must already be formatted for display. */
function buildDiagnosticsPart(diagnostics, noun) {
    const items = diagnostics.map(({ severity, summary, detail, component, file, line }) => {
        const formatTitle = (style) => {
            const kind = severity === 'error' ? '❌ <b>Error' : '⚠️ <b>Warning';
            const sourceLocation = file ? ` (${style.name(line ? `${file}:${line}` : file)})` : '';
            return `${kind}${component ? ` in ${style.prose(component)}` : ''}</b>: ${style.prose(summary)}${sourceLocation}`;
        };
        const block = detail ? `${(0,markdown_text/* formatCodeBlock */.mU)(detail, 'text')}\n` : '';
        if (block && severity === 'warning')
            return `${(0,markdown_text/* formatCollapsed */.pN)(formatTitle(markdown_text/* htmlStyle */.ZY), block)}\n`;
        return `${formatTitle(markdown_text/* markdownStyle */.Tb)}\n\n${block}`;
    });
    return (0,budget/* createListPart */.i0)('', items, (count) => `… and ${(0,plain_text/* pluralize */.td)(count, `more ${noun}`)}.\n`);
}
function buildSectionParts({ title, lines = [], table }) {
    const heading = `#### ${(0,markdown_text/* escapeText */.X1)(title)}\n\n`;
    const items = lines.map(markdown_text/* escapeText */.X1).flatMap((line) => (line ? `- ${line}\n` : []));
    const parts = [(0,budget/* createListPart */.i0)(heading, items, formatOmittedBullets)];
    if (!table)
        return parts;
    const header = (0,markdown_text/* formatTableRow */.Uy)(table.columns.map(markdown_text/* escapeText */.X1)) + (0,markdown_text/* formatTableRow */.Uy)(table.columns.map(() => ':--'));
    const rows = table.rows.map((row) => (0,markdown_text/* formatTableRow */.Uy)(row.map(markdown_text/* escapeText */.X1)));
    return [...parts, (0,budget/* createListPart */.i0)(items.length > 0 ? header : heading + header, rows, formatOmittedRows)];
}

// EXTERNAL MODULE: ./.lab/compiled/src/report/markers.js
var markers = __webpack_require__(33256);
;// CONCATENATED MODULE: ./.lab/compiled/src/report/markdown-diffs.js
// Terraform's own text for each resource, collapsed.







/** In display order, which is also the priority for space. */
const ACTION_LABELS = {
    delete: { icon: '🔴', verb: 'destroy' },
    replace: { icon: '🟠', verb: 'replace' },
    other: { icon: '🟣' },
    forget: { icon: '⚪', verb: 'forget' },
    update: { icon: '🟡', verb: 'change' },
    create: { icon: '🟢', verb: 'add' },
    none: { icon: '🔵' },
    read: { icon: '⚪', verb: 'read' },
};
const ACTION_ORDER = Object.keys(ACTION_LABELS);
/** A longer list is collapsed, so that the comment fits on one screen. */
const MAX_EXPANDED_ENTRIES = 10;
/** The approximate number of characters that the markup and the label add to a diff. */
const MARKUP_LENGTH = 300;
const MAX_LABEL_ATTRIBUTES = 3;
function formatChangeLabel(change, attributes, name) {
    const { action, actions, address, importing, movedFrom, deposed } = change;
    const { icon, verb } = ACTION_LABELS[action];
    const verbs = [importing && 'import', movedFrom && 'move', action === 'other' ? name(actions.join(', ')) : verb];
    const subject = movedFrom ? `${name(movedFrom)} → ${name(address)}` : name(address);
    const deposedSuffix = deposed ? ` (deposed object ${name(deposed)})` : '';
    const attributesSuffix = attributes.length > 0 ? `: ${(0,phrases/* formatNames */.EI)(attributes, { name }, MAX_LABEL_ATTRIBUTES)}` : '';
    return `${icon} ${verbs.filter(Boolean).join(' and ')} ${subject}${deposedSuffix}${attributesSuffix}`;
}
const renderBullet = (entry) => `- ${entry.formatLabel(markdown_text/* formatCode */.P_)}\n`;
const renderDetails = (entry) => entry.diff && (0,markdown_text/* formatCollapsed */.pN)(entry.formatLabel(markdown_text/* htmlStyle */.ZY.name), (0,markdown_text/* formatCodeBlock */.mU)((0,markers/* toGitHubDiff */.OW)(entry.diff), 'diff'));
function listDiffEntries({ plan }, addressesOnly) {
    if (!plan)
        return [];
    const getDisplayedDiff = (diff) => (addressesOnly ? '' : diff.trimEnd().replace(/^\n+/, ''));
    const entries = plan.resources
        .toSorted((a, b) => ACTION_ORDER.indexOf(a.action) - ACTION_ORDER.indexOf(b.action))
        .map((change) => {
        const diff = getDisplayedDiff(change.diff);
        let attributes = change.action === 'update' ? undefined : [];
        return {
            diff,
            formatLabel: (name) => formatChangeLabel(change, (attributes ??= (0,markers/* listChangedAttributes */.M)(diff)), name),
        };
    });
    if (plan.outputs.length === 0)
        return entries;
    const outputs = plan.outputs.map(({ name }) => name);
    const formatLabel = (name) => `📤 ${outputs.length === 1 ? 'output' : 'outputs'} ${(0,phrases/* formatNames */.EI)(outputs, { name })}`;
    return [...entries, { formatLabel, diff: getDisplayedDiff(plan.outputsDiff) }];
}
/** `limit` is the size limit of the whole document. */
function buildDiffsPart(component, addressesOnly, limit) {
    const entries = listDiffEntries(component, addressesOnly);
    const renderSection = (body) => {
        const title = `#### ${(0,markdown_text/* escapeText */.X1)(component.name)}${component.preview ? ' (preview)' : ''}\n\n`;
        const resources = (0,plain_text/* pluralize */.td)(component.plan?.resources.length ?? 0, 'resource');
        return `${title}${entries.length > MAX_EXPANDED_ENTRIES ? (0,markdown_text/* formatCollapsed */.pN)(resources, body) : body}\n`;
    };
    const getBullet = (0,memoize/* memoize */.B)(renderBullet);
    const getDetails = (0,memoize/* memoize */.B)(renderDetails);
    const buildBulletList = (header, listedEntries, maxSize) => {
        const items = (0,budget/* renderUpTo */.hk)(listedEntries, maxSize, getBullet);
        return (0,budget/* createListPart */.i0)(header, items, (count) => formatOmittedBullets(count + listedEntries.length - items.length));
    };
    const entriesWithoutDiff = entries.filter(({ diff }) => !diff);
    return {
        fullText: entries.length > 0
            ? renderSection((0,budget/* renderUpTo */.hk)(entries, limit, getDetails).join('') + buildBulletList('\n', entriesWithoutDiff, limit).fullText)
            : '',
        shorten(maxSize, measure) {
            maxSize -= measure(renderSection(''));
            const header = entriesWithoutDiff.length === entries.length ? '' : '\nWithout their diffs:\n\n';
            // Reserve space to list the entries whose diffs do not fit.
            const reservedSize = Math.min(measure(buildBulletList(header, entries, maxSize / 4).fullText), maxSize / 4);
            const { selected, omitted } = (0,budget/* selectWithinSize */.Xq)(entries, maxSize - reservedSize, (entry, remainingSize) => entry.diff && entry.diff.length + MARKUP_LENGTH <= remainingSize ? measure(getDetails(entry)) : Infinity);
            const diffsText = selected.map(getDetails).join('');
            const remainingSize = maxSize - measure(diffsText);
            const bulletsText = (0,budget/* fitPart */.XF)(buildBulletList(header, omitted, remainingSize), remainingSize, measure);
            return diffsText + bulletsText === '' ? '' : renderSection(diffsText + bulletsText);
        },
    };
}

;// CONCATENATED MODULE: ./.lab/compiled/src/report/markdown.js







const TOOL_DISPLAY_NAMES = new Map([
    ['terraform', 'Terraform'],
    ['tofu', 'OpenTofu'],
]);
/** The maximum fraction of the size limit that one diagnostic's detail may use. */
const MAX_DETAIL_FRACTION = 1 / 12;
const formatTitle = ({ title, command }) => title ?? `${(0,markdown_text/* formatCode */.P_)(command)} on`;
function renderHeading(result, context) {
    const { selection, deployment, varFiles = [] } = context;
    const scope = ['all', 'changed', ''].includes(selection) ? '' : ` (${(0,markdown_text/* formatCode */.P_)(selection)})`;
    const files = varFiles.length > 0 ? ` with ${(0,phrases/* formatNames */.EI)(varFiles, markdown_text/* markdownStyle */.Tb, 3)}` : '';
    return `### ${formatTitle(context)} ${(0,markdown_text/* formatCode */.P_)(deployment)}${scope}${files}: ${(0,phrases/* formatHeadline */.QG)(result)}\n\n`;
}
function renderFooter({ tool, commit, fullText, addressesOnly }) {
    const items = [
        'Terrace',
        tool && (0,markdown_text/* escapeText */.X1)(`${TOOL_DISPLAY_NAMES.get(tool.name) ?? tool.name} ${tool.version}`),
        commit && `commit [${commit.sha.slice(0, 7)}](${commit.url})`,
        addressesOnly && 'addresses only, values are hidden',
        `[${fullText.name}](${fullText.url})`,
    ];
    return `<sub>${items.filter(Boolean).join(' · ')}</sub>\n`;
}
/**
 * Renders the comment or the job summary. Space goes to the table, errors and destroys first, and to the diffs last.
 */
function renderMarkdown(result, context, { limit, unit }, layout) {
    const { components, sections = [] } = result;
    const { addressesOnly = false, fullText } = context;
    const maxDetailLength = limit * MAX_DETAIL_FRACTION;
    const diagnostics = (0,phrases/* listAllDiagnostics */.KW)(result).map((diagnostic) => ({
        ...diagnostic,
        detail: addressesOnly ? '' : (diagnostic.detail ?? ''),
    }));
    const buildSeverityPart = (severity) => buildDiagnosticsPart(diagnostics
        .filter((diagnostic) => diagnostic.severity === severity)
        .map((diagnostic) => ({
        ...diagnostic,
        detail: (0,plain_text/* truncateMiddle */.kU)(diagnostic.detail, maxDetailLength, '\n[…]\n'),
        file: diagnostic.file && (0,plain_text/* getRelativePathWithin */.n8)(context.workspace, diagnostic.file),
    })), severity);
    const table = [layout?.table ?? buildTablePart(components)];
    const violationParts = buildViolationParts(components);
    const essentialParts = [
        buildSeverityPart('error'),
        violationParts.blocking,
        (0,checks/* buildChecksPart */.x)(components, ['failed'], limit),
        ...sections.filter(({ isAlert }) => isAlert).map(buildAlertSectionPart),
        buildDestructiveChangesPart(components),
        violationParts.allowed,
        buildEffectsPart(components),
    ];
    const secondaryParts = [
        (0,checks/* buildChecksPart */.x)(components, ['warning', 'not-checked', 'passed'], limit),
        ...sections.filter(({ isAlert }) => !isAlert).flatMap(buildSectionParts),
        ...(layout?.extraParts ?? []),
        buildSeverityPart('warning'),
    ];
    const diffs = components.map((component) => buildDiffsPart(component, addressesOnly, limit));
    const tiers = [table, essentialParts, secondaryParts, diffs];
    const measure = (0,budget/* createMeasure */.F5)(unit);
    const [heading, footer] = [layout?.heading ?? renderHeading(result, context), renderFooter(context)];
    const truncationNotice = `✂️ Shortened to fit GitHub's limit. There is more in the [${fullText.name}](${fullText.url}).\n\n`;
    const texts = (0,budget/* allocateSpace */.gv)(tiers, limit - measure(heading + truncationNotice + footer), measure);
    const parts = tiers.flat();
    const isTruncated = parts.some((part) => texts.get(part) !== part.fullText) ||
        diagnostics.some(({ detail }) => detail.length > maxDetailLength);
    return heading + parts.map((part) => texts.get(part)).join('') + (isTruncated ? truncationNotice : '') + footer;
}

// EXTERNAL MODULE: ./.lab/compiled/src/base/merge-results.js
var merge_results = __webpack_require__(93007);
;// CONCATENATED MODULE: ./.lab/compiled/src/report/deployment-differences.js


/** In any other status, a component's changes are unknown. */
const COMPARABLE_STATUSES = ['changes', 'unchanged', 'skipped'];
const ATTRIBUTE_INDENT = 6;
/** Returns the changed lines of each top-level attribute or block. Alignment and unchanged lines are ignored. */
function groupChangedLines(diff) {
    const linesByAttribute = new Map();
    let attribute = '';
    for (const { indent, marker, rest, inHeredoc } of (0,markers/* mapLines */.YX)(diff, (line) => line)) {
        if (indent.length < ATTRIBUTE_INDENT)
            continue;
        if (marker && indent.length === ATTRIBUTE_INDENT)
            attribute = /\w+/.exec(rest)?.[0] ?? '';
        // The lines of a new heredoc have no marker.
        if (!attribute || (!marker && !inHeredoc))
            continue;
        const text = inHeredoc ? rest : rest.replace(/ +=/, ' =');
        linesByAttribute.set(attribute, `${linesByAttribute.get(attribute) ?? ''}${marker ?? ''}${text}\n`);
    }
    return linesByAttribute;
}
function formatAction({ action, actions, importing, movedFrom }) {
    const verb = { create: 'add', update: 'change', delete: 'destroy', none: '' }[action] ?? action;
    return [importing && 'import', movedFrom && 'move', action === 'other' ? actions.join(', ') : verb]
        .filter(Boolean)
        .join(' and ');
}
function indexChanges(component) {
    const { resources = [], outputs = [] } = component?.plan ?? {};
    const outputChanges = outputs.map(({ name, action }) => ({
        address: `output.${name}`,
        action,
        actions: [],
        forcedBy: [],
        diff: '',
    }));
    const getKey = ({ address, deposed }) => (deposed ? `${address} (deposed)` : address);
    return new Map([...resources, ...outputChanges].map((change) => [getKey(change), change]));
}
/** Returns one line for each difference between `subject` and `baseline`, with its component and address. */
function listDifferences(subject, baseline, style) {
    const [subjectName, baselineName] = [style.name(subject.name), style.name(baseline.name)];
    function describeChanges(change, baselineChange) {
        const [action, baselineAction] = [change, baselineChange].map((each) => each && style.prose(formatAction(each)));
        if (!change)
            return `${baselineAction} only in ${baselineName}`;
        if (!baselineChange)
            return `${action} only in ${subjectName}`;
        if (action !== baselineAction)
            return `${action} in ${subjectName}, but ${baselineAction} in ${baselineName}`;
        // The values of a destroyed object are those of its deployment, and no part of the change.
        if (change.action === 'delete' || change.action === 'forget')
            return '';
        // `addresses-only` omits the diffs.
        if (!change.diff || !baselineChange.diff)
            return '';
        const [lines, baselineLines] = [groupChangedLines(change.diff), groupChangedLines(baselineChange.diff)];
        const [attributes, baselineAttributes] = [new Set(lines.keys()), new Set(baselineLines.keys())];
        // A replacement shows the old ID, which always differs.
        const isComputed = (name) => [lines, baselineLines].every((each) => /^[^\n]*\(known after apply\)\n$/.test(each.get(name) ?? ''));
        const differing = [...attributes.intersection(baselineAttributes)].filter((name) => lines.get(name) !== baselineLines.get(name) && !isComputed(name));
        const describeAttributes = (names, text) => names.length > 0 ? [`${(0,phrases/* formatNames */.EI)(names, style)} ${text}`] : [];
        return [
            ...describeAttributes([...attributes.difference(baselineAttributes)], `only in ${subjectName}`),
            ...describeAttributes([...baselineAttributes.difference(attributes)], `only in ${baselineName}`),
            ...describeAttributes(differing, 'with other values'),
        ].join('; ');
    }
    const [components, baselineComponents] = [subject, baseline].map(({ result }) => new Map(result.components.map((component) => [component.name, component])));
    return [...new Set([...components.keys(), ...baselineComponents.keys()])].flatMap((name) => {
        const pair = [components.get(name), baselineComponents.get(name)];
        const unplannedIndex = pair.findIndex((each) => each && !each.plan && !COMPARABLE_STATUSES.includes(each.status));
        if (unplannedIndex >= 0)
            return [
                `${style.name(name)}: not compared, since it has no plan in ${unplannedIndex ? baselineName : subjectName}`,
            ];
        const [changes, baselineChanges] = [indexChanges(pair[0]), indexChanges(pair[1])];
        return [...new Set([...changes.keys(), ...baselineChanges.keys()])].flatMap((address) => {
            const text = describeChanges(changes.get(address), baselineChanges.get(address));
            return text ? [`${style.name(name)}, ${style.name(address)}: ${text}`] : [];
        });
    });
}

;// CONCATENATED MODULE: ./.lab/compiled/src/report/markdown-deployments.js
// The comment or the job summary for several deployments.










const MAX_HEADLINE_COUNT = 6;
const PENDING_TEXT = 'no result yet';
function markdown_deployments_renderHeading(reports, context) {
    const groups = Map.groupBy(reports, ({ result, notRunReason }) => notRunReason ? 'not run' : result ? (0,phrases/* formatHeadline */.QG)(result) : PENDING_TEXT);
    const formatSubject = (group) => (0,phrases/* formatNames */.EI)(group.map(({ name }) => name), markdown_text/* markdownStyle */.Tb, 3);
    const headlines = [...groups].map(([headline, group]) => `${formatSubject(group)}: ${headline}`);
    if (groups.size <= MAX_HEADLINE_COUNT)
        return `### ${formatTitle(context)} ${headlines.join('; ')}\n\n`;
    const { components } = (0,merge_results/* mergeResults */.n)(reports.map(({ name, result = { components: [] } }) => ({ name, result })));
    const violations = (0,phrases/* formatViolationHeadline */.Pn)(components);
    return `### ${formatTitle(context)} ${formatSubject(reports)}${violations && `: ${violations}`}\n\n`;
}
/** A deployment without component results gets one row for itself. */
function listRows({ result, notRunReason }) {
    if (!result)
        return [{ name: '', status: 'waiting', reason: PENDING_TEXT }];
    if (notRunReason)
        return [{ name: '', status: 'not-run', reason: notRunReason }];
    if (result.components.length > 0)
        return result.components;
    return [{ name: '', status: result.diagnostics?.some(({ severity }) => severity === 'error') ? 'failed' : 'done' }];
}
/** Moves the paths of diagnostics from the workspace of the job that reported them to `targetWorkspace`. */
function relocateResult(report, targetWorkspace) {
    const { name, result = { components: [] }, workspace = targetWorkspace } = report;
    const relocate = (diagnostic) => {
        const path = diagnostic.file && (0,plain_text/* getRelativePathWithin */.n8)(workspace, diagnostic.file);
        return { ...diagnostic, file: path && (0,external_node_path_.resolve)(targetWorkspace, path) };
    };
    const components = result.components.map((each) => ({ ...each, diagnostics: each.diagnostics?.map(relocate) }));
    return { name, result: { ...result, components, diagnostics: result.diagnostics?.map(relocate) } };
}
/** The deployments that `report` needs. If it needs none, the first earlier one with which it shares a component name. */
function listBaselines(report, planned) {
    if (report.needs.length > 0)
        return planned.filter(({ name }) => report.needs.includes(name));
    const names = new Set(report.result.components.map(({ name }) => name));
    return planned
        .slice(0, planned.indexOf(report))
        .filter(({ result }) => result.components.some(({ name }) => names.has(name)))
        .slice(0, 1);
}
function buildDifferenceParts(reports, { addressesOnly }) {
    const planned = reports.filter((report) => Boolean(report.result?.components.length));
    return planned.flatMap((report) => listBaselines(report, planned).flatMap((baseline) => {
        if (![report, baseline].some(({ result }) => result.components.some(counts/* hasChanges */.ik)))
            return [];
        const [name, baselineName] = [(0,markdown_text/* formatCode */.P_)(report.name), (0,markdown_text/* formatCode */.P_)(baseline.name)];
        const items = listDifferences(report, baseline, markdown_text/* markdownStyle */.Tb).map((line) => `- ${line}\n`);
        if (items.length > 0)
            return (0,budget/* createListPart */.i0)(`**Where ${name} differs from ${baselineName}**\n\n`, items, formatOmittedBullets);
        const caveat = `${addressesOnly ? 'Values' : 'Hidden values and the values of outputs'} are not compared.`;
        return { fullText: `${name} has the same changes as ${baselineName}. ${caveat}\n\n`, shorten: () => '' };
    }));
}
/** With `comparesPlans`, it says where each deployment's plan differs from the plans of those that it needs. */
function renderDeploymentsMarkdown(reports, context, budget) {
    const rows = reports.flatMap((report) => listRows(report).map((row) => ({ ...row, deployment: report.name })));
    return renderMarkdown((0,merge_results/* mergeResults */.n)(reports.map((report) => relocateResult(report, context.workspace))), context, budget, {
        heading: markdown_deployments_renderHeading(reports, context),
        table: buildTablePart(rows),
        extraParts: context.comparesPlans ? buildDifferenceParts(reports, context) : [],
    });
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/report-settings.js
// The description of a run that the job summary, the comment and the issue share.








const COMMENT_BUDGET = { limit: COMMENT_LENGTH - MARKER_LENGTH, unit: 'characters' };
function buildReportSettings(options, env, { workspace }) {
    const identity = (0,commands_identity/* getDeploymentIdentity */.M)(options, env, workspace);
    return {
        command: options.command ?? '',
        selection: options.component ?? '',
        deployment: (0,deployment_identity/* formatIdentity */.gZ)(identity),
        // The name of a listed deployment implies its files.
        varFiles: identity.name ? [] : options['var-file'],
        identity,
        releasedIdentity: (0,commands_identity/* getReleasedIdentity */.U)(options, env, workspace),
        addressesOnly: options['addresses-only'],
        printsJson: options.json || (0,table/* findCommand */.Z)(options.command)?.printsJson,
    };
}
const getCommitSha = (context) => context.pullRequest?.headSha ?? context.sha;
function buildReportContext(settings, context, fullTextName) {
    const { serverUrl, owner, repo, workspace, runUrl } = context;
    const sha = getCommitSha(context);
    return {
        ...settings,
        title: (0,table/* findCommand */.Z)(settings.command)?.reportTitle,
        deployment: settings.deployment || '.',
        workspace,
        commit: sha ? { sha, url: `${serverUrl}/${owner}/${repo}/commit/${sha}` } : undefined,
        fullText: { name: fullTextName, url: runUrl },
    };
}
/** Returns the marker by which a later run of the same kind finds the comment or the issue. */
function buildCommentMarker(settings, context, kind) {
    const { identity, releasedIdentity, selection } = settings;
    const { name, varFiles, stateLocation } = releasedIdentity;
    // Not `parseSelection`: the key is a stored format, in which duplicates, empty names and line breaks are significant.
    const components = selection
        .split(',')
        .map((text) => text.trim())
        .sort();
    return {
        key: computeCommentKey([[kind, (0,deployment_identity/* getIdentityKey */.OS)(identity)], components]),
        releasedKeys: [computeCommentKey([[kind, name], components, varFiles, stateLocation])],
        sha: getCommitSha(context),
        runId: context.runId,
    };
}
/** The marker of the one comment for the deployments `names`. `options` are the step's, without any deployment's settings. */
function buildSharedMarker(options, names, context, kind) {
    // The comment for all deployments keeps its key when a later commit adds one.
    const coversAll = (0,declared_deployments/* findDeclaredDeployments */.y)('.').every(({ name }) => names.includes(name));
    const deployment = coversAll ? '*' : names.toSorted().join(',');
    const settings = buildReportSettings({ ...options, deployment, 'working-directory': '.' }, {}, context);
    return buildCommentMarker(settings, context, kind);
}
/** The Markdown for one deployment or several. `fullTextName` says where the untruncated text is. */
function renderReports(reports, settings, context, fullTextName, budget) {
    const reportContext = buildReportContext(settings, context, fullTextName);
    const onlyResult = reports.length === 1 && reports[0]?.result;
    if (onlyResult)
        return renderMarkdown(onlyResult, reportContext, budget);
    // An apply's result lacks what an earlier job of its deployment has applied.
    const comparesPlans = (0,table/* findCommand */.Z)(settings.command)?.commentKind === 'plan';
    // Each deployment may have its own version.
    return renderDeploymentsMarkdown(reports, { ...reportContext, tool: undefined, comparesPlans }, budget);
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./.lab/compiled/src/github/artifacts.js
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});






const FILE_NAME = 'content';
/** Calls `callback` with a client and a temporary directory. The client's output goes into a collapsed log group. */
async function withArtifactClient(task, callback) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const [{ DefaultArtifactClient }, core] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(251), __webpack_require__.e(830), __webpack_require__.e(36), __webpack_require__.e(536)]).then(__webpack_require__.bind(__webpack_require__, 81536)), Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 33838))]);
        const directory = __addDisposableResource(env_1, await (0,external_node_fs_promises_.mkdtempDisposable)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'terrace-artifact-')), true);
        try {
            return await core.group(`Artifacts: ${task}`, () => callback(new DefaultArtifactClient(), directory.path));
        }
        catch (error) {
            throw new errors/* UserError */.yo(`Cannot ${task}: ${(0,errors/* getErrorMessage */.u1)(error).replace(/\s+/g, ' ')}`);
        }
    }
    catch (e_1) {
        env_1.error = e_1;
        env_1.hasError = true;
    }
    finally {
        const result_1 = __disposeResources(env_1);
        if (result_1)
            await result_1;
    }
}
/** Adds an artifact to this run. `name` must be unique within an attempt. */
async function uploadFile(name, bytes) {
    await withArtifactClient(`upload ${name}`, async (client, directory) => {
        await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(directory, FILE_NAME), bytes, { mode: 0o600 });
        await client.uploadArtifact(name, [(0,external_node_path_.join)(directory, FILE_NAME)], directory);
    });
}
async function replaceFile(name, bytes) {
    await withArtifactClient(`replace ${name}`, async (client) => {
        const { ArtifactNotFoundError } = await Promise.all(/* import() */[__webpack_require__.e(555), __webpack_require__.e(251), __webpack_require__.e(830), __webpack_require__.e(36), __webpack_require__.e(536)]).then(__webpack_require__.bind(__webpack_require__, 81536));
        await client.deleteArtifact(name).catch((error) => {
            if (!(error instanceof ArtifactNotFoundError))
                throw error;
        });
    });
    await uploadFile(name, bytes);
}
/** Omits expired artifacts, and those of a fork's pull request, which anyone can create. */
async function listRepositoryArtifacts(name, access) {
    const { owner, repo } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    const artifacts = await client
        .paginate(client.rest.actions.listArtifactsForRepo, { owner, repo, name, per_page: 100 })
        .catch((error) => {
        const message = `Cannot list the artifacts named ${name}: ${(0,github_client/* describeRequestError */.tM)(error, 'actions: read')}`;
        // Without a token, a private repository is not found.
        throw (0,github_client/* isPermissionError */.gj)(error) || (0,github_client/* getHttpStatus */.jx)(error) === 404
            ? new github_client/* MissingPermissionError */.Ai(message)
            : new errors/* UserError */.yo(message);
    });
    return artifacts
        .filter(({ expired, workflow_run: run }) => !expired && run && run.head_repository_id === run.repository_id)
        .map(({ id, created_at, workflow_run: run }) => ({
        id,
        name,
        runId: run?.id,
        createdAt: new Date(created_at ?? 0),
    }));
}
async function listArtifacts(prefix, scope, access) {
    if (scope === 'repository')
        return listRepositoryArtifacts(prefix, access);
    if (scope === 'this-run') {
        return withArtifactClient("list this run's artifacts", async (client) => (await client.listArtifacts()).artifacts);
    }
    const client = await (0,github_client/* createClient */.UU)(access);
    const { listWorkflowRunsForRepo, listWorkflowRunArtifacts } = client.rest.actions;
    const query = { owner: access.context.owner, repo: access.context.repo, per_page: 100 };
    const scopeText = 'runId' in scope ? `run ${scope.runId}` : `commit ${scope.headSha.slice(0, 7)}`;
    try {
        const runs = 'runId' in scope
            ? [{ id: scope.runId }]
            : await client.paginate(listWorkflowRunsForRepo, { ...query, head_sha: scope.headSha });
        const entries = [];
        for (const { id: runId } of runs) {
            const artifacts = await client.paginate(listWorkflowRunArtifacts, { ...query, run_id: runId });
            for (const { id, name, expired, created_at } of artifacts) {
                entries.push({ id, name, expired, runId, createdAt: new Date(created_at ?? 0) });
            }
        }
        return entries;
    }
    catch (error) {
        const cause = (0,github_client/* getHttpStatus */.jx)(error) === 404 ? 'this repository has no such run.' : (0,github_client/* describeRequestError */.tM)(error, 'actions: read');
        throw new errors/* UserError */.yo(`Cannot list the artifacts of ${scopeText}: ${cause}`);
    }
}
/** The library retries every request except the one that resolves the URL of another run's artifact. */
async function retryOnServerError(request, delaysMs = [1000, 4000]) {
    try {
        return await request();
    }
    catch (error) {
        if (delaysMs.length === 0 || ((0,github_client/* getHttpStatus */.jx)(error) ?? 0) < 500)
            throw error;
        await (0,promises_.setTimeout)(delaysMs[0]);
        return retryOnServerError(request, delaysMs.slice(1));
    }
}
/**
 * Yields the artifacts whose names start with `prefix`, newest first. An expired one is an error, never skipped.
 * In the scope `repository`, `prefix` is the whole name.
 */
async function* downloadArtifacts(prefix, scope, access, shouldDownload = (_name) => true) {
    const artifacts = (await listArtifacts(prefix, scope, access))
        .filter(({ name }) => name.startsWith(prefix))
        .sort((a, b) => Number(b.createdAt ?? 0) - Number(a.createdAt ?? 0) || b.id - a.id);
    const { owner: repositoryOwner, repo: repositoryName } = access.context;
    for (const { id, name, runId, expired } of artifacts) {
        if (!shouldDownload(name))
            continue;
        if (expired)
            throw new errors/* UserError */.yo(`The artifact ${name} of run ${runId} has expired; run the plan again.`);
        const findBy = runId ? { token: access.token, workflowRunId: runId, repositoryOwner, repositoryName } : undefined;
        yield await withArtifactClient(`download ${name}`, async (client, path) => {
            await retryOnServerError(() => client.downloadArtifact(id, { path, findBy }));
            return (0,external_node_fs_promises_.readFile)((0,external_node_path_.join)(path, FILE_NAME));
        });
    }
}

// EXTERNAL MODULE: ./.lab/compiled/src/review/artifact.js
var review_artifact = __webpack_require__(18411);
;// CONCATENATED MODULE: ./.lab/compiled/src/action/shared-reports.js
// Passes each deployment's report to the other jobs that write the same comment, as an encrypted artifact.




class SharedReports {
    #access;
    #key;
    #header;
    #namePrefix;
    #knownArtifactNames = new Set();
    #latestByDeployment = new Map();
    constructor(access, key, { key: commentKey, sha }) {
        this.#access = access;
        this.#key = key;
        this.#header = { format: 1, deployment: `comment ${commentKey}`, commit: sha };
        this.#namePrefix = `terrace-report-${commentKey}-`;
    }
    getReport(deploymentName) {
        return this.#latestByDeployment.get(deploymentName)?.report;
    }
    async upload(report) {
        const artifact = { ...this.#header, report, createdAt: Date.now() };
        const name = `${this.#namePrefix}${(0,json/* sha256 */.sc)(report.name).slice(0, 12)}-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
        await uploadFile(name, await (0,review_artifact/* encryptReviewArtifact */.q)(artifact, this.#key));
        this.#knownArtifactNames.add(name);
        this.#latestByDeployment.set(report.name, artifact);
    }
    /** Downloads each deployment's newest report. Returns whether any is new since the last call. */
    async refresh() {
        const { pullRequest, sha } = this.#access.context;
        // A merged commit may be applied to each deployment by another run. The list of runs may lack this one.
        const scopes = pullRequest ? ['this-run'] : ['this-run', { headSha: sha }];
        let hasNewReport = false;
        for (const scope of scopes) {
            for await (const encrypted of downloadArtifacts(this.#namePrefix, scope, this.#access, this.#createFilter())) {
                const artifact = await (0,review_artifact/* decryptReviewArtifact */.m)(encrypted, this.#key, this.#header);
                const { name } = artifact.report;
                if (artifact.createdAt <= (this.#latestByDeployment.get(name)?.createdAt ?? 0))
                    continue;
                this.#latestByDeployment.set(name, artifact);
                hasNewReport = true;
            }
        }
        return hasNewReport;
    }
    /** Of names that are listed newest first, accepts the first of each deployment, unless it has been read. */
    #createFilter() {
        const listedDeployments = new Set();
        return (artifactName) => {
            const deployment = artifactName.slice(0, artifactName.lastIndexOf('-'));
            const isNew = !listedDeployments.has(deployment) && !this.#knownArtifactNames.has(artifactName);
            listedDeployments.add(deployment);
            this.#knownArtifactNames.add(artifactName);
            return isNew;
        };
    }
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/approvals.js
// GitHub runs a job at once if its environment has no reviewers, and creates any environment that does not exist, such as a misspelled one.


const createLookupError = (name, error) => new errors/* UserError */.yo(`Cannot tell whether the environment "${name}" needs approval: ${(0,github_client/* describeRequestError */.tM)(error, 'actions: read')}`);
/** Returns `undefined` if the environment `name` does not exist or has no required reviewers. */
async function findReviewRule(access, name) {
    const { owner, repo } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    try {
        const { data } = await client.rest.repos.getEnvironment({ owner, repo, environment_name: name });
        const rule = data.protection_rules?.find((each) => 'reviewers' in each && Boolean(each.reviewers?.length));
        return rule && { preventsSelfReview: 'prevent_self_review' in rule && Boolean(rule.prevent_self_review) };
    }
    catch (error) {
        if ((0,github_client/* getHttpStatus */.jx)(error) === 404)
            return undefined;
        throw createLookupError(name, error);
    }
}
/** Whether someone approved this run for the environment `name`. A rule can be listed and still not be enforced. */
async function wasApproved(access, name) {
    const { owner, repo, runId } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    const { data } = await client.rest.actions
        .getReviewsForRun({ owner, repo, run_id: runId })
        .catch((error) => {
        throw createLookupError(name, error);
    });
    return data.some(({ state, environments }) => state === 'approved' && environments.some((each) => each.name?.toLowerCase() === name.toLowerCase()));
}

// EXTERNAL MODULE: ./.lab/compiled/src/review/plan-id.js
var plan_id = __webpack_require__(13502);
;// CONCATENATED MODULE: ./.lab/compiled/src/github/branch-rule.js
// An environment's rule for deployment branches. The OIDC subject of a job in an environment names no branch.

/**
 * Whether a job on any branch can use the environment `name`. It is false if there is no such environment, as in a
 * repository whose GitHub plan has none.
 */
async function allowsAnyBranch(access, name) {
    const { owner, repo } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    const environment = { owner, repo, environment_name: name };
    const response = await client.rest.repos.getEnvironment(environment).catch((error) => {
        if ((0,github_client/* getHttpStatus */.jx)(error) !== 404)
            throw error;
    });
    if (!response)
        return false;
    const rule = response.data.deployment_branch_policy;
    if (!rule)
        return true;
    if (rule.protected_branches) {
        // "Protected branches only" allows every branch if none is protected.
        const { data } = await client.rest.repos.listBranches({ owner, repo, protected: true, per_page: 1 });
        return data.length === 0;
    }
    const { data } = await client.rest.repos.listDeploymentBranchPolicies({ ...environment, per_page: 100 });
    return (data.branch_policies ?? []).some((policy) => /^[*/]+$/.test(policy.name ?? ''));
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/branch-rule.js
// `default-branch-only` can be removed on another branch. Only GitHub's branch rule keeps that branch out of the environment.




async function assertBranchRule(access, environment) {
    const isUnrestricted = await allowsAnyBranch(access, environment).catch((error) => {
        throw new errors/* UserError */.yo(`Cannot read the branch rule of the environment "${environment}": ${(0,github_client/* describeRequestError */.tM)(error, 'actions: read')}`);
    });
    if (!isUnrestricted)
        return;
    throw new errors/* UserError */.yo(`The environment "${environment}" allows deployments from any branch. Under Settings, Environments, Deployment branches and tags, select only the default branch.`);
}
/** Every GitHub plan that has required reviewers has branch rules. Under the other approval modes a rule may be unavailable. */
async function checkBranchRule({ environment, approval }, access) {
    if (!environment)
        return;
    await assertBranchRule(access, environment).catch((error) => {
        if (approval === 'environment')
            throw error;
        core.warning(`${(0,errors/* getErrorMessage */.u1)(error)} Where GitHub offers no branch rules, the apply role's trust policy must require the default branch as ref.`);
    });
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/gate.js
// Whether this run may change anything: its branch, and its approval.





const isReadOnlyRun = (options) => options['dry-run'] || options['check-needs'] || Boolean((0,table/* findCommand */.Z)(options.command)?.isReadOnly);
function assertDefaultBranch({ eventName, ref, defaultBranch }) {
    // A schedule runs nowhere else, and its event may not name the branch.
    if (eventName === 'schedule' || (defaultBranch && ref === `refs/heads/${defaultBranch}`))
        return;
    throw new errors/* UserError */.yo(`Changes are made only from the default branch${defaultBranch ? `, ${defaultBranch}` : ''}, and this run is on ${ref}. Run it there, or set any-branch in the calling workflow.`);
}
/** A read-only job checks only that reviewers are configured, to fail early. Any other job also needs the approval. */
async function assertApproved(options, access) {
    const { environment } = options;
    const alternative = 'Where GitHub does not offer them, set approval to comment.';
    if (!environment) {
        throw new errors/* UserError */.yo(`Approval needs an environment with required reviewers. Name one as environment. ${alternative}`);
    }
    const rule = await findReviewRule(access, environment);
    if (!rule) {
        throw new errors/* UserError */.yo(`The environment "${environment}" does not exist or has no required reviewers, so nobody would be asked. Add them under Settings, Environments. ${alternative}`);
    }
    // GitHub attributes a run of `/terrace apply` to its bot, and so would let the commenter approve it.
    const { isStartedByWorkflow, dispatchArgument = '' } = access.context;
    const isStartedByComment = isStartedByWorkflow && (0,plan_id/* isValidPlanId */.xZ)(dispatchArgument.split(':').at(-1) ?? '');
    if (rule.preventsSelfReview && isStartedByComment) {
        throw new errors/* UserError */.yo(`The environment "${environment}" prevents self-review, which GitHub cannot enforce in a run that a comment started. Run the workflow yourself for this deployment.`);
    }
    if (isReadOnlyRun(options) || (await wasApproved(access, environment)))
        return;
    throw new errors/* UserError */.yo(`Nobody has approved this run for the environment "${environment}". Check that GitHub enforces its required reviewers. ${alternative}`);
}
/** apply.yml stops before this step. A workflow of the user's own would apply the merged pull request's plan. */
function assertPlanNamed(options) {
    const isApply = (0,table/* findCommand */.Z)(options.command)?.commentKind === 'apply' && !isReadOnlyRun(options);
    if (!isApply || options.argument || options['reviewed-run'])
        return;
    throw new errors/* UserError */.yo('With approval set to comment, only a named plan is applied. Run apply_plan with dry-run, then with its plan ID as argument.');
}
async function assertRunAllowed(options, access) {
    if (options['report-failure'])
        throw new errors/* UserError */.yo(options['report-failure']);
    if (options['default-branch-only'])
        assertDefaultBranch(access.context);
    if (options.approval === 'environment')
        await assertApproved(options, access);
    if (options.approval === 'comment')
        assertPlanNamed(options);
    if (options['default-branch-only'])
        await checkBranchRule(options, access);
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/stale-plans.js
// After a command has changed components, marks the plans of open pull requests for those components as stale.







/** A failed apply counts as soon as it has attempted a resource. */
function wasModified({ status, progress = [] }, { outputs }) {
    // An EKS command also makes changes through the EKS API, and reports no progress by resource.
    if (outputs?.['has-steps'] === 'true' && ['done', 'failed', 'cancelled'].includes(status))
        return true;
    return status === 'applied' || status === 'destroyed' || progress.some(({ outcome }) => outcome !== 'not-attempted');
}
function listComponentKeys({ report, reportSettings }, isIncluded) {
    const deploymentKey = (0,deployment_identity/* getQueueKey */.nt)(reportSettings.identity);
    return report.result.components.filter(isIncluded).map(({ name }) => computeComponentKey(deploymentKey, name));
}
/** It never fails the step: the infrastructure has already been changed. */
async function markStalePlans(runs, options, access) {
    const componentKeys = runs.flatMap((run) => listComponentKeys(run, (each) => wasModified(each, run.report.result)));
    if (isReadOnlyRun(options) || !options.comment || !access.token || componentKeys.length === 0)
        return;
    const { runId, runUrl } = access.context;
    const notice = `**This plan is stale.** [Run ${runId}](${runUrl}) has since changed a component in it. To plan again, comment \`/terrace plan\` or update the branch.`;
    const warn = (cause) => core.warning(`Plans of open pull requests may be stale and not marked: ${cause}`);
    try {
        const { urls, isComplete } = await markCommentsStale(access, componentKeys, notice);
        for (const url of urls)
            createLog().print(`Marked as stale: ${url}`);
        if (!isComplete)
            warn('there are more pull requests or comments than one run processes.');
    }
    catch (error) {
        warn((0,github_client/* describeRequestError */.tM)(error, 'pull-requests: write'));
    }
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/comment.js














const warnNotPosted = (cause) => core.warning(`No comment was posted: ${cause} The job summary has the report.`);
const isUnaffected = (result) => !(0,base_result/* hasFailed */.W)(result) && result.components.every(({ status }) => status === 'skipped');
function buildMetadata(run, kind, runId) {
    const { report, pendingPlanId } = run;
    return {
        componentKeys: kind === 'plan' ? listComponentKeys(run, ({ status }) => status !== 'skipped') : [],
        pendingPlans: pendingPlanId ? [{ id: pendingPlanId, runId, deployment: report.name }] : [],
    };
}
/**
 * GitHub has no conditional write. Each job uploads its report before it writes, and writes again if another report has
 * appeared by the end of its write, so the last write to the comment always contains every report.
 */
async function writeUntilCurrent(reports, write) {
    await reports.refresh();
    do
        await write();
    while (await reports.refresh());
}
async function writeComment(runs, options, access, { kind, pullNumber }) {
    const { context } = access;
    const [{ reportSettings }] = runs;
    const ownReports = runs.map((run) => ({
        ...run.report,
        result: { ...run.commentResult, mainOutput: undefined },
        workspace: context.workspace,
        releasedKeys: buildCommentMarker(run.reportSettings, context, kind).releasedKeys,
        metadata: buildMetadata(run, kind, context.runId),
    }));
    async function write(marker, reports) {
        const metadataLine = formatMetadata({
            componentKeys: reports.flatMap(({ metadata }) => metadata?.componentKeys ?? []),
            pendingPlans: reports.flatMap(({ metadata }) => metadata?.pendingPlans ?? []),
        });
        const budget = { ...COMMENT_BUDGET, limit: COMMENT_BUDGET.limit - metadataLine.length - STALE_NOTICE_LENGTH };
        const text = metadataLine + renderReports(reports, reportSettings, context, 'job summary', budget);
        const releasedKeys = reports.flatMap((report) => report.releasedKeys ?? []);
        const updateOnly = options.component === 'changed' && reports.every(({ result }) => !result || isUnaffected(result));
        const posted = await upsertComment(access, pullNumber, { ...marker, releasedKeys }, text, { updateOnly });
        const { print } = createLog();
        if (!posted)
            print('No comment was posted, because nothing is affected.');
        else if (posted.result === 'superseded')
            print(`The comment is left to the run of a newer commit: ${posted.url}`);
        else
            print(`Comment ${posted.result}: ${posted.url}`);
    }
    async function writeSharedComment(names, encryptionKey) {
        const marker = buildSharedMarker(options, names, context, kind);
        const shared = new SharedReports(access, (0,state_key/* parseKey */.Do)(encryptionKey), marker);
        for (const report of ownReports)
            await shared.upload(report);
        await writeUntilCurrent(shared, () => write(marker, names.map((name) => shared.getReport(name) ?? { name, needs: [] })));
    }
    const ownNames = ownReports.map(({ name }) => name);
    const sharedNames = [...new Set([...(0,deployment_select/* parseSelection */.gO)(options['comment-deployments'] ?? ''), ...ownNames])];
    if (sharedNames.length > ownNames.length) {
        const encryptionKey = options['encryption-key'];
        let cause = 'encryption-key is not set, and reports pass between jobs only encrypted.';
        try {
            if (encryptionKey)
                return await writeSharedComment(sharedNames, encryptionKey);
        }
        catch (error) {
            // Only a failure of the key or of an artifact is a UserError.
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            cause = error.message;
        }
        core.warning(`This job writes a comment of its own: ${cause}`);
    }
    const marker = runs.length > 1
        ? buildSharedMarker(options, ownNames, context, kind)
        : buildCommentMarker(reportSettings, context, kind);
    await write(marker, ownReports);
}
/** Comments on the pull request. `findMergedPull` overrides the event's pull request, for an apply after a merge. */
async function postComment(runs, options, access, findMergedPull) {
    const { context, token } = access;
    const { commentKind: kind, commentsOnMergedPull } = (0,table/* findCommand */.Z)(options.command) ?? {};
    if (!kind || !options.comment)
        return;
    if (!token)
        return context.pullRequest && warnNotPosted('github-token is empty.');
    const usesMergedPull = commentsOnMergedPull === 'always' || (commentsOnMergedPull === 'on-push' && context.eventName === 'push');
    const mergedPull = usesMergedPull ? await findMergedPull().catch(() => undefined) : undefined;
    const pullNumber = (mergedPull ?? context.pullRequest)?.number;
    if (pullNumber === undefined)
        return;
    await writeComment(runs, options, access, { kind, pullNumber }).catch((error) => {
        const cause = (0,github_client/* describeRequestError */.tM)(error, 'pull-requests: write');
        warnNotPosted((0,github_client/* isPermissionError */.gj)(error) ? `${cause} Runs from forks never have it.` : cause);
    });
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/pulls.js


/** The head of a deleted fork has no repository. */
const isFromFork = ({ head, base }) => head.repo?.id !== base.repo.id;
/**
 * The paths that this run's pull request changes, relative to the repository root, with both names of a rename.
 * Undefined when the list is unreliable: there is no pull request, GitHub truncated the list, or a request failed.
 */
async function listChangedFiles(access) {
    const { owner, repo, pullRequest } = access.context;
    if (!pullRequest)
        return undefined;
    try {
        // A rate limit is not waited for: planning every component is as safe, and quicker.
        const client = await (0,github_client/* createClient */.UU)(access, { throttle: false });
        const pull = { owner, repo, pull_number: pullRequest.number };
        const files = await client.paginate(client.rest.pulls.listFiles, { ...pull, per_page: 100 });
        // Read last: the list is always that of the current head, which a push may have moved since this run began.
        const { data } = await client.rest.pulls.get(pull);
        if (files.length !== data.changed_files || data.head.sha !== pullRequest.headSha)
            return undefined;
        return files.flatMap(({ filename, previous_filename: previousName }) => previousName ? [previousName, filename] : [filename]);
    }
    catch {
        return undefined;
    }
}
/** The pull request that this `merge_group` run tests. */
async function getQueuedPull(access) {
    const { owner, repo, ref, mergeGroup } = access.context;
    if (!mergeGroup?.pullNumber)
        throw new errors/* UserError */.yo(`The merge queue's branch ${ref} does not name a pull request.`);
    const { baseSha, pullNumber: number } = mergeGroup;
    const client = await (0,github_client/* createClient */.UU)(access);
    const { data } = await client.rest.pulls.get({ owner, repo, pull_number: number }).catch((error) => {
        throw new errors/* UserError */.yo(`Cannot read pull request ${number}: ${(0,github_client/* describeRequestError */.tM)(error, 'pull-requests: read')}`);
    });
    return { number, baseSha, headSha: data.head.sha, isFromFork: isFromFork(data) };
}
const createLookupErrorHandler = (sha, permission) => (error) => {
    throw new errors/* UserError */.yo(`Cannot find the pull request of ${sha.slice(0, 7)}: ${(0,github_client/* describeRequestError */.tM)(error, permission)}`);
};
async function listMergedPulls(access, sha) {
    const { owner, repo } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    const pulls = await client
        .paginate(client.rest.repos.listPullRequestsAssociatedWithCommit, { owner, repo, commit_sha: sha, per_page: 100 })
        .catch(createLookupErrorHandler(sha, 'pull-requests: read'));
    return pulls.filter(({ merged_at }) => merged_at);
}
/** The pull request whose merge, squash or rebase left `sha` at the tip of its base branch. */
async function findMergedPullRequest(access, sha) {
    // From version 2026-03-10 the API has no merge_commit_sha, and GitHub advances the default version.
    const pull = (await listMergedPulls(access, sha)).find(({ merge_commit_sha = sha }) => merge_commit_sha === sha);
    return pull && { number: pull.number, headSha: pull.head.sha };
}
/** Whether the push contains only `pullNumber`. A merge queue merges several at once, and the tip identifies the last. */
async function isOnlyPullInPush(access, pullNumber) {
    const { owner, repo, sha, push } = access.context;
    const [oldest] = push?.commits ?? [];
    if (!oldest || oldest === sha)
        return true;
    const client = await (0,github_client/* createClient */.UU)(access);
    const { data: tip } = await client.rest.git
        .getCommit({ owner, repo, commit_sha: sha })
        .catch(createLookupErrorHandler(sha, 'contents: read'));
    if (tip.parents.length > 1)
        return tip.parents[0]?.sha === push?.before;
    return (await listMergedPulls(access, oldest)).some(({ number }) => number === pullNumber);
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/comment-commands/request.js




/** `task` completes "Cannot", and `permission` is what the request needs. */
const createErrorHandler = (task, permission) => (error) => {
    throw new errors/* UserError */.yo(`Cannot ${task}: ${(0,github_client/* describeRequestError */.tM)(error, permission)}`);
};
const formatRunLink = ({ serverUrl, owner, repo }, runId) => `[run ${runId}](${serverUrl}/${owner}/${repo}/actions/runs/${runId})`;
/** The pull request's comments that Terrace wrote with this token. */
async function listReports({ client, repository, pull }) {
    const comments = await client
        .paginate(client.rest.issues.listComments, { ...repository, issue_number: pull.number, per_page: 100 })
        .catch(createErrorHandler('list the comments', 'pull-requests: read'));
    const login = await getTokenLogin(client);
    return comments.flatMap(({ body = '', user }) => {
        const marker = parseMarker(body);
        return marker && user?.login === login ? [{ marker, body }] : [];
    });
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/comment-commands/apply.js
// `/terrace apply ID`. It dispatches the workflow that recorded the plan, so the apply has that workflow's roles,
// environments, approvals and queues, and only the default branch's code. The checks here give an early, clear answer.
// The apply does not rely on them: it authenticates the review record, and compares its ID, deployment and commit.




async function findPendingPlan(request, planId) {
    const plans = (await listReports(request)).flatMap(({ body }) => parseMetadata(body).pendingPlans);
    const plan = plans.find(({ id }) => id === planId);
    if (plan)
        return plan;
    const alternatives = plans.map(({ id }) => `\`/terrace apply ${id}\``).join(' or ');
    const fix = alternatives ? `Read the current report, then comment ${alternatives}.` : 'No other plan is waiting.';
    throw new errors/* UserError */.yo(`Plan ${planId} is not waiting for a comment on this pull request: the ID is wrong, or the plan was applied or replaced. ${fix}`);
}
/** Returns the text of the reply. */
async function dispatchApply(request, planId) {
    const { client, context, repository, pull } = request;
    if (!pull.merged_at)
        throw new errors/* UserError */.yo('This pull request is not merged. Only merged code is applied.');
    const { defaultBranch } = context;
    if (pull.base.ref !== defaultBranch)
        throw new errors/* UserError */.yo('This pull request was not merged into the default branch. Run the Apply workflow instead.');
    const { runId, deployment } = await findPendingPlan(request, planId);
    const { data: run } = await client.rest.actions
        .getWorkflowRun({ ...repository, run_id: runId })
        .catch(createErrorHandler(`read run ${runId}`, 'actions: read'));
    // The commit of a comment's run is the tip of the default branch.
    if (run.head_sha !== context.sha) {
        throw new errors/* UserError */.yo(`Plan ${planId} is outdated: it is for commit ${run.head_sha.slice(0, 7)}, and the default branch is at ${context.sha.slice(0, 7)}. Approve the plan of that commit, which includes these changes, or run the Apply workflow.`);
    }
    const response = await client.rest.actions
        .createWorkflowDispatch({
        ...repository,
        workflow_id: run.workflow_id,
        ref: defaultBranch,
        inputs: { command: 'apply', argument: (0,plan_id/* formatPlanReference */.QS)(deployment, planId) },
        return_run_details: true,
        // A retry after a lost response would start a second run.
        request: { retries: 0 },
    })
        .catch(createErrorHandler('start the Apply workflow', 'actions: write'));
    const { workflow_run_id: startedRunId } = response.data;
    const target = deployment ? ` to \`${deployment}\`` : '';
    return `Applying plan ${planId}${target} in ${formatRunLink(context, startedRunId)}. The apply's comment will be updated.`;
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/comment-commands/parse.js
// The grammar of the commands in pull request comments.

const HELP_TEXT = `| Command | Effect |
| :-- | :-- |
| \`/terrace plan\` | Plans this open pull request again. |
| \`/terrace apply ID\` | Applies the plan of this merged pull request that is waiting for approval. The report gives its ID. |
| \`/terrace help\` | Shows this table. |

A command needs write access, and must be the whole text of a new comment.`;
const isAddressedToTerrace = (body) => /^\/terrace(\s|$)/i.test(body);
/** Returns `undefined` unless `body` is exactly one command, so that no flag or second line is silently ignored. */
function parseCommentCommand(body) {
    const [prefix, name = 'help', planId, ...rest] = body.trimEnd().split(/[ \t]+/);
    if (prefix !== '/terrace' || rest.length > 0)
        return undefined;
    if (planId !== undefined)
        return name === 'apply' && (0,plan_id/* isValidPlanId */.xZ)(planId) ? { name, planId } : undefined;
    return name === 'help' || name === 'plan' ? { name } : undefined;
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/comment-commands/plan.js
// `/terrace plan`. A comment's run has the default branch's OIDC subject and cache, so it never runs the pull request's
// code. It re-runs the pull request's own run, which keeps the privileges of its `pull_request` event.


const PLAN_WORKFLOW_PATTERN = /\/\.github\/workflows\/plan\.yml@/;
const MAX_RERUN_AGE_MS = 30 * 24 * 60 * 60 * 1000;
/** The latest run, for the head commit, of each workflow that calls plan.yml or has posted a report. */
async function listPlanRuns(request) {
    const { client, repository, pull } = request;
    const query = { ...repository, head_sha: pull.head.sha, event: 'pull_request', per_page: 100 };
    const runs = await client
        .paginate(client.rest.actions.listWorkflowRunsForRepo, query)
        .catch(createErrorHandler('list the workflow runs', 'actions: read'));
    const reportRunIds = (await listReports(request)).map(({ marker }) => marker.runId);
    const planRuns = runs
        .filter(({ pull_requests: pulls }) => pulls?.some(({ number }) => number === pull.number))
        .filter(({ id, referenced_workflows: workflows }) => reportRunIds.includes(id) || workflows?.some(({ path }) => PLAN_WORKFLOW_PATTERN.test(path)));
    return planRuns.filter((run) => !planRuns.some((other) => other.workflow_id === run.workflow_id && other.id > run.id));
}
/** Returns the text of the reply. */
async function rerunPlan(request) {
    const { client, context, repository, pull } = request;
    if (pull.state !== 'open')
        throw new errors/* UserError */.yo('This pull request is not open. To plan the default branch, run the Apply workflow with `plan`.');
    const runs = await listPlanRuns(request);
    const commit = pull.head.sha.slice(0, 7);
    if (runs.length === 0)
        throw new errors/* UserError */.yo(`Commit ${commit} has no plan run to repeat. Resolve any conflict, or push a commit.`);
    for (const { id, status, created_at: createdAt } of runs) {
        const link = formatRunLink(context, id);
        if (status !== 'completed')
            throw new errors/* UserError */.yo(`The plan in ${link} has not ended. Comment again when it has.`);
        if (Date.now() - Date.parse(createdAt) > MAX_RERUN_AGE_MS)
            throw new errors/* UserError */.yo(`GitHub cannot repeat ${link}, which is over 30 days old. Update the branch.`);
    }
    for (const { id } of runs) {
        await client.rest.actions
            .reRunWorkflow({ ...repository, run_id: id, request: { retries: 0 } })
            .catch(createErrorHandler(`repeat run ${id}`, 'actions: write'));
    }
    const links = runs.map(({ id }) => formatRunLink(context, id)).join(', ');
    return `Planning commit ${commit} again in ${links}. The plan's comment will be updated.`;
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/comment-commands/gate.js
// Decides whether a comment's command may run, starts it, and answers with a reaction and a reply.








const createOptionalHandler = (task, permission) => (error) => (0,github_client/* getHttpStatus */.jx)(error) === 404 ? undefined : createErrorHandler(task, permission)(error);
async function assertCommentAuthorized(client, context, comment) {
    const { owner, repo, runAttempt } = context;
    // Anyone with write access can start a re-run, and it would act in the name of the comment's author.
    if (runAttempt > 1)
        throw new errors/* UserError */.yo('A re-run does not repeat a command. Post a new comment.');
    // `author_association` is no permission: a member of the organization may have only read access.
    const access = await client.rest.repos
        .getCollaboratorPermissionLevel({ owner, repo, username: comment.author })
        .catch(createOptionalHandler("read the commenter's permission", 'contents: read'));
    if (!['admin', 'write'].includes(access?.data.permission ?? 'none'))
        throw new errors/* UserError */.yo('Commands need write access to this repository.');
    const current = await client.rest.issues
        .getComment({ owner, repo, comment_id: comment.id })
        .catch(createOptionalHandler('read the comment', 'pull-requests: read'));
    if (current?.data.body !== comment.body)
        throw new errors/* UserError */.yo('The comment was edited or deleted after it was posted. Post a new comment.');
}
/** Returns the text of the reply. */
async function startCommand(client, context, comment) {
    await assertCommentAuthorized(client, context, comment);
    const command = parseCommentCommand(comment.body);
    if (!command)
        throw new errors/* UserError */.yo(`That is not a command, or the plan ID is malformed.\n\n${HELP_TEXT}`);
    if (command.name === 'help')
        return HELP_TEXT;
    const repository = { owner: context.owner, repo: context.repo };
    const { data: pull } = await client.rest.pulls
        .get({ ...repository, pull_number: comment.pullNumber })
        .catch(createErrorHandler('read the pull request', 'pull-requests: read'));
    // After the merge, a fork's code is the default branch's.
    if (!pull.merged_at && isFromFork(pull))
        throw new errors/* UserError */.yo('This pull request is from a fork. Its change is planned after the merge.');
    const request = { client, context, repository, pull };
    return command.name === 'apply' ? dispatchApply(request, command.planId) : rerunPlan(request);
}
/** Returns whether the step succeeded. */
async function runCommentCommand(access) {
    const { context } = access;
    const { owner, repo, eventName, comment } = context;
    if (eventName !== 'issue_comment')
        throw new errors/* UserError */.yo(`comment-command needs the event issue_comment, and this run's event is ${eventName}.`);
    if (!comment?.isNew || comment.isFromBot || !isAddressedToTerrace(comment.body)) {
        core.info("Ignored: this is not a user's new comment on a pull request that starts with /terrace.");
        return true;
    }
    const client = await (0,github_client/* createClient */.UU)(access);
    let reply;
    let isAccepted = true;
    try {
        reply = await startCommand(client, context, comment);
        core.info(reply);
    }
    catch (error) {
        isAccepted = false;
        reply = `Refused. ${(0,errors/* toDiagnostic */.Fd)(error).summary}`;
        core.error(reply);
    }
    const createWarningHandler = (subject) => (error) => core.warning(`No ${subject} was posted: ${(0,github_client/* describeRequestError */.tM)(error, 'pull-requests: write')}`);
    await client.rest.reactions
        .createForIssueComment({ owner, repo, comment_id: comment.id, content: isAccepted ? '+1' : '-1' })
        .catch(createWarningHandler('reaction'));
    // The reply never quotes the comment, which anyone may have written.
    await client.rest.issues
        .createComment({ owner, repo, issue_number: comment.pullNumber, body: `@${comment.author}\n\n${reply}` })
        .catch(createWarningHandler('reply'));
    return isAccepted;
}

// EXTERNAL MODULE: ./.lab/compiled/src/commands/execute-deployments.js
var execute_deployments = __webpack_require__(67853);
// EXTERNAL MODULE: ./.lab/compiled/src/base/approval.js
var base_approval = __webpack_require__(30413);
;// CONCATENATED MODULE: ./.lab/compiled/src/action/approval-notice.js





/** Returns the ID of the plan at which an apply has stopped, if a comment can approve it. */
function getPendingPlanId(options, commandResult) {
    const { outputs = {} } = commandResult;
    const isApply = (0,table/* findCommand */.Z)(options.command)?.commentKind === 'apply';
    // A refusal is a failure too, but a dry run that failed has no complete plan.
    const hasCompletePlan = !isReadOnlyRun(options) || !(0,base_result/* hasFailed */.W)(commandResult);
    const isPending = isApply && hasCompletePlan && (0,base_approval/* needsSecondRun */.XY)(options.approval) && outputs['needs-approval'] === 'true';
    return isPending ? outputs['plan-id'] : undefined;
}
/** Returns the approval instructions for the changes that this step has only planned, or has refused to apply. */
function buildApprovalSections(options, commandResult, { runId }) {
    const { outputs = {} } = commandResult;
    const hasWork = outputs.itinerary ? outputs['has-steps'] === 'true' : commandResult.components.some(counts/* hasChanges */.ik);
    const pendingPlanId = getPendingPlanId(options, commandResult);
    const commentLines = pendingPlanId
        ? [`Or comment on this commit's pull request: /terrace apply ${pendingPlanId}`]
        : [];
    const buildNotice = (line) => [{ title: 'Waiting for approval', lines: [line, ...commentLines] }];
    const runWith = `run the workflow with ${options.deployment ? `deployment set to ${options.deployment} and ` : ''}`;
    const approvalInput = `argument set to ${outputs['plan-id']}`;
    if (!isReadOnlyRun(options) && outputs['needs-approval'] === 'true') {
        const dispatch = runWith + approvalInput;
        const nextStep = options.approval === 'environment'
            ? `a reviewer of ${options.environment} must approve run ${runId} again. If that run has ended, ${dispatch}`
            : dispatch;
        return buildNotice(`To go on with the plan shown here, ${nextStep}`);
    }
    if (!isReadOnlyRun(options) || !hasWork || (0,base_result/* hasFailed */.W)(commandResult))
        return [];
    if (options.approval === 'environment')
        return buildNotice(`A reviewer of ${options.environment} must approve run ${runId}.`);
    // A destroy is approved by its `confirm`.
    const isApproved = outputs['needs-approval'] === 'false' || options.itinerary || (0,table/* findCommand */.Z)(options.command)?.isDestroy;
    if (!(0,base_approval/* needsSecondRun */.XY)(options.approval) || isApproved)
        return [];
    const planInput = outputs['needs-approval'] && outputs['plan-id'] ? approvalInput : `reviewed-run set to ${runId}`;
    const input = outputs.itinerary ? `itinerary set to ${outputs.itinerary}` : planInput;
    return buildNotice(`Nothing was changed. To go ahead, ${runWith}${input}`);
}

// EXTERNAL MODULE: ./.lab/compiled/src/base/text.js
var base_text = __webpack_require__(24389);
// EXTERNAL MODULE: ./.lab/compiled/src/engine/applied-commits.js
var applied_commits = __webpack_require__(27389);
;// CONCATENATED MODULE: ./.lab/compiled/src/action/needs.js





async function findNeedProblem(need, encryptionKey, job, emit) {
    if (!encryptionKey)
        return `Without encryption-key, the last applied commit of ${need} cannot be read. Set it.`;
    // The record of a listed deployment is keyed by its name alone.
    const identity = { name: need, directory: '', varFiles: [], backendConfig: [], workspace: '' };
    const store = new applied_commits/* AppliedCommitStore */.Q({ target: { job, key: (0,state_key/* parseKey */.Do)(encryptionKey), identity }, emit });
    const missing = await store.listComponentsWithoutCommit();
    if (missing?.length === 0)
        return undefined;
    const cause = missing
        ? `${need} does not have commit ${job.commit.slice(0, 7)} in ${(0,base_text/* formatList */.ki)(missing)}`
        : `No apply of ${need} is on record`;
    return `${cause}. Apply ${need} in a workflow, then run this again.`;
}
/** Only an apply has needs. `completedNames` are the deployments that this step has already applied. */
async function findUnmetNeed({ name, settings, options }, { job, emit, completedNames }) {
    const isApply = !isReadOnlyRun(options) && (0,table/* findCommand */.Z)(options.command)?.commentKind === 'apply';
    if (!isApply && !options['check-needs'])
        return undefined;
    const encryptionKey = options['encryption-key'];
    for (const need of settings.needs ?? []) {
        if (!encryptionKey && completedNames.includes(need))
            continue;
        const problem = await findNeedProblem(need, encryptionKey, job, emit);
        if (!problem)
            continue;
        return {
            reason: `${need} does not have this commit`,
            message: `${name} was not applied, because it needs ${need}. ${problem}`,
        };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/saved-state.js
// The names of the values that the main step saves. The runner passes them to the post step as STATE_ variables.
/** Set by every main step, so its presence identifies the post step. */
const POST_STATE = 'post';
const RUN_STATE = 'run';
/** The name of the deployment that ran last. */
const DEPLOYMENT_STATE = 'deployment';
/** Set if the command ended without being killed. */
const ENDED_STATE = 'ended';
const PROVIDERS_STATE = 'providers';

;// CONCATENATED MODULE: ./.lab/compiled/src/action/deployment-runs.js
// Runs the step's command on each deployment that it covers, one at a time.












const toFailedExecution = (error) => ({
    commandResult: { components: [], diagnostics: [(0,errors/* toDiagnostic */.Fd)(error)] },
});
async function executeDeployment(deployment, access, runtime, completedNames) {
    const { name = '', options, env } = deployment;
    if (runtime.signal.aborted)
        throw new errors/* CancelledError */.cc();
    await assertRunAllowed(options, access);
    const unmetNeed = await findUnmetNeed(deployment, { ...runtime, completedNames });
    if (unmetNeed) {
        const commandResult = {
            components: [],
            diagnostics: [{ severity: 'error', summary: unmetNeed.message }],
        };
        return { commandResult, notRunReason: unmetNeed.reason };
    }
    if (options['check-needs'])
        return { commandResult: { components: [] } };
    core.saveState(DEPLOYMENT_STATE, name);
    return (0,execute/* executeCommand */.R)(options, { ...runtime, env });
}
function toDeploymentRun({ name = '', settings, options, env }, { commandResult, commentResult = commandResult, tool, notRunReason }, { context }) {
    // No further approval round may start after a command-level failure, such as unsaved state.
    if ((0,base_result/* hasFailed */.W)({ ...commandResult, components: [] }))
        delete commandResult.outputs?.['needs-approval'];
    const approvalSections = buildApprovalSections(options, commandResult, context);
    for (const each of new Set([commandResult, commentResult]))
        each.sections = [...approvalSections, ...(each.sections ?? [])];
    return {
        report: { name, needs: settings.needs ?? [], result: commandResult, notRunReason },
        commentResult,
        reportSettings: { ...buildReportSettings(options, env, context), tool },
        pendingPlanId: getPendingPlanId(options, commandResult),
    };
}
/** A write stops at the first deployment that fails, so the post step has at most one run to finish. */
async function runDeployments(options, access, runtime) {
    const { env } = runtime;
    const { editsOnlyFiles, isDestroy } = (0,table/* findCommand */.Z)(options.command) ?? {};
    let deployments;
    try {
        deployments = (0,resolve_deployments/* resolveDeployments */.R)(options, {
            env,
            inActions: true,
            isReadOnly: isReadOnlyRun(options) || Boolean(editsOnlyFiles),
        });
    }
    catch (error) {
        const unresolved = { name: options.deployment, settings: {}, options, env };
        return [toDeploymentRun(unresolved, toFailedExecution(error), access)];
    }
    if (isDestroy)
        deployments.reverse();
    const runs = [];
    for (const deployment of deployments) {
        const failed = isReadOnlyRun(options) ? undefined : runs.find(({ report }) => (0,base_result/* hasFailed */.W)(report.result));
        const emit = deployments.length > 1 ? (0,execute_deployments/* qualifyEvents */.$5)(runtime.emit, deployment.name ?? '') : runtime.emit;
        const completedNames = runs.map(({ report }) => report.name);
        const execution = failed
            ? { commandResult: { components: [] }, notRunReason: `${failed.report.name} failed` }
            : await executeDeployment(deployment, access, { ...runtime, emit }, completedNames).catch(toFailedExecution);
        runs.push(toDeploymentRun(deployment, execution, access));
    }
    return runs;
}

// EXTERNAL MODULE: ./.lab/compiled/src/commands/options/parse.js
var parse = __webpack_require__(95633);
// EXTERNAL MODULE: ./.lab/compiled/src/commands/options/table.js
var options_table = __webpack_require__(15030);
;// CONCATENATED MODULE: ./.lab/compiled/src/action/inputs.js






const INPUT_NAMES = options_table/* inputEntries */.pk.map(([name]) => name);
function readOptions(env) {
    const inputs = Object.fromEntries(INPUT_NAMES.map((name) => [name, (0,core.getInput)(name)]));
    inputs['addresses-only'] ||= String(!readContext(env).isPrivate);
    return (0,parse/* parseOptions */.A)(inputs);
}
/** The runner only warns of an input that it does not know, and a misspelt `dry-run` would apply. */
function assertKnownInputs(env) {
    const givenNames = Object.keys(env)
        .filter((name) => name.startsWith('INPUT_'))
        .map((name) => name.slice('INPUT_'.length).toLowerCase());
    // A workflow may set INPUT_ variables of its own, so only a name like one of ours counts.
    for (const name of givenNames.filter((each) => !INPUT_NAMES.includes(each))) {
        const suggestion = (0,base_text/* findClosestMatch */.YI)(name, INPUT_NAMES) ??
            INPUT_NAMES.find((each) => name.length > 2 && each.includes(name.replaceAll('_', '-')));
        if (suggestion)
            throw new errors/* UserError */.yo(`Unknown input "${name}". Did you mean "${suggestion}"?`);
    }
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/issues.js



/** The open issues with the key of `marker` and that this token created, oldest first. */
async function listOpenIssues(client, access, marker) {
    const { owner, repo } = access.context;
    const query = { owner, repo, creator: await getTokenLogin(client), direction: 'asc', per_page: 100 };
    const issues = await client.paginate(client.rest.issues.listForRepo, { ...query, state: 'open' });
    return issues.filter(({ body, pull_request }) => !pull_request && hasSameKey(parseMarker(body ?? ''), marker));
}
/** Creates or updates the open issue for `marker.key`. `text` must be `MARKER_LENGTH` shorter than GitHub's limit. */
async function upsertIssue(access, marker, title, text) {
    const client = await (0,github_client/* createClient */.UU)(access);
    const { issues } = client.rest;
    const { owner, repo } = access.context;
    const content = { owner, repo, body: `${formatMarker(marker)}\n${text}` };
    const [open, ...duplicates] = await listOpenIssues(client, access, marker);
    const { data } = await (open
        ? issues.update({ ...content, title, issue_number: open.number })
        : issues.create({ ...content, title }));
    // A retry after a lost response creates a duplicate.
    for (const { number } of duplicates) {
        await issues.update({ owner, repo, issue_number: number, state: 'closed', state_reason: 'not_planned' });
    }
    return { result: open ? 'updated' : 'opened', number: data.number, url: data.html_url };
}
/** Posts `comment` on the open issues for `marker`, closes them, and returns their URLs. */
async function closeIssues(access, marker, comment) {
    const client = await (0,github_client/* createClient */.UU)(access);
    const open = await listOpenIssues(client, access, marker);
    for (const { number } of open) {
        const issue = { owner: access.context.owner, repo: access.context.repo, issue_number: number };
        await client.rest.issues.createComment({ ...issue, body: comment });
        await client.rest.issues.update({ ...issue, state: 'closed', state_reason: 'completed' });
    }
    return open.map(({ html_url }) => html_url);
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/issue.js
// One issue for each command and deployment, which is open for as long as there is drift, a failure or undone work.








const MAX_TITLE_LENGTH = 256;
/** The start of the issue's title, or undefined if the result needs no issue. */
function describeProblem(commandResult, options) {
    const { command, approval, itinerary } = options;
    const { drifted, outputs = {} } = commandResult;
    if (drifted)
        return 'Drift';
    if ((0,base_result/* hasFailed */.W)(commandResult))
        return `${command} failed`;
    // GitHub notifies an environment's reviewers, but nobody of a run that has stopped for a second dispatch.
    const awaitsDispatch = (0,base_approval/* needsSecondRun */.XY)(approval) && options['dry-run'] && !itinerary;
    if (awaitsDispatch && outputs['has-steps'] === 'true')
        return `${command} needs approval`;
    return outputs['has-skipped-groups'] ? `${command} skipped node groups` : undefined;
}
function buildTitle(problem, { deployment, selection, varFiles = [] }) {
    const qualifiers = [...(selection === 'all' ? [] : [selection]), ...varFiles];
    const subject = qualifiers.length > 0 ? `${deployment} (${qualifiers.join(', ')})` : deployment;
    return (0,plain_text/* truncateMiddle */.kU)((0,plain_text/* toSingleLine */.OX)(`${problem} in ${subject}`), MAX_TITLE_LENGTH);
}
/**
 * Returns false if the GitHub request failed. The job must then fail, or a scheduled run's problem would go unnoticed.
 */
async function syncIssue(commandResult, options, settings, access) {
    const { print } = createLog();
    const marker = buildCommentMarker(settings, access.context, `issue ${settings.command}`);
    // If a dry run found changes, or a health gate to repeat, the issue stays open until the real run has succeeded.
    const hasSteps = commandResult.outputs?.['has-steps'] === 'true';
    const isPending = commandResult.components.some(({ status }) => status === 'changes' || (hasSteps && status === 'unchanged'));
    const problem = describeProblem(commandResult, options);
    try {
        if (problem) {
            const report = { name: settings.deployment, needs: [], result: commandResult };
            const text = renderReports([report], settings, access.context, 'job summary', COMMENT_BUDGET);
            const { result, number, url } = await upsertIssue(access, marker, buildTitle(problem, settings), text);
            core.setOutput('issue', number);
            print(`Issue ${result}: ${url}`);
        }
        else if (!isPending) {
            const comment = `[This run](${access.context.runUrl}) found nothing wrong.`;
            for (const url of await closeIssues(access, marker, comment))
                print(`Issue closed: ${url}`);
        }
        return true;
    }
    catch (error) {
        core.error(`Cannot keep the issue up to date: ${(0,github_client/* describeRequestError */.tM)(error, 'issues: write')}`);
        return false;
    }
}

// EXTERNAL MODULE: ./.lab/compiled/src/github/cache.js
var cache = __webpack_require__(90300);
;// CONCATENATED MODULE: ./.lab/compiled/src/github/commits.js


/** GitHub truncates a comparison's list of files at this length. */
const MAX_COMPARED_FILES = 300;
/** Uses the API, because a job's checkout has no history. */
async function compareCommits(access, base, head) {
    if (base === head)
        return { status: 'identical', files: [] };
    const { owner, repo } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    try {
        // `per_page` limits the commits. The first page has the files of all of them.
        const request = { owner, repo, basehead: `${base}...${head}`, per_page: 1 };
        const { status, files } = (await client.rest.repos.compareCommitsWithBasehead(request)).data;
        // For any other status, the files are compared with the merge base.
        if (status !== 'ahead' || !files || files.length >= MAX_COMPARED_FILES)
            return { status };
        return {
            status,
            files: files.flatMap(({ filename, previous_filename: name }) => (name ? [name, filename] : filename)),
        };
    }
    catch (error) {
        if ((0,github_client/* getHttpStatus */.jx)(error) === 404)
            return { status: 'unknown' };
        throw new errors/* UserError */.yo(`Cannot compare commit ${head.slice(0, 7)} with ${base.slice(0, 7)}: ${(0,github_client/* describeRequestError */.tM)(error, 'contents: read')}`);
    }
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/id-token.js

/** A new OIDC token for this job. */
async function requestIdToken(audience) {
    if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) {
        throw new errors/* UserError */.yo('role-to-assume needs the permission "id-token: write". Add it to the job. Runs from forks never have it.');
    }
    const { getIDToken } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 33838));
    return getIDToken(audience).catch((error) => {
        throw new errors/* UserError */.yo(`GitHub gave no OIDC token: ${(0,errors/* getErrorMessage */.u1)(error).replace(/\s+/g, ' ')}.`);
    });
}

;// CONCATENATED MODULE: ./.lab/compiled/src/github/proposals.js




/** A retry after a lost response fails because the first request succeeded. */
function ignoreAlreadyExists(error) {
    if ((0,github_client/* getHttpStatus */.jx)(error) !== 422 || !/already exists/.test((0,errors/* getErrorMessage */.u1)(error)))
        throw error;
}
/** A branch that exists is not changed: someone may have added commits. */
async function ensureBranch({ rest: { git, repos } }, context, branch, proposal) {
    const { owner, repo, ref, workspace } = context;
    const repository = { owner, repo };
    const existing = await git.getRef({ ...repository, ref: `heads/${branch}` }).catch((error) => {
        if ((0,github_client/* getHttpStatus */.jx)(error) !== 404)
            throw error;
    });
    if (existing)
        return;
    // GitHub may refuse a branch on an older commit, if a workflow file has changed since.
    const { sha } = (await git.getRef({ ...repository, ref: ref.replace(/^refs\//, '') })).data.object;
    const buildEntry = async (file) => {
        const path = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(workspace), (0,external_node_fs_.realpathSync)(file));
        const { data } = await repos.getContent({ ...repository, path, ref: sha });
        if (!('encoding' in data) || data.encoding !== 'base64')
            throw new Error(`${path} is not a file of at most 1 MB in ${ref}.`);
        const content = proposal.editContent(file, Buffer.from(data.content, 'base64')).toString();
        const mode = (0,external_node_fs_.statSync)(file).mode & 0o100 ? '100755' : '100644';
        return { path, mode, type: 'blob', content };
    };
    const tree = await Promise.all(proposal.files.map(buildEntry));
    const { data: base } = await git.getCommit({ ...repository, commit_sha: sha });
    const { data: newTree } = await git.createTree({ ...repository, base_tree: base.tree.sha, tree });
    const message = `${proposal.title}\n\n${proposal.body}`;
    const { data: commit } = await git.createCommit({ ...repository, message, tree: newTree.sha, parents: [sha] });
    await git.createRef({ ...repository, ref: `refs/heads/${branch}`, sha: commit.sha }).catch(ignoreAlreadyExists);
}
/** Commits the files on the tip of this run's branch, through the API, and returns the pull request's URL. */
async function openPullRequest(access, proposal) {
    const { owner, repo, ref, serverUrl, runUrl } = access.context;
    const client = await (0,github_client/* createClient */.UU)(access);
    const branch = `terrace/${proposal.topic.replace(/\W+/g, '-').replace(/^-/, '')}`;
    await ensureBranch(client, access.context, branch, proposal).catch((error) => {
        throw new errors/* UserError */.yo(`Cannot create the branch ${branch}: ${(0,github_client/* describeRequestError */.tM)(error, 'contents: write')}`);
    });
    const { pulls } = client.rest;
    const compareUrl = `${serverUrl}/${owner}/${repo}/compare/${branch}?expand=1`;
    const pull = { owner, repo, base: ref.replace(/^refs\/heads\//, ''), head: `${owner}:${branch}` };
    try {
        const findOpenPull = async () => (await pulls.list({ ...pull, state: 'open' })).data[0];
        const body = `${proposal.body}\n\nFrom [this run](${runUrl}).`;
        const createPull = () => pulls.create({ ...pull, title: proposal.title, body }).then(({ data }) => data, ignoreAlreadyExists);
        const openPull = (await findOpenPull()) ?? (await createPull()) ?? (await findOpenPull());
        return openPull?.html_url ?? compareUrl;
    }
    catch (error) {
        const cause = /not permitted to create/.test((0,errors/* getErrorMessage */.u1)(error))
            ? 'the settings of this repository do not let Actions create pull requests.'
            : (0,github_client/* describeRequestError */.tM)(error, 'pull-requests: write');
        throw new errors/* UserError */.yo(`Cannot open the pull request: ${cause} Open it at ${compareUrl}`);
    }
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/job.js









/** Creates the GitHub operations that commands can use. */
function createJob(access) {
    const { owner, repo, workspace, runId, runAttempt, sha, ref, defaultBranch, pullRequest } = access.context;
    const commit = pullRequest?.headSha ?? sha;
    const unsavedProviders = [];
    let changedFiles;
    let lookup;
    const findMergedPull = async () => (pullRequest ? undefined : (lookup ??= findMergedPullRequest(access, sha)));
    const job = {
        repository: `${owner}/${repo}`,
        serverUrl: access.context.serverUrl,
        workspace,
        runId,
        commit,
        ref,
        isDefaultBranch: ref === `refs/heads/${defaultBranch}`,
        isPullRequest: pullRequest !== undefined,
        baseCommit: access.context.baseSha,
        isRerun: runAttempt > 1,
        compareWithCommit: (0,memoize/* memoize */.B)((base) => compareCommits(access, base, commit)),
        saveRunDirectory: (directory) => core.saveState(RUN_STATE, directory),
        listChangedFiles: () => (changedFiles ??= listChangedFiles(access)),
        providerCache: {
            restore: cache/* restoreCache */.P,
            saveLater(unsaved) {
                unsavedProviders.push(unsaved);
                core.saveState(PROVIDERS_STATE, unsavedProviders);
            },
        },
        requestIdToken: requestIdToken,
        uploadArtifact: uploadFile,
        replaceArtifact: replaceFile,
        downloadArtifacts: (name, scope) => downloadArtifacts(name, scope, access),
        openPullRequest: (proposal) => openPullRequest(access, proposal),
        getQueuedPull: access.context.mergeGroup && (() => getQueuedPull(access)),
        async *listReviewSources(prefix, reviewedRun, pullHeadSha) {
            const getPullSource = (headSha) => ({
                commit: headSha,
                artifacts: downloadArtifacts(prefix, { headSha }, access),
            });
            if (pullHeadSha) {
                yield getPullSource(pullHeadSha);
                return;
            }
            // This run's records have the highest priority even with `reviewedRun`: a dry run may have saved a newer one.
            yield { isThisRun: true, artifacts: downloadArtifacts(prefix, 'this-run', access) };
            if (reviewedRun) {
                if (reviewedRun !== runId)
                    yield { artifacts: downloadArtifacts(prefix, { runId: reviewedRun }, access) };
                return;
            }
            const pull = await findMergedPull();
            if (!pull || !(await isOnlyPullInPush(access, pull.number)))
                return;
            yield getPullSource(pull.headSha);
        },
    };
    return { job, findMergedPull };
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/outputs.js





/** Outputs end up in arguments and variables, and Linux refuses to start a program with one over 128 KiB. */
const MAX_OUTPUT_BYTES = 16 * 1024;
/** A boolean output is true if any deployment's is, and false if every one's is. Any other becomes JSON by deployment. */
function mergeOutputs(results) {
    const outputNames = new Set(results.flatMap(({ result }) => Object.keys(result.outputs ?? {})));
    return Object.fromEntries([...outputNames].map((outputName) => {
        const entries = results.map(({ name, result }) => [name, result.outputs?.[outputName]]);
        const values = entries.map(([, value]) => value);
        if (values.includes('true'))
            return [outputName, 'true'];
        if (values.includes('false'))
            return [outputName, values.includes(undefined) ? '' : 'false'];
        return [outputName, JSON.stringify(Object.fromEntries(entries))];
    }));
}
function setOutputs({ components, outputs = {} }) {
    const summary = components.map(({ name, status, plan }) => [name, { status, ...(plan && (0,counts/* countChanges */.xS)([plan])) }]);
    core.setOutput('changes', components.some(counts/* hasChanges */.ik));
    core.setOutput('summary', Object.fromEntries(summary));
    for (const [name, value] of Object.entries(outputs))
        core.setOutput(name, value);
}
/** A short result without secrets becomes the output `result`. Any other goes to a file that only this job can read. */
async function setResult({ text, secret }, log) {
    log.print((secret ? secret.displayText : text).replace(/\n$/, ''));
    if (!secret && Buffer.byteLength(text) <= MAX_OUTPUT_BYTES)
        return core.setOutput('result', text.replace(/\n$/, ''));
    const file = (0,external_node_path_.join)(await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'terrace-')), 'result');
    await (0,external_node_fs_promises_.writeFile)(file, text, { mode: 0o600 });
    core.setOutput('result-file', file);
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/job-report.js










const MAX_SUMMARY_BYTES = 1024 * 1024;
async function writeSummary(reports, settings, context) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file)
        return;
    await (0,external_node_fs_promises_.appendFile)(file, renderReports(reports, settings, context, 'job log', { limit: MAX_SUMMARY_BYTES, unit: 'bytes' }));
}
/** Writes redacted results to the job's log, summary, annotations and outputs. It needs no network. */
async function writeJobReport(reports, settings, context) {
    const commandResult = reports.length > 1
        ? {
            ...(0,merge_results/* mergeResults */.n)(reports),
            outputs: mergeOutputs(reports),
            mainOutput: (0,execute_deployments/* mergeMainOutputs */.QJ)(reports, settings.printsJson),
        }
        : reports[0].result;
    const log = createLog();
    // An annotation shows in the log too, so diagnostics are left to `writeAnnotations`.
    const components = commandResult.components.map((component) => ({ ...component, diagnostics: [] }));
    const summaryText = (0,terminal/* renderTerminal */.b)({ ...commandResult, components, diagnostics: [] }, { color: true });
    if (summaryText)
        log.printColored(`\n${summaryText}\n`);
    await writeSummary(reports, settings, context).catch((error) => core.warning(`Cannot write the job summary: ${(0,errors/* getErrorMessage */.u1)(error)}`));
    writeAnnotations(commandResult, { workspace: context.workspace, addressesOnly: settings.addressesOnly }, log);
    setOutputs(commandResult);
    if (commandResult.mainOutput)
        await setResult(commandResult.mainOutput, log);
}

// EXTERNAL MODULE: ./.lab/compiled/src/commands/environment.js + 1 modules
var environment = __webpack_require__(98208);
;// CONCATENATED MODULE: ./.lab/compiled/src/action/matrix.js
// The outputs from which the reusable workflows start a job for each deployment.








/** The number of stage jobs in apply.yml. A workflow cannot create jobs that depend on each other at run time. */
const MAX_STAGE_COUNT = 5;
/** It contains no role or region: GitHub drops a job output that contains the value of any secret. */
function buildMatrixEntry({ name = '', settings }) {
    const { environment = '', approval = '', needs = [] } = settings;
    return { name, environment, approval, 'has-needs': needs.length > 0, settings: Object.keys(settings) };
}
/** Puts each deployment in the stage after the last of its needs. `deployments` must list the needs first. */
function groupIntoStages(deployments) {
    const stageByName = new Map();
    const stages = [];
    for (const deployment of deployments) {
        const needs = deployment.settings.needs ?? [];
        const index = Math.max(-1, ...needs.map((need) => stageByName.get(need) ?? -1)) + 1;
        stageByName.set(deployment.name, index);
        (stages[index] ??= []).push(deployment);
    }
    return stages;
}
/** Returns `name` and the deployments that need it, directly or not. `deployments` must list the needs first. */
function listWithDependents(deployments, name) {
    const names = [name];
    for (const deployment of deployments)
        if (deployment.name && deployment.settings.needs?.some((need) => names.includes(need)))
            names.push(deployment.name);
    return names;
}
function setMatrixOutputs(options, env) {
    const isApply = (0,table/* findCommand */.Z)(options.command)?.commentKind === 'apply';
    // An apply promotes through every deployment, unless its argument is the ID of one deployment's plan.
    const approved = isApply ? (0,plan_id/* parsePlanReference */.gf)(options.argument) : undefined;
    const coversAll = isReadOnlyRun(options) || (isApply && (!options.argument || approved !== undefined));
    const selected = (0,resolve_deployments/* resolveDeployments */.R)(options, { env, isReadOnly: coversAll });
    const declared = selected[0]?.name ? (0,declared_deployments/* findDeclaredDeployments */.y)((0,environment/* getRequestedDirectory */.e0)(options, env) ?? '.') : [];
    if (approved && !selected.some(({ name }) => name === approved.deployment))
        throw new errors/* UserError */.yo(`argument names the deployment "${approved.deployment}", which this run does not cover.`);
    const promotedNames = approved && listWithDependents(declared, approved.deployment);
    const selectedNames = selected.map(({ name }) => name).filter((name = '') => promotedNames?.includes(name) ?? true);
    // The plan ID approves one deployment. Those that need it continue as they do after a merge.
    const buildEntry = (deployment) => ({
        ...buildMatrixEntry(deployment),
        ...(approved &&
            (deployment.name === approved.deployment ? { 'plan-id': approved.planId } : { 'is-promoted': true })),
    });
    // Stages come from all declared deployments, so that an order through one that is not selected is kept.
    const stages = (isApply && declared.length > 0 ? groupIntoStages(declared) : [selected])
        .map((stage) => stage.filter(({ name }) => selectedNames.includes(name)).map(buildEntry))
        .filter((stage) => stage.length > 0);
    if (stages.length > MAX_STAGE_COUNT) {
        throw new errors/* UserError */.yo(`The "needs" in terrace.yml form a chain of ${stages.length} deployments, and apply.yml runs at most ${MAX_STAGE_COUNT}. Call it twice, each time with some of them as deployment.`);
    }
    core.setOutput('stages', stages);
    core.setOutput('stage-count', stages.length);
    // Applies of one commit in separate runs report to the same comment.
    core.setOutput('deployments', (isApply ? declared.map(({ name }) => name) : selectedNames).join(','));
}

;// CONCATENATED MODULE: ./.lab/compiled/src/action/main.js
























const { env } = process;
/** Returns whether the step succeeded. */
async function runMainStep(options) {
    const context = readContext(env);
    const access = { context, token: options['github-token'] ?? '' };
    if (options['comment-command'])
        return runCommentCommand(access);
    const { job, findMergedPull } = createJob(access);
    const emit = createLog().write;
    const runs = await runDeployments(options, access, { emit, signal: (0,cancel/* cancelOnSignals */.d)(emit), env, job });
    core.saveState(ENDED_STATE, 'true');
    let isSuccessful = !runs.some(({ report }) => (0,base_result/* hasFailed */.W)(report.result));
    if (options['check-needs'] && isSuccessful)
        return true;
    // The job report needs no network, so it is written first, in case the job is killed.
    const [first, ...rest] = runs;
    await writeJobReport([first.report, ...rest.map(({ report }) => report)], first.reportSettings, context);
    await postComment(runs, options, access, findMergedPull);
    for (const { report, commentResult, reportSettings } of options.issue ? runs : []) {
        // A deployment that did not start says nothing about its issue.
        if (report.notRunReason && !(0,base_result/* hasFailed */.W)(commentResult))
            continue;
        if (!(await syncIssue(commentResult, options, reportSettings, access)))
            isSuccessful = false;
    }
    await markStalePlans(runs, options, access);
    return isSuccessful;
}
/** Recovery by a later run removes only the run's directory. If its parent is missing too, another step deleted it. */
function assertRunDirectoryNotDeleted(directory) {
    if (!directory || core.getState(ENDED_STATE) || (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(directory)))
        return;
    if (isReadOnlyRun(readOptions(env)))
        return;
    throw new errors/* UserError */.yo("Terrace was interrupted, and a later step removed the deployment's .terrace directory, so state may be unsaved and locked. Compare the state with what exists before any apply, and keep that directory until the job ends.");
}
/** Returns the exit code. A run that ended normally, with its state saved, has removed its directory. */
async function finishInterruptedRun() {
    const runDirectory = core.getState(RUN_STATE);
    assertRunDirectoryNotDeleted(runDirectory);
    const unfinishedRun = runDirectory ? state_run/* JournaledRun */.g.read(runDirectory) : undefined;
    if (!unfinishedRun)
        return 0;
    const log = createLog();
    const givenOptions = { ...readOptions(env), deployment: core.getState(DEPLOYMENT_STATE) || undefined };
    // A directory that terrace.yml does not list runs as it was given.
    const [resolved] = givenOptions.deployment ? (0,resolve_deployments/* resolveDeployments */.R)(givenOptions, { env, inActions: true }) : [];
    const options = resolved?.options ?? givenOptions;
    const context = readContext(env);
    const { job } = createJob({ context, token: options['github-token'] ?? '' });
    const commandResult = await runPostStep(unfinishedRun, options, {
        emit: log.write,
        signal: (0,cancel/* cancelOnSignals */.d)(log.write),
        env: resolved?.env ?? env,
        job,
    });
    writeAnnotations(commandResult, { workspace: context.workspace, addressesOnly: options['addresses-only'] }, log);
    return (0,base_result/* hasFailed */.W)(commandResult) ? 1 : 0;
}
/** Runs the main step or the post step, depending on the saved state. Returns the exit code. */
async function main() {
    try {
        if (core.getState(POST_STATE)) {
            const exitCode = await finishInterruptedRun();
            for (const unsavedProviders of JSON.parse(core.getState(PROVIDERS_STATE) || '[]'))
                await (0,provider_cache/* saveProviders */.s)(unsavedProviders, createLog().write);
            return exitCode;
        }
        core.saveState(POST_STATE, 'true');
        assertKnownInputs(env);
        const options = readOptions(env);
        if (!options.matrix)
            return (await runMainStep(options)) ? 0 : 1;
        setMatrixOutputs(options, env);
        return 0;
    }
    catch (error) {
        const { summary, detail } = (0,errors/* toDiagnostic */.Fd)(error);
        core.error(detail ?? summary);
        return 1;
    }
}


/***/ })

};
