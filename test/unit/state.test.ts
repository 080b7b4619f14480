import { PassThrough } from 'node:stream';
import { EKSClient, ListClustersCommand } from '@aws-sdk/client-eks';
import { S3Client } from '@aws-sdk/client-s3';
import { limits } from '../../src/base/limits.ts';
import { buildClientConfig } from '../../src/aws/client-config.ts';
import { getObject } from '../../src/aws/s3-client.ts';
import { parseState } from '../../src/state/state.ts';
import { parseStateLocation } from '../../src/state/create-backend.ts';
import { StateConflictError, computeSuccessorState } from '../../src/state/succession.ts';

test.each([
  ['\ufeff{"version":4}', 'UTF-16 or has a byte order mark'],
  [String(Buffer.from('\ufeff{"version":4}', 'utf16le')), 'UTF-16 or has a byte order mark'],
  ['{"version":4,"resources":{}}', 'damaged outputs or resources'],
  ['{"version":4,"resources":[{"instances":[null]}]}', 'damaged outputs or resources'],
  ['{"version":4,"outputs":{"a":null}}', 'damaged outputs or resources'],
  ['{"encrypted_data":""}', "OpenTofu's own state encryption"],
])('the state %j is rejected with its cause', (text, cause) => {
  expect(() => parseState(text, 'a.tfstate')).toThrow(cause);
});

test('an S3 state that exceeds the size limit is rejected without being read', async () => {
  const body = new PassThrough();
  const response = { statusCode: 200, headers: { 'content-length': '126000000' }, body };
  const client = new S3Client({ requestHandler: { handle: async () => ({ response }) } });
  await expect(getObject(client, 'b-1', 'k', limits.stateBytes)).rejects.toThrow('s3://b-1/k is 126 MB');
  expect(body.destroyed).toBe(true);
});

test('a state location is normalized, and an invalid one is rejected', () => {
  expect(['s3://b-1', 's3://b-1/', 's3://b-1//a/b/'].map(parseStateLocation)).toEqual([
    's3://b-1',
    's3://b-1',
    's3://b-1/a/b',
  ]);
  for (const invalidLocation of ['s3://', 's3://Bucket', 's3://b-1/../x', 'local'])
    expect(() => parseStateLocation(invalidLocation)).toThrow('for "state". Expected dir, git or s3:');
});

describe('state that could not be saved', () => {
  function buildState(serial, ids, lineage = 'one') {
    const resources = Object.entries(ids).map(([name, id]) => ({
      mode: 'managed',
      name,
      instances: [{ attributes: { id } }],
    }));
    return parseState(JSON.stringify({ version: 4, serial, lineage, resources }, null, 2), 'a test');
  }
  const [before, unsaved] = [buildState(5, { a: 1, b: 1 }), buildState(9, { a: 2, b: 1, c: 1 })];

  test.each([
    ["the run's initial state", before],
    ["one of the run's own snapshots", buildState(6, { a: 2, b: 1 })],
  ])('replaces %s, with the next serial', (_name, current) => {
    expect(JSON.parse(computeSuccessorState(current, before, unsaved))).toEqual({
      ...JSON.parse(unsaved.text),
      serial: current.serial + 1,
    });
  });

  test.each([
    ['created', buildState(6, { a: 1, b: 1, d: 1 })],
    ['changed', buildState(6, { a: 3, b: 1 })],
    ['destroyed', buildState(6, { a: 1 })],
    ['reinitialized', buildState(1, { a: 1, b: 1 }, 'two')],
  ])('does not replace a state that another run has %s, despite a higher serial', (_name, current) => {
    expect(() => computeSuccessorState(current, before, unsaved)).toThrow(StateConflictError);
  });
});

test("Terrace's AWS clients use FIPS hosts and the same credentials as Terraform", async () => {
  const env = { AWS_USE_FIPS_ENDPOINT: 'true', AWS_ACCESS_KEY_ID: 'given', AWS_SECRET_ACCESS_KEY: 's' };
  const requestHandler = {
    handle: (request) => Promise.reject(new Error(`${request.hostname} ${request.headers.authorization}`)),
  };
  const client = new EKSClient({
    ...buildClientConfig(env, 'us-east-2'),
    requestHandler,
    ignoreConfiguredEndpointUrls: true,
  });
  await expect(client.send(new ListClustersCommand({}))).rejects.toThrow(
    /^fips\.eks\.us-east-2\.amazonaws\.com .*=given\//,
  );
  expect(() => buildClientConfig(env, 'eu-west-1')).toThrow('no FIPS endpoints');
});
