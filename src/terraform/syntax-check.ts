import { UserError } from '../base/errors.ts';
import { formatPath } from '../base/files.ts';
import type { SourceFile } from '../deployment/source-file.ts';
import { TerraformError } from './diagnostics.ts';
import type { Terraform } from './terraform.ts';

/** Throws the file's `problem`, or Terraform's message if `fmt` also finds a syntax error. */
export async function assertValidSyntax(terraform: Terraform, { path, problem }: SourceFile): Promise<void> {
  if (!problem) return;
  if (!problem.details.line || !/\.(tf|tofu|tfvars)$/.test(path)) throw problem;
  try {
    await terraform.checkSyntax(path);
  } catch (error) {
    const [diagnostic] = error instanceof TerraformError ? error.diagnostics : [];
    if (!diagnostic?.line) throw problem;
    // Omits the source excerpt, which may contain a secret that could not be parsed and so is not redacted.
    const explanation = diagnostic.detail?.split('\n\n').at(-1)?.replace(/\s+/g, ' ') ?? '';
    throw new UserError(`${formatPath(path)} line ${diagnostic.line}: ${diagnostic.summary}. ${explanation}`, {
      file: path,
      line: diagnostic.line,
    });
  }
  throw problem;
}
