// Terraform runs with color on, because it then draws a frame around each diagnostic and prefixes every line inside it.
// Without color, a check's message or a provisioner's output that contains "Error: " is indistinguishable from a
// diagnostic.
import { resolve } from 'node:path';
import { toDiagnostic } from '../base/errors.ts';
import type { Diagnostic } from '../base/result.ts';

const ESCAPE = '\x1b';
const COLOR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]*m`, 'g');
const FRAME_START = new RegExp(`^(?:${ESCAPE}\\[\\d+m)+╷(?:${ESCAPE}\\[0m)+$`);
const HEADING = /^(Error|Warning): (.*)/;

/** Terrace passes this flag, so the user cannot act on the warning. */
const STATE_FLAG_WARNING = 'Warning: Deprecated flag: -state';

const stripColor = (text: string) => text.replace(COLOR_CODE, '');

/**
 * Returns a function that takes one line at a time. It returns the line without color, or a frame's content at its
 * end.
 */
function createFrameReader(): (line: string) => string | { frame: string } | undefined {
  let frameLines: string[] | undefined;
  return (line) => {
    const text = stripColor(line);
    if (!frameLines) {
      if (!FRAME_START.test(line)) return text;
      frameLines = [];
    } else if (text.startsWith('│')) {
      frameLines.push(text.slice(2));
    } else {
      const frame = frameLines.join('\n').trim();
      frameLines = undefined;
      return frame.startsWith(STATE_FLAG_WARNING) ? undefined : { frame };
    }
    return undefined;
  };
}

/** Returns a function that converts streamed lines to what `-no-color` would have printed. */
export function createLineConverter(): (lines: string[]) => string[] {
  const readLine = createFrameReader();
  return (lines) =>
    lines.flatMap((line) => readLine(line) ?? []).map((part) => (typeof part === 'string' ? part : `\n${part.frame}`));
}

function parseDiagnostic(text: string, directory: string): Diagnostic {
  const [heading = '', severity, summary = ''] = HEADING.exec(text) ?? [];
  const detail = text.slice(heading.length).replace(/^\n+/, '').trimEnd();
  const [, file, line] = /^(?: {2}with .*\n)? {2}on (.+?) line (\d+)/.exec(detail) ?? [];
  const sourceLocation = file && !file.startsWith('<') ? { file: resolve(directory, file), line: Number(line) } : {};
  return {
    severity: severity === 'Warning' ? 'warning' : 'error',
    summary,
    detail: detail || undefined,
    isExternal: true,
    ...sourceLocation,
  };
}

export interface ParsedOutput {
  /** The text outside the diagnostics, without color. */
  text: string;
  diagnostics: Diagnostic[];
}

/** File names in the diagnostics are relative to `directory`. */
export function parseOutput(output: string, directory: string): ParsedOutput {
  const readLine = createFrameReader();
  const lines: string[] = [];
  const diagnostics: Diagnostic[] = [];
  // The appended newline closes a frame that was truncated when the process was killed.
  for (const line of `${output}\n`.split('\n')) {
    const part = readLine(line);
    if (typeof part === 'string') lines.push(part);
    else if (part) diagnostics.push(parseDiagnostic(part.frame, directory));
  }
  return { text: lines.join('\n'), diagnostics };
}

export const isError = ({ severity }: Diagnostic) => severity === 'error';

/** An error without a frame, as `-no-color` and some older commands print it, extends to the end of the output. */
export function parseStderr(stderr: string, directory: string): ParsedOutput {
  const { text, diagnostics } = parseOutput(stderr, directory);
  const start = diagnostics.some(isError) ? -1 : text.search(/^Error: /m);
  if (start < 0) return { text, diagnostics };
  return { text: text.slice(0, start), diagnostics: [parseDiagnostic(text.slice(start), directory), ...diagnostics] };
}

/** Terraform prints the values of an expression below it, and a check's message is user-defined. */
export const quotesValues = ({ summary, detail = '' }: Diagnostic) =>
  detail.includes('├─') || summary.startsWith('Check block');

/**
 * Terraform suppresses the output of a provisioner that uses an ephemeral value, and then quotes the command and its output
 * in the error. No state or plan contains such a value, so the redactor cannot know it.
 */
export function omitEphemeralCommands(diagnostics: Diagnostic[], readStdout: () => string): Diagnostic[] {
  const isProvisionerError = ({ summary }: Diagnostic) => summary.endsWith('provisioner error');
  if (!diagnostics.some(isProvisionerError) || !/output suppressed due to [a-z, ]*ephemeral/.test(readStdout()))
    return diagnostics;
  return diagnostics.map((diagnostic) => {
    if (!isProvisionerError(diagnostic)) return diagnostic;
    const sourceExcerpt = /^ {2}(?:with|on) .*(?:\n.+)*/.exec(diagnostic.detail ?? '')?.[0];
    const notice = 'The command and its output are omitted, because a provisioner uses an ephemeral value.';
    return { ...diagnostic, detail: sourceExcerpt ? `${sourceExcerpt}\n\n${notice}` : notice };
  });
}

export class TerraformError extends Error {
  readonly diagnostics: Diagnostic[];
  readonly interrupted: boolean;
  /** A signal or a panic ended the process, so its state may lack values that it has printed. */
  readonly hasCrashed: boolean;

  constructor(diagnostics: Diagnostic[], interrupted: boolean, hasCrashed = false) {
    super(diagnostics.map(({ summary }) => summary).join('; '));
    this.diagnostics = diagnostics;
    this.interrupted = interrupted;
    this.hasCrashed = hasCrashed;
  }
}

export function toDiagnostics(error: unknown): Diagnostic[] {
  return error instanceof TerraformError ? error.diagnostics : [toDiagnostic(error)];
}

const getFirstError = (error: unknown) =>
  error instanceof TerraformError ? error.diagnostics.find(isError) : undefined;

/**
 * The S3 lock was released before Terraform could read its holder. Terraform then fails before any work, despite its
 * timeout.
 */
export function isLockRace(error: unknown): boolean {
  const { summary = '', detail = '' } = getFirstError(error) ?? {};
  return summary.includes('acquiring the state lock') && /PutObject[^]*GetObject[^]*NoSuchKey/.test(detail);
}

/**
 * Whether the installed providers do not match the lock file. The message varies with the command and the provider
 * count.
 */
export function rejectsProviders(error: unknown): boolean {
  const summaryPattern =
    /^Required plugins are not installed|^missing or corrupted provider|^\S+: the cached package for /;
  return summaryPattern.test(getFirstError(error)?.summary ?? '');
}

const MISSING_INIT =
  /^(Inconsistent dependency lock file|Missing required provider$|Module not installed|Module (source|version requirements) ha(s|ve) changed|Backend initialization required|(HCP Terraform|Cloud backend).* initialization required)/;

/** Terraform reports these while it loads the configuration, before any work. */
export function requiresInit(error: unknown): boolean {
  return MISSING_INIT.test(getFirstError(error)?.summary ?? '');
}

/** Sets `component` on the diagnostics of an error that may abort the whole command. */
export function setErrorComponent(error: unknown, component: string): unknown {
  if (!(error instanceof TerraformError)) return error;
  return new TerraformError(
    error.diagnostics.map((diagnostic) => ({ ...diagnostic, component })),
    error.interrupted,
  );
}
