import type { CommandResult } from '../base/result.ts';

export async function generateKey(): Promise<CommandResult> {
  const { generateX25519Identity } = await import('age-encryption');
  return { components: [], mainOutput: { text: `${await generateX25519Identity()}\n` } };
}
