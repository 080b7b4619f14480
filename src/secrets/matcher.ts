// Finds known secrets in a text, in time that is linear in the text and independent of the number of secrets.
import { listForms } from './encodings.ts';
import { MIN_SECRET_BYTES } from './heuristics.ts';
import { isName } from './names.ts';
import { collapseWhitespace, Trie } from './trie.ts';

export type Range = [start: number, end: number];

/** A `word` matches only between word boundaries, so that "admin" leaves "administrator" alone. */
type KeyKind = 'plain' | 'word' | 'base64';

/** A longer form is split into keys of this length, which bounds the work at each index of a repetitive text. */
const MAX_KEY_LENGTH = 256;
const KEY_OVERLAP = 4;

const isAlphanumeric = (character = '') => /[a-z\d]/i.test(character);
const isBase64 = (character = '') => /[\w+/=-]/.test(character);

function isWholeWord(text: string, start: number, end: number): boolean {
  const followsEscape = /(\\[nrt]|%[\dA-F]{2})$/.test(text.slice(Math.max(0, start - 3), start));
  return (followsEscape || !isAlphanumeric(text[start - 1])) && !isAlphanumeric(text[end]);
}

export class SecretMatcher {
  readonly #trie = new Trie<KeyKind>();

  add(secret: string): void {
    const { plain, base64 } = listForms(secret);
    for (const form of plain) this.#addForm(form, /^[a-z]{0,5}$|^\d{0,7}$/.test(form) ? 'word' : 'plain');
    for (const form of base64) this.#addForm(form, 'base64');
  }

  #addForm(form: string, kind: KeyKind): void {
    const text = collapseWhitespace(form.trim());
    if (Buffer.byteLength(text) < MIN_SECRET_BYTES) return;
    const lastStart = Math.max(0, text.length - MAX_KEY_LENGTH);
    for (let start = 0; start < lastStart; start += MAX_KEY_LENGTH - KEY_OVERLAP) {
      this.#trie.add(text.slice(start, start + MAX_KEY_LENGTH).trim(), kind);
    }
    this.#trie.add(text.slice(lastStart).trim(), kind);
  }

  findRanges(text: string): Range[] {
    const ranges: Range[] = [];
    let base64End = 0;
    this.#trie.forEachMatch(text, (start, end, kind) => {
      if (kind === 'base64') {
        if (end <= base64End) return;
        // The characters on either side contain some of the secret's bits.
        while (isBase64(text[start - 1])) start--;
        while (isBase64(text[end])) end++;
        base64End = end;
      } else if ((kind === 'word' && !isWholeWord(text, start, end)) || isName(text, start, end)) {
        return;
      }
      const last = ranges.at(-1);
      if (last && start >= last[0] && start <= last[1]) last[1] = Math.max(last[1], end);
      else ranges.push([start, end]);
    });
    return ranges;
  }
}
