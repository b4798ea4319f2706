import { signal } from "@preact/signals";
import type { InkLog } from "./log";
import type { Renderer } from "./renderer";
import {
  type EraserDown,
  encode,
  LONGEST_DELAY,
  LONGEST_PAUSE,
  type Operation,
  type PenDown,
  type Point,
} from "./wire";

/** The most that the server keeps for one paper. */
export const LOG_BYTES = 512_000;
/** Kept free of new marks, so that a full paper can still be undone and leafed through. */
const RESERVE_BYTES = 4000;
/** A blocked page can gather any number of points before its timer fires. */
const BATCH_POINTS = 200;

export type Nib = Omit<PenDown, "pause"> | Omit<EraserDown, "pause">;
/** A place on the paper, and when the pen was there. */
export type Sample = { x: number; y: number; pressure: number; time: number };
type Stand = Pick<Renderer, "apply" | "follow" | "drawing">;

/** Draws through a renderer at once, and writes the same ink to a log in batches. */
export class Artist {
  readonly full = signal(false);
  private nib: Nib | null = null;
  private batch: Point[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** When the batch got its first point and its latest, and when the one before it went. */
  private begunAt = 0;
  private extendedAt = 0;
  private flushedAt = 0;
  private lastTime: number | null = null;
  private writing = false;

  constructor(
    private readonly renderer: Stand,
    private readonly log: InkLog,
  ) {}

  get busy(): boolean {
    return this.nib !== null;
  }

  /** Starts following the log. Returns the function that stops. */
  attach(): () => void {
    const unfollow = this.renderer.follow(this.log, () => this.writing);
    const unsubscribe = this.log.subscribe((change) => {
      if (change !== "replaced") return;
      this.full.value = false;
      // The unsent points were on the renderer but not in the log.
      if (this.renderer.drawing.inProgress)
        this.renderer.apply([{ kind: "points", points: this.batch }]);
      else this.batch = [];
    });
    return () => {
      this.end("lift");
      unsubscribe();
      unfollow();
    };
  }

  begin(nib: Nib, sample: Sample): void {
    const pause = this.waitUntil(sample.time, LONGEST_PAUSE);
    const points = [this.toPoint(sample)];
    if (!this.perform({ ...nib, pause }, { kind: "points", points })) return;
    this.nib = nib;
    this.extendedAt = performance.now();
    this.log.pace.pensDown.add(this);
  }

  extend(samples: readonly Sample[]): void {
    const [first] = samples;
    if (!this.nib || !first) return;
    // A reconnection can replace the log with one that lacks the start of this stroke.
    if (!this.renderer.drawing.inProgress) this.begin(this.nib, first);
    const points = samples.map((sample) => this.toPoint(sample));
    this.renderer.apply([{ kind: "points", points }]);
    this.gather(points);
    if (this.log.bytes.length > LOG_BYTES - RESERVE_BYTES) {
      this.end("lift");
      this.full.value = true;
    }
  }

  end(kind: "lift" | "discard"): void {
    if (this.nib && this.renderer.drawing.inProgress) {
      this.renderer.apply([{ kind }]);
      this.flush({ kind });
    }
    this.nib = null;
    this.log.pace.pensDown.delete(this);
  }

  /** Ends any stroke and does these, unless the paper is too full. */
  perform(...operations: Operation[]): boolean {
    this.end("lift");
    const marks = operations.some(({ kind }) => kind === "points" || kind === "fill");
    const room = LOG_BYTES - (marks ? RESERVE_BYTES : 0) - this.log.bytes.length;
    if (encode(operations).length > room) {
      this.full.value = true;
      return false;
    }
    this.renderer.apply(operations);
    this.flush(...operations);
    return true;
  }

  /** Adds to the batch, which goes now unless the pen's next move should come in time to join it. */
  private gather(points: readonly Point[]): void {
    const { pace, bytes } = this.log;
    const now = performance.now();
    const nextMove = now + (now - this.extendedAt);
    this.extendedAt = now;
    if (this.batch.length === 0) this.begunAt = now;
    this.batch.push(...points);
    const latest = this.begunAt + pace.longestWait(bytes.length);
    const due = Math.max(nextMove < latest ? latest : now, this.flushedAt + pace.shortestGap);
    clearTimeout(this.timer);
    if (due <= now || this.batch.length >= BATCH_POINTS) this.flush();
    else this.timer = setTimeout(() => this.flush(), due - now);
  }

  private flush(...operations: Operation[]): void {
    clearTimeout(this.timer);
    if (this.batch.length > 0) operations.unshift({ kind: "points", points: this.batch.splice(0) });
    if (operations.length === 0) return;
    this.flushedAt = performance.now();
    this.writing = true;
    this.log.write(encode(operations));
    this.writing = false;
  }

  private toPoint({ x, y, pressure, time }: Sample): Point {
    return { x, y, pressure, delay: this.waitUntil(time, LONGEST_DELAY) };
  }

  private waitUntil(time: number, longest: number): number {
    const now = Math.round(time);
    const wait = now - (this.lastTime ?? now);
    this.lastTime = now;
    return Math.max(0, Math.min(wait, longest));
  }
}
