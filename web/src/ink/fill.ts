import type { Mark } from "./drawing";
import { outline } from "./outline";
import { paintedAt } from "./painter";
import { regionAt } from "./region";
import { type Fill, PAPER_HEIGHT, PAPER_WIDTH } from "./wire";

/** Paper units to a pixel. The same on every device, so the screen has no say in the shape. */
const PIXEL = 5;
/** Keeps a fill within one frame of 32 kB, even if every ring is a triangle. */
const MOST_CORNERS = 6000;

/** What a tap with the paint pot colours, or null if it missed the paper. */
export function fillAt(marks: readonly Mark[], x: number, y: number, colour: number): Fill | null {
  if (x < 0 || x >= PAPER_WIDTH || y < 0 || y >= PAPER_HEIGHT) return null;
  const width = PAPER_WIDTH / PIXEL;
  const painter = paintedAt(width, marks);
  const lines = painter.lines.getImageData(0, 0, width, PAPER_HEIGHT / PIXEL);
  painter.release();
  const { inside, onLines } = regionAt(lines, Math.floor(x / PIXEL), Math.floor(y / PIXEL));
  const rings = outline(inside, width, MOST_CORNERS).map((ring) =>
    ring.map(([column, row]) => [column * PIXEL, row * PIXEL] as const),
  );
  return { kind: "fill", colour, rings, onLines };
}
