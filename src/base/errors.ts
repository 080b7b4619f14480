import type { Diagnostic } from './result.ts';

/** A failure that the user can act on. Its message is one line that names the cause and the fix. */
export class UserError extends Error {
  readonly details: Omit<Diagnostic, 'severity' | 'summary'>;

  constructor(message: string, details: UserError['details'] = {}) {
    super(message);
    this.details = details;
  }
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a Node system error, such as ENOENT. */
export function getErrorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Only an internal error, which is a bug in Terrace, includes its stack trace. */
export function toDiagnostic(error: unknown): Diagnostic {
  if (error instanceof UserError) return { severity: 'error', summary: error.message, ...error.details };
  const isInternalError = error instanceof Error && getErrorCode(error) === undefined;
  return {
    severity: 'error',
    summary: getErrorMessage(error),
    ...(isInternalError && { detail: error.stack, isExternal: true }),
  };
}

/** Thrown instead of starting a new operation after cancellation. */
export class CancelledError extends UserError {
  constructor() {
    super('Cancelled.');
  }
}
