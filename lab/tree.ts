// A temporary repository with a deployment in terraform/, and methods that run commands in it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { entryPath } from './paths.ts';

export type Files = Record<string, string | Uint8Array | null>;

/** Spawns `command`. A non-zero exit code does not reject `finished`. */
export function startProcess(command: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '', all: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
      output.all += text;
    });
  }
  const finished = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  return { child, output, finished };
}

/** Paths are relative to the deployment; `null` deletes a file. The default `prefix` has a space to test quoting. */
export function createTree(files: Files = {}, env: NodeJS.ProcessEnv = {}, prefix = 'terrace tree-') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  const getPath = (name = '') => join(root, 'terraform', name);
  const splitArguments = (args: string | string[]) => (typeof args === 'string' ? args.split(' ') : args);
  const tree = {
    root,
    getPath,
    env,
    exists: (name: string) => existsSync(getPath(name)),
    read: (name: string) => readFileSync(getPath(name), 'utf8'),
    readState: (component: string) => JSON.parse(tree.read(`${component}.tfstate`)),
    write(overrides: Files): void {
      for (const [name, content] of Object.entries(overrides)) {
        mkdirSync(dirname(getPath(name)), { recursive: true });
        if (content === null) rmSync(getPath(name), { recursive: true, force: true });
        else writeFileSync(getPath(name), content);
      }
    },
    append: (name: string, text: string) => tree.write({ [name]: `${tree.read(name)}\n${text}\n` }),
    start: (args: string | string[], overrides: NodeJS.ProcessEnv = {}) =>
      startProcess(process.execPath, [entryPath, ...splitArguments(args)], root, { ...env, ...overrides }),
    runTerrace: (args: string | string[], overrides?: NodeJS.ProcessEnv) => tree.start(args, overrides).finished,
    /** Runs Terrace and throws on a non-zero exit code. Intended for test setup. */
    async runOrThrow(args: string | string[], overrides?: NodeJS.ProcessEnv) {
      const result = await tree.runTerrace(args, overrides);
      if (result.code !== 0) throw new Error(`terrace ${args} exited with ${result.code}:\n${result.all}`);
      return result;
    },
    /** Runs Terraform directly in the directory of `component`. */
    runTerraform: (component: string, args: string[], overrides: NodeJS.ProcessEnv = {}) =>
      startProcess('terraform', [`-chdir=${getPath(component)}`, ...args], root, { ...env, ...overrides }).finished,
    runGit: (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=Lab', '-c', 'user.email=lab@example.invalid', ...args], {
        cwd: root,
        encoding: 'utf8',
        stdio: 'pipe',
      }).trim(),
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
  tree.write(files);
  return tree;
}

export type Tree = ReturnType<typeof createTree>;
