import { getErrorCode, UserError } from '../base/errors.ts';
import { runWithTimeout } from '../base/timeout.ts';
import { findRangesInHeredocs, findReplacedValues, REDACTED } from './diff.ts';
import { tokenEncodings } from './encodings.ts';
import { type Range, SecretMatcher } from './matcher.ts';

export { REDACTED };

/** The time that patterns may take beyond what the size of the texts allows for. */
const PATTERN_BUDGET_MS = 5000;
const ALLOWANCE_MS_PER_CALL = 20;
const ALLOWANCE_MS_PER_CHARACTER = 0.002;

/** A `redact` pattern could not be applied, so the text that it was applied to must not be printed. */
export class PatternError extends UserError {}

function replaceRanges(text: string, ranges: Range[]): string {
  let result = '';
  let index = 0;
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start > index || result === '') result += text.slice(index, start) + REDACTED;
    index = Math.max(index, end);
  }
  return result + text.slice(index);
}

function getCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Redacts known secrets, in any of their forms, and whatever the user's patterns match. */
export class Redactor {
  readonly #secrets = new Set<string>();
  readonly #matcher = new SecretMatcher();
  readonly #patterns: RegExp[] = [];
  readonly #maxBudgetMs: number;
  #budgetMs: number;
  #lastPattern?: RegExp;

  constructor(patternBudgetMs = PATTERN_BUDGET_MS) {
    this.#maxBudgetMs = this.#budgetMs = patternBudgetMs;
  }

  /** Returns the secrets that are new. */
  addSecrets(secrets: string[]): string[] {
    const added = secrets.filter((secret) => !this.#secrets.has(secret) && this.#secrets.add(secret));
    for (const secret of added) this.#matcher.add(secret);
    return added;
  }

  addPatterns(patterns: string[]): void {
    for (const pattern of patterns) {
      try {
        this.#patterns.push(new RegExp(pattern, 'dgm'));
      } catch {
        throw new UserError(
          `The redact pattern ${pattern} is not a JavaScript regular expression. Correct it and run again.`,
        );
      }
    }
  }

  /** Throws a PatternError if a pattern exceeds its timeout. */
  redact(text: string): string {
    return this.redactAll([text]).join('');
  }

  /** One timeout covers all `texts`, since setting one starts a thread. */
  redactAll(texts: string[]): string[] {
    const redactTexts = () => texts.map((text) => this.#redactText(text));
    if (this.#patterns.length === 0) return redactTexts();

    // The budget carries over, so that a pattern that is slow on each of many lines exceeds it too.
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    const timeout = Math.ceil(this.#budgetMs + ALLOWANCE_MS_PER_CALL + length * ALLOWANCE_MS_PER_CHARACTER);
    const startMs = getCpuMs();
    try {
      const redacted = runWithTimeout(redactTexts, timeout);
      this.#budgetMs = Math.max(0, Math.min(this.#maxBudgetMs, timeout - (getCpuMs() - startMs)));
      return redacted;
    } catch (error) {
      if (getErrorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT' && !(error instanceof RangeError)) throw error;
      this.#budgetMs = this.#maxBudgetMs / 5;
      const source = this.#lastPattern?.source ?? '';
      const cause = error instanceof RangeError ? 'overflowed the stack' : 'exceeded its timeout';
      throw new PatternError(
        `The redact pattern ${replaceRanges(source, this.#matcher.findRanges(source))} ${cause}, so output was withheld. Rewrite it without nested or overlapping repetition, such as (a+)+.`,
      );
    }
  }

  #redactText(text: string): string {
    const heredocRanges = findRangesInHeredocs(text, (version) => this.#matcher.findRanges(version));
    let redacted = replaceRanges(text, [...this.#findRanges(text), ...heredocRanges]);
    for (const { marker, pattern, decode } of tokenEncodings) {
      if (!redacted.includes(marker)) continue;
      redacted = redacted.replace(pattern, (token) => (decode(token).some(this.#containsSecret) ? REDACTED : token));
    }
    return redacted === text ? text : replaceRanges(redacted, findReplacedValues(redacted));
  }

  /** What cannot be decoded counts as a secret. */
  readonly #containsSecret = (text: string | undefined) => text === undefined || this.#findRanges(text).length > 0;

  #findRanges(text: string): Range[] {
    const matches = this.#patterns.flatMap((pattern) => [...text.matchAll((this.#lastPattern = pattern))]);
    const groups = matches.flatMap(({ indices = [] }) => (indices.length > 1 ? indices.slice(1) : indices));
    return [
      ...groups.filter((range): range is Range => range !== undefined && range[1] > range[0]),
      ...this.#matcher.findRanges(text),
    ];
  }
}
