/** Turns a set of pixels into rings of corners, which paint the same shape at any size. */

import type { Corner, Ring } from "./wire";

/** In pixels. Enough to straighten a staircase. */
const TOLERANCE = 0.95;
/** Rings are pushed this far off the paper where they touch its edge, so no sliver shows. */
const OVERHANG = 4;

/** Even-odd rings round the pixels that are 1, made coarser until within `mostCorners`. */
export function outline(inside: Uint8Array, width: number, mostCorners: number): Ring[] {
  const height = inside.length / width;
  const overhang = (value: number, side: number) => {
    if (value === 0) return -OVERHANG;
    return value === side ? side + OVERHANG : value;
  };
  let rings = trace(inside, width, height).map(
    (ring): Ring => ring.map(([x, y]) => [overhang(x, width), overhang(y, height)]),
  );
  let tolerance = TOLERANCE;
  do {
    rings = rings.map((ring) => simplify(ring, tolerance)).filter((ring) => ring.length > 2);
    tolerance *= 1.5;
  } while (rings.reduce((sum, ring) => sum + ring.length, 0) > mostCorners);
  return rings;
}

/** Walks each border between pixels, with the inside on the right hand. */
function trace(inside: Uint8Array, width: number, height: number): Ring[] {
  const has = (x: number, y: number) =>
    x >= 0 && x < width && y >= 0 && y < height && inside[y * width + x] === 1;
  const leftWalked = new Uint8Array(inside.length);

  const walkFrom = (startX: number, startY: number): Ring => {
    const ring: Corner[] = [];
    let [x, y, dx, dy] = [startX, startY, 0, -1];
    do {
      if (dy === -1) leftWalked[(y - 1) * width + x] = 1;
      x += dx;
      y += dy;
      const aheadRight = has(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
      const aheadLeft = has(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
      if (aheadRight && !aheadLeft) continue;
      ring.push([x, y]);
      [dx, dy] = aheadRight ? [dy, -dx] : [-dy, dx];
    } while (x !== startX || y !== startY || dy !== -1);
    return ring;
  };

  const rings: Ring[] = [];
  for (let y = 0; y < height; y++) {
    // Every ring has the left end of some run on it.
    const row = inside.subarray(y * width, (y + 1) * width);
    for (let x = row.indexOf(1); x >= 0; x = row.indexOf(1, x)) {
      if (!leftWalked[y * width + x]) rings.push(walkFrom(x, y + 1));
      x = row.indexOf(0, x);
      if (x < 0) break;
    }
  }
  return rings;
}

/** Douglas and Peucker's way: keep the corner furthest from a chord, until all are near. */
function simplify(ring: Ring, tolerance: number): Ring {
  const corner = (index: number) => ring[index % ring.length] ?? ([0, 0] as const);
  const kept = new Set([0]);
  const chords: [number, number][] = [[0, ring.length]];
  for (const [from, to] of chords) {
    let [furthest, most] = [from, tolerance];
    for (let index = from + 1; index < to; index++) {
      const away = distanceToChord(corner(index), corner(from), corner(to));
      if (away > most) [furthest, most] = [index, away];
    }
    if (furthest === from) continue;
    kept.add(furthest);
    chords.push([from, furthest], [furthest, to]);
  }
  return ring.filter((_, index) => kept.has(index));
}

function distanceToChord([x, y]: Corner, [fromX, fromY]: Corner, [toX, toY]: Corner): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(along, 1));
  return Math.hypot(x - fromX - share * dx, y - fromY - share * dy);
}
