export interface Budget {
  limit: number;
  unit: 'characters' | 'bytes';
}

export type Measure = (text: string) => number;

export const createMeasure = (unit: Budget['unit']): Measure =>
  unit === 'bytes' ? (text) => Buffer.byteLength(text) : (text) => text.length;

/** A piece of a document that can be shortened. */
export interface DocumentPart {
  /**
   * The unshortened text. It may be truncated anywhere beyond the document's limit, since it is then never displayed.
   */
  fullText: string;
  /** Returns a complete, well-formed version no larger than `maxSize`. It may be empty. */
  shorten(maxSize: number, measure: Measure): string;
}

export const fitPart = (part: DocumentPart, maxSize: number, measure: Measure): string =>
  measure(part.fullText) <= maxSize ? part.fullText : part.shorten(maxSize, measure);

/**
 * Selects items in order, up to a total of `maxSize`. An item that is too large is skipped, and later ones may still
 * fit.
 */
export function selectWithinSize<T>(
  items: T[],
  maxSize: number,
  getSize: (item: T, maxSize: number) => number,
): { selected: T[]; omitted: T[] } {
  const selected: T[] = [];
  const omitted: T[] = [];
  for (const item of items) {
    const itemSize = getSize(item, maxSize);
    if (itemSize > maxSize) omitted.push(item);
    else {
      selected.push(item);
      maxSize -= itemSize;
    }
  }
  return { selected, omitted };
}

/** Renders items until their text is longer than `limit`. A plan may have a hundred times more than can be shown. */
export function renderUpTo<T>(items: T[], limit: number, render: (item: T) => string): string[] {
  const texts: string[] = [];
  for (const item of items) {
    if (limit < 0) break;
    const text = render(item);
    texts.push(text);
    limit -= text.length;
  }
  return texts;
}

/**
 * A header and its items, shortened by omitting items. `formatOmitted` renders their count. Empty if `items` is empty.
 */
export function createListPart(
  header: string,
  items: string[],
  formatOmitted: (count: number) => string,
): DocumentPart {
  return {
    fullText: items.length > 0 ? `${header}${items.join('')}\n` : '',
    shorten(maxSize, measure) {
      const overhead = measure(`${header}${formatOmitted(items.length)}\n`);
      if (overhead > maxSize) return '';
      const { selected, omitted } = selectWithinSize(items, maxSize - overhead, measure);
      return `${header}${selected.join('')}${formatOmitted(omitted.length)}\n`;
    },
  };
}

/**
 * Allocates `maxSize` to the tiers in order. Within a tier, small parts are kept whole and large ones share the rest
 * equally.
 */
export function allocateSpace(tiers: DocumentPart[][], maxSize: number, measure: Measure): Map<DocumentPart, string> {
  const texts = new Map<DocumentPart, string>();
  for (const tier of tiers) {
    const partsBySize = tier.map((part) => ({ part, size: measure(part.fullText) })).sort((a, b) => a.size - b.size);
    partsBySize.forEach(({ part }, index) => {
      const text = fitPart(part, Math.floor(maxSize / (partsBySize.length - index)), measure);
      texts.set(part, text);
      maxSize -= measure(text);
    });
  }
  return texts;
}
