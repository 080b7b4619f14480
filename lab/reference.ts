import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { root } from './paths.ts';

/**
 * Copies `terraform/` to `<checkout>/terraform`, excluding state and providers, and returns that path.
 * `checkout` defaults to a new temporary directory. The caller removes it.
 * The addons component is copied only if `addons` is true: its plan downloads charts unless `chart_mirror` is set.
 */
export function copyReference(
  checkout = mkdtempSync(join(tmpdir(), 'terrace-reference-')),
  { addons = false } = {},
): string {
  const deployment = join(checkout, 'terraform');
  const generatedFilePattern = /^\.terraform|^\.terrace$|\.tfstate|\.outputs$|-terraform\.plan$/;
  const isIncluded = (name: string) =>
    !generatedFilePattern.test(name) && (addons || !/^addons(\.tfvars)?$/.test(name));
  cpSync(join(root, 'terraform'), deployment, { recursive: true, filter: (file) => isIncluded(basename(file)) });
  return deployment;
}

/** Replaces `pattern` in the tfvars file of `component`. Throws if `pattern` does not match. */
export function editVariables(
  deployment: string,
  component: string,
  pattern: string | RegExp,
  replacement: string,
): void {
  const file = join(deployment, `${component}.tfvars`);
  const text = readFileSync(file, 'utf8');
  if (text.replace(pattern, '') === text) throw new Error(`${file} has no match for ${pattern}.`);
  writeFileSync(file, text.replace(pattern, replacement));
}

export function setK8sVersion(deployment: string, version: string): void {
  editVariables(deployment, 'cluster', /k8s_version = "[\d.]+"/, `k8s_version = "${version}"`);
}
