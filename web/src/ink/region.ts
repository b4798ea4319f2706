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

const MINE = 1;
const OTHER = 2;

/** The space round (x, y) that lines enclose or, on a line, all that joins it in its colour. */
export function regionAt(lines: Pixels, x: number, y: number): Region {
  const start = y * lines.width + x;
  const clearance = distancesToInk(lines);
  const onLines = clearance[start] === 0;
  const owners = (onLines ? claimLine : claimSpace)(lines, clearance, start);
  for (let at = 0; at < owners.length; at++) if (owners[at] === OTHER) owners[at] = 0;
  return { inside: owners, onLines };
}

function claimSpace({ width }: Pixels, clearance: Uint8Array, start: number): Uint8Array {
  const owners = new Uint8Array(clearance.length);
  const gap = Math.min(GAP, (clearance[start] ?? 1) - 1);
  const roomy = (at: number) => (clearance[at] ?? 0) > gap;
  const giveAway = (least: number) => {
    for (let at = 0; at < owners.length; at++) {
      if (!owners[at] && (clearance[at] ?? 0) > least) owners[at] = OTHER;
    }
  };
  owners[start] = MINE;
  spread(owners, width, Infinity, roomy);
  giveAway(gap + OPENING);
  spread(owners, width, Infinity, roomy);
  // Every space then grows at the same pace, so they share out the nooks and halve the lines.
  spread(owners, width, Infinity, (at) => clearance[at] !== 0);
  // A pocket one pixel wide is a fault of the grid, so it counts as part of the line.
  giveAway(1);
  spread(owners, width, Infinity, () => true);
  return owners;
}

function claimLine({ data, width }: Pixels, clearance: Uint8Array, start: number): Uint8Array {
  const owners = new Uint8Array(clearance.length);
  const apart = (at: number, channel: number) =>
    Math.abs((data[at * 4 + channel] ?? 0) - (data[start * 4 + channel] ?? 0));
  const matches = (at: number) => apart(at, 0) + apart(at, 1) + apart(at, 2) < SAME_COLOUR;
  owners[start] = MINE;
  spread(owners, width, Infinity, (at) => clearance[at] === 0 && matches(at));
  spread(owners, width, 1, () => true);
  spread(owners, width, SOFT_EDGE, (at) => clearance[at] !== 0);
  return owners;
}

/** Each pixel's distance from ink, along rows and columns, counted no further than matters. */
function distancesToInk({ data, width, height }: Pixels): Uint8Array {
  const far = GAP + OPENING + 1;
  const distances = new Uint8Array(width * height);
  const via = (at: number) => (distances[at] ?? far) + 1;
  for (let at = 0; at < distances.length; at++) {
    if ((data[at * 4 + 3] ?? 0) >= 128) continue;
    distances[at] = Math.min(
      far,
      at % width ? via(at - 1) : far,
      at < width ? far : via(at - width),
    );
  }
  for (let at = distances.length - 1; at >= 0; at--) {
    const right = (at + 1) % width ? via(at + 1) : far;
    const below = at + width < distances.length ? via(at + width) : far;
    distances[at] = Math.min(via(at) - 1, right, below);
  }
  return distances;
}

/** Hands unowned pixels to their owned neighbours, one ring of pixels a step. */
function spread(owners: Uint8Array, width: number, steps: number, open: (at: number) => boolean) {
  const queue = new Int32Array(owners.length);
  let head = 0;
  let tail = 0;
  const claim = (at: number, owner: number) => {
    if (owners[at] !== 0 || !open(at)) return;
    owners[at] = owner;
    queue[tail++] = at;
  };
  for (let at = 0; at < owners.length; at++) {
    if (!owners[at]) continue;
    const enclosed = owners[at - 1] && owners[at + 1] && owners[at - width] && owners[at + width];
    if (!enclosed) queue[tail++] = at;
  }
  for (let step = 0; step < steps && head < tail; step++) {
    for (const end = tail; head < end; head++) {
      const at = queue[head] ?? 0;
      const owner = owners[at] ?? 0;
      const column = at % width;
      if (column > 0) claim(at - 1, owner);
      if (column < width - 1) claim(at + 1, owner);
      if (at >= width) claim(at - width, owner);
      if (at + width < owners.length) claim(at + width, owner);
    }
  }
}
