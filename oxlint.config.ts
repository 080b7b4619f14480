import { defineConfig, type OxlintOverride } from 'oxlint';

/** The directories of src/. Each may import only from those after it. */
const layers = [
  'action',
  'cli',
  'commands',
  'eks',
  'engine',
  'review',
  'policy',
  'report',
  'secrets',
  'state',
  'terraform',
  'deployment',
  'aws',
  'github',
  'base',
];
const toolkitLayers = ['action', 'github'];
const printingLayers = ['action', 'cli'];

function buildLayerOverride(layer: string, index: number): OxlintOverride {
  const higherLayers = layers.slice(0, index).map((name) => ({
    regex: `^(\\.\\./)+${name}/`,
    message: `${layer}/ may not import from ${name}/, which is a higher layer.`,
  }));
  const toolkit = {
    regex: '^@actions/(core|github|cache|artifact)$',
    message: 'Only action/ and github/ may call the runner.',
  };
  const streams = ['stdout', 'stderr'].map((property) => ({ object: 'process', property, message: 'Emit an event.' }));
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [...higherLayers, ...(toolkitLayers.includes(layer) ? [] : [toolkit])] },
      ],
      'no-restricted-properties': printingLayers.includes(layer) ? 'off' : ['error', ...streams],
    },
  };
}

const setRules = (severity: 'error' | 'off', names: string[]) =>
  Object.fromEntries(names.map((name) => [name, severity]));

/** The rules of ESLint's and typescript-eslint's recommended sets that oxlint's `correctness` category lacks. */
const recommendedRules = [
  'no-array-constructor',
  'no-case-declarations',
  'no-empty',
  'no-fallthrough',
  'no-prototype-builtins',
  'no-regex-spaces',
  'no-unexpected-multiline',
  'no-useless-assignment',
  'no-var',
  'prefer-const',
  'prefer-rest-params',
  'prefer-spread',
  'preserve-caught-error',
  'typescript/ban-ts-comment',
  'typescript/no-empty-object-type',
  'typescript/no-explicit-any',
  'typescript/no-namespace',
  'typescript/no-require-imports',
  'typescript/no-unnecessary-type-constraint',
  'typescript/no-unsafe-function-type',
];

/** typescript-eslint's recommended rules that need types. Tests and the lab have no annotations, so they are exempt. */
const typeCheckedRules = [
  'await-thenable',
  'no-array-delete',
  'no-base-to-string',
  'no-duplicate-type-constituents',
  'no-floating-promises',
  'no-for-in-array',
  'no-implied-eval',
  'no-misused-promises',
  'no-redundant-type-constituents',
  'no-unnecessary-type-assertion',
  'no-unsafe-argument',
  'no-unsafe-assignment',
  'no-unsafe-call',
  'no-unsafe-enum-comparison',
  'no-unsafe-member-access',
  'no-unsafe-return',
  'no-unsafe-unary-minus',
  'only-throw-error',
  'prefer-promise-reject-errors',
  'require-await',
  'restrict-plus-operands',
  'restrict-template-expressions',
  'unbound-method',
].map((name) => `typescript/${name}`);

/** In `correctness`, but in neither recommended set. They reject correct code. */
const disabledRules = [
  'import/namespace',
  'typescript/no-meaningless-void-operator',
  'typescript/no-misused-spread',
  'typescript/no-useless-default-assignment',
  'typescript/require-array-sort-compare',
];

export default defineConfig({
  plugins: ['eslint', 'typescript', 'import'],
  ignorePatterns: ['dist/', '.lab/'],
  env: { node: true },
  categories: { correctness: 'error' },
  rules: {
    ...setRules('error', recommendedRules),
    ...setRules('off', typeCheckedRules),
    ...setRules('off', disabledRules),
    eqeqeq: ['error', 'smart'],
    // It follows static and type-only imports, but not `import()`.
    'import/no-cycle': ['error', { ignoreTypes: false }],
  },
  overrides: [
    { files: ['**/*.{js,cjs,mjs}'], rules: setRules('error', ['no-redeclare', 'no-undef']) },
    { files: ['src/**', 'scripts/**'], rules: setRules('error', typeCheckedRules) },
    { files: ['src/**'], rules: setRules('error', ['no-console', 'typescript/no-non-null-assertion']) },
    // An assertion that is not awaited, such as fast-check's, cannot fail its test.
    { files: ['test/**'], rules: { 'typescript/no-floating-promises': 'error' } },
    ...layers.map(buildLayerOverride),
  ],
});
