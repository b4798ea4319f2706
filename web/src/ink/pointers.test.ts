import { expect, test } from "vitest";
import type { Sample } from "./artist";
import { watchPointers } from "./pointers";

test("a level line stays level when the paper shifts under it", () => {
  let box = { left: 0, top: 0, width: 400, height: 300 };
  const sheet = Object.assign(new EventTarget(), {
    getBoundingClientRect: () => box,
    setPointerCapture() {},
  });
  const drawn: Sample[] = [];
  watchPointers(sheet as unknown as Element, {
    begin: (sample) => drawn.push(sample),
    extend: (samples) => drawn.push(...samples),
    end() {},
  });
  const mouse = { pointerId: 1, pointerType: "mouse", button: 0, clientY: 150 };
  const send = (type: string, clientX: number) =>
    sheet.dispatchEvent(Object.assign(new Event(type), mouse, { clientX }));

  send("pointerdown", 100);
  box = { ...box, top: 30 };
  send("pointermove", 200);
  send("pointerup", 200);
  send("pointerdown", 300);

  expect(drawn.map(({ x, y }) => [x, y])).toEqual([
    [1000, 1500],
    [2000, 1500],
    [3000, 1200],
  ]);
});
