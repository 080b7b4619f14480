// The ways to break a component. A defect lasts for one step.
import { createResource, type Fragment } from './features.ts';
import { createBlock, createExpression } from './syntax.ts';

interface Defect extends Fragment {
  /** Rewrites a variables file in HCL syntax. */
  editVariables?(text: string): string;
  /** Rewrites a variables file in JSON syntax. */
  editJsonVariables?(text: string): string;
}

const removeClosingQuote = (text: string) => text.replace(/(release-\d+)"/, '$1');

export const defects: Record<string, Defect> = {
  'variables: `tags {`': { editVariables: (text) => text.replace('tags = {', 'tags {') },
  'variables: unclosed quote': { editVariables: removeClosingQuote, editJsonVariables: removeClosingQuote },
  'variables: duplicate name': { editVariables: (text) => `${text}release = "duplicate"\n` },
  'variables: reference': { editVariables: (text) => text.replace(/"release-\d+"/, 'var.other') },
  'variables: wrong type': {
    editVariables: (text) => text.replace(/"release-\d+"/, '[]'),
    editJsonVariables: (text) => text.replace(/"release-\d+"/, '[]'),
  },
  'variables: no value': { blocks: [createBlock('variable required')] },
  'unclosed block': { files: { 'broken.tf': 'resource "terraform_data" "broken" {\n' } },
  'invalid JSON': { files: { 'broken.tf.json': '{ "locals": { "a": 1, } }' } },
  'undeclared reference': { blocks: [createResource('broken', { input: createExpression('local.absent') })] },
  'unknown argument': { blocks: [createResource('broken', { absent: true })] },
  'override without a base': { files: { 'broken_override.tf': [createResource('absent')] } },
  'missing module': { blocks: [createBlock('module broken', { source: './absent' })] },
  'unavailable provider version': {
    files: {
      'broken.tf': 'terraform {\n  required_providers {\n    null = { version = "~> 99.0" }\n  }\n}\n',
    },
  },
  'unsatisfied required_version': { blocks: [createBlock('terraform', { required_version: '~> 1.10.0' })] },
  'failing precondition': {
    blocks: [
      createResource(
        'broken',
        {},
        createBlock(
          'lifecycle',
          {},
          createBlock('precondition', {
            condition: createExpression('var.release == "never"'),
            error_message: 'It answered:\n\nWarning: this is an error.',
          }),
        ),
      ),
    ],
  },
  // The feature `provisioner` fails while this file exists.
  'failing provisioner': { files: { 'fail.txt': '' } },
};
