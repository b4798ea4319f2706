import { expect, test } from "vitest";
import { Bitmap } from "./bitmap";
import { fillAt } from "./fill";
import { COLUMNS, eachRun, PIXEL, ROWS } from "./runs";

const [BLACK, RED, BLUE] = [0, 0xff0000, 0xff];
const stroke = (tool, ...places) => ({
  kind: "stroke",
  tool,
  points: places.map(([x, y]) => ({ x, y, pressure: 128, delay: 0 })),
});
const pen = (colour, ...places) => stroke({ kind: "penDown", colour, width: 48 }, ...places);
const eraser = (...places) => stroke({ kind: "eraserDown", width: 255 }, ...places);
const WALL = pen(BLACK, [2000, -500], [2000, 3500]);

function covered(mark, ...places) {
  const pixels = new Bitmap(COLUMNS, ROWS);
  eachRun(mark, (y, from, to) => pixels.setRun(y, from, to, true));
  return places.map(([x, y]) => pixels.has(Math.floor(x / PIXEL), Math.floor(y / PIXEL)));
}

test("a stroke is as wide as its pen, and cuts a corner as the painter does", () => {
  const bent = pen(BLACK, [0, 1000], [2000, 1000], [2000, 3000]);
  expect(covered(bent, [500, 1020], [1750, 1250], [2000, 2995])).toEqual([true, true, true]);
  expect(covered(bent, [500, 1030], [2000, 1000])).toEqual([false, false]);
});

test("the lightest and fastest line stops paint", () => {
  const hair = stroke({ kind: "penDown", colour: BLACK, width: 1 }, [-9, -9], [4100, 3100]);
  expect(covered(fillAt([hair], 3000, 500, RED), [3900, 100], [100, 2900])).toEqual([true, false]);
});

test.each([
  ["a line", [WALL], false],
  ["a line that was rubbed through", [WALL, eraser([2000, 1500])], true],
  ["a line that was then mended", [WALL, eraser([2000, 1500]), WALL], false],
  ["the edge of other paint", [fillAt([WALL], 100, 100, BLUE)], true],
])("paint passes %s: %s", (_, marks, passes) => {
  expect(covered(fillAt(marks, 100, 100, RED), [100, 2900], [3900, 100])).toEqual([true, passes]);
});

test("a tap on a line takes all that joins it in the colour that it has now", () => {
  const marks = [WALL, pen(RED, [2000, 1500], [3500, 1500]), pen(RED, [500, 500])];
  const places = [
    [3400, 1500],
    [2000, 100],
    [500, 500],
  ];
  const first = fillAt(marks, 3000, 1500, BLACK);
  expect([first.onLines, ...covered(first, ...places)]).toEqual([true, true, false, false]);
  const second = fillAt([...marks, first], 3000, 1500, BLUE);
  expect(covered(second, ...places)).toEqual([true, true, false]);
});
