// Renders a comment as HTML with GitHub's Markdown parser, then adds diff highlighting and alerts as GitHub does.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function renderHtml(markdown: string): string {
  const extensions = ['table', 'autolink', 'strikethrough', 'tasklist', 'footnotes'].flatMap((name) => ['-e', name]);
  const options = { input: markdown, encoding: 'utf8', maxBuffer: 1 << 26 } as const;
  return execFileSync('cmark-gfm', ['--unsafe', ...extensions], options);
}

const DIFF_CLASSES: Record<string, string> = { '+': 'added', '-': 'removed', '!': 'changed', '#': 'note' };

const colorizeDiffs = (html: string) =>
  html.replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^([-+!#]).*/gm, (line, sign) => `<span class="${DIFF_CLASSES[sign]}">${line}</span>`),
  );

const renderAlerts = (html: string) =>
  html.replace(
    /<blockquote>\n<p>\[!(\w+)\]\n/g,
    (_, kind) => `<blockquote class="${kind.toLowerCase()}"><p class="kind">${kind.toLowerCase()}</p><p>`,
  );

export function renderCommentPage(markdown: string): string {
  return `<!doctype html>
<meta charset="utf-8"><title>The plan comment</title>
<style>${readFileSync(join(import.meta.dirname, 'page.css'), 'utf8')}</style>
<article>
<header><b>github-actions</b> <span class="badge">bot</span> commented</header>
<main>${renderAlerts(colorizeDiffs(renderHtml(markdown)))}</main>
</article>
`;
}
