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

/** Holds steps back until their time, which counts in milliseconds from the first. */
export class Playback {
  /** The time of the last step that was added. */
  end = 0;
  private steps: { time: number; operation: Operation }[] = [];

  get idle(): boolean {
    return this.steps.length === 0;
  }

  /** The time of the first step that is held. */
  get next(): number {
    return this.steps[0]?.time ?? this.end;
  }

  add(steps: readonly Step[]): void {
    for (const { wait, operation } of steps) {
      this.end += wait;
      this.steps.push({ time: this.end, operation });
    }
  }

  /** Lets go of the operations that are due by `time`. */
  takeUntil(time: number): Operation[] {
    const firstHeld = this.steps.findIndex((step) => step.time > time);
    const due = this.steps.splice(0, firstHeld < 0 ? this.steps.length : firstHeld);
    return due.map(({ operation }) => operation);
  }
}
