// One model of a configuration, rendered in either of Terraform's syntaxes.

/** A value whose notation differs between the syntaxes. */
class Notation {
  readonly hcl: string;
  readonly json: string;

  constructor(hcl: string, json: string) {
    this.hcl = hcl;
    this.json = json;
  }

  toJSON = () => this.json;
}

/** A string is a template. */
type Value = string | number | boolean | Notation | Value[] | { [key: string]: Value };

export interface Block {
  /** The type and the labels, separated by spaces. */
  header: string;
  attributes: Record<string, Value>;
  children: Block[];
}

export const createBlock = (header: string, attributes: Block['attributes'] = {}, ...children: Block[]): Block => ({
  header,
  attributes,
  children,
});

export const createExpression = (source: string) => new Notation(source, `\${${source}}`);

/** An address or keyword that Terraform reads statically, as in `depends_on`. */
export const createReference = (source: string) => new Notation(source, source);

/** A string that is not a template, such as a variable's default. Only HCL escapes `${` there. */
export const createLiteral = (text: string) => new Notation(JSON.stringify(text).replaceAll('${', '$$$${'), text);

const indentLines = (text: string) => text.replace(/^(?=.)/gm, '  ');

function renderValue(value: Value): string {
  if (value instanceof Notation) return value.hcl;
  if (Array.isArray(value)) return `[${value.map(renderValue).join(', ')}]`;
  if (typeof value !== 'object') return JSON.stringify(value);
  return `{\n${indentLines(renderAttributes(value))}}`;
}

export const renderAttributes = (attributes: Block['attributes']): string =>
  Object.entries(attributes)
    .map(([name, value]) => `${name} = ${renderValue(value)}\n`)
    .join('');

export function renderHcl(blocks: Block[]): string {
  const texts = blocks.map(({ header, attributes, children }) => {
    const body = renderAttributes(attributes) + renderHcl(children);
    return `${header.replace(/ (\S+)/g, ' "$1"')} {\n${indentLines(body)}}\n`;
  });
  return texts.join('');
}

function buildJsonBody(blocks: Block[]): object {
  const body: Record<string, object[]> = {};
  for (const { header, attributes, children } of blocks) {
    const [type, ...labels] = header.split(' ');
    const content: object = { ...attributes, ...buildJsonBody(children) };
    (body[type] ??= []).push(labels.reduceRight((inner, label) => ({ [label]: inner }), content));
  }
  return Object.fromEntries(Object.entries(body).map(([type, items]) => [type, items.length > 1 ? items : items[0]]));
}

export const renderJson = (blocks: Block[]) => `${JSON.stringify(buildJsonBody(blocks), null, 2)}\n`;
