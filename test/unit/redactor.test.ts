import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { redactEvent, redactResult } from '../../src/secrets/redact.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { extractSecrets } from '../../src/secrets/extract.ts';

const propertyOptions = { seed: 4, numRuns: 400 };

function createRedactor(...values) {
  const redactor = new Redactor();
  redactor.addSecrets(extractSecrets(values));
  return redactor;
}

// A secret consists of markers with arbitrary separators. Every encoding except base64 preserves the markers.
const separator = fc.string({ unit: fc.constantFrom(...' "\'\\<>&${}%/+=é😀\t`*aZ9'), maxLength: 6 });
const line = fc.tuple(separator, separator, separator).map(([a, b, c]) => `${a}QZX7${b}QZX8${c}`);
const secret = fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n'));
const container = fc.constantFrom(
  (value) => value,
  (value) => ({ region: 'us-west-2', deep: [{ value }] }),
  (value) => JSON.stringify({ value }),
  (value) => stringify({ users: [{ value }] }, { lineWidth: 20, minContentWidth: 0 }),
  (value) => toBase64(JSON.stringify({ value })),
  (value) => gzipSync(value).toString('base64'),
);
const quote = (text) => JSON.stringify(text);
const toBase64 = (text) => Buffer.from(text).toString('base64');
const toGoJson = (text) => quote(text).replace(/[<>&]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`);
const encoding = fc.constantFrom(
  (value, padding) => padding + value + padding,
  (value, padding) => quote(padding + value),
  (value) => quote(value).replace(/([$%])\{/g, '$1$1{'),
  (value) => quote(toGoJson(value)),
  (value) => value.replaceAll(' ', '\n  '),
  (value) => value.replace(/^/gm, '      + '),
  (value, padding) => encodeURIComponent(padding + value),
  (value) => new URLSearchParams({ value }).toString(),
  (value, padding) => toBase64(padding + value + padding),
  (value, padding) => toBase64(padding + toGoJson(value)),
  (value, padding) => gzipSync(padding + value).toString('base64'),
);

function expectRedacted(text) {
  expect(text).not.toMatch(/QZX|H4sI/);
  const runs = text.match(/[A-Za-z\d+/]{4,}/g) ?? [];
  expect(
    runs.flatMap((run) => [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), 'base64'))).join(),
  ).not.toContain('QZX');
}

test('no secret appears in any event, comment, summary or terminal output', async () => {
  await fc.assert(
    fc.property(secret, container, encoding, separator, (value, wrap, encode, padding) => {
      const redactor = createRedactor(wrap(value));
      const text = `before "${encode(value, padding)}" after`;
      const resource = {
        address: `a.b[${text}]`,
        action: 'replace',
        actions: ['delete', 'create'],
        forcedBy: [text],
        diff: text,
      };
      const diagnostics = [{ severity: 'error', summary: text, detail: text }];
      const component = {
        ...{ name: 'nodes', status: 'changes', reason: text, effects: [text], diagnostics },
        plan: { resources: [resource], outputs: [{ name: 'o', action: 'update' }], outputsDiff: text },
        violations: [{ address: text, message: text, allowed: false }],
        preview: { upstreams: ['infra'], unknown: [text] },
      };
      const sections = [{ title: text, lines: [text], table: { columns: [text], rows: [[text]] } }];
      const outcome = redactResult({ components: [component], diagnostics, sections, mainOutput: { text } }, redactor);
      const events = [
        { kind: 'plan', text },
        { kind: 'output', text },
        { kind: 'progress', message: text },
        { kind: 'warning', message: text },
      ];
      const context = {
        command: 'plan',
        selection: 'all',
        deployment: 'terraform',
        workspace: '/',
        fullText: { name: 'log', url: '' },
      };
      expectRedacted(JSON.stringify([outcome, events.map((event) => redactEvent(event, redactor))]));
      expectRedacted(renderMarkdown(outcome, context, { limit: 65_536, unit: 'characters' }));
      expectRedacted(renderTerminal(outcome, { color: false }));
      expect(outcome.mainOutput.text).toMatch(/^before [^]* after$/);
    }),
    propertyOptions,
  );
});

test('overlapping secrets are both fully redacted', () => {
  expect(createRedactor('abcdefgh', 'efghijkl').redact('<abcdefghijkl>')).toBe('<(sensitive value)>');
});

test('trivial values, and identifiers in a large sensitive output, are not redacted', () => {
  const publicValues = [
    'vpc-0a1b2c3d4e5f60718',
    'arn:aws:iam::111122223333:role/x',
    'us-west-2a',
    '10.0.0.0/16',
    '1.33',
    'm7i.xlarge',
    'true',
    '{',
    '443',
  ];
  const redactor = createRedactor(
    { open: publicValues, port: 443, on: true, password: 'prod' },
    '{\n  "a": true\n}',
    'true',
    '',
    'admin',
  );
  const text = `${publicValues.join(' ')} administrator product }`;
  expect(redactor.redact(text)).toBe(text);
  expect(redactor.redact('user=admin pass="prod"')).toBe('user=(sensitive value) pass="(sensitive value)"');
});

test('a value that is itself sensitive is redacted even if it looks like an identifier', () => {
  expect(createRedactor('10.1.2.3', 123456).redact('10.1.2.3:123456')).toBe('(sensitive value):(sensitive value)');
});

test('the old value that a secret replaces is also redacted', () => {
  expect(
    createRedactor('new-secret').redact('  ~ url = "db://old-secret" -> "db://new-secret"\n  ~ size = "a" -> "b"'),
  ).toBe('  ~ url = "(sensitive value)" -> "db://(sensitive value)"\n  ~ size = "a" -> "b"');
});

test('a pattern redacts its capture groups, or the whole match if it has none', () => {
  const redactor = new Redactor();
  redactor.addPatterns(['key=(\\w+)', 'tok_\\d+', 'x*']);
  expect(redactor.redact('key=abc tok_12 y')).toBe('key=(sensitive value) (sensitive value) y');
});

test('a plain word in a sensitive value is redacted as a value, but not as a name', () => {
  const redactor = createRedactor({ name: 'platform', mode: 'create', field: 'input', kind: 'data', role: 'cluster' });
  const buildText = (word) => `  + create

  # module.platform.terraform_data.platform_role["${word}"] will be created
  + resource "terraform_data" "platform_role" {
      + input = "a_${word}.${word}"
      + text  = <<-EOT
            # ${word}
            a_b.${word}
        EOT
    }
terraform_data.platform["${word}"]: Creation complete after 0s [id=${word}]
terraform_data.platform
Login as a_b.${word} failed, waiting for cluster`;
  expect(redactor.redact(buildText('platform'))).toBe(buildText('(sensitive value)'));
});

test.each(['СекретныйПароль', '秘密', '!@%^&*()+=!@', 'كلمةالسر', '😀😀'])('the secret %s is redacted', (value) => {
  const asciiJson = quote(value).replace(/[^\0-~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
  expect(createRedactor([value]).redact(`"${value}" ${asciiJson}`)).toBe('"(sensitive value)" "(sensitive value)"');
});

test('a secret is redacted in the Unicode normal form that Terraform uses', () => {
  expect(createRedactor('cafe\u0301-latte').redact('"caf\u00e9-latte"')).toBe('"(sensitive value)"');
});

test.each([
  ['a dotenv file', 'HOST=db\nexport PGPASSWORD="s3cr3t-x"\n'],
  ['a URL', 'postgres://app:s3cr3t-x@db/app'],
  ['an HCL map', '{ a = "s3cr3t-x" }'],
  ['a YAML flow mapping', 'user: { name: admin, key: s3cr3t-x }'],
  ['a second YAML document', 'a: 1\n---\n- s3cr3t-x # comment\n'],
  ['base64 in YAML in base64', toBase64(`data:\n  key: ${toBase64('s3cr3t-x')}\n`)],
  ['a YAML document too long to parse', `${'# padding\n'.repeat(110_000)}key: "s3cr3t-x"`],
])('a member of %s is redacted', (_, value) => {
  expect(createRedactor(value).redact('<s3cr3t-x>')).toBe('<(sensitive value)>');
});

test('a sensitive manifest does not cause redaction in a non-sensitive one', () => {
  const buildManifest = (name, data) =>
    `apiVersion: v1\nkind: Secret\nmetadata:\n  namespace: default\n  name: ${name}\nspec:\n  enabled: true\n  port: 5432\n  ${data}\n`;
  const redactor = createRedactor(buildManifest('web', 'role: admin\n  password: swordfish\n  pin: "4711"'));
  const ordinary = buildManifest('api', 'user: admin').replace('port: 5432', 'target: 5432');
  expect(redactor.redact(ordinary)).toBe(ordinary);
  expect(redactor.redact('swordfish 4711')).toBe('(sensitive value) (sensitive value)');
});

test('the names in a sensitive kubeconfig and the syntax of a sensitive script are not redacted', () => {
  const redactor = createRedactor(
    'current-context: payments-eu\nusers:\n- name: payments-eu\n  user:\n    token: s3cr3t-x\n',
    '#!/bin/bash\nset -euo pipefail\nfor x in 1; do\n  login s3cr3t-y\ndone\n',
  );
  const text = 'cluster "payments-eu" is done: #!/bin/bash';
  expect(redactor.redact(`${text} s3cr3t-x`)).toBe(`${text} (sensitive value)`);
});

test('a wrapped secret is redacted where a diff interleaves its old and new lines', () => {
  const buildDiff = (lines) =>
    `      ~ input = <<-EOT\n            - name: open\n${lines}\n        EOT\n      ~ size = 1 -> 2`;
  const redactor = createRedactor('red apple tree house', 'green apple tree house');
  const redacted = redactor.redact(
    buildDiff('          - "a": "red apple\n          + "a": "green apple\n              tree house"'),
  );
  expect(redacted).toBe(buildDiff('          - "a": "(sensitive value)"'));
});

test('secrets with a common prefix give the same result as a naive search', async () => {
  const word = fc.string({ unit: fc.constantFrom('A', 'B', '!'), minLength: 4, maxLength: 7 });
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), fc.array(word), (secrets, words) => {
      const text = [...words, ...secrets].join('');
      const covered = [...text].map(() => false);
      for (const secret of secrets) {
        for (let index = 0; index < text.length; index++) {
          if (text.startsWith(secret, index)) covered.fill(true, index, index + secret.length);
        }
      }
      const expected = [...text].map((character, index) => (covered[index] ? '\0' : character)).join('');
      const redactor = new Redactor();
      redactor.addSecrets(secrets);
      expect(redactor.redact(text)).toBe(expected.replace(/\0+/g, '(sensitive value)'));
    }),
    propertyOptions,
  );
});

test('a secret of 500 words is fully redacted when it is wrapped', () => {
  const value = Array.from({ length: 500 }, (_, index) => `W${index}`).join(' ');
  expect(createRedactor(value).redact(`<${value.replaceAll(' ', '\n  ')}>`)).toBe('<(sensitive value)>');
});

test.each([
  ['a changed string', (filler) => `  ~ a = "${filler}" -> "${filler} s3cr3t-x"`],
  ['a heredoc opening', (filler) => `  ~ ${filler} = <<-EOT${filler}\n s3cr3t-x`],
  ['a gzip stream', (filler) => `H4sI${filler} s3cr3t-x`],
  ['a URL', (filler) => `${filler}%20 s3cr3t-x`],
])('%s of 20 MB does not overflow the stack', (_, buildLine) => {
  const script = `
    import { text } from 'node:stream/consumers';
    import { Redactor } from '${new URL('../../src/secrets/redactor.ts', import.meta.url)}';
    const redactor = new Redactor();
    redactor.addSecrets(['s3cr3t-x']);
    console.log(redactor.redact(await text(process.stdin)).slice(-30));`;
  // V8 stops optimizing regular expressions in a process that has compiled many.
  const args = ['--no-regexp-optimization', '--input-type=module', '--eval', script];
  const output = execFileSync(process.execPath, args, { input: buildLine('x'.repeat(20e6)), encoding: 'utf8' });
  expect(output).toContain(' (sensitive value)');
});

test('deeply nested JSON does not overflow the stack', () => {
  expect(extractSecrets([`${'['.repeat(50_000)}"s3cr3t-x"${']'.repeat(50_000)}`])).toContain('s3cr3t-x');
});

test('step outputs are not redacted', () => {
  const redactor = new Redactor();
  redactor.addPatterns(['\\w{12,}']);
  const outputs = { itinerary: '0123456789abcdef' };
  expect(redactResult({ components: [], outputs }, redactor).outputs).toEqual(outputs);
});

test.each([
  ['admin:Zq4abcdefgh', 'Zq4abcdefgh'],
  ['first,Zq4abcdefgh,last', 'Zq4abcdefgh'],
  ['Bearer Zq4abcdefgh', 'Zq4abcdefgh'],
  ['Server=db;User=admin;Password=Zq4abcdefgh;', 'Zq4abcdefgh'],
])('a field that split() cuts out of %s is redacted, and a short word is not', (value, field) => {
  expect(createRedactor(value).redact(`input = "${field}" admin first Bearer`)).toBe(
    'input = "(sensitive value)" admin first Bearer',
  );
});
