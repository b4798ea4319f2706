import { type Bitmap, WORD } from "./bitmap";

/** Grows one bitmap, along rows and columns, with pixels that it takes out of another. */
export class Growth {
  private readonly owned: Int32Array;
  /** What was owned when the step began, so that a step reaches one pixel and no further. */
  private readonly before: Int32Array;
  private readonly free: Int32Array;
  private readonly stride: number;
  /** The words that the last step changed lie between these. */
  private first = 0;
  private last: number;
  /** Words that a flood has still to look at. */
  private readonly waiting: number[] = [];

  constructor(owned: Bitmap, free: Bitmap) {
    this.owned = owned.words;
    this.before = new Int32Array(owned.words.length);
    this.free = free.words;
    this.stride = owned.stride;
    this.last = owned.words.length;
  }

  /** Takes every free pixel that touches an owned one. False if there was none. */
  step(): boolean {
    const { free, stride } = this;
    const from = Math.max(stride, this.first - stride);
    const to = Math.min(this.last + stride + 1, free.length - stride);
    this.first = free.length;
    this.last = 0;
    this.before.set(this.owned);
    // A call for each row, because a browser speeds up a small function long before a long loop.
    for (let at = from; at < to; at += stride) this.stepAlong(at, Math.min(at + stride, to));
    return this.last > 0;
  }

  /** Takes every free pixel that is joined to an owned one. */
  flood(): void {
    const { owned } = this;
    for (let at = 0; at < owned.length; at++)
      if (this.touching(at, owned) !== 0) this.floodUpTo(at);
  }

  private stepAlong(from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const gain = this.touching(at, this.before);
      if (gain === 0) continue;
      this.take(at, gain);
      this.first = Math.min(this.first, at);
      this.last = at;
    }
  }

  /** Floods from a word, but leaves the words after it to the sweep, which has yet to reach them. */
  private floodUpTo(last: number): void {
    const { free, stride, waiting } = this;
    for (let at = last; ; at = waiting.pop() as number) {
      const gain = at > last ? 0 : this.touching(at, this.owned);
      if (gain !== 0) {
        this.take(at, alongRuns(gain, free[at] as number));
        if (free[at - 1] !== 0) waiting.push(at - 1);
        if (free[at - stride] !== 0) waiting.push(at - stride);
        if (at < last) waiting.push(at + 1, at + stride);
      }
      if (waiting.length === 0) return;
    }
  }

  /** The free pixels of a word that touch an owned one. */
  private touching(at: number, owned: Int32Array): number {
    const free = this.free[at] as number;
    if (free === 0) return 0;
    const { stride } = this;
    const word = owned[at] as number;
    const left = (word << 1) | ((owned[at - 1] as number) >>> 31);
    const right = (word >>> 1) | ((owned[at + 1] as number) << 31);
    const upAndDown = (owned[at - stride] as number) | (owned[at + stride] as number);
    return (left | right | upAndDown) & free;
  }

  private take(at: number, pixels: number): void {
    this.free[at] = (this.free[at] as number) & ~pixels;
    this.owned[at] = (this.owned[at] as number) | pixels;
  }
}

/** The runs of `open` bits that hold any of `seeds`, found by strides that double. */
function alongRuns(seeds: number, open: number): number {
  if (open === -1) return open;
  let reached = seeds;
  let leftwards = open;
  let rightwards = open;
  for (let stride = 1; stride < WORD; stride *= 2) {
    reached |= (leftwards & (reached >>> stride)) | (rightwards & (reached << stride));
    leftwards &= leftwards >>> stride;
    rightwards &= rightwards << stride;
  }
  return reached;
}
