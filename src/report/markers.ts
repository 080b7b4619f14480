import { toPrintable } from './plain-text.ts';

export type Marker = '+' | '-' | '~' | '-/+' | '+/-' | '<=';

/** A line of a plan is `indent + marker + rest`. */
export interface MarkedLine {
  indent: string;
  marker?: Marker;
  rest: string;
  inHeredoc: boolean;
}

const MARKERS: Marker[] = ['~', '+', '-', '-/+', '+/-', '<='];
export const FORCES_REPLACEMENT = '# forces replacement';

const findMarkerAt = (line: string, column: number) =>
  MARKERS.find((marker) => line.startsWith(marker, column) && (line[column + marker.length] ?? ' ') === ' ');
const opensHeredoc = (line: string) => line.endsWith('<<-EOT') || line.endsWith(`<<-EOT ${FORCES_REPLACEMENT}`);

/**
 * Parses Terraform's change markers. In a heredoc only the column distinguishes a marker from the dash of a YAML list:
 * relative to the attribute name, the closing EOT is at column 0, markers are at 2 and the text starts at 4.
 */
export function mapLines<T>(text: string, convert: (line: MarkedLine) => T): T[] {
  let nameColumn: number | undefined;
  return toPrintable(text)
    .split('\n')
    .map((line) => {
      let column = 0;
      while (line[column] === ' ') column++;
      const inHeredoc = nameColumn !== undefined && (column > nameColumn || column === line.length);
      const marker = inHeredoc && column - 2 !== nameColumn ? undefined : findMarkerAt(line, column);
      const end = column + (marker?.length ?? 0);
      if (!inHeredoc) nameColumn = opensHeredoc(line) ? end + (marker ? 1 : 0) : undefined;
      return convert({ indent: line.slice(0, column), marker, rest: line.slice(end), inHeredoc });
    });
}

const DIFF_PREFIXES: Record<Marker, string> = { '+': '+', '-': '-', '~': '!', '-/+': '!', '+/-': '!', '<=': ' ' };

/** Moves each marker to column 0, by which GitHub colors the lines of a `diff` block. Alignment is preserved. */
export function toGitHubDiff(text: string): string {
  return mapLines(text, ({ indent, marker, rest, inHeredoc }) => {
    if (marker === '<=') return ` ${indent.slice(1)}${marker}${rest}`;
    if (marker) return DIFF_PREFIXES[marker].padEnd(indent.length + marker.length) + rest;
    const isComment = !inHeredoc && rest.startsWith('# ');
    return isComment ? '# '.padEnd(indent.length) + rest.slice(2) : (indent || ' ') + rest;
  }).join('\n');
}

const ATTRIBUTE_INDENT = 6;

/**
 * Lists the top-level attributes and blocks that change in a resource's diff. Those known only after apply come last.
 */
export function listChangedAttributes(diff: string): string[] {
  const getSortRank = ({ rest }: MarkedLine) => Number(rest.endsWith('(known after apply)'));
  const lines = mapLines(diff, (line) => line).filter(
    ({ marker, indent }) => marker && indent.length === ATTRIBUTE_INDENT,
  );
  const names = lines
    .sort((a, b) => getSortRank(a) - getSortRank(b))
    .flatMap(({ rest }) => /\w+/.exec(rest)?.[0] ?? []);
  return [...new Set(names)];
}
