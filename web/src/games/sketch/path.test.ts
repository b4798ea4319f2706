import { expect, test } from "vitest";
import { windPath } from "./path";

const BOXES = [
  [290, 112],
  [230, 180],
  [330, 480],
  [560, 620],
  [1400, 880],
] as const;

test.each(BOXES)("both boards fit %i by %i, with no square on another", (width, height) => {
  for (const count of [24, 47]) {
    const { squares, breadth } = windPath(count, width, height);
    expect(squares).toHaveLength(count);
    for (const [index, { centre }] of squares.entries()) {
      const toEdge = Math.min(centre.x, centre.y, width - centre.x, height - centre.y);
      expect(toEdge).toBeGreaterThan(breadth / 2);
      for (const { centre: other } of squares.slice(index + 1)) {
        expect(Math.hypot(centre.x - other.x, centre.y - other.y)).toBeGreaterThan(breadth * 0.7);
      }
    }
  }
});
