// Validates a variables file before Terraform reads it. Terraform would quote the invalid line, which may contain a
// secret.
import { findRepeatedMember, parseKeepingMembers } from './hcl/json-members.ts';
import type { Node } from './hcl/node.ts';
import { createProblem, readValuesFile, type SourceFile } from './source-file.ts';

/** The first function call, or reference to a name that no enclosing `for` binds. */
function findNonConstant(node: Node, boundNames: string[]): Node | undefined {
  if (node.type === 'call' || (node.type === 'variable' && !boundNames.includes(node.text))) return node;
  const innerNames = node.boundNames ? [...boundNames, ...node.boundNames] : boundNames;
  for (const [index, child] of node.children.entries()) {
    const found = findNonConstant(child, index === 0 ? boundNames : innerNames);
    if (found) return found;
  }
  return undefined;
}

function findViolation({ hcl, json, text }: SourceFile): { offset: number; message: string } | undefined {
  if (json !== undefined) {
    const repeated = findRepeatedMember(parseKeepingMembers(text));
    return repeated && { offset: repeated.offset, message: 'this key is already set. Remove one of the two.' };
  }
  const [block] = hcl.blocks;
  if (block) {
    const reason = block.type === 'variable' ? 'sets variables and does not declare them' : 'cannot contain a block';
    return { offset: block.node.startIndex, message: `a variables file ${reason}. Write NAME = VALUE.` };
  }
  const node = findNonConstant(hcl.root, []);
  const message = 'a variables file takes no references or functions. Put text in quotes.';
  return node && { offset: node.startIndex, message };
}

/** As in Terraform, a `path` that ends in `.json` is JSON, and any other is in native syntax. */
export function readVariablesFile(path: string): SourceFile {
  const file = readValuesFile(path);
  const violation = findViolation(file);
  return violation ? { ...file, problem: createProblem(file, violation.offset, violation.message) } : file;
}
