/** Finds the pixels that a tap with the paint pot means. */

import type { Bitmap } from "./bitmap";
import { Growth } from "./growth";

/** Children's outlines seldom meet, so paint keeps out of gaps up to twice this many pixels. */
const GAP = 6;
/** What lies beyond a gap is a space of its own only if it opens out by this many pixels more. */
const OPENING = 3;
/** How many pixels past a line its new colour reaches, to take in the line's soft edge. */
const SOFT_EDGE = 4;

/** The space round (x, y) that `ink` encloses, as far as the middle of its lines. */
export function spaceAt(ink: Bitmap, x: number, y: number): Bitmap {
  // The pixels that are further and further from ink, along rows and columns.
  const clear = ink.full().remove(ink);
  const blank = clear.copy();
  const clearing = new Growth(ink.copy(), clear);
  clearing.step();
  const roomy = clear.copy();
  // A tap close to a line means a narrow space, so less counts as a gap.
  let apart = blank.copy();
  for (let gap = 0; gap < GAP && clear.has(x, y); gap++) {
    apart = clear.copy();
    clearing.step();
  }
  for (let step = 1; step < OPENING; step++) clearing.step();

  const mine = joinedTo(x, y, apart);
  const others = clear.remove(mine);
  new Growth(others, apart.remove(others)).flood();
  // Every space then grows at the same pace, so they share out the nooks and halve the lines.
  race(mine, others, blank.remove(mine).remove(others)).flood();
  // A pocket one pixel wide is a fault of the grid, so it counts as part of the line.
  const lines = ink.full().remove(roomy).remove(mine).remove(others);
  race(mine, ink.full().remove(lines).remove(mine), lines);
  return mine;
}

/** The ink in `sameColour` that joins (x, y), and a little of the blank paper beside it. */
export function lineAt(ink: Bitmap, sameColour: Bitmap, x: number, y: number): Bitmap {
  const blank = ink.full().remove(ink);
  const line = joinedTo(x, y, sameColour.copy().remove(blank));
  new Growth(line, ink.full().remove(line)).step();
  const growth = new Growth(line, blank.remove(line));
  for (let step = 0; step < SOFT_EDGE; step++) growth.step();
  return line;
}

/** Takes out of `open` all that joins (x, y). */
function joinedTo(x: number, y: number, open: Bitmap): Bitmap {
  const joined = open.blank();
  joined.setRun(y, x, x + 1, true);
  open.setRun(y, x, x + 1, false);
  new Growth(joined, open).flood();
  return joined;
}

/** Grows both into `free` by turns, until `mine` can grow no more. Gives the growth of `others`. */
function race(mine: Bitmap, others: Bitmap, free: Bitmap): Growth {
  const [myGrowth, theirGrowth] = [new Growth(mine, free), new Growth(others, free)];
  while (myGrowth.step()) theirGrowth.step();
  return theirGrowth;
}
