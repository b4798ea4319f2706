import { expect, test } from "vitest";
import { InkLink } from "./inkLink";

function frame(start, ...operations) {
  const bytes = new Uint8Array([1, 0, 7, 0, 0, 0, 0, 0, ...operations]);
  new DataView(bytes.buffer).setUint32(4, start, true);
  return bytes;
}

const wholeLog = (...operations) => frame(0xffffffff, ...operations).buffer;

function artistWhoDrew(...writes) {
  return drewWith(undefined, ...writes);
}

function browser() {
  let aside = [];
  return {
    mayDraw: () => true,
    putAside(_match, _paper, pieces) {
      aside = pieces;
    },
    takeBack: () => aside.splice(0),
  };
}

function drewWith(keeping, ...writes) {
  const sent = [];
  const link = new InkLink((bytes) => sent.push(bytes), keeping);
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

test("minutes of ink drawn offline are sent in a few frames, from this page or the next", () => {
  const [keeping, ones] = [browser(), (count) => Array(count).fill(1)];
  const first = drewWith(keeping, ...Array(5000).fill([1]));
  first.link.putAside();
  first.link.receive(wholeLog(...ones(200)));
  const lacked = [frame(200, ...ones(4096)), frame(4296, ...ones(704))];
  expect(first.sent.slice(5000)).toEqual([frame(0, ...ones(200)), ...lacked]);
  const next = drewWith(keeping);
  next.link.receive(wholeLog(...ones(200)));
  expect(next.sent).toEqual(lacked);
});

test("a log that differs from the server's gives way to it", () => {
  const { link, log, sent } = artistWhoDrew([1, 2], [3]);
  link.receive(wholeLog(1, 9));
  log.write(new Uint8Array([5]));
  expect([...log.bytes]).toEqual([1, 9, 5]);
  expect(sent.slice(2)).toEqual([frame(2, 5)]);
});

test("an artist's unsaved ink goes on top of another tab's, once", () => {
  const { link, log, sent } = drewWith(browser(), [1, 2], [3]);
  link.putAside();
  link.receive(wholeLog(1, 2, 9));
  link.receive(wholeLog(1, 2, 9));
  expect([...log.bytes]).toEqual([1, 2, 9, 3]);
  expect(sent.at(-1)).toEqual(frame(3, 3));
});

test.each([
  ["the page goes", (link) => link.putAside()],
  ["the next game starts", (link) => link.forgetAllBut([2])],
])("ink drawn offline is sent when its paper is opened after %s", (_, leave) => {
  const keeping = browser();
  leave(drewWith(keeping, [1, 2], [3], [4]).link);
  const { link, log, sent } = drewWith(keeping);
  link.receive(wholeLog(1, 2));
  expect([...log.bytes]).toEqual([1, 2, 3, 4]);
  expect(sent).toEqual([frame(2, 3), frame(3, 4)]);
});

test("ink that was put aside and then saved is not kept", () => {
  const keeping = browser();
  const { link } = drewWith(keeping, [1, 2]);
  link.putAside();
  link.saved(1, 7, 2);
  expect(keeping.takeBack()).toEqual([]);
});

test("a viewer drops ink that the server lost, and takes it again", () => {
  const { link, log } = artistWhoDrew();
  link.receive(frame(0, 1, 2).buffer);
  link.receive(wholeLog(1));
  link.receive(frame(1, 2).buffer);
  expect([...log.bytes]).toEqual([1, 2]);
});
