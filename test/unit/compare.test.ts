import * as fc from 'fast-check';
import { compareChanges } from '../../src/review/compare.ts';
import { createReview } from '../../src/review/record.ts';
import { encryptReviewArtifact, decryptReviewArtifact } from '../../src/review/artifact.ts';
import { encrypt } from '../../src/state/key.ts';
import { generateX25519Identity } from 'age-encryption';
import { gzipSync } from 'node:zlib';

const propertyOptions = { seed: 17, numRuns: 300 };
const buildPlan = (...resource_changes) => ({ format_version: '1.2', resource_changes });
const buildResourceChange = (address, actions, change = {}, overrides = {}) => ({
  address,
  mode: 'managed',
  change: { actions, ...change },
  ...overrides,
});
const listDifferences = (reviewed, fresh) =>
  compareChanges(JSON.parse(JSON.stringify(createReview(reviewed, {}))), fresh);

const key = fc.constantFrom('a', 'b', 'c', 'd');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.string({ maxLength: 3 }),
    fc.nat(9),
    fc.boolean(),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  ),
}));
const values = fc.dictionary(key, value, { minKeys: 1, noNullPrototype: true });
const change = fc.oneof(
  values.map((after) => ({ actions: ['create'], before: null, after, after_unknown: { id: true } })),
  fc.tuple(values, values).map(([before, after]) => ({ actions: ['update'], before, after, after_unknown: {} })),
  fc
    .tuple(values, values)
    .map(([before, after]) => ({ actions: ['delete', 'create'], before, after, after_unknown: { id: true } })),
  values.map((before) => ({ actions: ['delete'], before, after: null })),
);
const plan = fc
  .array(change, { minLength: 1, maxLength: 6 })
  .map((changes) =>
    buildPlan(...changes.map((item, index) => buildResourceChange(`t.r[${index}]`, item.actions, item))),
  );

const reverseKeys = (node) => {
  if (Array.isArray(node)) return node.map(reverseKeys);
  return node && typeof node === 'object'
    ? Object.fromEntries(
        Object.entries(node)
          .reverse()
          .map(([name, child]) => [name, reverseKeys(child)]),
      )
    : node;
};

test('accepts every permutation and every subset of a reviewed plan', async () => {
  const withSubset = plan.chain((item) => fc.tuple(fc.constant(item), fc.shuffledSubarray(item.resource_changes)));
  await fc.assert(
    fc.property(withSubset, ([reviewed, subset]) => {
      expect(listDifferences(reviewed, reverseKeys(buildPlan(...subset)))).toEqual([]);
    }),
    propertyOptions,
  );
});

test('rejects every added change', async () => {
  await fc.assert(
    fc.property(plan, change, (reviewed, added) => {
      const fresh = buildPlan(...reviewed.resource_changes, buildResourceChange('t.added', added.actions, added));
      expect(listDifferences(reviewed, fresh)).toEqual([expect.stringMatching(/^t\.added: .* was not reviewed$/)]);
    }),
    propertyOptions,
  );
});

test('rejects every altered value at any depth, and a value that became unknown', async () => {
  const listKeyPaths = (node, path) =>
    node && typeof node === 'object'
      ? Object.keys(node).flatMap((name) => [[...path, name], ...listKeyPaths(node[name], [...path, name])])
      : [];
  await fc.assert(
    fc.property(
      plan,
      fc.nat(),
      fc.nat(),
      fc.constantFrom('set', 'add', 'unknown'),
      (reviewed, resourceIndex, pathIndex, mutation) => {
        const fresh = structuredClone(reviewed);
        const { address, change: altered } = fresh.resource_changes[resourceIndex % fresh.resource_changes.length];
        fc.pre(altered.after !== null);
        const keyPaths = listKeyPaths(altered.after, []);
        const path = keyPaths[pathIndex % keyPaths.length];
        const parent = path.slice(0, -1).reduce((node, name) => node[name], altered.after);
        if (mutation === 'set') parent[path.at(-1)] = 'never generated';
        if (mutation === 'add') parent[Array.isArray(parent) ? parent.length : 'extra'] = 'never generated';
        if (mutation === 'unknown') altered.after_unknown[path[0]] = delete altered.after[path[0]];
        expect(listDifferences(reviewed, fresh)).toEqual([expect.stringContaining(`${address}: not as reviewed in `)]);
      },
    ),
    propertyOptions,
  );
});

const actionsByKind = {
  create: ['create'],
  update: ['update'],
  delete: ['delete'],
  forget: ['forget'],
  replace: ['delete', 'create'],
  succeed: ['create', 'delete'],
};
test.each(
  Object.keys(actionsByKind).flatMap((reviewedKind) =>
    Object.keys(actionsByKind).map((freshKind) => [reviewedKind, freshKind]),
  ),
)('reviewed as %s, now %s', (reviewedKind, freshKind) => {
  const buildTestPlan = (kind) =>
    buildPlan(buildResourceChange('t.r', actionsByKind[kind], { before: { id: '1' }, after: { id: '1' } }));
  const isAccepted =
    reviewedKind === freshKind ||
    (freshKind === 'create' && (reviewedKind === 'replace' || reviewedKind === 'succeed'));
  expect(listDifferences(buildTestPlan(reviewedKind), buildTestPlan(freshKind)).length).toBe(isAccepted ? 0 : 1);
});

test('an update is rejected if it reverts unreviewed drift, and accepted if it preserves the drift', () => {
  const buildUpdatePlan = (before, after) =>
    buildPlan(buildResourceChange('t.r', ['update'], { before: { scaling: [before] }, after: { scaling: [after] } }));
  const reviewed = buildUpdatePlan({ max: 4, desired: 2 }, { max: 6, desired: 2 });
  expect(listDifferences(reviewed, buildUpdatePlan({ max: 4, desired: 3 }, { max: 6, desired: 3 }))).toEqual([]);
  expect(listDifferences(reviewed, buildUpdatePlan({ max: 4, desired: 3 }, { max: 6, desired: 2 }))).toEqual([
    't.r: not as reviewed in scaling',
  ]);
});

test('a set may be reordered when its items become known, but known items must keep their order', () => {
  const buildCreatePlan = (ids, unknown = []) =>
    buildPlan(buildResourceChange('t.r', ['create'], { after: { ids }, after_unknown: { ids: unknown } }));
  const reviewed = buildCreatePlan(['b', 'c', null], [false, false, true]);
  expect(listDifferences(reviewed, buildCreatePlan(['a', 'b', 'c']))).toEqual([]);
  expect(listDifferences(reviewed, buildCreatePlan(['c', 'b', 'a']))).toHaveLength(1);
  expect(listDifferences(reviewed, buildCreatePlan(['a', 'b', 'd']))).toHaveLength(1);
});

test('imports, moves and outputs must also match the review', () => {
  const buildTestPlan = (id, from, after) => ({
    ...buildPlan(
      buildResourceChange('t.i', ['no-op'], { importing: { id } }),
      buildResourceChange('t.m', ['no-op'], {}, { previous_address: from }),
    ),
    output_changes: { o: { actions: ['create'], after } },
  });
  expect(listDifferences(buildTestPlan('1', 't.a', 'x'), buildTestPlan('1', 't.a', 'x'))).toEqual([]);
  expect(listDifferences(buildTestPlan('1', 't.a', 'x'), buildTestPlan('2', 't.b', 'y'))).toEqual([
    'output.o: not as reviewed in its value',
    't.i: this import was not reviewed',
    't.m: its move from t.b was not reviewed',
  ]);
});

test('a record contains no plain value, and its digests are unique to the record', () => {
  const planWithSecret = {
    ...buildPlan(buildResourceChange('t.r', ['create'], { after: { password: 'hunter2' } })),
    variables: { v: { value: 'hunter2' } },
  };
  const [firstRecord, secondRecord] = [createReview(planWithSecret, {}), createReview(planWithSecret, {})];
  expect(JSON.stringify(firstRecord)).not.toContain('hunter2');
  expect(firstRecord.changes['t.r'].after).not.toEqual(secondRecord.changes['t.r'].after);
});

test('a record is accepted only if it was created with the key, for this deployment and commit', async () => {
  const [identity, newIdentity] = [await generateX25519Identity(), await generateX25519Identity()];
  const artifact = { format: 1, deployment: 'o/r: dev', commit: 'abc', reviews: {} };
  const encrypted = await encryptReviewArtifact(artifact, [identity]);
  expect(await decryptReviewArtifact(encrypted, [newIdentity, identity], artifact)).toEqual(artifact);
  await expect(decryptReviewArtifact(encrypted, [identity], { deployment: 'o/r: prod' })).rejects.toThrow(
    'is for o/r: dev',
  );
  await expect(decryptReviewArtifact(encrypted, [identity], { ...artifact, commit: 'def' })).rejects.toThrow(
    'is for commit abc',
  );
  const forged = await encrypt(Buffer.concat([Buffer.alloc(32), gzipSync(JSON.stringify(artifact))]), [identity]);
  await expect(decryptReviewArtifact(forged, [identity], artifact)).rejects.toThrow('not made by a holder');
});
