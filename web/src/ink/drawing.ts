import {
  type EraserDown,
  EVEN_PRESSURE,
  type Fill,
  type Operation,
  type PenDown,
  type Point,
} from "./wire";

export type Stroke = { kind: "stroke"; tool: PenDown | EraserDown; points: Point[] };
export type Mark = Stroke | Fill;

export function widthAt({ tool }: Stroke, { pressure }: Point): number {
  const swell = tool.kind === "penDown" ? 0.4 + (0.6 * pressure) / EVEN_PRESSURE : 1;
  return Math.max(1, tool.width * swell);
}

/** One sheet's marks, with what undo and redo need. */
export class Sheet {
  readonly done: (Mark | "clear")[] = [];
  readonly undone: (Mark | "clear")[] = [];

  /** What shows, oldest first. */
  get marks(): Mark[] {
    return this.done.slice(this.done.lastIndexOf("clear") + 1) as Mark[];
  }

  get blank(): boolean {
    return (this.done[this.done.length - 1] ?? "clear") === "clear";
  }

  add(mark: Mark | "clear"): void {
    this.done.push(mark);
    this.undone.length = 0;
  }
}

/** What a run of operations has left on every sheet. Any operation is safe at any time. */
export class Drawing {
  sheet = new Sheet();
  readonly sheets = [this.sheet];
  inProgress: Stroke | null = null;

  constructor(operations: readonly Operation[] = []) {
    for (const operation of operations) this.apply(operation);
  }

  /** Which sheet of how many is showing, and which operations would change it. */
  get status() {
    const { sheet, sheets } = this;
    return {
      sheet: sheets.indexOf(sheet),
      sheets: sheets.length,
      undo: sheet.done.length > 0,
      redo: sheet.undone.length > 0,
      clear: !sheet.blank,
    };
  }

  apply(operation: Operation): void {
    const { sheet, inProgress } = this;
    if (operation.kind === "points") {
      for (const point of operation.points) inProgress?.points.push(point);
      return;
    }
    this.inProgress = null;
    switch (operation.kind) {
      case "penDown":
      case "eraserDown":
        this.inProgress = { kind: "stroke", tool: operation, points: [] };
        sheet.add(this.inProgress);
        break;
      case "fill":
        sheet.add(operation);
        break;
      case "clear":
        sheet.add("clear");
        break;
      case "discard":
        if (inProgress) sheet.done.pop();
        break;
      case "undo":
        sheet.undone.push(...sheet.done.splice(-1));
        break;
      case "redo":
        sheet.done.push(...sheet.undone.splice(-1));
        break;
      case "turnTo":
        while (this.sheets.length <= operation.sheet) this.sheets.push(new Sheet());
        this.sheet = this.sheets[operation.sheet] ?? sheet;
        break;
    }
  }
}
