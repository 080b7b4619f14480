import * as fc from 'fast-check';
import { computeApproval, assertApproved } from '../../src/eks/planning/approval.ts';
import { planNodeRoll } from '../../src/eks/planning/plan-node-roll.ts';
import { planUpgrade } from '../../src/eks/planning/plan-upgrade.ts';
import { compareVersions } from '../../src/eks/model/versions.ts';
import { formatCniBuild, createModel, InterruptedError } from '../support/eks-model.ts';
import { createOptions, createStepRunner } from '../support/eks-runner.ts';

const propertyOptions = { seed: 20270102, numRuns: 300 };
const integerInRange = (min, max) => fc.integer({ min, max });

const groups = fc
  .array(
    fc.record({
      zones: fc.subarray(['a', 'b', 'c'], { minLength: 1 }),
      nodeCount: integerInRange(0, 4),
      lag: integerInRange(0, 5),
      release: integerInRange(0, 1),
    }),
    { minLength: 1, maxLength: 6 },
  )
  .map((groupOptions) =>
    groupOptions.map((group, index) => ({ ...group, key: `g${index}`, lag: Math.max(0, group.lag - 3) })),
  );

const options = fc.record({
  maxParallel: fc.option(integerInRange(1, 3), { nil: undefined }),
  byZone: fc.boolean(),
  skipCniGap: fc.boolean(),
});

// Each version is offered a window of CNI minors that moves up with it, sometimes with a gap. The default never decreases.
const cniSupport = fc
  .array(
    fc.record({
      shift: integerInRange(0, 3),
      width: integerInRange(2, 6),
      defaultMinor: fc.nat(),
      gapIndex: integerInRange(0, 20),
    }),
    {
      minLength: 7,
      maxLength: 7,
    },
  )
  .map((windows) => {
    let [low, highest] = [10, 0];
    const entries = windows.map(({ shift, width, defaultMinor, gapIndex }, index) => {
      low += shift;
      const minors = Array.from({ length: width }, (_, offset) => low + offset).filter(
        (_, offset) => offset !== gapIndex,
      );
      highest = Math.max(highest, minors[defaultMinor % minors.length]);
      return [`1.${30 + index}`, { minors: [...new Set([...minors, highest])], defaultMinor: highest }];
    });
    return Object.fromEntries(entries);
  });

const scenarios = fc.record({
  ...{
    groups,
    cniSupport,
    options,
    start: integerInRange(32, 34),
    upgradeCount: integerInRange(0, 2),
    hasSingleComponent: fc.boolean(),
  },
  ...{ enforcesCniRule: fc.boolean(), installed: fc.nat(), pinned: fc.option(fc.nat(), { freq: 2 }) },
});

function createScenarioModel({ groups, cniSupport, start, installed, pinned, ...rest }) {
  const { minors } = cniSupport[`1.${start}`];
  return createModel({
    ...rest,
    cniSupport,
    version: `1.${start}`,
    groups: groups.map((group) => ({ ...group, version: `1.${start - group.lag}` })),
    installed: formatCniBuild(minors[installed % minors.length], 9),
    desiredCni: pinned === null ? 'default' : formatCniBuild(minors[pinned % minors.length], 10),
  });
}

/** Runs the command once. The model throws if a step breaks a rule. */
async function runUpgrade(model, target, options, { approval, maxUpgrades } = {}) {
  const rolloutPlan = planUpgrade(model.createUpgradeContext(target), options, maxUpgrades);
  expect(rolloutPlan.violations).toEqual([]);
  assertApproved(approval, 'arn:c', rolloutPlan.approvalEntries);
  await createStepRunner(model, { options, approval }).runSteps(rolloutPlan.steps);
}

function checkUpgradeProperty(property) {
  return fc.assert(
    fc.property(scenarios, fc.nat(), async (scenario, number) => {
      const [model, rolloutOptions] = [createScenarioModel(scenario), createOptions(scenario.options)];
      const target = `1.${scenario.start + scenario.upgradeCount}`;
      const rolloutPlan = planUpgrade(model.createUpgradeContext(target), rolloutOptions);
      fc.pre(rolloutPlan.violations.length === 0 && rolloutPlan.steps.length > 0);
      await property({
        scenario,
        model,
        rolloutOptions,
        target,
        number,
        approval: computeApproval('arn:c', rolloutPlan.approvalEntries),
      });
      expect(model.version).toBe(target);
      // With no version change, a new AMI for the same version is left to roll_nodes.
      const remainingChanges = model
        .planComponents(target)
        .flatMap(({ changes }) => changes.map(({ changedAttributes }) => changedAttributes.join()));
      expect(
        remainingChanges.filter((attributes) => scenario.upgradeCount > 0 || attributes !== 'release_version'),
      ).toEqual([]);
      expect(new Set(model.updates).size).toBe(model.updates.length);
      const maxWaveSize = rolloutOptions.maxParallel ?? (rolloutOptions.byZone ? Infinity : 1);
      expect(model.waves.filter((wave) => wave.length > maxWaveSize)).toEqual([]);
      expect(planUpgrade(model.createUpgradeContext(target), rolloutOptions).steps).toEqual([]);
    }),
    propertyOptions,
  );
}

test('an upgrade with no violation breaks no rule, and ends on the target with an empty plan', () =>
  checkUpgradeProperty(({ model, target, rolloutOptions, approval }) =>
    runUpgrade(model, target, rolloutOptions, { approval }),
  ));

test('after an interruption at any update, the next run finishes under the same approval and repeats nothing', () =>
  checkUpgradeProperty(async ({ scenario, model, target, rolloutOptions, approval, number }) => {
    const uninterruptedModel = createScenarioModel(scenario);
    await runUpgrade(uninterruptedModel, target, rolloutOptions);
    model.interruptAfterUpdates = 1 + (number % uninterruptedModel.updates.length);
    await expect(runUpgrade(model, target, rolloutOptions, { approval })).rejects.toThrow(InterruptedError);
    await runUpgrade(model, target, rolloutOptions, { approval });
  }));

test('one run for each minor upgrade reaches the target under the original approval', () =>
  checkUpgradeProperty(async ({ scenario, model, target, rolloutOptions, approval }) => {
    for (
      let upgradeNumber = Math.min(1, scenario.upgradeCount);
      upgradeNumber <= scenario.upgradeCount;
      upgradeNumber++
    ) {
      await runUpgrade(model, target, rolloutOptions, { approval, maxUpgrades: 1 });
      expect(model.version).toBe(`1.${scenario.start + upgradeNumber}`);
    }
  }));

test('a roll updates each outdated group once, and by zone never two zones at a time', () =>
  fc.assert(
    fc.property(groups, options, async (groupOptions, rolloutOptions) => {
      const model = createModel({ groups: groupOptions });
      const { steps } = planNodeRoll(model.planComponents().at(-1), model.getSnapshot(), createOptions(rolloutOptions));
      await createStepRunner(model, { scope: 'roll' }).runSteps(steps);
      const outdatedGroups = groupOptions.filter(({ release }) => release === 0);
      expect(model.waves.flat().sort()).toEqual(outdatedGroups.map(({ key }) => key));
      for (const [index, wave] of model.waves.entries()) {
        const zones = new Set(wave.flatMap((key) => groupOptions.find((group) => group.key === key).zones));
        const limit =
          rolloutOptions.byZone && (index === 0 || zones.size > 1)
            ? 1
            : (rolloutOptions.maxParallel ?? (rolloutOptions.byZone ? 6 : 1));
        expect(wave.length).toBeLessThanOrEqual(limit);
      }
    }),
    propertyOptions,
  ));

test('add-on versions sort as their four numbers do', async () => {
  const parts = fc.tuple(integerInRange(0, 2), integerInRange(0, 12), integerInRange(0, 12), integerInRange(1, 12));
  const formatBuild = ([a, b, c, d]) => `v${a}.${b}.${c}-eksbuild.${d}`;
  const computeRank = (numbers) => numbers.reduce((sum, part) => sum * 100 + part);
  await fc.assert(
    fc.property(
      parts,
      parts,
      (a, b) =>
        Math.sign(compareVersions(formatBuild(a), formatBuild(b))) === Math.sign(computeRank(a) - computeRank(b)),
    ),
    propertyOptions,
  );
});
