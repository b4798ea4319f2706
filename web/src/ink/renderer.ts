import { signal } from "@preact/signals";
import { collage } from "./collage";
import { Drawing, type Mark } from "./drawing";
import { LiveClock } from "./liveClock";
import type { InkLog } from "./log";
import { Painter } from "./painter";
import { Playback, type Step, toSteps } from "./playback";
import { decode, type Operation } from "./wire";

/** A viewer this many milliseconds behind the artist skips ahead. */
const SKIP_AFTER = 2000;
/** A step may show this many milliseconds early, in a frame that would have nothing new. */
const HALF_A_FRAME = 8;
/** In device pixels. A canvas with no size cannot be copied. */
const NARROWEST_COLLAGE = 24;

/** Keeps a drawing painted, and plays ink onto it frame by frame. */
export class Renderer {
  readonly painter = new Painter();
  drawing = new Drawing();
  readonly status = signal(this.drawing.status);
  readonly playing = signal(false);
  private playback = new Playback();
  private liveClock = new LiveClock();
  private frame = 0;
  private finished: Mark[][] | null = null;

  /** Show these operations at once, in place of everything. */
  show(operations: readonly Operation[]): void {
    this.stop();
    this.finished = null;
    this.drawing = new Drawing(operations);
    this.status.value = this.drawing.status;
    this.paint();
  }

  /** Show a finished paper's pictures, until `show` is next called. */
  showFinished(pictures: Mark[][]): void {
    this.stop();
    this.finished = pictures;
    this.paint();
  }

  /** Show these operations at once, after any that were still to play. */
  apply(operations: readonly Operation[]): void {
    this.draw([...this.playback.takeUntil(Infinity), ...operations]);
  }

  /** Play these on a blank paper. */
  replay(steps: readonly Step[], speed: number): void {
    this.show([]);
    this.playback.add(steps);
    const start = performance.now();
    this.playBy((now) => (now - start) * speed);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.playback = new Playback();
    this.liveClock = new LiveClock();
    this.playing.value = false;
  }

  /** Show a log and play what is added to it, unless `isShown`. Returns a function that stops. */
  follow(log: InkLog, isShown = () => false): () => void {
    let read = log.bytes.length;
    this.show(decode(log.bytes));
    const unsubscribe = log.subscribe((change) => {
      if (change === "replaced") this.show(decode(log.bytes));
      else if (!isShown()) this.playLive(decode(log.bytes.subarray(read)));
      read = log.bytes.length;
    });
    return () => {
      unsubscribe();
      this.stop();
    };
  }

  paint(): void {
    const { painter, drawing, finished } = this;
    if (!finished) painter.paint(drawing.sheet.marks, drawing.inProgress);
    else if (finished.length < 2) painter.paint(finished[0] ?? []);
    else this.paintCollage(finished);
  }

  private paintCollage(pictures: Mark[][]): void {
    const { width } = this.painter.lines.canvas;
    if (width >= NARROWEST_COLLAGE) this.painter.paste(collage(pictures, width));
  }

  private draw(operations: readonly Operation[]): void {
    if (operations.length === 0) return;
    for (const operation of operations) this.drawing.apply(operation);
    if (operations.some(({ kind }) => kind !== "points")) {
      this.status.value = this.drawing.status;
    }
    this.paint();
  }

  private playLive(operations: readonly Operation[]): void {
    const { playback, liveClock } = this;
    const steps = toSteps(operations, () => 0);
    const first = playback.end + (steps[0]?.wait ?? 0);
    playback.add(steps);
    liveClock.arrived(performance.now(), first, playback.end);
    if (playback.end - playback.next > SKIP_AFTER) this.apply([]);
    else if (!this.playing.peek()) this.playBy((now) => liveClock.read(now));
  }

  private playBy(clock: (now: number) => number): void {
    const { playback } = this;
    this.playing.value = !playback.idle;
    if (playback.idle) return;
    this.frame = requestAnimationFrame(() => {
      const time = clock(performance.now());
      this.draw(playback.takeUntil(Math.max(time, Math.min(playback.next, time + HALF_A_FRAME))));
      this.playBy(clock);
    });
  }
}
