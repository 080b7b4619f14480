// Module blocks, with the offsets of their `source` and `version` in the file's text.
import { type Node as JsonNode, parseTree } from 'jsonc-parser';
import { evaluate } from '../hcl/evaluate.ts';
import { type Node, parseHcl } from '../hcl/syntax.ts';
import { findBlocks } from '../module.ts';

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** An expression. It has a `value` only if it is a plain quoted string. */
export interface SourceExpression extends Edit {
  value?: string;
}

export interface ModuleCall {
  name: string;
  source?: SourceExpression;
  version?: SourceExpression;
  /** Returns the edit that inserts `version` after `source`, or `undefined` for a single-line block. */
  addVersion: (quotedVersion: string) => Edit | undefined;
}

/** Returns the line break and indentation before `offset`, if nothing else precedes it on its line. */
const getLinePrefix = (text: string, offset: number) => /(\r?\n)[ \t]*$/.exec(text.slice(0, offset))?.[0];

function createExpression(text: string, start: number, end: number, value: unknown): SourceExpression {
  const sourceText = text.slice(start, end);
  const isPlainString = typeof value === 'string' && /^"(?!.*[$%]\{)([^"\\]|\\.)*"$/.test(sourceText);
  return { start, end, text: sourceText, value: isPlainString ? value : undefined };
}

function parseHclCalls(text: string): ModuleCall[] {
  const toExpression = (node: Node | undefined) =>
    node && createExpression(text, node.startIndex, node.endIndex, evaluate(node));
  return findBlocks(parseHcl(text), 'module').map(({ labels, attributes, node }) => ({
    name: labels[0] ?? '',
    source: toExpression(attributes.get('source')),
    version: toExpression(attributes.get('version')),
    addVersion(quotedVersion) {
      const attribute = node.children.find(({ value }) => value === 'source');
      const linePrefix = attribute && getLinePrefix(text, attribute.startIndex);
      if (!linePrefix) return undefined;
      const trailingComments = /^(?:[ \t]|\/\*[^]*?\*\/)*[^\r\n]*/.exec(text.slice(attribute.endIndex))?.[0] ?? '';
      const end = attribute.endIndex + trailingComments.length;
      return { start: end, end, text: `${linePrefix}version = ${quotedVersion}` };
    },
  }));
}

/** Terraform accepts an array of objects wherever it accepts one object. */
function listObjects(node: JsonNode | undefined): JsonNode[] {
  if (node?.type === 'array') return (node.children ?? []).flatMap(listObjects);
  return node?.type === 'object' ? [node] : [];
}

function listProperties(node: JsonNode | undefined) {
  return listObjects(node)
    .flatMap(({ children = [] }) => children)
    .map(({ offset, children: [key, value] = [] }) => ({ key: String(key?.value), value, offset }));
}

function parseJsonCall(text: string, name: string, body: JsonNode): ModuleCall {
  const properties = listProperties(body);
  const sourceProperty = properties.find(({ key }) => key === 'source');
  const versionProperty = properties.find(({ key }) => key === 'version');
  const toExpression = (node: JsonNode | undefined) =>
    node && !node.children ? createExpression(text, node.offset, node.offset + node.length, node.value) : undefined;
  const source = toExpression(sourceProperty?.value);
  const addVersion = (quotedVersion: string) => {
    const whitespace = getLinePrefix(text, sourceProperty?.offset ?? 0) ?? ' ';
    return source && { start: source.end, end: source.end, text: `,${whitespace}"version": ${quotedVersion}` };
  };
  return { name, source, version: toExpression(versionProperty?.value), addVersion };
}

function parseJsonCalls(text: string): ModuleCall[] {
  return listProperties(parseTree(text))
    .filter(({ key }) => key === 'module')
    .flatMap(({ value }) => listProperties(value))
    .flatMap(({ key, value }) => listObjects(value).map((body) => parseJsonCall(text, key, body)));
}

/** `text` may start with a byte order mark, which the offsets include. */
export function parseModuleCalls(path: string, text: string): ModuleCall[] {
  const parsableText = text.replace(/^\uFEFF/, ' ');
  return path.endsWith('.json') ? parseJsonCalls(parsableText) : parseHclCalls(parsableText);
}
