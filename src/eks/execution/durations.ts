import { getInitialMinutes, type Step } from '../planning/rollout-plan.ts';

export interface StepResult {
  step: Step;
  /** In milliseconds since the epoch. */
  startTime: number;
  durationSeconds: number;
  isCompleted: boolean;
}

/** Examples: "40 s", "12 min", "2 h 5 min". */
export function formatDuration(seconds: number): string {
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Scales each step's initial estimate by the ratio of actual to estimated time of the completed steps of its kind. */
export function estimateSeconds(steps: Step[], results: StepResult[] = []): number {
  const getSecondsPerEstimatedMinute = (kind: Step['kind']) => {
    const samples = results.filter(({ step, isCompleted }) => isCompleted && step.kind === kind);
    if (samples.length === 0) return 60;
    const actualSeconds = sum(samples.map(({ durationSeconds }) => durationSeconds));
    return actualSeconds / sum(samples.map(({ step }) => getInitialMinutes(step)));
  };
  return sum(steps.map((step) => getInitialMinutes(step) * getSecondsPerEstimatedMinute(step.kind)));
}
