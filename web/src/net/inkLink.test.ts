import { expect, test } from "vitest";
import { InkLink } from "./inkLink";

function frame(start, ...operations) {
  const bytes = new Uint8Array([1, 0, 7, 0, 0, 0, 0, 0, ...operations]);
  new DataView(bytes.buffer).setUint32(4, start, true);
  return bytes;
}

const wholeLog = (...operations) => frame(0xffffffff, ...operations).buffer;

function artistWhoDrew(...writes) {
  const sent = [];
  const link = new InkLink((bytes) => sent.push(bytes));
  const log = link.log(1, 7);
  for (const write of writes) log.write(new Uint8Array(write));
  return { link, log, sent };
}

test("each write is sent with its place in the log", () => {
  expect(artistWhoDrew([1, 2], [3]).sent).toEqual([frame(0, 1, 2), frame(2, 3)]);
});

test("after a reconnect, ink that was not saved is kept and sent again", () => {
  const { link, log, sent } = artistWhoDrew([1, 2], [3], [4]);
  link.saved(1, 7, 2);
  link.receive(wholeLog(1, 2));
  expect(sent.slice(3)).toEqual([frame(2, 3), frame(3, 4)]);
  expect([...log.bytes]).toEqual([1, 2, 3, 4]);
});

test("a log that differs from the server's gives way to it", () => {
  const { link, log, sent } = artistWhoDrew([1, 2], [3]);
  link.receive(wholeLog(1, 9));
  log.write(new Uint8Array([5]));
  expect([...log.bytes]).toEqual([1, 9, 5]);
  expect(sent.slice(2)).toEqual([frame(2, 5)]);
});

test("a viewer drops ink that the server lost, and takes it again", () => {
  const { link, log } = artistWhoDrew();
  link.receive(frame(0, 1, 2).buffer);
  link.receive(wholeLog(1));
  link.receive(frame(1, 2).buffer);
  expect([...log.bytes]).toEqual([1, 2]);
});
