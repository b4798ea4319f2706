import { expect, test } from "vitest";
import { Bitmap } from "./bitmap";
import { outline } from "./outline";
import { spaceAt } from "./region";

const [WIDTH, HEIGHT] = [160, 120];
const everyPixel = (of) =>
  Array.from({ length: WIDTH * HEIGHT }, (_, at) => of(at % WIDTH, Math.floor(at / WIDTH)));
const radius = (x, y) => Math.hypot(x - 80, y - 60);
const onCircle = (x, y) => Math.abs(radius(x, y) - 40) < 3;

function bitmapOf(has) {
  const bitmap = new Bitmap(WIDTH, HEIGHT);
  everyPixel((x, y) => bitmap.setRun(y, x, x + 1, has(x, y)));
  return bitmap;
}

const tap = (isInk, x, y) => spaceAt(bitmapOf(isInk), x, y);

/** Whether even-odd rings hold the middle of a pixel. */
function holds(rings, column, row) {
  const [x, y] = [column + 0.5, row + 0.5];
  const crossings = rings.flatMap((ring) =>
    ring.filter(([ax, ay], index) => {
      const [bx, by] = ring[(index + 1) % ring.length];
      return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
    }),
  );
  return crossings.length % 2 === 1;
}

test.each([
  ["inside", 80, (x, y) => radius(x, y) < 40],
  ["outside", 5, (x, y) => radius(x, y) > 40],
])("paint %s a circle ends under the middle of its line", (_, x, meant) => {
  const inside = tap((x, y) => onCircle(x, y), x, 60);
  const rings = outline(inside, 100);
  const wrong = everyPixel(
    (x, y) => Math.abs(radius(x, y) - 40) > 2 && holds(rings, x, y) !== meant(x, y),
  );
  expect(wrong).not.toContain(true);
});

test.each([
  [8, false],
  [24, true],
])("through a gap of %i pixels, paint leaks: %s", (gap, leaks) => {
  const open = (x, y) => x > 80 && Math.abs(y - 60) < gap / 2;
  expect(tap((x, y) => onCircle(x, y) && !open(x, y), 80, 60).has(5, 5)).toBe(leaks);
});

test.each([0, 0.1, 0.23, 0.37])("paint reaches the tip of a wedge of slope %f", (slope) => {
  const inWedge = (x, y) => x > 10 && x < 150 && Math.abs(y - 40 - x * slope) < (x - 10) / 11;
  const space = tap((x, y) => !inWedge(x, y), 135, Math.round(40 + 135 * slope));
  expect(everyPixel((x, y) => inWedge(x, y) && !space.has(x, y))).not.toContain(true);
});

test("a space smaller than a gap can be filled", () => {
  const space = tap((x, y) => radius(x, y) > 2 && radius(x, y) < 7, 80, 60);
  expect([80, 82, 90].map((x) => space.has(x, 60))).toEqual([true, true, false]);
});

test("a blank sheet is filled past its edges, by four corners", () => {
  const [ring] = outline(
    tap(() => false, 0, 0),
    100,
  );
  expect(ring).toHaveLength(4);
  expect(ring.every(([x, y]) => (x < 0 || x > WIDTH) && (y < 0 || y > HEIGHT))).toBe(true);
});

test("a shape of any intricacy comes within the limit on corners", () => {
  const speckled = bitmapOf((x, y) => x % 5 < 2 || y % 5 < 2);
  const rings = outline(speckled, 50);
  expect(rings.flat().length).toBeLessThanOrEqual(50);
  expect(holds(rings, 80, 60)).toBe(true);
});
