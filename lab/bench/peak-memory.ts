// Loaded into a process with `--import`, to print its peak memory in KiB. Linux only.
// `resourceUsage` is unsuitable: a child process inherits its parent's maxRSS.
import { readFileSync } from 'node:fs';

process.on('exit', () => console.error('peak', /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]));
