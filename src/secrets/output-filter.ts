// The one filter between a command and whoever prints its events and its result.
import { toDiagnostic } from '../base/errors.ts';
import type { Event } from '../base/events.ts';
import type { Diagnostic, CommandResult } from '../base/result.ts';
import { omitEventValues, omitResultValues } from './addresses-only.ts';
import { redactEvent, redactResult } from './redact.ts';
import { PatternError, Redactor } from './redactor.ts';

export class OutputFilter {
  readonly redactor: Redactor;
  #isAddressesOnly: boolean;
  #patternError?: PatternError;

  constructor(isAddressesOnly: boolean, redactor = new Redactor()) {
    this.#isAddressesOnly = isAddressesOnly;
    this.redactor = redactor;
  }

  get isAddressesOnly(): boolean {
    return this.#isAddressesOnly;
  }

  /**
   * Returns `undefined` for an event that must not be printed. After a PatternError, a `plan` event throws it, so that a
   * plan that nobody saw is neither applied nor recorded. No other event throws: a running apply must save its state.
   */
  filterEvent(event: Event): Event | undefined {
    if (event.kind === 'secrets') {
      this.#isAddressesOnly ||= event.isIncomplete ?? false;
      return redactEvent(event, this.redactor);
    }
    const allowed = this.#isAddressesOnly ? omitEventValues(event) : event;
    const redacted =
      allowed && !this.#patternError ? this.#tryRedact(() => redactEvent(allowed, this.redactor)) : undefined;
    if (this.#patternError && event.kind === 'plan') throw this.#patternError;
    return redacted;
  }

  filterResult(commandResult: CommandResult): CommandResult {
    const allowed = this.#isAddressesOnly ? omitResultValues(commandResult) : commandResult;
    const redacted = this.#patternError ? undefined : this.#tryRedact(() => redactResult(allowed, this.redactor));
    return redacted ?? this.#describePatternError(allowed, toDiagnostic(this.#patternError));
  }

  /** Keeps the statuses, and Terrace's own errors if they can be redacted: one may say where unsaved state is. */
  #describePatternError({ components, diagnostics = [] }: CommandResult, patternError: Diagnostic): CommandResult {
    const ownErrors = [...diagnostics, ...components.flatMap((component) => component.diagnostics ?? [])]
      .filter(
        ({ severity, isExternal, summary }) => severity === 'error' && !isExternal && summary !== patternError.summary,
      )
      .map(({ summary }) => summary);
    const summaries = this.#tryRedact(() => this.redactor.redactAll(ownErrors)) ?? [];
    return {
      components: components.map(({ name, status, seconds }) => ({ name, status, seconds })),
      diagnostics: [patternError, ...summaries.map((summary): Diagnostic => ({ severity: 'error', summary }))],
    };
  }

  #tryRedact<T>(redact: () => T): T | undefined {
    try {
      return redact();
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      this.#patternError ??= error;
      return undefined;
    }
  }
}
