// Parses HCL's expressions. Binary operators are never evaluated, so a chain of them is one flat node.
import type { Node } from './node.ts';
import { identifier, type Scanner } from './scanner.ts';
import { heredocStart, parseHeredoc, parseQuotedTemplate } from './template.ts';

const binaryOperator = /\|\||&&|[=!<>]=|[<>+*/%-]/y;
const number = /\d(?:\.*(?:\d|[eE][+-]?\d))*/y;
const keywordValues = new Map<string, Node['value']>(Object.entries({ true: true, false: false, null: null }));
export const newline = /\r?\n/y;
export const assignment = /=(?![=>])/y;

export function parseExpression(scanner: Scanner): Node {
  return scanner.parseNested(() => {
    const first = parseOperand(scanner);
    const operands = [first];
    while (scanner.acceptToken(binaryOperator)) operands.push(parseOperand(scanner));
    const condition = operands.length > 1 ? scanner.createNode('operation', first.startIndex, operands) : first;
    if (!scanner.acceptToken('?')) return condition;
    const consequent = parseExpression(scanner);
    scanner.expectToken(':');
    return scanner.createNode('conditional', first.startIndex, [condition, consequent, parseExpression(scanner)]);
  });
}

function parseOperand(scanner: Scanner): Node {
  const start = scanner.findTokenStart();
  const operator = scanner.acceptToken(/[!-]/y);
  if (operator)
    return scanner.createNode('operation', start, [scanner.parseNested(() => parseOperand(scanner))], operator);
  const term = parseTerm(scanner);
  const steps = [term];
  for (let step = parseStep(scanner); step; step = parseStep(scanner)) steps.push(step);
  return steps.length > 1 ? scanner.createNode('traversal', start, steps) : term;
}

function parseStep(scanner: Scanner): Node | undefined {
  const start = scanner.findTokenStart();
  if (scanner.acceptToken('[')) {
    if (!scanner.acceptToken('*')) return parseUntil(scanner, ']', () => parseExpression(scanner));
    scanner.expectToken(']');
    return scanner.createNode('splat', start);
  }
  if (!scanner.acceptToken(/\.(?!\.\.)/y)) return undefined;
  if (scanner.acceptToken('*')) return scanner.createNode('splat', start);
  const index = scanner.acceptToken(number);
  if (index?.includes('.')) scanner.throwError('Expected brackets for consecutive indexes', start);
  const key = index ? Number(index) : scanner.expectToken(identifier, 'an attribute name');
  return scanner.createNode('literal', start, undefined, key);
}

/** Parses bracketed content, in which newlines are not significant, and then `closingBracket`. */
function parseUntil<T>(scanner: Scanner, closingBracket: string, parseContent: () => T): T {
  return scanner.parseNested(() => {
    const content = parseContent();
    scanner.expectToken(closingBracket);
    return content;
  }, true);
}

function parseTerm(scanner: Scanner): Node {
  const start = scanner.findTokenStart();
  const name = scanner.acceptToken(identifier);
  if (name) {
    if (scanner.peekToken(/\(|::/y)) return parseCall(scanner, start, name);
    return scanner.createNode(
      keywordValues.has(name) ? 'literal' : 'variable',
      start,
      undefined,
      keywordValues.get(name),
    );
  }
  if (scanner.peekToken('"')) return parseQuotedTemplate(scanner, parseTemplateExpression);
  const digits = scanner.acceptToken(number);
  if (digits) {
    if (Number.isNaN(Number(digits))) scanner.throwError('Invalid number. Put a version in quotes', start);
    return scanner.createNode('literal', start, undefined, Number(digits));
  }
  if (scanner.peekToken(heredocStart)) return parseHeredoc(scanner, parseTemplateExpression);
  const openingBracket = scanner.expectToken(/[([{]/y, 'an expression');
  if (openingBracket === '(') {
    return scanner.createNode('parentheses', start, [parseUntil(scanner, ')', () => parseExpression(scanner))]);
  }
  if (scanner.matchAt(identifier, scanner.findTokenStart(true)) === 'for')
    return parseFor(scanner, start, openingBracket);
  if (openingBracket === '{')
    return scanner.createNode(
      'object',
      start,
      scanner.parseNested(() => parseEntries(scanner), false),
    );
  return scanner.createNode('tuple', start, parseList(scanner, ']'));
}

function parseList(scanner: Scanner, closingBracket: string): Node[] {
  return parseUntil(scanner, closingBracket, () => {
    const items: Node[] = [];
    while (!scanner.peekToken(closingBracket)) {
      const item = parseExpression(scanner);
      const isExpanded = closingBracket === ')' && scanner.acceptToken('...');
      items.push(isExpanded ? scanner.createNode('expansion', item.startIndex, [item]) : item);
      if (isExpanded || !scanner.acceptToken(',')) break;
    }
    return items;
  });
}

function parseCall(scanner: Scanner, start: number, firstName: string): Node {
  let name = firstName;
  while (scanner.acceptToken('::')) name += `::${scanner.expectToken(identifier, 'a function name')}`;
  scanner.expectToken('(');
  return scanner.createNode('call', start, parseList(scanner, ')'), name);
}

function parseEntries(scanner: Scanner): Node[] {
  const entries: Node[] = [];
  for (scanner.skipNewlines(); !scanner.acceptToken('}'); scanner.skipNewlines()) {
    const keyExpression = parseExpression(scanner);
    const isBare = keyExpression.type === 'variable' || keywordValues.has(keyExpression.text);
    const key: Node = isBare ? { ...keyExpression, type: 'literal', value: keyExpression.text } : keyExpression;
    if (!scanner.acceptToken(':')) scanner.expectToken(assignment, '"=" after the key');
    entries.push(scanner.createNode('entry', key.startIndex, [key, parseExpression(scanner)]));
    if (!scanner.acceptToken(',') && !scanner.peekToken('}')) scanner.expectToken(newline, 'a comma, a newline or "}"');
  }
  return entries;
}

/** Parses `key, value in collection`. */
function parseForClause(scanner: Scanner): { boundNames: string[]; expression: Node } {
  const boundNames = [scanner.expectToken(identifier, 'a variable name')];
  if (scanner.acceptToken(',')) boundNames.push(scanner.expectToken(identifier, 'a variable name'));
  if (!scanner.acceptKeyword('in')) scanner.throwError('Expected "in"');
  return { boundNames, expression: parseExpression(scanner) };
}

function parseFor(scanner: Scanner, start: number, openingBracket: string): Node {
  const { boundNames, children } = parseUntil(scanner, openingBracket === '{' ? '}' : ']', () => {
    scanner.expectToken('for');
    const { boundNames, expression } = parseForClause(scanner);
    scanner.expectToken(':');
    const children = [expression, parseExpression(scanner)];
    if (openingBracket === '{') {
      scanner.expectToken('=>');
      children.push(parseExpression(scanner));
      scanner.acceptToken('...');
    }
    if (scanner.acceptKeyword('if')) children.push(parseExpression(scanner));
    return { boundNames, children };
  });
  return { ...scanner.createNode('for', start, children), boundNames };
}

/** Parses the expression of an interpolation, or what follows the `keyword` of a template directive. */
export function parseTemplateExpression(scanner: Scanner, keyword?: string) {
  return keyword === 'for' ? parseForClause(scanner) : { expression: parseExpression(scanner) };
}
