import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderGeneratedFiles } from './generated-files.ts';
import { root } from './root.ts';

for (const [path, text] of await renderGeneratedFiles()) writeFileSync(join(root, path), text);
