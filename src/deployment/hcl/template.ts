// Parses HCL's templates: quoted strings, heredocs, and the strings of the JSON syntax.
import type { Node } from './node.ts';
import { identifier, type Scanner } from './scanner.ts';

/** Templates and expressions contain each other. Passing the parser in keeps the imports acyclic. */
type ExpressionParser = (scanner: Scanner, keyword?: string) => { expression: Node; boundNames?: string[] };

/** A literal, an interpolation, or one tag of a directive, whose `value` is its keyword. */
type Part = Node;

export const heredocStart = new RegExp(`<<-?${identifier.source}\\r?\\n`, 'uy');
const sequenceStart = /[$%]\{~?/y;
const quotedText = /\$\$\{|%%\{|[$%]|[^"\\$%\r\n]+|\\(?:[nrt"\\]|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const unquotedText = /\$\$\{|%%\{|[$%]|[^$%\n]*\n|[^$%\n]+/y;
const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function decodeText(token: string, isQuoted: boolean): string {
  if (token === '$${' || token === '%%{') return token.slice(1);
  if (!isQuoted || !token.startsWith('\\')) return token;
  const code = token.slice(1);
  return code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (escapes[code] ?? code);
}

/** Parses one `${…}` or `%{…}`, or the text up to the next one or to the end of the line. */
function parsePart(scanner: Scanner, parseInner: ExpressionParser, isQuoted: boolean): Part | undefined {
  const start = scanner.offset;
  const openingToken = scanner.acceptToken(sequenceStart, start);
  if (openingToken) return scanner.parseNested(() => parseSequence(scanner, parseInner, start, openingToken), true);
  let text = '';
  for (let token; !scanner.matchAt(sequenceStart, scanner.offset) && !token?.endsWith('\n');) {
    token = scanner.acceptToken(isQuoted ? quotedText : unquotedText, scanner.offset);
    if (!token) break;
    text += decodeText(token, isQuoted);
  }
  return text ? scanner.createNode('literal', start, undefined, text) : undefined;
}

function parseSequence(scanner: Scanner, parseInner: ExpressionParser, start: number, openingToken: string): Part {
  const keyword = openingToken.startsWith('%') ? scanner.expectToken(identifier, '"if" or "for"') : undefined;
  const inner = !keyword || keyword === 'if' || keyword === 'for' ? parseInner(scanner, keyword) : undefined;
  scanner.expectToken(/~?\}/y, '"}" to end the template sequence');
  const part = scanner.createNode(keyword ? 'directive' : 'interpolation', start, inner && [inner.expression], keyword);
  return inner?.boundNames ? { ...part, boundNames: inner.boundNames } : part;
}

/** Applies the `~` of `${~ … ~}` to the adjacent literals. */
function applyStripMarkers(parts: Part[]): void {
  const getSequenceText = (part: Part | undefined) => (part && part.type !== 'literal' ? part.text : '');
  parts.forEach((part, index) => {
    if (part.type !== 'literal') return;
    if (getSequenceText(parts[index - 1]).endsWith('~}')) part.value = String(part.value).trimStart();
    if (getSequenceText(parts[index + 1])[2] === '~') part.value = String(part.value).trimEnd();
  });
}

/** For `<<-`: removes the indentation that all lines but the blank ones have in common. */
function removeIndentation(parts: Part[]): void {
  const getText = (part: Part | undefined) => (part?.type === 'literal' ? String(part.value) : '');
  const lineStarts = parts.filter(
    (part, index) => (index === 0 || getText(parts[index - 1]).endsWith('\n')) && !/^\s*\n$/.test(getText(part)),
  );
  const width = lineStarts.reduce((minimum, part) => Math.min(minimum, getText(part).search(/\S|$/)), Infinity);
  if (width > 0) for (const part of lineStarts) part.value = getText(part).slice(width);
}

/** Makes the parts between a directive's tags its children. */
function nestDirectives(scanner: Scanner, parts: Part[]): Node[] {
  let index = 0;
  const parseUntilTag = (): Node[] => {
    const nodes: Node[] = [];
    for (let part = parts[index]; part; part = parts[index]) {
      if (part.type === 'directive' && part.children.length === 0) break;
      index++;
      nodes.push(part.type === 'directive' ? scanner.parseNested(() => parseDirective(part)) : part);
    }
    return nodes;
  };
  const acceptTag = (keyword: string) => (parts[index]?.value === keyword ? parts[index++] : undefined);
  const parseDirective = (tag: Part): Node => {
    const children = [
      ...tag.children,
      ...parseUntilTag(),
      ...(tag.value === 'if' && acceptTag('else') ? parseUntilTag() : []),
    ];
    const { endIndex } =
      acceptTag(`end${tag.value}`) ?? scanner.throwError(`Expected "end${tag.value}"`, tag.startIndex);
    return { ...tag, children, endIndex, text: scanner.source.slice(tag.startIndex, endIndex) };
  };
  const nodes = parseUntilTag();
  if (index < parts.length) scanner.throwError('Unexpected template directive', parts[index]?.startIndex);
  return nodes;
}

function createTemplate(scanner: Scanner, start: number, parts: Part[], isIndented = false): Node {
  scanner.strings.push({ startIndex: start, endIndex: scanner.offset });
  applyStripMarkers(parts);
  if (isIndented) removeIndentation(parts);
  return scanner.createNode('template', start, nestDirectives(scanner, parts));
}

/** Parses parts until there is no further one. With `isQuoted` false, that is at the end of the source. */
function parseParts(scanner: Scanner, parseInner: ExpressionParser, isQuoted: boolean): Part[] {
  const parts: Part[] = [];
  for (let part; (part = parsePart(scanner, parseInner, isQuoted));) parts.push(part);
  return parts;
}

export function parseQuotedTemplate(scanner: Scanner, parseInner: ExpressionParser): Node {
  const start = scanner.findTokenStart();
  scanner.expectToken('"');
  const parts = parseParts(scanner, parseInner, true);
  if (scanner.matchAt('\\', scanner.offset)) scanner.throwError('Invalid escape sequence', scanner.offset);
  if (!scanner.acceptToken('"', scanner.offset)) scanner.throwError('Unterminated string', scanner.offset);
  return createTemplate(scanner, start, parts);
}

export function parseHeredoc(scanner: Scanner, parseInner: ExpressionParser): Node {
  const start = scanner.findTokenStart();
  const openingToken = scanner.expectToken(heredocStart, 'a heredoc');
  const marker = openingToken.replace(/^<<-?/, '').trimEnd();
  const terminator = new RegExp(`(?<=\\n)[^\\S\\n]*${marker}(?=[^\\S\\n]*\\n)`, 'y');
  const parts: Part[] = [];
  while (!scanner.acceptToken(terminator, scanner.offset)) {
    const part = parsePart(scanner, parseInner, false) ?? scanner.throwError('Unterminated heredoc', start);
    if (part.type === 'literal' && /\r(?!\n)/.test(part.text))
      scanner.throwError('Expected LF after CR', part.startIndex);
    parts.push(part);
  }
  const template = createTemplate(scanner, start, parts, openingToken.startsWith('<<-'));
  scanner.acceptToken(/[^\S\n]*/y, scanner.offset);
  return template;
}

/** Parses the whole source as a template. Returns its parts in source order, with directives not nested. */
export function parseTemplateParts(scanner: Scanner, parseInner: ExpressionParser): Part[] {
  const parts = parseParts(scanner, parseInner, false);
  nestDirectives(scanner, parts);
  return parts;
}
