// The constraints on the tool's version, from all sources.
import valid from 'semver/functions/valid.js';
import { UserError } from '../../base/errors.ts';
import { formatPath } from '../../base/files.ts';
import type { Component } from '../../deployment/deployment.ts';
import { evaluate } from '../../deployment/hcl/evaluate.ts';
import { findBlocks, isOverride, type Module, type ToolName, listModuleTree } from '../../deployment/module.ts';
import { minimumVersions } from '../tool.ts';
import { type VersionPredicate, parseConstraint, withoutSuffix } from './constraint.ts';

export interface Requirement {
  /** Such as `"~> 1.14" (terraform/infra/main.tf)`. */
  displayText: string;
  /** The constraint's source text. */
  constraint: string;
  allows: VersionPredicate;
  /** Set if the constraint specifies exactly one version. */
  exact?: string;
  /** The tool is OpenTofu, and the constraint is in a file that Terraform reads too. */
  isSharedWithTerraform?: boolean;
}

const allowsAnyVersion: VersionPredicate = () => true;
const isAtLeast = (bound: string, version: string) => Boolean(parseConstraint(`>= ${bound}`)?.(withoutSuffix(version)));

export function getMinimumRequirement(tool: ToolName): Requirement {
  const constraint = `>= ${minimumVersions[tool]}`;
  return {
    displayText: `"${constraint}" (Terrace)`,
    constraint,
    allows: (version) => isAtLeast(minimumVersions[tool], version),
  };
}

/** Whether the requirement allows only versions below Terrace's minimum, so that no release can satisfy both. */
export function excludesSupportedVersions({ allows, constraint }: Requirement): boolean {
  const series = Array.from({ length: 90 }, (_, index) => [`1.${index + 10}.0`, `1.${index + 10}.99`]).flat();
  const literalVersions = (constraint.match(/\d+\.\d+\.\d+(-[\w.]+)?/g) ?? []).filter((version) => valid(version));
  const candidates = [...series, ...literalVersions, '2.0.0', '99.0.0'];
  return !candidates.some((version) => isAtLeast(minimumVersions.terraform, version) && allows(version));
}

function parseVersionRequest(text: string): VersionPredicate | undefined {
  // These tfenv and asdf keywords defer to the installed versions and to `required_version`.
  if (['latest', 'latest-allowed', 'min-required', 'system'].includes(text)) return allowsAnyVersion;
  const pattern = /^latest:(\^?[\d.\\]+\$?)$/.exec(text)?.[1];
  if (pattern && !/\\($|[^.])/.test(pattern)) return (version) => new RegExp(pattern).test(version);
  const series = /^v?(\d+(?:\.\d+)?)(?:\.[x*])*$/.exec(text)?.[1];
  return parseConstraint(series ? `~> ${series}.0` : text);
}

/** Parses `terraform-version` or the content of a version file, where "1.15" means any 1.15.x. */
export function parseRequestedVersion(text: string, source: string): Requirement {
  const allows = parseVersionRequest(text);
  if (!allows) {
    throw new UserError(
      `${source} has ${JSON.stringify(text)}, which is not a version. Write one such as 1.15.5, 1.15, latest or ">= 1.14, < 2".`,
    );
  }
  const exact = /^=?\s*v?(\d+\.\d+\.\d+(?:-[\w.-]+)?)$/.exec(text)?.[1];
  return { displayText: `"${text}" (${source})`, constraint: text, allows, exact };
}

function listModuleRequirements({ files }: Module, tool: ToolName): Requirement[] {
  const declarations = files.flatMap((file) => {
    const compatibilityBlocks = findBlocks(file.hcl, 'language').flatMap((block) =>
      findBlocks(block, 'compatible_with'),
    );
    const tofuConstraints =
      tool === 'tofu' ? compatibilityBlocks.map(({ attributes }) => attributes.get('opentofu')) : [];
    const requiredVersions = findBlocks(file.hcl, 'terraform').map(({ attributes }) =>
      attributes.get('required_version'),
    );
    return [...tofuConstraints, ...requiredVersions].flatMap((node) => {
      const text = evaluate(node);
      // An invalid constraint is skipped here, and the tool reports it.
      const allows = typeof text === 'string' && parseConstraint(text);
      const isSharedWithTerraform =
        tool === 'tofu' && requiredVersions.includes(node) && /\.tf(\.json)?$/.test(file.path);
      return allows ? [{ file, text, allows, isSharedWithTerraform }] : [];
    });
  });
  const lastOverrideFile = declarations.findLast(({ file }) => isOverride(file))?.file;
  return declarations
    .filter(({ file }) => !lastOverrideFile || file === lastOverrideFile)
    .map(({ file, text, allows, isSharedWithTerraform }) => ({
      displayText: `"${text}" (${formatPath(file.path)})`,
      constraint: text,
      allows: (version) => allows(withoutSuffix(version)),
      isSharedWithTerraform,
    }));
}

/** `required_version` in the components and their local modules. */
export function listDeclaredRequirements(components: Component[], tool: ToolName): Requirement[] {
  return components
    .flatMap(({ module }) => listModuleTree(module))
    .flatMap((module) => listModuleRequirements(module, tool));
}

/** Returns the requirements that exclude `version`. From 1.12, OpenTofu ignores `required_version` in a .tf file. */
export function findUnmetRequirements(requirements: Requirement[], version: string): Requirement[] {
  return requirements.filter(
    ({ allows, isSharedWithTerraform }) => !allows(version) && !(isSharedWithTerraform && isAtLeast('1.12', version)),
  );
}
