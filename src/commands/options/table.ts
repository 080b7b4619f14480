// The single definition of each option, and the source of the action's inputs, the flags, action.yml, --help and
// docs/reference/commands.md.
import { APPROVAL_MODES } from '../../base/approval.ts';

export interface Option {
  /** A `list` takes one item per line in a workflow, and a repeated flag in a terminal. A `duration` becomes seconds. */
  type: 'string' | 'boolean' | 'list' | 'count' | 'duration' | readonly string[];
  description: string;
  default?: string;
  /** Only the commands that declare it accept it, because silently ignoring it would be unsafe. */
  commandSpecific?: boolean;
  /** It has no flag: it means nothing in a terminal, or is a secret that would show in the process list. */
  actionOnly?: boolean;
  /** It has no input: only a terminal has the command that it is for. */
  terminalOnly?: boolean;
  /** It is given by its position on the command line. */
  positional?: boolean;
}

export const optionTable = {
  component: {
    type: 'string',
    positional: true,
    description: 'A component, several with commas, `all` or `changed`.',
  },
  command: { type: 'string', positional: true, description: 'What to do, such as `plan` or `apply`.' },
  argument: { type: 'string', positional: true, description: "The command's argument, such as an output's name." },
  deployment: {
    type: 'string',
    description:
      'Deployments of the root `terrace.yml`, with commas. The default is all of them for a command that changes nothing.',
  },
  'working-directory': {
    type: 'string',
    description:
      "The deployment's directory. The default is `$DEPLOY_DIR/terraform` if that variable is set, else the root `terrace.yml`'s deployments, else `terraform`, else the current directory.",
  },
  tool: { type: ['terraform', 'tofu'], default: 'terraform', description: 'The program to run.' },
  'terraform-version': {
    type: 'string',
    description:
      "The tool's version: `1.15.5`, `1.15`, `latest` or a constraint such as `~> 1.14`. It is installed if the one on PATH does not satisfy this.",
  },

  var: { type: 'list', description: '`NAME=VALUE`, for each selected component that declares the variable.' },
  'var-file': { type: 'list', description: "A variables file, read after the component's own." },
  target: {
    type: 'list',
    commandSpecific: true,
    description: 'An address to limit the plan to.',
  },
  replace: { type: 'list', commandSpecific: true, description: 'An address to replace.' },
  'skip-refresh': {
    type: 'boolean',
    commandSpecific: true,
    description: 'Plan without reading the real infrastructure first.',
  },
  parallelism: {
    type: 'count',
    description: "Terraform's `-parallelism`. The default is 10, and 5 for applying nodes.",
  },
  'max-components': {
    type: 'count',
    description:
      'How many independent components are applied or destroyed at once. The default is one for each 1.25 GiB of memory.',
  },
  'backend-config': {
    type: 'list',
    description: '`KEY=VALUE`, or a file relative to the component, for a backend that a component declares.',
  },
  upgrade: { type: 'boolean', commandSpecific: true, description: 'Install the newest allowed providers and modules.' },
  'lock-timeout': {
    type: 'duration',
    default: '5m',
    description: 'How long to wait for a lock, such as `30s` or `10m`.',
  },
  base: {
    type: 'string',
    description: 'The git ref that `changed` compares with. The default is the pull request, or `origin/HEAD`.',
  },

  confirm: {
    type: 'string',
    description: 'The component argument again, which `destroy` needs unless a terminal can ask.',
  },
  'auto-approve': {
    type: 'boolean',
    terminalOnly: true,
    commandSpecific: true,
    description: 'Skip the question that is asked when stdin and stderr are both a terminal.',
  },
  'allow-destroy': {
    type: 'list',
    description: 'An address that the destroy guard allows: `ADDRESS` or `COMPONENT:ADDRESS`.',
  },
  'allow-rollback': { type: 'boolean', description: 'Allow a Kubernetes downgrade by one minor version.' },
  state: {
    type: 'string',
    description: 'Where state is kept: `dir`, `git` or `s3://BUCKET/PREFIX`. Better set in `terrace.yml`.',
  },
  'role-to-assume': {
    type: 'string',
    actionOnly: true,
    description: "An IAM role's ARN, assumed through GitHub's OIDC and renewed for as long as the command runs.",
  },
  'aws-region': { type: 'string', description: 'Sets `AWS_REGION` for Terraform and Terrace.' },
  fips: { type: 'boolean', description: "Use AWS's FIPS endpoints." },
  'persistent-disk': { type: 'boolean', description: 'In Actions: state files in the deployment outlive this job.' },
  'first-apply': {
    type: 'boolean',
    description: 'In Actions: this deployment has no state yet.',
  },

  'module-source': {
    type: 'string',
    commandSpecific: true,
    description: 'Which source to set, when the components use several.',
  },
  'skip-version-check': {
    type: 'boolean',
    commandSpecific: true,
    description: 'Do not check that the version exists. `MOD_VALIDATION_OFF` does the same.',
  },
  example: {
    type: ['kubespray', 'rancher', 'bootstrap'],
    terminalOnly: true,
    commandSpecific: true,
    description: 'Write this deployment instead of the reference one.',
  },
  'action-repository': {
    type: 'string',
    terminalOnly: true,
    commandSpecific: true,
    description: 'Where the workflows find Terrace on GitHub: `OWNER/NAME` or `OWNER/NAME@REF`.',
  },

  'dry-run': {
    type: 'boolean',
    commandSpecific: true,
    description: 'Print the itinerary or the plan, and change nothing.',
  },
  itinerary: {
    type: 'string',
    commandSpecific: true,
    description: 'The output `itinerary` of a dry run. Anything that it does not cover is refused.',
  },
  deadline: {
    type: 'duration',
    default: '4h',
    commandSpecific: true,
    description: 'Start no step after this much time.',
  },
  'max-parallel': {
    type: 'count',
    commandSpecific: true,
    description: 'How many node groups roll at once. The default is one, or with `by-zone` a whole zone.',
  },
  'by-zone': {
    type: 'boolean',
    commandSpecific: true,
    description: 'Roll one canary group, then one availability zone at a time.',
  },
  groups: {
    type: 'list',
    commandSpecific: true,
    description: 'Roll only this node group: its name or its key. `*` matches anything.',
  },
  'exclude-groups': { type: 'list', commandSpecific: true, description: 'Do not roll this node group.' },
  cluster: {
    type: 'string',
    commandSpecific: true,
    description: 'The name or ARN of the EKS cluster, where the components contain several.',
  },
  'health-check': {
    type: 'string',
    commandSpecific: true,
    description: 'A bash command that must pass after each wave.',
  },
  'health-timeout': {
    type: 'duration',
    default: '10m',
    commandSpecific: true,
    description: 'How long nodes and workloads have to become healthy after each wave.',
  },
  revert: {
    type: 'boolean',
    commandSpecific: true,
    description: 'Return the node groups that have not passed the health gate to their previous release.',
  },
  'drain-timeout': {
    type: 'duration',
    default: '15m',
    commandSpecific: true,
    description: 'How long the pods of one node may take to be evicted, when Terrace drains a node group.',
  },
  'node-timeout': {
    type: 'duration',
    default: '30m',
    commandSpecific: true,
    description: 'How long to wait for Karpenter, Auto Mode or an instance refresh while it makes no progress.',
  },
  'max-hops': { type: 'count', commandSpecific: true, description: 'Stop after this many minor versions.' },
  accept: {
    type: 'list',
    commandSpecific: true,
    description:
      'Accepts a failed EKS check, by the name that its error gives: an insight, node group, add-on, release or disruption budget, or a keyword such as `skip-drain`.',
  },
  'skip-cni-gap': {
    type: 'boolean',
    commandSpecific: true,
    description: 'Skip a VPC CNI minor version that EKS does not offer, recreating the add-on if necessary.',
  },
  json: { type: 'boolean', commandSpecific: true, description: 'Print JSON instead of tables.' },

  redact: {
    type: 'list',
    description: 'A regular expression for text to hide. With a capture group, only the group is hidden.',
  },
  'addresses-only': {
    type: 'boolean',
    description:
      'Show which resources change, and no values. In Actions it is on in a public repository, unless set to `false`.',
  },
  'secret-env': {
    type: 'list',
    actionOnly: true,
    description:
      "`NAME=VALUE` for Terraform's environment, such as a `TF_VAR_` or a provider's token. The value is hidden everywhere. For several lines, write `NAME<<END`, the value and `END`.",
  },
  'modules-token': {
    type: 'string',
    actionOnly: true,
    description: 'A GitHub token that can read the repositories of private modules.',
  },
  'encryption-key': {
    type: 'string',
    actionOnly: true,
    description: 'An age identity from `terrace keygen`. On the command line, set `TERRACE_KEY`.',
  },
  'reviewed-run': {
    type: 'count',
    actionOnly: true,
    commandSpecific: true,
    description:
      'The ID of the workflow run whose plan was reviewed. The default of `apply_plan` is this run, then the merged pull request. With it, `destroy` must match the dry run in that run.',
  },
  'github-token': {
    type: 'string',
    actionOnly: true,
    default: '${{ github.token }}',
    description: "The token for GitHub's API.",
  },
  'provider-proxy': {
    type: ['auto', 'true', 'false'],
    default: 'auto',
    description:
      'Serve cached provider schemas to `validate`, `plan` and `show`. `auto` does so for providers of 64 MiB or more.',
  },
  cache: { type: 'boolean', actionOnly: true, default: 'true', description: 'Keep providers in the Actions cache.' },
  comment: { type: 'boolean', actionOnly: true, default: 'true', description: 'Comment on the pull request.' },
  'comment-deployments': {
    type: 'string',
    actionOnly: true,
    description: 'The deployments, with commas, whose jobs write one comment together. It needs `encryption-key`.',
  },
  matrix: {
    type: 'boolean',
    actionOnly: true,
    description: 'Run nothing, and set the outputs `stages`, `stage-count` and `deployments` for the command.',
  },
  'comment-command': {
    type: 'boolean',
    actionOnly: true,
    description: 'Ignore `component` and `command`, and start the `/terrace` command of an `issue_comment` event.',
  },
  'check-needs': {
    type: 'boolean',
    actionOnly: true,
    description: 'Run nothing, and fail unless the deployments that this one `needs` have the commit.',
  },

  approval: {
    type: APPROVAL_MODES,
    actionOnly: true,
    description:
      'How a change is approved. With `environment`, the step fails unless that has required reviewers, and changes nothing unless one has approved the run.',
  },
  environment: { type: 'string', actionOnly: true, description: 'The GitHub environment that `approval` checks.' },
  'default-branch-only': { type: 'boolean', actionOnly: true, description: 'Refuse to run from any other ref.' },
  issue: {
    type: 'boolean',
    actionOnly: true,
    description:
      'Keep one issue open while the command fails, finds drift or leaves a roll undone, and close it afterwards.',
  },
  'report-failure': {
    type: 'string',
    actionOnly: true,
    description:
      'Run nothing and fail with this message. With `issue`, it reports a job that ended without its own report.',
  },
  'pull-request': {
    type: 'boolean',
    actionOnly: true,
    commandSpecific: true,
    description: 'Open a pull request with the edit.',
  },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof optionTable;

type ParsedValue<T> = T extends 'boolean'
  ? boolean
  : T extends 'list'
    ? string[]
    : T extends 'count' | 'duration'
      ? number
      : T extends readonly (infer Choice)[]
        ? Choice
        : string;

type OptionValue<T extends Option> =
  ParsedValue<T['type']> | (T extends { default: string } | { type: 'boolean' | 'list' } ? never : undefined);

export type Options = { readonly [Name in OptionName]: OptionValue<(typeof optionTable)[Name]> };

export const optionEntries = Object.entries(optionTable) as [OptionName, Option][];

export const inputEntries = optionEntries.filter(([, { terminalOnly }]) => !terminalOnly);

/** The options of every command that rolls node groups in waves. */
export const waveOptionNames: OptionName[] = [
  'max-parallel',
  'by-zone',
  'health-check',
  'health-timeout',
  'drain-timeout',
];

/** The options of every command that executes a rollout plan. */
export const rolloutOptionNames: OptionName[] = ['dry-run', 'itinerary', 'deadline', 'skip-cni-gap', 'cluster'];

/** The options of `apply` and `apply_plan` for a plan that rolls, replaces or removes node groups. */
export const gatedApplyOptionNames: OptionName[] = ['accept', 'deadline', ...waveOptionNames];
