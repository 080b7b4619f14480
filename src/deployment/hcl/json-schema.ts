// JSON does not distinguish a block from an attribute, or a template from a literal. Terraform's schema does.

/** How Terraform reads a JSON string: as it is, as a template, or as the source of an expression. */
export type StringMode = 'literal' | 'template' | 'expression';

export interface BlockSchema {
  labelCount?: number;
  /** The nested block types, and the attributes whose strings are not in `defaultMode`. */
  members?: Record<string, BlockSchema | StringMode>;
  /** `template` unless given. */
  defaultMode?: StringMode;
}

const lifecycle: BlockSchema = {
  members: {
    ignore_changes: 'expression',
    replace_triggered_by: 'expression',
    precondition: {},
    postcondition: {},
    action_trigger: { members: { events: 'expression', actions: 'expression' } },
  },
};
const provisioning: BlockSchema['members'] = {
  connection: {},
  provisioner: { labelCount: 1, members: { when: 'expression', on_failure: 'expression', connection: {} } },
};
const metaArguments: BlockSchema['members'] = { provider: 'expression', depends_on: 'expression', lifecycle };
const dataSource: BlockSchema = { labelCount: 2, members: metaArguments };
const encryptionTarget: BlockSchema = {
  members: { method: 'expression', fallback: { members: { method: 'expression' } } },
};
const encryption: BlockSchema = {
  members: {
    key_provider: { labelCount: 2 },
    method: { labelCount: 2, members: { keys: 'expression' } },
    state: encryptionTarget,
    plan: encryptionTarget,
    remote_state_data_sources: {
      members: { default: encryptionTarget, remote_state_data_source: { ...encryptionTarget, labelCount: 1 } },
    },
  },
};

/** OpenTofu evaluates the strings of a backend as templates, and Terraform does not: that is `backendMode`. */
export function buildFileSchema(backendMode: StringMode): BlockSchema {
  const cloud: BlockSchema = { defaultMode: backendMode, members: { workspaces: { defaultMode: backendMode } } };
  return {
    members: {
      terraform: {
        defaultMode: 'literal',
        members: {
          backend: { ...cloud, labelCount: 1 },
          cloud,
          required_providers: { defaultMode: 'literal' },
          provider_meta: { labelCount: 1, defaultMode: 'literal' },
          encryption,
        },
      },
      language: { members: { compatible_with: { defaultMode: 'literal' } } },
      variable: { labelCount: 1, defaultMode: 'literal', members: { type: 'expression', validation: {} } },
      output: {
        labelCount: 1,
        defaultMode: 'literal',
        members: { value: 'template', type: 'expression', depends_on: 'expression', precondition: {} },
      },
      locals: {},
      module: { labelCount: 1, members: { providers: 'expression', depends_on: 'expression', lifecycle } },
      provider: { labelCount: 1, members: { alias: 'literal', version: 'literal' } },
      resource: { labelCount: 2, members: { ...metaArguments, ...provisioning } },
      data: dataSource,
      ephemeral: dataSource,
      action: { labelCount: 2, members: { provider: 'expression', config: {} } },
      check: { labelCount: 1, members: { data: dataSource, assert: {} } },
      import: { members: { to: 'expression', provider: 'expression' } },
      moved: { defaultMode: 'expression' },
      removed: { members: { from: 'expression', lifecycle, ...provisioning } },
    },
  };
}
