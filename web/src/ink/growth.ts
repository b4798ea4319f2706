import { type Bitmap, WORD } from "./bitmap";

/** Grows one bitmap, along rows and columns, with pixels that it takes out of another. */
export class Growth {
  private readonly owned: Int32Array;
  private readonly free: Int32Array;
  private readonly stride: number;
  /** The words that the last step changed lie between these. */
  private first = 0;
  private last: number;
  /** A word's place and its new pixels, in pairs, for the step under way. */
  private readonly gains: Int32Array;

  constructor(owned: Bitmap, free: Bitmap) {
    this.owned = owned.words;
    this.free = free.words;
    this.stride = owned.stride;
    this.last = owned.words.length;
    this.gains = new Int32Array(2 * owned.words.length);
  }

  /** Takes every free pixel that touches an owned one. False if there was none. */
  step(): boolean {
    const { free, gains, stride } = this;
    const end = Math.min(this.last + stride + 1, free.length);
    let count = 0;
    for (let at = Math.max(0, this.first - stride); at < end; at++) {
      const gain = free[at] === 0 ? 0 : this.touching(at);
      if (gain === 0) continue;
      gains[count++] = at;
      gains[count++] = gain;
    }
    for (let at = 0; at < count; at += 2) this.take(gains[at] as number, gains[at + 1] as number);
    this.first = count > 0 ? (gains[0] as number) : 0;
    this.last = count > 0 ? (gains[count - 2] as number) : 0;
    return count > 0;
  }

  /** Takes every free pixel that is joined to an owned one. */
  flood(): void {
    const { free, stride } = this;
    const waiting: number[] = [];
    for (let start = 0; start < free.length; start++) {
      for (let at: number | undefined = start; at !== undefined; at = waiting.pop()) {
        const gain = free[at] === 0 ? 0 : this.touching(at);
        if (gain === 0) continue;
        this.take(at, alongRuns(gain, free[at] as number));
        waiting.push(at - stride, at + stride, at - 1, at + 1);
      }
    }
  }

  /** The free pixels of a word that touch an owned one. */
  private touching(at: number): number {
    const { owned, stride } = this;
    const word = owned[at] as number;
    const left = (word << 1) | ((owned[at - 1] as number) >>> 31);
    const right = (word >>> 1) | ((owned[at + 1] as number) << 31);
    const upAndDown = (owned[at - stride] as number) | (owned[at + stride] as number);
    return (left | right | upAndDown) & (this.free[at] as number);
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
