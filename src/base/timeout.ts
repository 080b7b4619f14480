import { type Context, createContext, Script } from 'node:vm';

let context: Context | undefined;

/**
 * Runs synchronous `task`, and throws ERR_SCRIPT_EXECUTION_TIMEOUT after `timeout` ms, even inside a regular
 * expression.
 */
export function runWithTimeout<T>(task: () => T, timeout: number): T {
  context ??= createContext();
  return new Script('task()').runInContext(Object.assign(context, { task }), { timeout }) as T;
}
