// upgrade-k8s.yml, step-cni.yml and roll-nodes.yml: a dry run, whose rollout plan limits the jobs after it.
import { outputTable } from '../../src/commands/options/outputs.ts';
import { type OptionName, waveOptionNames } from '../../src/commands/options/table.ts';
import {
  commonInputs,
  buildBooleanInput,
  buildOptionInputs,
  buildStringInput,
  writeInputs,
  writeSecrets,
} from './inputs.ts';
import {
  formatExpression,
  buildApprovalInputs,
  type Job,
  buildReadOnlyJob,
  buildGuardStep,
  buildKeyGuardStep,
  buildWorkflowOutputs,
  forwardInputs,
  buildConcurrency,
  runsOn,
  buildWriteJob,
  matchSecondRun,
} from './jobs.ts';
import { buildMatrixStep } from './matrix.ts';
import type { Workflow } from './workflow.ts';

const matchReadOnly = (approval: string) => `inputs.dry-run || ${matchSecondRun(approval)} && inputs.itinerary == ''`;
/** The first job resolves both for the others. If GitHub drops the output `approval`, the strictest mode applies. */
const jobApproval = {
  approval: 'needs.itinerary.outputs.approval',
  environment: 'inputs.environment || needs.itinerary.outputs.environment',
};
const isReadOnly = matchReadOnly(jobApproval.approval);
const deploymentEntry = "fromJSON(steps.matrix.outputs.stages || '[[{}]]')[0][0]";
// The queue is named before any job has read terrace.yml.
const deploymentGuardStep = buildGuardStep(
  'Check the deployment',
  "steps.matrix.outputs.deployments != inputs.deployment || contains(inputs.deployment, ',')",
  'terrace.yml lists deployments. Set deployment to the name of one.',
);
// GitHub drops an output that contains a secret. That must neither skip the rollout nor run it without an approved plan.
const approvedPlan = formatExpression("needs.itinerary.outputs.itinerary || 'missing'");
const shouldExecute = `needs.itinerary.outputs.has-steps != 'false' && !(${isReadOnly})`;

const shouldExecuteAfterApproval = `!cancelled() && needs.itinerary.result == 'success' && (needs.approve.result == 'success' || needs.approve.result == 'skipped') && ${shouldExecute}`;

/** A job that only waits for the environment's reviewers. */
const buildApprovalJob = (condition: string) => ({
  name: 'Approval',
  needs: 'itinerary',
  if: formatExpression(`${shouldExecute} && ${condition}`),
  'runs-on': runsOn,
  environment: formatExpression(jobApproval.environment),
  'timeout-minutes': 5,
  permissions: {},
  steps: [{ run: 'echo Approved.' }],
});

function createRolloutBuilder(command: string, component: string, specific: OptionName[], approval: string) {
  const options: OptionName[] = [...specific, 'cluster', 'skip-cni-gap', 'deadline'];
  const actionInputs = { command, ...forwardInputs(['component', ...options]) };
  const stepApproval = {
    approval: `(inputs.approval == 'auto' && (${deploymentEntry}.approval || '${approval}') || inputs.approval)`,
    environment: `inputs.environment || ${deploymentEntry}.environment`,
  };
  return {
    inputs: {
      component: buildStringInput('The components to work on.', component),
      'dry-run': buildBooleanInput('Stop after the itinerary.'),
      itinerary: buildStringInput('The value that an earlier run gave for its itinerary. Nothing beyond that is done.'),
      ...buildOptionInputs(options),
      ...writeInputs,
      approval: buildStringInput(
        `${writeInputs.approval.description} \`auto\` is the deployment's setting, or else \`${approval}\`.`,
        'auto',
      ),
      ...commonInputs,
    },
    common: {
      secrets: writeSecrets,
      outputs: buildWorkflowOutputs('itinerary', {
        'has-steps': outputTable['has-steps'],
        itinerary: outputTable.itinerary,
      }),
      concurrency: buildConcurrency(matchReadOnly('inputs.approval')),
    },
    buildDryRunJob: (extraInputs: Job['with'], outputs: string[] = [], permissions = {}) => {
      const inputs = {
        ...actionInputs,
        ...extraInputs,
        'dry-run': true,
        ...forwardInputs(['itinerary']),
        ...buildApprovalInputs(matchReadOnly(stepApproval.approval), stepApproval),
      };
      const spec = { name: 'Itinerary', with: inputs, outputs: ['has-steps', 'itinerary', ...outputs] };
      return buildReadOnlyJob(
        {
          ...spec,
          guardSteps: [buildKeyGuardStep('!inputs.dry-run')],
          initialSteps: [buildMatrixStep({ command, 'dry-run': true }), deploymentGuardStep],
          computedOutputs: stepApproval,
        },
        { actions: 'read', ...permissions },
      );
    },
    buildRolloutJob: (spec: Job, environment?: string) => {
      const inputs = { ...actionInputs, ...spec.with, itinerary: approvedPlan };
      return buildWriteJob({ needs: 'itinerary', if: shouldExecute, ...spec, with: inputs }, jobApproval, environment);
    },
  };
}

const versionArgument = { argument: formatExpression('inputs.version') };

function buildUpgradeWorkflow(): Workflow {
  const { inputs, common, buildDryRunJob, buildRolloutJob } = createRolloutBuilder(
    formatExpression("inputs.rollback && 'rollback_k8s' || 'upgrade_k8s'"),
    'all',
    [...waveOptionNames, 'node-timeout', 'accept'],
    'environment',
  );
  return {
    name: 'Terrace upgrade',
    description:
      'Upgrades Kubernetes with one job for each minor version, or rolls it back by one, then opens a pull request with the one reached.',
    inputs: {
      version: buildStringInput('The minor version to reach, in quotes. The default is the one in the tfvars.'),
      rollback: buildBooleanInput(
        'Undo the last upgrade with `rollback_k8s`. `version` then only confirms the target.',
      ),
      ...buildOptionInputs(['max-hops']),
      'hop-environment': buildStringInput(
        'An environment without reviewers for the hops, so that one approval covers them all.',
      ),
      ...inputs,
    },
    ...common,
    secrets: {
      ...common.secrets,
      'pull-request-token': { description: "Opens the pull request in place of the job's token, so that checks run." },
    },
    jobs: {
      itinerary: buildDryRunJob({ ...versionArgument, ...forwardInputs(['max-hops']) }, ['hops']),
      // GitHub asks the reviewers for each job in their environment. This job's approval covers all minor upgrades.
      approve: buildApprovalJob("inputs.hop-environment != ''"),
      // Each job runs the next minor upgrade, since GitHub guarantees no order within a matrix.
      hop: buildRolloutJob(
        {
          name: `Hop to ${formatExpression('matrix.version')}`,
          needs: ['itinerary', 'approve'],
          if: shouldExecuteAfterApproval,
          strategy: {
            'max-parallel': 1,
            matrix: { version: formatExpression("fromJSON(needs.itinerary.outputs.hops || '[]')") },
          },
          with: { ...versionArgument, 'max-hops': formatExpression("!inputs.rollback && '1' || ''") },
        },
        `inputs.hop-environment || ${jobApproval.environment}`,
      ),
      record: buildReadOnlyJob(
        {
          name: 'Record the version',
          needs: ['itinerary', 'hop'],
          if: `always() && needs.itinerary.result == 'success' && !(${isReadOnly})`,
          with: {
            command: 'record_version',
            ...forwardInputs(['component', 'cluster']),
            'pull-request': true,
            'github-token': formatExpression('secrets.pull-request-token || github.token'),
          },
        },
        { contents: 'write', 'pull-requests': 'write' },
      ),
    },
  };
}

function buildCniWorkflow(): Workflow {
  const { inputs, common, buildDryRunJob, buildRolloutJob } = createRolloutBuilder(
    'step_cni',
    'nodes',
    [],
    'environment',
  );
  return {
    name: 'Terrace step CNI',
    description: 'Takes the VPC CNI to the version in the plan, one minor at a time.',
    inputs: { version: buildStringInput('The version to reach. The default is the one in the plan.'), ...inputs },
    ...common,
    jobs: {
      itinerary: buildDryRunJob(versionArgument),
      steps: buildRolloutJob({ name: 'Steps', with: versionArgument }),
    },
  };
}

function buildRollWorkflow(): Workflow {
  const { inputs, common, buildDryRunJob, buildRolloutJob } = createRolloutBuilder(
    'roll_nodes',
    'nodes',
    [...waveOptionNames, 'groups', 'exclude-groups', 'accept', 'revert'],
    'none',
  );
  const onSchedule = "github.event_name == 'schedule'";
  // The dispatch that a scheduled roll's issue asks for, a revert or an approval, closes that issue.
  const issue = { issue: formatExpression(`${onSchedule} || inputs.revert || inputs.itinerary != ''`) };
  const matchFailure = (id: string) => `(needs.${id}.result == 'failure' || needs.${id}.result == 'cancelled')`;
  const matchUnreportedFailure = (id: string) => `${matchFailure(id)} && needs.${id}.outputs.issue == ''`;
  return {
    name: 'Terrace roll',
    description:
      'Rolls the node groups that are behind, in waves. A scheduled roll that fails or leaves work undone opens an issue.',
    inputs: {
      'wave-environment': buildStringInput(
        'An environment without reviewers for the waves, so that the reviewers of `environment` are asked only once.',
      ),
      ...inputs,
    },
    ...common,
    // A job that waits for reviewers keeps its concurrency group, and a scheduled roll may wait for days. So only the
    // job after the approval joins the group.
    concurrency: undefined,
    jobs: {
      itinerary: buildDryRunJob(issue, ['issue'], { issues: 'write' }),
      approve: buildApprovalJob(
        `(inputs.wave-environment != '' || (${jobApproval.approval} || 'environment') == 'environment')`,
      ),
      roll: {
        ...buildRolloutJob(
          {
            name: 'Waves',
            needs: ['itinerary', 'approve'],
            if: shouldExecuteAfterApproval,
            with: issue,
            outputs: ['issue'],
          },
          `inputs.wave-environment || ${jobApproval.environment}`,
        ),
        concurrency: buildConcurrency(),
      },
      report: buildReadOnlyJob(
        {
          name: 'Report a lost job',
          skipsSetup: true,
          needs: ['itinerary', 'approve', 'roll'],
          if: `always() && ${onSchedule} && (${matchUnreportedFailure('itinerary')} || ${matchFailure('approve')} || ${matchUnreportedFailure('roll')})`,
          with: {
            command: 'roll_nodes',
            ...forwardInputs(['component']),
            issue: true,
            'report-failure':
              'A job ended without a report: it was cancelled, rejected, out of time, or lost its runner. Run the workflow again to go on.',
          },
        },
        { issues: 'write' },
      ),
    },
  };
}

export const rolloutWorkflows = {
  'upgrade-k8s': buildUpgradeWorkflow(),
  'step-cni': buildCniWorkflow(),
  'roll-nodes': buildRollWorkflow(),
};
