/** Returns the numbers in a version string: [1, 20, 4, 2] for "v1.20.4-eksbuild.2". */
export function parseVersionNumbers(version: string): number[] {
  return (version.match(/\d+/g) ?? []).map(Number);
}
