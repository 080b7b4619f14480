import { join } from 'node:path';
import { root } from '../scripts/root.ts';

export { root };

/** The entry point under test: the bundle, or the source if LAB_FROM_SOURCE is set, which avoids a rebuild. */
export const entryPath = join(root, process.env.LAB_FROM_SOURCE ? 'src/index.ts' : 'dist/index.js');

/** The directory to which `npm run demo` writes its comment. */
export const demoOutputDirectory = join(root, '.lab/demo');
