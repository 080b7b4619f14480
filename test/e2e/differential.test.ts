import { compareTree } from '../../lab/faults/differential/index.ts';

const SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);

test.each(SEEDS)('Terrace agrees with bare Terraform on the tree with seed %i', async (seed) => {
  const { failure } = await compareTree(seed);
  if (failure) throw new Error(failure);
});
