// Translates a `.tf.json` document to native syntax, so that the same analysis handles both.
import { isObject, getOwnProperty } from '../../base/json.ts';
import { parseTemplateExpression } from './expression.ts';
import { type JsonMember, listMembers, parseKeepingMembers } from './json-members.ts';
import { type BlockSchema, buildFileSchema, type StringMode } from './json-schema.ts';
import { HclSyntaxError, identifier, Scanner } from './scanner.ts';
import { tryParseExpression } from './syntax.ts';
import { parseTemplateParts } from './template.ts';
import { escapeQuoted, formatLiteral } from './write.ts';

/** Wraps a string that is not a valid template. Its value is unknown, and Terraform reports it if it evaluates it. */
export const invalidTemplateFunction = 'terrace_invalid_template';

function translateTemplate(text: string): string {
  try {
    const parts = parseTemplateParts(new Scanner(text), parseTemplateExpression);
    return `"${parts.map((part) => (part.type === 'literal' ? escapeQuoted(part.text) : part.text)).join('')}"`;
  } catch (error) {
    if (!(error instanceof HclSyntaxError)) throw error;
    return `${invalidTemplateFunction}(${formatLiteral(text)})`;
  }
}

function translateString(text: string, mode: StringMode): string {
  if (mode === 'literal') return formatLiteral(text);
  const source = mode === 'expression' ? tryParseExpression(text)?.text : undefined;
  if (source === undefined) return translateTemplate(text);
  // A newline would end an attribute, and "for" would start a `for` expression in a tuple.
  return /\n|^for\b/.test(source) ? `(${source}\n)` : source;
}

function translateValue(value: unknown, mode: StringMode): string {
  if (typeof value === 'string') return translateString(value, mode);
  if (Array.isArray(value)) return `[${value.map((item) => translateValue(item, mode)).join(', ')}]`;
  if (!isObject(value)) return formatLiteral(value);
  const entries = listMembers(value).map(
    (entry) => `(${translateString(entry.key, mode)}) = ${translateValue(entry.value, mode)}`,
  );
  return `{ ${entries.join(', ')} }`;
}

/** A body or a level of labels is an object, an array of objects, or null. "//" is a comment there. */
function listBodyMembers({ value, offset }: JsonMember): JsonMember[] {
  const objects = value === null ? [] : [value].flat();
  if (!objects.every(isObject)) throw new HclSyntaxError('Expected a JSON object or an array of objects', offset);
  return objects.flatMap(listMembers).filter(({ key }) => key !== '//');
}

function translateBlocks(header: string, labelCount: number, parent: JsonMember, schema: BlockSchema): string[] {
  if (labelCount > 0) {
    return listBodyMembers(parent).flatMap((child) =>
      translateBlocks(`${header} ${formatLiteral(child.key)}`, labelCount - 1, child, schema),
    );
  }
  const bodies: unknown[] = parent.value === null ? [] : [parent.value].flat();
  return bodies.map((value) => `${header} {\n${translateBody({ ...parent, value }, schema)}}\n`);
}

function translateBody(body: JsonMember, { members, defaultMode = 'template' }: BlockSchema): string {
  const blocks: string[][] = [];
  const attributes = new Map<string, string[]>();
  for (const child of listBodyMembers(body)) {
    const { key, value, offset } = child;
    if (new Scanner(key).peekToken(identifier) !== key) throw new HclSyntaxError('Invalid attribute name', offset);
    const kind = (getOwnProperty(members, key) ?? defaultMode) as BlockSchema | StringMode;
    if (typeof kind === 'object') blocks.push(translateBlocks(key, kind.labelCount ?? 0, child, kind));
    else (attributes.get(key) ?? attributes.set(key, []).get(key))?.push(translateValue(value, kind));
  }
  // A repeated key is valid for a block type of a provider, whose schema is not known here.
  const lines = [...attributes].map(
    ([key, values]) => `${key} = ${values.length > 1 ? `[${values.join(', ')}]` : values[0]}\n`,
  );
  return [...lines, ...blocks.flat()].join('');
}

/** `text` must be valid JSON. Throws `HclSyntaxError` if its structure is not that of a configuration. */
export function translateJsonSyntax(text: string, backendMode: StringMode): string {
  return translateBody({ key: '', value: parseKeepingMembers(text), offset: 0 }, buildFileSchema(backendMode));
}
