// Splits the text that `terraform plan` prints, which avoids running `terraform show`.
import { type ParsedOutput, parseOutput } from './diagnostics.ts';

const PLAN_START_PATTERN =
  /^(No changes\. |Note: Objects have changed|(Terraform|OpenTofu) (used the selected|will perform)|Changes to Outputs:)/m;

/** Returns the plan's text without the refresh progress and the "Saved the plan to" footer. */
export function parsePlanOutput(stdout: string, directory: string): ParsedOutput {
  const { text, diagnostics } = parseOutput(stdout, directory);
  const start = Math.max(0, text.search(PLAN_START_PATTERN));
  const footerIndex = text.search(/\n─+\n\nSaved the plan to: /);
  return { text: text.slice(start, footerIndex < 0 ? undefined : footerIndex).trim(), diagnostics };
}

// An address ends at the first space outside quotes.
const ADDRESS_PATTERN = String.raw`(?:[^\s"]|"(?:[^"\\]|\\.)*")+`;
const HEADER_PATTERN = new RegExp(
  String.raw`^ {1,2}# (?!\()(${ADDRESS_PATTERN}(?: \(deposed object \w+\))?) (?:has moved to (${ADDRESS_PATTERN})$)?`,
);

/**
 * Returns the text of each object, by `getObjectAddress`, and of the outputs. Values are indented, so none matches a
 * header.
 */
export function splitPlanText(text: string): { resources: Map<string, string>; outputs: string } {
  const resources = new Map<string, string[]>();
  const outputs: string[] = [];
  let currentLines: string[] | undefined;
  let inActions = false;
  let previousLine = '';
  for (const line of text.split('\n')) {
    const match = inActions && previousLine === '' ? HEADER_PATTERN.exec(line) : null;
    if (match) resources.set(match[2] ?? match[1] ?? '', (currentLines = []));
    if (/^(Terraform|OpenTofu) will perform the following actions:/.test(line)) inActions = true;
    if (/^[A-Z─]/.test(line)) currentLines = line === 'Changes to Outputs:' ? outputs : undefined;
    else currentLines?.push(line);
    previousLine = line;
  }
  const joinLines = (lines: string[]) => lines.join('\n').trimEnd();
  return {
    resources: new Map([...resources].map(([key, lines]) => [key, joinLines(lines)])),
    outputs: joinLines(outputs),
  };
}
