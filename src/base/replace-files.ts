import { accessSync, chmodSync, constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { stageFile } from './files.ts';

/** Replaces the content of existing files and preserves their modes. If any write fails, no file is changed. */
export function replaceFiles(textsByPath: Map<string, string>): void {
  const stagedFiles: { path: string; temporaryPath: string; originalContent: Buffer }[] = [];
  let replacedCount = 0;
  try {
    for (const [path, text] of textsByPath) {
      accessSync(path, constants.W_OK);
      const originalContent = readFileSync(path);
      const temporaryPath = stageFile(path, text, 0o600);
      stagedFiles.push({ path, temporaryPath, originalContent });
      chmodSync(temporaryPath, statSync(path).mode);
    }
    for (const { path, temporaryPath } of stagedFiles) {
      renameSync(temporaryPath, path);
      replacedCount++;
    }
  } catch (error) {
    for (const { path, originalContent } of stagedFiles.slice(0, replacedCount)) writeFileSync(path, originalContent);
    for (const { temporaryPath } of stagedFiles) rmSync(temporaryPath, { force: true });
    throw error;
  }
}
