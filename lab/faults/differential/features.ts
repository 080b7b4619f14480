// The valid parts that a component can have. An edit adds one, removes one or increments its revision.
import { type Block, createBlock, createExpression, createLiteral, createReference } from './syntax.ts';

export interface Fragment {
  /** Blocks of the component's main file. */
  blocks?: Block[];
  /** By path in the component: text, or blocks that are rendered in the syntax of the file's extension. */
  files?: Record<string, string | Block[]>;
}

interface Feature {
  /** Omitted if both tools support it. */
  tool?: 'terraform' | 'tofu';
  /** A provider process costs more than the rest of a plan, so these are generated less often. */
  usesProvider?: boolean;
  /** The name of the edit from revision 0 to 1, if that edit is the purpose of the feature. */
  transition?: string;
  build(revision: number, extension: string): Fragment;
}

export const createResource = (name: string, attributes?: Block['attributes'], ...children: Block[]) =>
  createBlock(`resource terraform_data ${name}`, attributes, ...children);

/** A shell command that records a side effect outside the deployment. */
export const buildLogCommand = (event: string) => `echo ${event} >> "$EVENT_LOG"`;

const createAssertion = (condition: string, message: string) =>
  createBlock('assert', { condition: createExpression(condition), error_message: message });

const createFailingCheck = (name: string, message: string): Feature => ({
  build: (revision) => ({
    blocks: [createBlock(`check ${name}`, {}, createAssertion(`var.release == "never-${revision}"`, message))],
  }),
});

const createProviderResource = (type: string, argument: string): Feature => ({
  usesProvider: true,
  transition: 'remove the last resource of a provider',
  build: (revision) => ({
    blocks:
      revision === 1
        ? []
        : [createBlock(`resource ${type} only`, { [argument]: { release: createExpression('var.release') } })],
  }),
});

const buildUnusualSyntax = (revision: number) => `/* terraform {
  backend "s3" {}
} */
// resource "null_resource" "commented" {}
locals {
  größe     = ${revision + 1}e0
  kebab-key = { "a b" : 1, (var.release) = 2, }
  document  = <<-EOT
    terraform { backend "s3" {} }
    %{~for key, value in local.kebab-key~} \${key}=$\${value} %%{ %{endfor}
  EOT
  nested = "\${"}\${"\\"#"}"} \\u00e9"
  splat  = [{ a = [1] }].*.a.0
  groups = { for item in ["x", "x"] : item => -local.größe... if !false }
}
resource terraform_data unusual { input = [local.document, local.nested, local.splat, local.groups, max([1, 2]...)] }`;

export const features: Record<string, Feature> = {
  'literal ${ in a default': {
    build: (revision) => ({
      blocks: [
        createBlock('variable prefix', { default: createLiteral(`home/\${aws:username}/${revision}`) }),
        createResource('policy', { input: createExpression('var.prefix') }),
      ],
    }),
  },
  'override file': {
    build: (revision, extension) => ({
      blocks: [createResource('overridden', { input: 'original', triggers_replace: 'original' })],
      files: {
        [`${revision % 2 ? 'override' : 'zzz_override'}${extension}`]: [
          createResource('overridden', { input: `override-${revision}` }),
        ],
      },
    }),
  },
  'check with "Error: " in its message': createFailingCheck(
    'health',
    'It answered:\n\nError: 503 Unavailable\n\nRetry.',
  ),
  'check with "Warning: " in its message': createFailingCheck('quota', 'It answered:\n\nWarning: 90% used'),
  'check with a scoped data source': {
    usesProvider: true,
    build: (revision) => ({
      files: { 'probe.txt': `${revision}` },
      blocks: [
        createBlock(
          'check probe',
          {},
          createBlock('data local_file scoped', { filename: '${path.module}/probe.txt' }),
          createAssertion('data.local_file.scoped.content == "0"', 'The probe failed.'),
        ),
      ],
    }),
  },
  'action block': {
    tool: 'terraform',
    usesProvider: true,
    build: (revision) => ({
      blocks: [
        createBlock(
          'action local_command notify',
          {},
          createBlock('config', { command: 'sh', arguments: ['-c', buildLogCommand(`action-${revision}`)] }),
        ),
        createResource(
          'notifier',
          { input: revision },
          createBlock(
            'lifecycle',
            {},
            createBlock('action_trigger', {
              events: ['after_create', 'after_update'].map(createReference),
              actions: [createReference('action.local_command.notify')],
            }),
          ),
        ),
      ],
    }),
  },
  'import block': {
    build: (revision) => ({
      blocks: [
        createBlock('import', { to: createReference(`terraform_data.imported_${revision}`), id: `key-${revision}` }),
        createResource(`imported_${revision}`),
      ],
    }),
  },
  'resource to forget': {
    transition: 'add a removed block',
    build: (revision) => ({
      blocks: [
        revision === 0
          ? createResource('forgotten')
          : createBlock(
              'removed',
              { from: createReference('terraform_data.forgotten') },
              createBlock('lifecycle', { destroy: false }),
            ),
      ],
    }),
  },
  'resource to move': {
    transition: 'add a moved block',
    build: (revision) => ({
      blocks: [
        createResource(`moved_${revision}`),
        ...Array.from({ length: revision }, (_, index) =>
          createBlock('moved', {
            from: createReference(`terraform_data.moved_${index}`),
            to: createReference(`terraform_data.moved_${index + 1}`),
          }),
        ),
      ],
    }),
  },
  'ephemeral block': {
    usesProvider: true,
    build: (revision) => ({ blocks: [createBlock('ephemeral random_password token', { length: 12 + revision })] }),
  },
  'local module': {
    build: (revision, extension) => ({
      blocks: [createBlock('module child', { source: './child', count: 1, size: revision + 1 })],
      files: {
        [`child/main${extension}`]: [
          createBlock('variable size'),
          createResource('item', { count: createExpression('var.size'), input: `module-${revision}` }),
        ],
      },
    }),
  },
  'unusual syntax': { build: (revision) => ({ files: { 'unusual syntax.tf': buildUnusualSyntax(revision) } }) },
  'files that Terraform ignores': {
    build: (revision) => ({ files: { '.hidden.tf': `{ ${revision}`, 'main.tf~': '"', 'examples/bad.tf': '}' } }),
  },
  '.tofu file that hides a .tf file': {
    tool: 'tofu',
    build: (revision) => ({
      files: {
        'tool.tf': 'module "absent" { source = "./absent" }',
        'tool.tofu': [createResource(`tofu_${revision}`)],
      },
    }),
  },
  required_version: {
    build: (revision) => ({
      blocks: [
        createBlock('terraform', { required_version: ['>= 1.5, < 2.0.0', '~> 1.10', '!= 1.9.0'][revision % 3] }),
      ],
    }),
  },
  'independent resources': {
    transition: 'add depends_on alone',
    build: (revision) => ({
      blocks: [
        createResource('first'),
        createResource('second', revision % 2 ? { depends_on: [createReference('terraform_data.first')] } : {}),
      ],
    }),
  },
  'dependent resources': {
    transition: 'add create_before_destroy alone',
    build: (revision) => ({
      blocks: [
        createResource(
          'certificate',
          { triggers_replace: Math.floor(revision / 2) },
          ...(revision > 0 ? [createBlock('lifecycle', { create_before_destroy: true })] : []),
        ),
        createResource('listener', { input: createExpression('terraform_data.certificate.id') }),
      ],
    }),
  },
  null_resource: createProviderResource('null_resource', 'triggers'),
  random_uuid: createProviderResource('random_uuid', 'keepers'),
  'sensitive output': {
    build: (revision) => ({
      blocks: [createBlock('output token', { value: `hunter-${revision}-x`, sensitive: true })],
    }),
  },
  provisioner: {
    build: (revision) => ({
      blocks: [
        createResource(
          'job',
          { triggers_replace: revision },
          createBlock('provisioner local-exec', { command: `${buildLogCommand('job')}; test ! -e fail.txt` }),
        ),
      ],
    }),
  },
};
