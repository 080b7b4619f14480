import type { Node, Range } from './node.ts';

/** Its message never quotes the source text, which may contain a secret. */
export class HclSyntaxError extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export const identifier = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const comment = /(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//y;
const noChildren: readonly Node[] = [];
// Keeps the recursion of the parser, and of everything that visits its tree, within the call stack.
const maxDepth = 400;

/** A cursor over HCL text. The parser names the token that it expects, because tokens depend on the context. */
export class Scanner {
  readonly source: string;
  /** The end of the last token that was consumed. */
  offset = 0;
  /** By start offset, because lookahead may pass a comment more than once. */
  readonly comments = new Map<number, Range>();
  /** Quoted strings and heredocs. */
  readonly strings: Range[] = [];
  #ignoresNewlines = false;
  #depth = 0;
  #lookahead = { from: -1, ignoresNewlines: false, to: 0 };

  constructor(source: string) {
    this.source = source;
  }

  /** The offset of the next token, after whitespace and comments. */
  findTokenStart(ignoresNewlines = this.#ignoresNewlines): number {
    const cached = this.#lookahead;
    if (cached.from === this.offset && cached.ignoresNewlines === ignoresNewlines) return cached.to;
    let index = this.offset;
    for (;;) {
      const character = this.source[index];
      const isNewline = character === '\n' || (character === '\r' && this.source[index + 1] === '\n');
      if (character === ' ' || character === '\t' || (ignoresNewlines && isNewline)) {
        index++;
        continue;
      }
      const text = character === '#' || character === '/' ? this.matchAt(comment, index) : undefined;
      if (!text) break;
      this.comments.set(index, { startIndex: index, endIndex: index + text.length });
      index += text.length;
    }
    this.#lookahead = { from: this.offset, ignoresNewlines, to: index };
    return index;
  }

  /** A RegExp `pattern` must be sticky. */
  matchAt(pattern: string | RegExp, index: number): string | undefined {
    if (typeof pattern === 'string') return this.source.startsWith(pattern, index) ? pattern : undefined;
    pattern.lastIndex = index;
    return pattern.exec(this.source)?.[0];
  }

  peekToken(pattern: string | RegExp): string | undefined {
    return this.matchAt(pattern, this.findTokenStart());
  }

  /** Consumes the token at `index` if it matches. */
  acceptToken(pattern: string | RegExp, index = this.findTokenStart()): string | undefined {
    const token = this.matchAt(pattern, index);
    if (token !== undefined) this.offset = index + token.length;
    return token;
  }

  acceptKeyword(keyword: string): boolean {
    return this.peekToken(identifier) === keyword && this.acceptToken(keyword) !== undefined;
  }

  expectToken(pattern: string | RegExp, description = `"${String(pattern)}"`): string {
    return this.acceptToken(pattern) ?? this.throwError(`Expected ${description}`);
  }

  skipNewlines(): void {
    this.offset = this.findTokenStart(true);
  }

  /** Runs `parse` one level deeper. Newlines are significant in bodies and objects, and not in other brackets. */
  parseNested<T>(parse: () => T, ignoresNewlines = this.#ignoresNewlines): T {
    if (++this.#depth > maxDepth) this.throwError(`Nesting is deeper than ${maxDepth} levels`);
    const previousIgnoresNewlines = this.#ignoresNewlines;
    this.#ignoresNewlines = ignoresNewlines;
    const result = parse();
    this.#ignoresNewlines = previousIgnoresNewlines;
    this.#depth--;
    return result;
  }

  /** A node that ends with the last token that was consumed. */
  createNode(type: Node['type'], startIndex: number, children = noChildren, value?: Node['value']): Node {
    const endIndex = this.offset;
    return { type, startIndex, endIndex, text: this.source.slice(startIndex, endIndex), children, value };
  }

  throwError(message: string, offset = this.findTokenStart()): never {
    throw new HclSyntaxError(message, offset);
  }
}
