/**
 * The pixels that a mark covers, by the rules of `painter.ts`. A canvas takes many times as long,
 * and no two browsers' canvases quite agree.
 */

import { type Mark, type Stroke, widthAt } from "./drawing";
import { type Fill, PAPER_HEIGHT, PAPER_WIDTH, type Point } from "./wire";

/** Paper units to a pixel. The same on every device, so the screen has no say in a shape. */
export const PIXEL = 5;
export const COLUMNS = PAPER_WIDTH / PIXEL;
export const ROWS = PAPER_HEIGHT / PIXEL;
/** In pixels. A smaller disc could miss the middle of every pixel. */
const LEAST_RADIUS = 0.75;

/** Told of the pixels of row `y` from `from` up to, but not including, `to`. Runs may overlap. */
type Visit = (y: number, from: number, to: number) => void;

export function eachRun(mark: Mark, visit: Visit): void {
  if (mark.kind === "fill") eachRunOfFill(mark, visit);
  else for (let index = 0; index < mark.points.length; index++) eachRunOfBend(mark, index, visit);
}

/** Stamps discs along one point's curve, so close that the edge dips by half a pixel. */
function eachRunOfBend(stroke: Stroke, index: number, visit: Visit): void {
  const { points } = stroke;
  const point = points[index] as Point;
  const before = index > 0 ? (points[index - 1] as Point) : point;
  const after = index + 1 < points.length ? (points[index + 1] as Point) : point;
  const radius = Math.max(LEAST_RADIUS, widthAt(stroke, point) / 2 / PIXEL);
  const spacing = PIXEL * Math.min(radius, Math.sqrt(4 * radius));
  const discs = Math.ceil(Math.max(apart(before, point), apart(point, after), 1) / spacing);
  // The next curve stamps the end of this one.
  for (let disc = 0; disc < discs + Number(after === point); disc++) {
    const back = (1 - disc / discs) ** 2 / 2;
    const on = (disc / discs) ** 2 / 2;
    const x = point.x + back * (before.x - point.x) + on * (after.x - point.x);
    const y = point.y + back * (before.y - point.y) + on * (after.y - point.y);
    eachRunOfDisc(x / PIXEL, y / PIXEL, radius, visit);
  }
}

function eachRunOfDisc(x: number, y: number, radius: number, visit: Visit): void {
  const end = pixelFrom(y + radius, ROWS);
  for (let row = pixelFrom(y - radius, ROWS); row < end; row++) {
    const down = row + 0.5 - y;
    const half = Math.sqrt(Math.max(0, radius * radius - down * down));
    visit(row, pixelFrom(x - half, COLUMNS), pixelFrom(x + half, COLUMNS));
  }
}

function eachRunOfFill({ rings }: Fill, visit: Visit): void {
  const crossings = Array.from({ length: ROWS }, (): number[] => []);
  for (const ring of rings) {
    ring.forEach(([fromX, fromY], index) => {
      const [toX, toY] = ring[(index + 1) % ring.length] ?? [fromX, fromY];
      const end = pixelFrom(Math.max(fromY, toY) / PIXEL, ROWS);
      for (let row = pixelFrom(Math.min(fromY, toY) / PIXEL, ROWS); row < end; row++) {
        const x = fromX + (((row + 0.5) * PIXEL - fromY) * (toX - fromX)) / (toY - fromY);
        crossings[row]?.push(pixelFrom(x / PIXEL, COLUMNS));
      }
    });
  }
  crossings.forEach((columns, row) => {
    columns.sort((a, b) => a - b);
    for (let at = 0; at < columns.length; at += 2) {
      visit(row, columns[at] as number, columns[at + 1] as number);
    }
  });
}

/** The first pixel whose middle is at or past `edge`, kept between 0 and `most`. */
function pixelFrom(edge: number, most: number): number {
  return Math.max(0, Math.min(Math.ceil(edge - 0.5) | 0, most));
}

function apart(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
