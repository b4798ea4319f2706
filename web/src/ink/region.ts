/** Finds the pixels that a tap with the paint pot means. */

export type Pixels = { data: Uint8ClampedArray; width: number; height: number };
/** `inside` has one byte a pixel: 1 for those to colour. */
export type Region = { inside: Uint8Array; onLines: boolean };

/** Children's outlines seldom meet, so paint keeps out of gaps up to twice this many pixels. */
const GAP = 6;
/** What lies beyond a gap is a space of its own only if it opens out by this many pixels more. */
const OPENING = 3;
/** How many pixels past a line its new colour reaches, to take in the line's soft edge. */
const SOFT_EDGE = 4;
const SAME_COLOUR = 48;
/** No distance from ink need be known beyond this. */
const FAR = GAP + OPENING + 2;

const MINE = 1;
const OTHER = 2;

/** The space round (x, y) that lines enclose or, on a line, all that joins it in its colour. */
export function regionAt(lines: Pixels, x: number, y: number): Region {
  const start = y * lines.width + x;
  const clearance = distancesToInk(lines);
  const onLines = clearance[start] === 0;
  return { inside: (onLines ? claimLine : claimSpace)(lines, clearance, start), onLines };
}

function claimSpace({ width }: Pixels, clearance: Uint8Array, start: number): Uint8Array {
  const gap = Math.min(GAP, (clearance[start] ?? 1) - 1);
  const inside = flood(clearance, width, start, gap);
  const claims = new Claims(inside, width);
  const nearLines = claims.settleOpenSpace(clearance, gap + OPENING);
  claims.spread((at) => (clearance[at] ?? 0) > gap);
  // Every space then grows at the same pace, so they share out the nooks and halve the lines.
  claims.spread((at) => clearance[at] !== 0);
  // A pocket one pixel wide is a fault of the grid, so it counts as part of the line.
  nearLines.forEach((at) => {
    if ((clearance[at] ?? 0) > 1) claims.claim(at, OTHER);
  });
  claims.spread(() => true);
  nearLines.forEach((at) => {
    if (claims.owners[at] === MINE) inside[at] = 1;
  });
  return inside;
}

function claimLine({ data, width }: Pixels, clearance: Uint8Array, start: number): Uint8Array {
  const claims = new Claims(new Uint8Array(clearance.length), width);
  const apart = (at: number, channel: number) =>
    Math.abs((data[at * 4 + channel] ?? 0) - (data[start * 4 + channel] ?? 0));
  const matches = (at: number) => apart(at, 0) + apart(at, 1) + apart(at, 2) < SAME_COLOUR;
  claims.claim(start, MINE);
  claims.spread((at) => clearance[at] === 0 && matches(at));
  claims.spread(() => true, 1);
  claims.spread((at) => clearance[at] !== 0, SOFT_EDGE);
  return claims.owners;
}

/** Each pixel's distance from ink, along rows and columns. */
function distancesToInk({ data, width, height }: Pixels): Uint8Array {
  const distances = new Uint8Array(width * height).fill(FAR);
  // A call for each row, because a browser speeds up a small function long before a long loop.
  const sweep = (from: number, step: number, rowBefore: number) => {
    let distance = FAR;
    for (let at = from; at !== from + step * width; at += step) {
      const beside = Math.min(distance, distances[at + rowBefore] ?? FAR) + 1;
      distance = (data[at * 4 + 3] ?? 0) >= 128 ? 0 : Math.min(beside, distances[at] ?? FAR);
      distances[at] = distance;
    }
  };
  for (let row = 0; row < height; row++) sweep(row * width, 1, row > 0 ? -width : 0);
  for (let row = height; row > 0; row--) sweep(row * width - 1, -1, row < height ? width : 0);
  return distances;
}

/** The pixels that join `start` and are over `gap` from ink, found a run at a time. */
function flood(clearance: Uint8Array, width: number, start: number, gap: number): Uint8Array {
  const inside = new Uint8Array(clearance.length);
  const seeds = [start];
  const seedRuns = (from: number, to: number) => {
    let inRun = false;
    for (let at = from; at < to; at++) {
      const roomy = (clearance[at] ?? 0) > gap;
      if (roomy && !inRun) seeds.push(at);
      inRun = roomy;
    }
  };
  const fillRun = (seed: number) => {
    const rowStart = seed - (seed % width);
    let from = seed;
    let to = seed + 1;
    while (from > rowStart && (clearance[from - 1] ?? 0) > gap) from--;
    while (to < rowStart + width && (clearance[to] ?? 0) > gap) to++;
    inside.fill(MINE, from, to);
    if (rowStart > 0) seedRuns(from - width, to - width);
    if (rowStart + width < inside.length) seedRuns(from + width, to + width);
  };
  for (const seed of seeds) if (!inside[seed]) fillRun(seed);
  return inside;
}

/** Who owns each pixel. Spreading visits only the pixels near lines, which are few. */
class Claims {
  readonly owners: Uint8Array;
  /** The owned pixels that may have an unowned neighbour are the first `count` of these. */
  private readonly front: Int32Array;
  private count = 0;

  constructor(
    mine: Uint8Array,
    private readonly width: number,
  ) {
    this.owners = mine.slice();
    this.front = new Int32Array(mine.length);
  }

  claim(at: number, owner: number): void {
    if (this.owners[at] !== 0) return;
    this.owners[at] = owner;
    this.front[this.count++] = at;
  }

  /** Gives away what is unowned and over `least` from ink. Returns the pixels left unowned. */
  settleOpenSpace(clearance: Uint8Array, least: number): Int32Array {
    const { owners, width } = this;
    const unowned = new Int32Array(owners.length);
    let left = 0;
    const settleRow = (from: number) => {
      for (let at = from; at < from + width; at++) {
        const distance = clearance[at] ?? 0;
        if (owners[at] === 0 && distance > least) owners[at] = OTHER;
        if (owners[at] === 0) unowned[left++] = at;
        else if (distance <= least + 1) this.front[this.count++] = at;
      }
    };
    for (let from = 0; from < owners.length; from += width) settleRow(from);
    return unowned.subarray(0, left);
  }

  /** Hands unowned pixels to their owned neighbours, one ring of pixels a step. */
  spread(open: (at: number) => boolean, steps = Infinity): void {
    const { owners, width, front } = this;
    let head = 0;
    let waiting = 0;
    for (let step = 0; step < steps && head < this.count; step++) {
      for (const end = this.count; head < end; head++) {
        const at = front[head] ?? 0;
        const owner = owners[at] ?? 0;
        const column = at % width;
        let refused = 0;
        if (column > 0) refused |= this.offer(at - 1, owner, open);
        if (column < width - 1) refused |= this.offer(at + 1, owner, open);
        if (at >= width) refused |= this.offer(at - width, owner, open);
        if (at + width < owners.length) refused |= this.offer(at + width, owner, open);
        if (refused) front[waiting++] = at;
      }
    }
    front.copyWithin(waiting, head, this.count);
    this.count -= head - waiting;
  }

  /** 1 if the pixel stays unowned, and otherwise 0. */
  private offer(at: number, owner: number, open: (at: number) => boolean): number {
    if (this.owners[at] !== 0) return 0;
    if (!open(at)) return 1;
    this.claim(at, owner);
    return 0;
  }
}
