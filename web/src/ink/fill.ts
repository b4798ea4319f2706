import { Bitmap } from "./bitmap";
import type { Mark } from "./drawing";
import { outline } from "./outline";
import { lineAt, spaceAt } from "./region";
import { COLUMNS, eachRun, PIXEL, ROWS } from "./runs";
import { type Fill, PAPER_HEIGHT, PAPER_WIDTH } from "./wire";

/** Keeps a fill within one frame of 32 kB, even if every ring is a triangle. */
const MOST_CORNERS = 6000;

/** What a tap with the paint pot colours, or null if it missed the paper. */
export function fillAt(marks: readonly Mark[], x: number, y: number, colour: number): Fill | null {
  if (x < 0 || x >= PAPER_WIDTH || y < 0 || y >= PAPER_HEIGHT) return null;
  const [column, row] = [Math.floor(x / PIXEL), Math.floor(y / PIXEL)];
  const strokes = marks.filter((mark) => mark.kind === "stroke");
  const ink = pixelsLeftBy(strokes, (mark) => colourOf(mark) !== null);
  const onLines = ink.has(column, row);
  const inside = onLines
    ? lineAt(ink, colouredLike(marks, column, row), column, row)
    : spaceAt(ink, column, row);
  const rings = outline(inside, MOST_CORNERS).map((ring) =>
    ring.map((corner) => [corner[0] * PIXEL, corner[1] * PIXEL] as const),
  );
  return { kind: "fill", colour, rings, onLines };
}

let isRehearsed = false;

/** A browser runs code several times slower at first, which is best got over before the tap. */
export function rehearseFill(marks: readonly Mark[]): void {
  if (!isRehearsed) fillAt(marks, 0, 0, 0);
  isRehearsed = true;
}

/** Null for the eraser. */
function colourOf(mark: Mark): number | null {
  if (mark.kind === "fill") return mark.colour;
  return mark.tool.kind === "penDown" ? mark.tool.colour : null;
}

/** The pixels whose topmost mark is one that `counts`. */
function pixelsLeftBy(marks: readonly Mark[], counts: (mark: Mark) => boolean): Bitmap {
  const pixels = new Bitmap(COLUMNS, ROWS);
  let present = false;
  const paint = (y: number, from: number, to: number) => pixels.setRun(y, from, to, present);
  for (const mark of marks) {
    present = counts(mark);
    eachRun(mark, paint);
  }
  return pixels;
}

/** Where any line has the colour of the line at this pixel. */
function colouredLike(marks: readonly Mark[], column: number, row: number): Bitmap {
  const onLines = marks.filter((mark) => mark.kind === "stroke" || mark.onLines);
  const topmost = [...onLines].reverse().find((mark) => covers(mark, column, row));
  const colour = topmost && colourOf(topmost);
  return pixelsLeftBy(onLines, (mark) => colourOf(mark) === colour);
}

function covers(mark: Mark, column: number, row: number): boolean {
  let covered = false;
  eachRun(mark, (y, from, to) => {
    covered ||= y === row && from <= column && column < to;
  });
  return covered;
}
