/** The path of the Node 24 that runs the action, which lab/run.js installs. Everything else runs on Node 26. */
export function getActionNode(): string {
  const path = process.env.LAB_ACTION_NODE;
  if (!path) throw new Error('LAB_ACTION_NODE is not set. Run this through "node lab/run.js".');
  return path;
}
