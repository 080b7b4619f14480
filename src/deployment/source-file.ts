import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { getErrorMessage, UserError } from '../base/errors.ts';
import { readText, formatPath } from '../base/files.ts';
import { isObject } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import type { StringMode } from './hcl/json-schema.ts';
import { translateJsonSyntax } from './hcl/json-syntax.ts';
import { HclSyntaxError } from './hcl/scanner.ts';
import { normalizeHcl, type Hcl, parseHcl } from './hcl/syntax.ts';

/** A configuration or variables file in either syntax. An invalid one stops only the commands that depend on it. */
export interface SourceFile {
  path: string;
  text: string;
  /** Empty if the file could not be parsed: there is no partial result. */
  hcl: Hcl;
  json?: unknown;
  /** Why the file is unusable. Its message does not quote the file. */
  problem?: UserError;
}

// Keyed by content: a linked or copied file is parsed once, and a rewritten one is parsed again.
const parseCached = memoize(parseHcl);

const createFileError = (file: string, message: string) => new UserError(`${formatPath(file)} ${message}`, { file });
const getLineNumber = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

export function createProblem({ path, text }: { path: string; text: string }, offset: number, message: string) {
  const line = getLineNumber(text, offset);
  return new UserError(`${formatPath(path)} line ${line}: ${message}`, { file: path, line });
}

/** Terraform accepts any bytes in a comment, so `text` must exclude comments. */
function assertUtf8(path: string, text: string): void {
  if (text.includes('\uFFFD') && !isUtf8(readFileSync(path))) {
    throw createFileError(path, 'is not UTF-8. Save it as UTF-8.');
  }
}

function parseNative(path: string, text: string): Hcl {
  // After a comment, Terraform would skip the rest of such a file and run on the defaults.
  if (/\r[^\r\n]/.test(text)) {
    throw createFileError(
      path,
      'has lines that end in CR alone, which Terraform cannot read. Save it with LF or CRLF.',
    );
  }
  const hcl = parseCached(text);
  if (text.includes('\uFFFD')) assertUtf8(path, normalizeHcl(hcl));
  return hcl;
}

function parseJson(path: string, text: string): unknown {
  if (readFileSync(path, 'utf8') !== text) {
    throw createFileError(
      path,
      'starts with a byte order mark, which Terraform refuses in JSON. Save it as UTF-8 without one.',
    );
  }
  assertUtf8(path, text);
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8's message quotes the text around the error, which may be a secret.
    const position = /position (\d+)/.exec(getErrorMessage(error))?.[1];
    const location = position ? ` at line ${getLineNumber(text, Number(position))}` : '';
    throw createFileError(path, `is not valid JSON${location}. Correct it and run again.`);
  }
}

/** `translateJson` returns the native-syntax equivalent of a JSON file. */
function readSourceFile(path: string, translateJson: (text: string, json: unknown) => string): SourceFile {
  let text = '';
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      throw createFileError(path, 'is a directory or a broken symlink, not a file. Correct it and run again.');
    }
    text = readText(path);
    if (!path.endsWith('.json')) return { path, text, hcl: parseNative(path, text) };
    const json = parseJson(path, text);
    return { path, text, json, hcl: parseCached(translateJson(text, json)) };
  } catch (error) {
    const problem =
      error instanceof HclSyntaxError ? createProblem({ path, text }, error.offset, `${error.message}.`) : error;
    if (!(problem instanceof UserError)) throw problem;
    return { path, text, hcl: parseCached(''), problem };
  }
}

/** A `.tf` or `.tf.json` file. See `buildFileSchema` for `backendMode`. */
export function readConfigurationFile(path: string, backendMode: StringMode): SourceFile {
  return readSourceFile(path, (text) => translateJsonSyntax(text, backendMode));
}

/** A file of attributes: variables, backend settings or a lock file. */
export function readValuesFile(path: string): SourceFile {
  return readSourceFile(path, (_text, json) => {
    if (!isObject(json)) throw createFileError(path, 'must be one JSON object, with a member for each variable.');
    return '';
  });
}
