import { convertAwsError, findErrorHint } from '../../src/eks/clients/aws-errors.ts';
import { computePollIntervalMs, planWhenIdle, pollUntil } from '../../src/eks/execution/polling.ts';

const createAwsError = (name, httpStatusCode) =>
  Object.assign(new Error('no'), { name, $metadata: { httpStatusCode } });

/** Polls until one of `responses` is true. An Error among them is thrown. */
const pollResponses = (...responses) =>
  pollUntil(
    async () => (responses[0] instanceof Error ? Promise.reject(responses.shift()) : responses.shift()),
    Boolean,
    { signal: new AbortController().signal },
  );

test('the poll interval is a twentieth of the elapsed time, from 0.2 s to 10 s', () => {
  expect([0, 60_000, 3_600_000].map(computePollIntervalMs)).toEqual([200, 3000, 10_000]);
});

test.each([
  ['TimeoutError', undefined],
  ['ServerException', 500],
  ['TooManyRequestsException', 429],
  ['ThrottlingException', 400],
])('polling retries after %s, and the hint does not mention credentials', async (name, status) => {
  expect(await pollResponses(createAwsError(name, status), false, createAwsError(name, status), true)).toBe(true);
  expect(convertAwsError(createAwsError(name, status)).message).toContain(
    'AWS is unavailable or is throttling requests',
  );
});

test('polling fails immediately when access is denied', async () => {
  const denied = createAwsError('AccessDeniedException', 403);
  await expect(pollResponses(false, denied, true)).rejects.toBe(denied);
  expect(convertAwsError(denied).message).toContain('Check the credentials');
});

test("the hint for EKS's request limit mentions max-parallel", () => {
  expect(findErrorHint('StatusCode: 400, InvalidRequestException: Request limit exceeded.')).toContain('max-parallel');
});

test.each([
  [['ACTIVE'], 1],
  [['UPDATING', 'UPDATING', 'ACTIVE'], 2],
])('with cluster statuses %j, plan %i is used', async (statuses, planNumber) => {
  const getClusterStatus = async () => ({
    name: 'c',
    status: statuses.shift(),
    groups: [],
    addons: [],
    runningUpdates: [],
  });
  const context = { clients: { eks: { getClusterStatus } }, deadline: Infinity };
  let planCount = 0;
  const result = await planWhenIdle(context, async () => ({ number: ++planCount, unread: statuses.length }));
  expect(result).toMatchObject({ cluster: { status: 'ACTIVE' }, plan: { number: planNumber, unread: 0 } });
});
