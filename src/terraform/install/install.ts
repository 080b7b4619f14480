import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { UserError } from '../../base/errors.ts';
import type { Emit } from '../../base/events.ts';
import { writeFileAtomically } from '../../base/files.ts';
import { memoize } from '../../base/memoize.ts';
import { formatList } from '../../base/text.ts';
import type { ToolName } from '../../deployment/module.ts';
import { getHostPlatform } from '../tool.ts';
import { sortNewestFirst } from './constraint.ts';
import { type Publisher, getPublisher } from './publishers.ts';
import { type Requirement, findUnmetRequirements } from './requirements.ts';

export interface InstallRequest {
  tool: ToolName;
  needed: Requirement[];
  /** Satisfied too if possible, so that all of a deployment's components get the same version. */
  preferred: Requirement[];
  /** Requires the newest release that satisfies `needed`, regardless of the installed versions. */
  latest: boolean;
}

interface InstallerDependencies {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  emit: Emit;
}

interface ToolCache {
  publisher: Publisher;
  getPath: (version: string) => string;
  /** The versions that earlier runs installed. */
  versions: string[];
}

export function selectVersion(versions: string[], { needed, preferred }: InstallRequest): string | undefined {
  const exactVersion = needed.find((requirement) => requirement.exact)?.exact;
  const candidates = exactVersion ? versions.filter((version) => version === exactVersion) : sortNewestFirst(versions);
  const satisfyingVersions = candidates.filter((version) => findUnmetRequirements(needed, version).length === 0);
  return (
    satisfyingVersions.find((version) => preferred.every(({ allows }) => allows(version))) ?? satisfyingVersions[0]
  );
}

function createNoMatchError(versions: string[], { tool, needed }: InstallRequest): UserError {
  // Listing only the requirements that exclude a version keeps the message short.
  const restrictive = needed.filter((requirement) => requirement.exact || !versions.every(requirement.allows));
  const names = formatList([
    ...new Set((restrictive.length > 0 ? restrictive : needed).map(({ displayText }) => displayText)),
  ]);
  const mayBeTruncatedByYaml = needed.some(({ constraint }) => constraint === '1.1');
  return new UserError(
    `No ${tool} release satisfies ${names}. ${mayBeTruncatedByYaml ? 'In YAML, put 1.10 in quotes.' : 'Change the version constraints.'}`,
  );
}

/** Most runs install nothing, and need not load OpenPGP. */
const loadDownloader = () => import('./download.ts');

/** Returns a function that resolves a request to the path of a verified binary, either cached or newly downloaded. */
export function createInstaller(
  tool: ToolName,
  { env, signal, emit }: InstallerDependencies,
): (request: InstallRequest) => Promise<string> {
  const platform = getHostPlatform();
  const executableName = platform.startsWith('windows') ? `${tool}.exe` : tool;
  const openCache = memoize<void, ToolCache>(() => {
    const publisher = getPublisher(tool, env);
    // Keyed by fingerprint, so a binary signed by a mirror's key is never treated as signed by the publisher.
    const root = env.RUNNER_TOOL_CACHE || env.XDG_CACHE_HOME || join(homedir(), '.cache');
    const directory = join(root, 'terrace', 'tools', publisher.fingerprint, `${tool}_${platform}`);
    const getPath = (version: string) => join(directory, version, executableName);
    // Listed once, so that the version for one component does not depend on what this run installs for another.
    const versions = (existsSync(directory) ? readdirSync(directory) : []).filter((candidate) =>
      existsSync(getPath(candidate)),
    );
    return { publisher, getPath, versions };
  });
  const listPublished = memoize<void, Promise<string[]>>(async () => {
    return sortNewestFirst(await (await loadDownloader()).listPublishedVersions(openCache().publisher, signal));
  });
  const installVersion = memoize(async (version: string) => {
    const { publisher, getPath } = openCache();
    emit({ kind: 'progress', message: `Installing ${tool} ${version}.` });
    const { downloadVerified } = await loadDownloader();
    const bytes = await downloadVerified({ tool, version, platform, executableName }, publisher, signal);
    mkdirSync(dirname(getPath(version)), { recursive: true });
    writeFileAtomically(getPath(version), bytes, 0o755);
    emit({ kind: 'progress', message: `Installed ${tool} ${version}, signed by ${publisher.fingerprint}.` });
  });

  return async (request) => {
    const { getPath, versions: installed } = openCache();
    const cachedVersion = request.latest ? undefined : selectVersion(installed, request);
    if (cachedVersion) return getPath(cachedVersion);
    const exactVersion = request.needed.find((requirement) => requirement.exact)?.exact;
    const versions = exactVersion ? [exactVersion] : await listPublished();
    const version = selectVersion(versions, request);
    if (!version) throw createNoMatchError(versions, request);
    if (!installed.includes(version)) await installVersion(version);
    return getPath(version);
  };
}
