// SSM Parameter Store. Import this file lazily: most runs do not need its SDK.
import { DeleteParameterCommand, GetParameterCommand, PutParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { ignoreNotFound, type ClientSettings } from './requests.ts';

export class ParameterStore {
  readonly #client: SSMClient;

  constructor(settings: ClientSettings) {
    this.#client = new SSMClient(settings);
  }

  async get(name: string): Promise<string | undefined> {
    const command = new GetParameterCommand({ Name: name, WithDecryption: true });
    return (await ignoreNotFound(this.#client.send(command)))?.Parameter?.Value;
  }

  /** Stores `value` as encrypted JSON. */
  async putJson(name: string, value: unknown): Promise<void> {
    const command = new PutParameterCommand({
      Name: name,
      // Parameter Store rejects a value that contains "{{".
      Value: JSON.stringify(value).replaceAll('{{', '{\\u007b'),
      Type: 'SecureString',
      Tier: 'Intelligent-Tiering',
      Overwrite: true,
    });
    await this.#client.send(command);
  }

  async delete(name: string): Promise<void> {
    await ignoreNotFound(this.#client.send(new DeleteParameterCommand({ Name: name })));
  }
}
