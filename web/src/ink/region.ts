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
  const paper = ink.full();
  const clearBy = clearings(ink, paper.without(ink));
  let gap = 0;
  while (gap < GAP && clearBy(gap + 1).has(x, y)) gap++;

  const apart = clearBy(gap).copy();
  const mine = joinedTo(x, y, apart);
  const others = clearBy(gap + OPENING).without(mine);
  new Growth(others, apart.without(others)).flood();
  // Every space then grows at the same pace, so they share out the nooks and halve the lines.
  race(mine, others, clearBy(0).without(mine).without(others)).flood();
  // A pocket one pixel wide is a fault of the grid, so it counts as part of the line.
  const lines = paper.without(clearBy(1)).without(mine).without(others);
  race(mine, paper.without(lines).without(mine), lines);
  return mine;
}

/** The ink in `sameColour` that joins (x, y), and a little of the blank paper beside it. */
export function lineAt(ink: Bitmap, sameColour: Bitmap, x: number, y: number): Bitmap {
  const paper = ink.full();
  const blank = paper.without(ink);
  const line = joinedTo(x, y, sameColour.without(blank));
  new Growth(line, paper.without(line)).step();
  const growth = new Growth(line, blank.without(line));
  for (let step = 0; step < SOFT_EDGE; step++) growth.step();
  return line;
}

/** Gives the pixels that are more than some distance from ink, along rows and columns. */
function clearings(ink: Bitmap, blank: Bitmap): (distance: number) => Bitmap {
  const found = [blank.copy()];
  const growth = new Growth(ink.copy(), blank);
  return (distance) => {
    while (found.length <= distance) {
      growth.step();
      found.push(blank.copy());
    }
    return found[distance] as Bitmap;
  };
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
