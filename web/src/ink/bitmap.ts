/** Sets of pixels, at a bit each, so that one step of arithmetic deals with 32 of them. */

export const WORD = 32;

export class Bitmap {
  /** Words in a row. Empty words frame the pixels, so every pixel's word has four neighbours. */
  readonly stride: number;
  /** A word's lowest bit is its leftmost pixel. */
  readonly words: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = Math.ceil(width / WORD) + 1;
    this.words = new Int32Array(this.stride * (height + 2));
  }

  /** The same size, with no pixels. */
  blank(): Bitmap {
    return new Bitmap(this.width, this.height);
  }

  /** The same size, with every pixel. */
  full(): Bitmap {
    const all = this.blank();
    all.setRun(0, 0, this.width, true);
    for (let y = 1; y < this.height; y++) {
      all.words.copyWithin(this.wordAt(0, y), this.wordAt(0, 0), this.wordAt(0, 1));
    }
    return all;
  }

  /** Good for one pixel beyond each edge too. */
  has(x: number, y: number): boolean {
    return (((this.words[this.wordAt(x, y)] as number) >>> x) & 1) === 1;
  }

  /** Adds or removes the pixels of a row from `from` up to, but not including, `to`. */
  setRun(y: number, from: number, to: number, present: boolean): void {
    const { words } = this;
    for (let x = from; x < to; x = (x | (WORD - 1)) + 1) {
      const at = this.wordAt(x, y);
      const bits = (to - x < WORD ? ~(-1 << (to - x)) : -1) << x;
      words[at] = ((words[at] as number) & ~bits) | (present ? bits : 0);
    }
  }

  /** Visits the leftmost pixel of every run, in reading order. */
  eachRunStart(visit: (x: number, y: number) => void): void {
    const { words, stride } = this;
    for (let at = stride; at < words.length; at++) {
      const word = words[at] as number;
      let starts = word & ~((word << 1) | ((words[at - 1] as number) >>> 31));
      for (; starts !== 0; starts &= starts - 1) {
        const bit = 31 - Math.clz32(starts & -starts);
        visit((at % stride) * WORD + bit, Math.floor(at / stride) - 1);
      }
    }
  }

  /** Takes away another's pixels, and gives what is left. */
  remove(other: Bitmap): this {
    const mine = this.words;
    const theirs = other.words;
    for (let at = 0; at < mine.length; at++) {
      mine[at] = (mine[at] as number) & ~(theirs[at] as number);
    }
    return this;
  }

  copy(): Bitmap {
    const copy = this.blank();
    copy.words.set(this.words);
    return copy;
  }

  private wordAt(x: number, y: number): number {
    return (y + 1) * this.stride + (x >> 5);
  }
}
