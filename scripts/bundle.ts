import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildBundle } from './build-bundle.ts';
import { root } from './root.ts';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });
buildBundle(dist);
