// Terraform's own text for each resource, collapsed.
import { memoize } from '../base/memoize.ts';
import type { Action, ComponentResult, ResourceChange } from '../base/result.ts';
import { fitPart, createListPart, selectWithinSize, renderUpTo, type DocumentPart } from './budget.ts';
import { formatOmittedBullets } from './markdown-parts.ts';
import { formatCode, formatCollapsed, formatCodeBlock, htmlStyle, escapeText } from './markdown-text.ts';
import { listChangedAttributes, toGitHubDiff } from './markers.ts';
import { pluralize } from './plain-text.ts';
import { formatNames } from './phrases.ts';

/** In display order, which is also the priority for space. */
const ACTION_LABELS: Record<Action, { icon: string; verb?: string }> = {
  delete: { icon: '🔴', verb: 'destroy' },
  replace: { icon: '🟠', verb: 'replace' },
  other: { icon: '🟣' },
  forget: { icon: '⚪', verb: 'forget' },
  update: { icon: '🟡', verb: 'change' },
  create: { icon: '🟢', verb: 'add' },
  none: { icon: '🔵' },
  read: { icon: '⚪', verb: 'read' },
};
const ACTION_ORDER = Object.keys(ACTION_LABELS);

/** A longer list is collapsed, so that the comment fits on one screen. */
const MAX_EXPANDED_ENTRIES = 10;

/** The approximate number of characters that the markup and the label add to a diff. */
const MARKUP_LENGTH = 300;

interface DiffEntry {
  /** Returns the entry's label, which contains no values. */
  formatLabel(name: typeof formatCode): string;
  diff: string;
}

const MAX_LABEL_ATTRIBUTES = 3;

function formatChangeLabel(change: ResourceChange, attributes: string[], name: typeof formatCode): string {
  const { action, actions, address, importing, movedFrom, deposed } = change;
  const { icon, verb } = ACTION_LABELS[action];
  const verbs = [importing && 'import', movedFrom && 'move', action === 'other' ? name(actions.join(', ')) : verb];
  const subject = movedFrom ? `${name(movedFrom)} → ${name(address)}` : name(address);
  const deposedSuffix = deposed ? ` (deposed object ${name(deposed)})` : '';
  const attributesSuffix = attributes.length > 0 ? `: ${formatNames(attributes, { name }, MAX_LABEL_ATTRIBUTES)}` : '';
  return `${icon} ${verbs.filter(Boolean).join(' and ')} ${subject}${deposedSuffix}${attributesSuffix}`;
}

const renderBullet = (entry: DiffEntry) => `- ${entry.formatLabel(formatCode)}\n`;
const renderDetails = (entry: DiffEntry) =>
  entry.diff && formatCollapsed(entry.formatLabel(htmlStyle.name), formatCodeBlock(toGitHubDiff(entry.diff), 'diff'));

function listDiffEntries({ plan }: ComponentResult, addressesOnly: boolean): DiffEntry[] {
  if (!plan) return [];
  const getDisplayedDiff = (diff: string) => (addressesOnly ? '' : diff.trimEnd().replace(/^\n+/, ''));
  const entries = plan.resources
    .toSorted((a, b) => ACTION_ORDER.indexOf(a.action) - ACTION_ORDER.indexOf(b.action))
    .map((change): DiffEntry => {
      const diff = getDisplayedDiff(change.diff);
      let attributes = change.action === 'update' ? undefined : ([] as string[]);
      return {
        diff,
        formatLabel: (name) => formatChangeLabel(change, (attributes ??= listChangedAttributes(diff)), name),
      };
    });
  if (plan.outputs.length === 0) return entries;
  const outputs = plan.outputs.map(({ name }) => name);
  const formatLabel = (name: typeof formatCode) =>
    `📤 ${outputs.length === 1 ? 'output' : 'outputs'} ${formatNames(outputs, { name })}`;
  return [...entries, { formatLabel, diff: getDisplayedDiff(plan.outputsDiff) }];
}

/** `limit` is the size limit of the whole document. */
export function buildDiffsPart(component: ComponentResult, addressesOnly: boolean, limit: number): DocumentPart {
  const entries = listDiffEntries(component, addressesOnly);
  const renderSection = (body: string) => {
    const title = `#### ${escapeText(component.name)}${component.preview ? ' (preview)' : ''}\n\n`;
    const resources = pluralize(component.plan?.resources.length ?? 0, 'resource');
    return `${title}${entries.length > MAX_EXPANDED_ENTRIES ? formatCollapsed(resources, body) : body}\n`;
  };
  const getBullet = memoize(renderBullet);
  const getDetails = memoize(renderDetails);
  const buildBulletList = (header: string, listedEntries: DiffEntry[], maxSize: number) => {
    const items = renderUpTo(listedEntries, maxSize, getBullet);
    return createListPart(header, items, (count) => formatOmittedBullets(count + listedEntries.length - items.length));
  };
  const entriesWithoutDiff = entries.filter(({ diff }) => !diff);

  return {
    fullText:
      entries.length > 0
        ? renderSection(
            renderUpTo(entries, limit, getDetails).join('') + buildBulletList('\n', entriesWithoutDiff, limit).fullText,
          )
        : '',
    shorten(maxSize, measure) {
      maxSize -= measure(renderSection(''));
      const header = entriesWithoutDiff.length === entries.length ? '' : '\nWithout their diffs:\n\n';
      // Reserve space to list the entries whose diffs do not fit.
      const reservedSize = Math.min(measure(buildBulletList(header, entries, maxSize / 4).fullText), maxSize / 4);
      const { selected, omitted } = selectWithinSize(entries, maxSize - reservedSize, (entry, remainingSize) =>
        entry.diff && entry.diff.length + MARKUP_LENGTH <= remainingSize ? measure(getDetails(entry)) : Infinity,
      );
      const diffsText = selected.map(getDetails).join('');
      const remainingSize = maxSize - measure(diffsText);
      const bulletsText = fitPart(buildBulletList(header, omitted, remainingSize), remainingSize, measure);
      return diffsText + bulletsText === '' ? '' : renderSection(diffsText + bulletsText);
    },
  };
}
