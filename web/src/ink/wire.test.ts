import { expect, test } from "vitest";
import { Drawing } from "./drawing";
// The server's tests read the same file.
import examples from "./examples.json";
import { decode, encode } from "./wire";

const bytesOf = (hex) => Uint8Array.from(hex.match(/\w\w/g), (pair) => Number.parseInt(pair, 16));

test.each([...examples.written, ...examples.tolerated])("reads $name", ({ hex, operations }) => {
  expect(decode(bytesOf(hex))).toEqual(operations);
});

test.each(examples.written)("writes $name", ({ hex, operations }) => {
  expect(encode(operations)).toEqual(bytesOf(hex));
});

test.each(examples.histories)("$name", ({ hex, colours }) => {
  const { marks } = new Drawing(decode(bytesOf(hex))).sheet;
  expect(marks.map((mark) => mark.tool.colour)).toEqual(colours);
});

test("an operation that is cut short is left out", () => {
  expect(decode(bytesOf("07 0000 0a 0200 01"))).toEqual([{ kind: "undo" }]);
});

test("random bytes make a drawing, and never an error", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  const noise = (length) => Array.from({ length }, () => (below(2) ? below(3) : below(256)));
  let marks = 0;
  for (let round = 0; round < 300; round++) {
    const bodies = Array.from({ length: 30 }, () => noise(below(30)));
    const framed = bodies.flatMap((body) => [below(13), body.length, 0, ...body]);
    const operations = decode(Uint8Array.from([...framed, ...noise(below(20))]));
    expect(decode(encode(operations))).toEqual(operations);
    marks += new Drawing(operations).sheet.marks.length;
  }
  expect(marks).toBeGreaterThan(100);
});
