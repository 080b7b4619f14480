// Advice for a lock file that was created on another platform.
import { formatPath } from '../base/files.ts';
import type { Diagnostic } from '../base/result.ts';
import { joinWords } from '../base/shell-words.ts';
import type { Component } from '../deployment/deployment.ts';
import { type LockedProvider, getLockFilePath } from '../deployment/lock-file.ts';
import { TerraformError } from './diagnostics.ts';
import type { Tool } from './tool.ts';

/** The command preserves the existing versions and checksums. It works in a fresh clone, on any platform. */
function buildLockCommand(component: Component, tool: Tool): string {
  const commandPrefix = `${tool.name} -chdir=${joinWords([formatPath(component.directory)])}`;
  const getCommand = component.module.sources.size > 0 ? `${commandPrefix} get && ` : '';
  return `${getCommand}${commandPrefix} providers lock -platform=${tool.platform}`;
}

/** Adds the fix to a failed init, if a checksum was the cause. */
export function addLockFileAdvice(error: unknown, component: Component, tool: Tool): unknown {
  const mismatchPattern = /match\s+any\s+of\s+the\s+checksums\s+previously\s+recorded/;
  if (
    !(error instanceof TerraformError) ||
    !error.diagnostics.some(({ detail }) => mismatchPattern.test(detail ?? ''))
  ) {
    return error;
  }
  const file = getLockFilePath(component);
  const advice: Diagnostic = {
    severity: 'error',
    summary: `${formatPath(file)} has no checksum that matches a provider's package for ${tool.platform}. If it was made on another platform, run this and commit the file: ${buildLockCommand(component, tool)}`,
    file,
  };
  return new TerraformError([advice, ...error.diagnostics], error.interrupted);
}

/**
 * Terraform verifies an unpacked provider by its `h1:` checksum. If init had to add that, it could not use the cache.
 */
export function getCacheAdvice(
  before: LockedProvider[],
  after: LockedProvider[],
  component: Component,
  tool: Tool,
): string | undefined {
  const hasNewChecksum = before.some((previous) => {
    const current = after.find(({ address, version }) => address === previous.address && version === previous.version);
    const listChecksums = (text = '') => text.match(/"h1:[^"]+"/g) ?? [];
    return listChecksums(current?.text).some((checksum) => !previous.text.includes(checksum));
  });
  if (!hasNewChecksum) return undefined;
  return `${formatPath(getLockFilePath(component))} lacks checksums for ${tool.platform}, so cached providers cannot be used. Run this and commit the file: ${buildLockCommand(component, tool)}`;
}
