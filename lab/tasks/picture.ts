// Generates docs/comment.png from the demo's comment. Run `npm run demo` first. Requires `chromium` and an emoji font.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderCommentPage } from '../page/page.ts';
import { demoOutputDirectory, root } from '../paths.ts';

const [commentFile = join(demoOutputDirectory, 'comment.md'), outputFile = join(root, 'docs/comment.png')] =
  process.argv.slice(2);

const pageFile = join(demoOutputDirectory, 'picture.html');
const measurementScript = `<script>
  document.querySelector('h4 + details')?.setAttribute('open', '');
  document.title = document.body.offsetWidth + ',' + document.body.offsetHeight;
</script>`;
writeFileSync(pageFile, renderCommentPage(readFileSync(commentFile, 'utf8')) + measurementScript);

const flags = [
  '--headless',
  '--hide-scrollbars',
  '--force-device-scale-factor=2',
  `--user-data-dir=${join(demoOutputDirectory, 'browser')}`,
  // The page is self-contained, so block all network access.
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND',
  // Chromium refuses to start its sandbox as root, as in a container.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
const runChromium = (...args: string[]) =>
  execFileSync('chromium', [...flags, ...args, pathToFileURL(pageFile).href], { encoding: 'utf8', stdio: 'pipe' });

const size = /<title>(\d+,\d+)</.exec(runChromium('--dump-dom'))?.[1];
runChromium(`--window-size=${size}`, `--screenshot=${outputFile}`);
console.log(outputFile);
