import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

/**
 * Calls `onLines` with the complete lines that are appended to `path`. The returned function flushes the rest and
 * stops.
 */
export function tailFile(path: string, onLines: (lines: string[]) => void): () => void {
  const descriptor = openSync(path, 'r');
  const decoder = new StringDecoder();
  const buffer = Buffer.alloc(1 << 16);
  let partialLine = '';
  const readNewLines = () => {
    for (let byteCount; (byteCount = readSync(descriptor, buffer)) > 0;)
      partialLine += decoder.write(buffer.subarray(0, byteCount));
    const lines = partialLine.split('\n');
    partialLine = lines.pop() ?? '';
    if (lines.length > 0) onLines(lines);
  };
  const timer = setInterval(readNewLines, 100);
  return () => {
    clearInterval(timer);
    readNewLines();
    closeSync(descriptor);
    if (partialLine) onLines([partialLine]);
  };
}
