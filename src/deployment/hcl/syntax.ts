// Parses HCL's native syntax. A text is parsed completely or rejected: there is no error recovery.
import { assignment, newline, parseExpression, parseTemplateExpression } from './expression.ts';
import type { Node, Range } from './node.ts';
import { HclSyntaxError, identifier, Scanner } from './scanner.ts';
import { parseQuotedTemplate } from './template.ts';

export type { Node };

export interface Body {
  /** Each attribute's expression. */
  attributes: Map<string, Node>;
  blocks: Block[];
}

export interface Block extends Body {
  type: string;
  labels: string[];
  /** The block's source, without the changes of override files. */
  node: Node;
}

export interface Hcl extends Body {
  root: Node;
  comments: Range[];
  strings: Range[];
}

type ParsedBody = Body & { nodes: Node[] };

const endOfInput = /$/y;
const createBody = (): ParsedBody => ({ attributes: new Map(), blocks: [], nodes: [] });

/** Throws `HclSyntaxError`. */
export function parseHcl(text: string): Hcl {
  const scanner = new Scanner(text);
  const { nodes, ...body } = parseBody(scanner);
  scanner.expectToken(endOfInput, 'an attribute or a block');
  const root = scanner.createNode('file', 0, nodes);
  return { ...body, root, comments: [...scanner.comments.values()], strings: scanner.strings };
}

/** Parses all of `text` as one expression. Returns `undefined` on a syntax error. */
export function tryParseExpression(text: string): Node | undefined {
  const scanner = new Scanner(text);
  try {
    return scanner.parseNested(() => {
      const expression = parseExpression(scanner);
      return scanner.peekToken(endOfInput) === undefined ? undefined : expression;
    }, true);
  } catch (error) {
    if (error instanceof HclSyntaxError) return undefined;
    throw error;
  }
}

function parseBody(scanner: Scanner): ParsedBody {
  const body = createBody();
  for (scanner.skipNewlines(); scanner.peekToken(identifier); scanner.skipNewlines()) {
    parseItem(scanner, body);
    if (!scanner.acceptToken(newline)) scanner.expectToken(endOfInput, 'a newline');
  }
  return body;
}

function parseItem(scanner: Scanner, body: ParsedBody, allowsBlock = true): void {
  const start = scanner.findTokenStart();
  const name = scanner.expectToken(identifier, 'an attribute or a block');
  if (scanner.acceptToken(assignment)) {
    if (body.attributes.has(name)) scanner.throwError('This attribute is already set', start);
    const expression = parseExpression(scanner);
    body.attributes.set(name, expression);
    body.nodes.push(scanner.createNode('attribute', start, [expression], name));
    return;
  }
  if (!allowsBlock) scanner.throwError('Expected "=": a single-line block cannot contain a block');
  const labels: string[] = [];
  while (!scanner.acceptToken('{')) labels.push(parseLabel(scanner));
  const { nodes, attributes, blocks } = scanner.parseNested(() => parseBlockBody(scanner));
  if (scanner.peekToken(endOfInput) !== undefined) scanner.throwError('Unclosed block', start);
  scanner.expectToken('}');
  const node = scanner.createNode('block', start, nodes);
  body.blocks.push({ type: name, labels, node, attributes, blocks });
  body.nodes.push(node);
}

function parseBlockBody(scanner: Scanner): ParsedBody {
  if (!scanner.peekToken(identifier)) return parseBody(scanner);
  const body = createBody();
  parseItem(scanner, body, false);
  return body;
}

function parseLabel(scanner: Scanner): string {
  if (!scanner.peekToken('"')) return scanner.expectToken(identifier, '"=", a block label or "{"');
  const { children, startIndex } = parseQuotedTemplate(scanner, parseTemplateExpression);
  if (children.some(({ type }) => type !== 'literal')) scanner.throwError('A label cannot be a template', startIndex);
  return children.map(({ value }) => value).join('');
}

/** The file without comments and without whitespace outside strings. Review records store its digest. */
export function normalizeHcl({ root: { text }, comments, strings }: Hcl): string {
  const stringRanges = new Set(strings);
  let result = '';
  let offset = 0;
  for (const range of [...comments, ...strings].sort((a, b) => a.startIndex - b.startIndex)) {
    if (range.startIndex < offset) continue;
    result += text.slice(offset, range.startIndex).replace(/\s+/g, '');
    if (stringRanges.has(range)) result += text.slice(range.startIndex, range.endIndex).replaceAll('\r\n', '\n');
    offset = range.endIndex;
  }
  return result + text.slice(offset).replace(/\s+/g, '');
}
