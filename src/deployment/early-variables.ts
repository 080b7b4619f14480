import { memoize } from '../base/memoize.ts';
import { evaluate, listReferencedNames } from './hcl/evaluate.ts';
import { findBlocks, getLocals, type Module, findSettingsBlocks, type ToolName } from './module.ts';

const listStaticVariables = memoize((module: Module): string[] => {
  const forwardsVariables = module.children.some((child) => listStaticVariables(child).length > 0);
  const expressions = [
    ...findBlocks(module, 'module').flatMap(({ attributes }) =>
      forwardsVariables ? [...attributes.values()] : [attributes.get('source'), attributes.get('version')],
    ),
    ...findBlocks(module, 'provider').map(({ attributes }) => attributes.get('for_each')),
    ...findSettingsBlocks(module, 'backend', 'cloud', 'encryption').map(({ node }) => node),
  ].filter((node) => node !== undefined);
  const locals = listReferencedNames(expressions, 'local').length > 0 ? getLocals(module).values() : [];
  return [...new Set(listReferencedNames([...expressions, ...locals], 'var'))];
});

/**
 * Returns the variables that `tool` may need to load `module`. Terraform marks them `const`; OpenTofu infers them from
 * use.
 */
export function listEarlyVariables(module: Module, tool: ToolName): string[] {
  if (tool === 'tofu') return listStaticVariables(module);
  return findBlocks(module, 'variable')
    .filter(({ attributes }) => String(evaluate(attributes.get('const'))) === 'true')
    .map(({ labels }) => labels[0] ?? '');
}
