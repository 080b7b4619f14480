// A radix trie of strings. The cost of a lookup depends on the length of the match, not on the number of keys.

interface TrieNode<T> {
  label: string;
  value?: T;
  /** By the first character code of the child's label. */
  children?: Map<number, TrieNode<T>>;
}

const SPACE = 32;
const isWhitespace = (code: number) => code === SPACE || (code >= 9 && code <= 13);

/** In a key, a space matches any sequence of whitespace, since Terraform wraps messages and indents lines. */
export const collapseWhitespace = (text: string) => text.replace(/[ \t-\r]+/g, ' ');

const FILTER_BITS = 24;

/** Hashes the text at `start` up to its fourth byte or its first whitespace. Every key is at least that long. */
function hashPrefix(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + 4; index++) {
    const code = text.charCodeAt(index);
    if (isWhitespace(code)) break;
    hash = Math.imul(hash ^ code, 0x9e3779b1);
    if (code > 127) break;
  }
  return hash >>> (32 - FILTER_BITS);
}

export class Trie<T> {
  /** One bit for the `hashPrefix` of each key. It rules out most indexes of a text, however large the trie is. */
  readonly #filter = new Uint8Array(2 ** FILTER_BITS / 8);
  readonly #root: TrieNode<T> = { label: '' };

  /** `key` must be the trimmed result of `collapseWhitespace`, of four bytes or more. An existing key keeps its value. */
  add(key: string, value: T): void {
    const hash = hashPrefix(key, 0);
    this.#filter[hash >> 3] = (this.#filter[hash >> 3] ?? 0) | (1 << (hash & 7));
    let node = this.#root;
    for (let index = 0; index < key.length;) {
      const children = (node.children ??= new Map<number, TrieNode<T>>());
      const code = key.charCodeAt(index);
      let child = children.get(code) ?? { label: key.slice(index) };
      let length = 1;
      while (length < child.label.length && child.label.charCodeAt(length) === key.charCodeAt(index + length)) length++;
      if (length < child.label.length) {
        const suffix = { ...child, label: child.label.slice(length) };
        child = { label: child.label.slice(0, length), children: new Map([[suffix.label.charCodeAt(0), suffix]]) };
      }
      children.set(code, child);
      node = child;
      index += length;
    }
    node.value ??= value;
  }

  /** Calls `onMatch` for every occurrence of a key in `text`, in order of `start`. */
  forEachMatch(text: string, onMatch: (start: number, end: number, value: T) => void): void {
    const roots = this.#root.children;
    if (!roots) return;
    for (let start = 0; start < text.length; start++) {
      let node = roots.get(text.charCodeAt(start));
      if (!node) continue;
      const hash = hashPrefix(text, start);
      if (!((this.#filter[hash >> 3] ?? 0) & (1 << (hash & 7)))) continue;
      let end = start;
      while (node && (end = matchLabel(text, end, node.label)) >= 0) {
        if (node.value !== undefined) onMatch(start, end, node.value);
        const code = text.charCodeAt(end);
        node = node.children?.get(isWhitespace(code) ? SPACE : code);
      }
    }
  }
}

/** Returns the index after `label` in `text`, or -1 if it is not at `start`. */
function matchLabel(text: string, start: number, label: string): number {
  let end = start;
  for (let index = 0; index < label.length; index++) {
    const expected = label.charCodeAt(index);
    const actual = text.charCodeAt(end++);
    if (expected === SPACE && isWhitespace(actual)) while (isWhitespace(text.charCodeAt(end))) end++;
    else if (expected !== actual) return -1;
  }
  return end;
}
