// Finds the module blocks that use each source, and computes the edits that set their version.
import { isUtf8 } from 'node:buffer';
import { readFileSync, realpathSync } from 'node:fs';
import { UserError } from '../../base/errors.ts';
import { isWithin, formatPath } from '../../base/files.ts';
import type { Component } from '../deployment.ts';
import { findBlocks, isOverride, type Module, listModuleTree } from '../module.ts';
import { type ModuleCall, parseModuleCalls, type Edit } from './calls.ts';
import { parseSource, type Source, withRef } from './source.ts';

interface File {
  path: string;
  text: string;
}

/** A module block after overrides: each argument comes from the last file that sets it. */
export interface ModuleUse {
  name: string;
  /** Absent if the block's source is computed. */
  source?: Source;
  withSource: ModuleCall & { file: File };
  withVersion?: ModuleCall & { file: File };
}

export interface VersionChange {
  use: ModuleUse;
  file: File;
  edit: Edit;
  from: string;
  /** The block's arguments after the edit. */
  after: { source: string; version?: string };
}

function readUtf8File(path: string): File {
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new UserError(`${formatPath(path)} is not UTF-8. Save it as UTF-8.`, { file: path });
  return { path: realpathSync(path), text: bytes.toString() };
}

function listUsesInModule({ files }: Module): ModuleUse[] {
  const callingFiles = files.filter(({ hcl }) => findBlocks(hcl, 'module').length > 0);
  const calls: ModuleUse['withSource'][] = [];
  for (const { path } of [...callingFiles.filter((file) => !isOverride(file)), ...callingFiles.filter(isOverride)]) {
    const file = readUtf8File(path);
    calls.push(...parseModuleCalls(path, file.text).map((call) => ({ ...call, file })));
  }
  return [...new Set(calls.map(({ name }) => name))].flatMap((name) => {
    const findLastCall = (argument: 'source' | 'version') =>
      calls.findLast((call) => call.name === name && call[argument]);
    const withSource = findLastCall('source');
    const sourceText = withSource?.source?.value;
    const source = sourceText === undefined ? undefined : parseSource(sourceText);
    return withSource && (source || sourceText === undefined)
      ? [{ name, source, withSource, withVersion: findLastCall('version') }]
      : [];
  });
}

/** Searches only the components' directories: a module outside them may be shared with unselected components. */
export function findModuleUses(components: Component[]): ModuleUse[] {
  const modules = components.flatMap(({ module, directory }) =>
    listModuleTree(module).filter((calledModule) => isWithin(directory, calledModule.directory)),
  );
  const uses = modules.flatMap(listUsesInModule);
  // Several components may symlink to the same file.
  const getUseId = ({ name, withSource, withVersion }: ModuleUse) =>
    [name, withSource.file.path, withVersion?.file.path].join('\0');
  return [...new Map(uses.map((use) => [getUseId(use), use])).values()];
}

export function planVersionChange(use: ModuleUse, version: string): VersionChange {
  const { name, withSource, withVersion } = use;
  const { value: source = '', text = '', start = 0, end = 0 } = withSource.source ?? {};
  const { file } = withSource;
  if (use.source?.kind === 'git') {
    if (!/^\w[\w./+-]*$/.test(version)) {
      throw new UserError(`${JSON.stringify(version)} is not a git ref. Give a tag, a branch or a commit.`);
    }
    const after = { source: withRef(source, version) };
    // If an escape sequence obscures the ref, the entire string literal is rewritten.
    const editedLiteral = `"${withRef(text.slice(1, -1), version)}"`;
    const newLiteral =
      text.includes('\\') && JSON.parse(editedLiteral) !== after.source ? JSON.stringify(after.source) : editedLiteral;
    return {
      use,
      file,
      edit: { start, end, text: newLiteral },
      from: /[?&]ref=([^&]*)/.exec(source)?.[1] ?? '',
      after,
    };
  }
  const registryVersion = version.replace(/^v(?=\d)/, '');
  if (!/^[=!<>~ ]*\d[\w.+=!<>~, -]*$/.test(registryVersion)) {
    throw new UserError(`${JSON.stringify(version)} is not a registry version. Give one such as 5.1.0 or "~> 5.1".`);
  }
  const edit = withVersion?.version
    ? { ...withVersion.version, text: `"${registryVersion}"` }
    : withSource.addVersion(`"${registryVersion}"`);
  if (!edit) {
    throw new UserError(
      `Cannot add a version to module "${name}" in ${formatPath(file.path)}: its source is not on a separate line. Move source to its own line.`,
    );
  }
  const from = withVersion?.version?.value ?? withVersion?.version?.text ?? '';
  return { use, file: withVersion?.file ?? file, edit, from, after: { source, version: registryVersion } };
}

/** Returns the new text of each changed file, by real path. */
export function applyEdits(changes: VersionChange[]): Map<string, string> {
  const uniqueChanges = new Map(changes.map((change) => [`${change.edit.start} ${change.file.path}`, change]));
  const texts = new Map<string, string>();
  for (const { file, edit } of [...uniqueChanges.values()].sort((a, b) => b.edit.start - a.edit.start)) {
    const text = texts.get(file.path) ?? file.text;
    const editedText = text.slice(0, edit.start) + edit.text + text.slice(edit.end);
    if (editedText !== text) texts.set(file.path, editedText);
  }
  return texts;
}
