import type { Operation } from "./wire";

/** An operation, due `wait` milliseconds after the one before. */
export type Step = { wait: number; operation: Operation };

/** Gives each point a step of its own. `waitBefore` times every other operation. */
export function toSteps(
  operations: readonly Operation[],
  waitBefore: (operation: Operation) => number,
): Step[] {
  return operations.flatMap((operation): Step[] =>
    operation.kind === "points"
      ? operation.points.map((point) => ({
          wait: point.delay,
          operation: { kind: "points", points: [point] },
        }))
      : [{ wait: waitBefore(operation), operation }],
  );
}

/** Holds steps back, and lets them go at the pace they were drawn. */
export class Playback {
  /** The milliseconds of drawing that are held. */
  backlog = 0;
  private steps: Step[] = [];
  private credit = 0;

  get idle(): boolean {
    return this.steps.length === 0;
  }

  add(steps: readonly Step[]): void {
    for (const step of steps) {
      this.steps.push(step);
      this.backlog += step.wait;
    }
  }

  /** The operations that fall due in the next `elapsed` milliseconds. */
  advance(elapsed: number): Operation[] {
    this.credit += elapsed;
    const due: Operation[] = [];
    for (const { wait, operation } of this.steps) {
      if (wait > this.credit) break;
      this.credit -= wait;
      this.backlog -= wait;
      due.push(operation);
    }
    this.steps = this.steps.slice(due.length);
    // Time spent waiting for ink is not saved up, or the next batch would land in one jump.
    if (this.idle) this.credit = 0;
    return due;
  }
}
