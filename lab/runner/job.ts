import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { defaultRepository, type GitHub } from '../github/index.ts';
import { createRuntimeToken } from '../github/results.ts';
import { tokens } from '../github/state.ts';
import { CLOSED_PORT } from '../loopback.js';
import { root } from '../paths.ts';
import { pushEvent, type WorkflowEvent } from './events.ts';

export interface Job {
  workspace: string;
  inputs?: Record<string, string | number | boolean>;
  /** Default: a push to main. */
  event?: WorkflowEvent;
  /**
   * The run, and the event's pull request if new, are registered with this fake. If undefined, GitHub is
   * unreachable.
   */
  github?: GitHub;
  /** `github.token`. */
  token?: string;
  env?: NodeJS.ProcessEnv;
  /** Default: a new ID, higher than all previous defaults. */
  runId?: number;
  attempt?: number;
  /** RUNNER_TEMP. Default: a new directory that is removed when the job ends. */
  temp?: string;
  /** A script to run instead of Terrace's entry point. */
  entry?: string;
  /** Called with each line of the main step's output. */
  onLine?: (line: string) => void;
}

let lastRunId = 5000;

function buildInputVariables({ inputs, token = tokens.actions }: Job): Record<string, string> {
  const manifest = join(root, 'action.yml');
  const declaredInputs: Record<string, { default?: unknown }> = existsSync(manifest)
    ? parse(readFileSync(manifest, 'utf8')).inputs
    : {};
  const defaults = Object.entries(declaredInputs).map(([name, input]) => [
    name,
    String(input.default ?? '').replace('${{ github.token }}', token),
  ]);
  const values = Object.entries({ ...Object.fromEntries(defaults), ...inputs });
  return Object.fromEntries(
    values.map(([name, value]) => [`INPUT_${name.replaceAll(' ', '_').toUpperCase()}`, `${value}`]),
  );
}

/** Registers `job` with the fake GitHub and returns the variables that the runner adds to each step's environment. */
export function startJob(job: Job, tempDirectory: string): Record<string, string> {
  const { github, event = pushEvent(), runId = ++lastRunId, attempt = 1 } = job;
  const pull = event.payload.pull_request;
  if (github && !github.runs.some(({ id }) => id === runId)) {
    github.runs.push({ id: runId, head: pull?.head.sha ?? event.sha, event: event.name });
  }
  if (github && pull && !github.pulls.some(({ number }) => number === pull.number)) {
    github.pulls.push({ number: pull.number, head: pull.head.sha, base: pull.base.sha, files: [] });
  }
  const eventPath = join(tempDirectory, 'event.json');
  writeFileSync(
    eventPath,
    JSON.stringify({ ...event.payload, repository: { private: true, ...(event.payload.repository as object) } }),
  );
  const url = github?.url ?? CLOSED_PORT;

  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION: 'terrace',
    GITHUB_ACTOR: 'lab-user',
    GITHUB_WORKFLOW: 'Terraform',
    GITHUB_JOB: 'terrace',
    GITHUB_REPOSITORY: github?.repository ?? defaultRepository,
    // Used only in links. @actions/artifact throws for a host that it classifies as GitHub Enterprise Server.
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_API_URL: url,
    GITHUB_GRAPHQL_URL: `${url}/graphql`,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: eventPath,
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_RUN_ID: String(runId),
    GITHUB_RUN_ATTEMPT: String(attempt),
    GITHUB_WORKSPACE: job.workspace,
    ACTIONS_RESULTS_URL: `${url}/`,
    ...(github && { ACTIONS_CACHE_SERVICE_V2: 'true' }),
    ACTIONS_RUNTIME_TOKEN: createRuntimeToken(runId, attempt),
    RUNNER_OS: process.platform === 'darwin' ? 'macOS' : 'Linux',
    RUNNER_TEMP: tempDirectory,
    RUNNER_TOOL_CACHE: join(tempDirectory, 'tool-cache'),
    ...buildInputVariables(job),
  };
}
