/** Turns a set of pixels into rings of corners, which paint the same shape at any size. */

import type { Bitmap } from "./bitmap";
import type { Corner, Ring } from "./wire";

/** In pixels. Enough to straighten a staircase. */
const TOLERANCE = 0.95;
/** Rings are pushed this far off the paper where they touch its edge, so no sliver shows. */
const OVERHANG = 4;

/** Even-odd rings round the pixels, made coarser until within `mostCorners`. */
export function outline(inside: Bitmap, mostCorners: number): Ring[] {
  let rings = trace(inside);
  let tolerance = TOLERANCE;
  do {
    rings = rings.map((ring) => simplify(ring, tolerance)).filter((ring) => ring.length > 2);
    tolerance *= 1.5;
  } while (rings.reduce((sum, ring) => sum + ring.length, 0) > mostCorners);
  return rings;
}

/** Walks each border between pixels, with the inside on the right hand. */
function trace(inside: Bitmap): Ring[] {
  const leftWalked = inside.blank();
  const rings: Ring[] = [];
  // Every ring has the left end of some run on it.
  inside.eachRunStart((x, y) => {
    if (!leftWalked.has(x, y)) rings.push(walkRound(inside, leftWalked, x, y + 1));
  });
  return rings;
}

function walkRound(inside: Bitmap, leftWalked: Bitmap, startX: number, startY: number): Ring {
  const ring: Corner[] = [];
  let [x, y, dx, dy] = [startX, startY, 0, -1];
  do {
    if (dy === -1) leftWalked.setRun(y - 1, x, x + 1, true);
    x += dx;
    y += dy;
    const aheadRight = inside.has(x + ((dx - dy) >> 1), y + ((dy + dx) >> 1));
    const aheadLeft = inside.has(x + ((dx + dy) >> 1), y + ((dy - dx) >> 1));
    if (aheadRight && !aheadLeft) continue;
    ring.push([overhang(x, inside.width), overhang(y, inside.height)]);
    const wasAcross = dx;
    dx = aheadRight ? dy : 0 - dy;
    dy = aheadRight ? 0 - wasAcross : wasAcross;
  } while (x !== startX || y !== startY || dy !== -1);
  return ring;
}

function overhang(value: number, side: number): number {
  if (value === 0) return -OVERHANG;
  return value === side ? side + OVERHANG : value;
}

/** Douglas and Peucker's way: keep the corner furthest from a chord, until all are near. */
function simplify(ring: Ring, tolerance: number): Ring {
  const kept = new Set([0]);
  const chords = [{ from: 0, to: ring.length }];
  for (const { from, to } of chords) {
    const furthest = furthestFromChord(ring, from, to, tolerance);
    if (furthest === from) continue;
    kept.add(furthest);
    chords.push({ from, to: furthest }, { from: furthest, to });
  }
  return ring.filter((_, index) => kept.has(index));
}

/** The index of a corner between `from` and `to`, or `from` if all are within `tolerance`. */
function furthestFromChord(ring: Ring, from: number, to: number, tolerance: number): number {
  const start = ring[from] as Corner;
  const end = ring[to % ring.length] as Corner;
  const dx = end[0] - start[0];
  const dy = end[1] - start[1];
  let furthest = from;
  let most = tolerance ** 2;
  for (let index = from + 1; index < to; index++) {
    const corner = ring[index] as Corner;
    const x = corner[0] - start[0];
    const y = corner[1] - start[1];
    const share = Math.max(0, Math.min((x * dx + y * dy) / (dx * dx + dy * dy || 1), 1));
    const squared = (x - share * dx) ** 2 + (y - share * dy) ** 2;
    if (squared <= most) continue;
    furthest = index;
    most = squared;
  }
  return furthest;
}
