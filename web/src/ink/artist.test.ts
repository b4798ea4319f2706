import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Artist, LOG_BYTES } from "./artist";
import { Drawing } from "./drawing";
import { InkLog } from "./log";
import { Renderer } from "./renderer";
import { decode } from "./wire";

vi.mock("./painter", () => ({
  Painter: class {
    paint() {}
  },
}));

const NIB = { kind: "penDown", colour: 0, width: 48 };
const FRAME = 16;
const sample = (x) => ({ x, y: 0, pressure: 128, time: Date.now() });
const pointsOn = (renderer) => renderer.drawing.sheet.marks.flatMap((mark) => mark.points).length;

let log: InkLog;
let renderer: Renderer;
let artist: Artist;
let detach: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  // Frames come a millisecond before the pen moves.
  vi.stubGlobal("requestAnimationFrame", (run) =>
    setTimeout(run, FRAME - ((performance.now() + 1) % FRAME)),
  );
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
  log = new InkLog();
  renderer = new Renderer();
  artist = new Artist(renderer, log);
  detach = artist.attach();
});

afterEach(() => vi.useRealTimers());

function drawFor(frames, eachFrame = () => {}) {
  for (let frame = 0; frame < frames; frame++) {
    vi.advanceTimersByTime(FRAME);
    artist.extend([sample(frame)]);
    eachFrame();
  }
}

/** Gives the times at which `paper` is written to from now on. */
function timesOfWrites(paper = log) {
  const [start, times] = [Date.now(), []];
  paper.subscribe(() => times.push(Date.now() - start));
  return times;
}

test.each([
  [undefined, [0, 64, 128]],
  [0, [0, 16, 32, 48, 64, 80, 96, 112, 128]],
  [100, [0, 112]],
])("at a pace of %s, ink shows at once and is written at %j", (pace, expected) => {
  if (pace !== undefined) log.pace.milliseconds = pace;
  const times = timesOfWrites();
  artist.begin(NIB, sample(0));
  drawFor(8);
  expect(pointsOn(renderer)).toBe(9);
  expect(times).toEqual(expected);
  artist.end("lift");
  expect(new Drawing(decode(log.bytes))).toEqual(renderer.drawing);
});

test.each([20, 50, 100])("points wait no more than %i ms for a pen that rests", (pace) => {
  log.pace.milliseconds = pace;
  artist.begin(NIB, sample(0));
  drawFor(1);
  vi.advanceTimersByTime(pace);
  expect(decode(log.bytes).slice(2)).toMatchObject([{ points: { length: 1 } }]);
});

test.each([1, 3])("%i pens that move every millisecond share about 120 frames a second", (pens) => {
  log.pace.milliseconds = 0;
  const logs = Array.from({ length: pens }, () => new InkLog(log.pace));
  const artists = logs.map((each) => new Artist(new Renderer(), each));
  for (const each of artists) each.begin(NIB, sample(0));
  const times = logs.map(timesOfWrites);
  for (let x = 0; x < 1000; x++) {
    vi.advanceTimersByTime(1);
    for (const each of artists) each.extend([sample(x)]);
  }
  expect(times.map(({ length }) => length)).toEqual(logs.map(() => Math.floor(125 / pens)));
});

test("a paper holds nearly 20 minutes of drawing at the quickest pace", () => {
  log.pace.milliseconds = 0;
  artist.begin(NIB, sample(0));
  drawFor(19 * 60 * 60);
  expect(artist.full.value).toBe(false);
});

/** Draws on, and checks that the viewer's line grows in every frame. Gives its lag in frames. */
function lagOf(viewer) {
  const counts = [];
  drawFor(30, () => counts.push(pointsOn(viewer)));
  expect(counts).toEqual(counts.map((_, frame) => counts[0] + frame));
  return pointsOn(renderer) - pointsOn(viewer);
}

test("a viewer's line grows a point a frame, and lags only as much as the pace needs", () => {
  const viewer = new Renderer();
  viewer.follow(log);
  artist.begin(NIB, sample(0));
  const lags = [0, 100, 50, 0].map((pace) => {
    log.pace.milliseconds = pace;
    drawFor(90);
    return lagOf(viewer);
  });
  expect(lags).toEqual([1, 7, 4, 1]);
});

test("a viewer's line grows evenly though the network is uneven", () => {
  const [viewer, viewed] = [new Renderer(), new InkLog()];
  viewer.follow(viewed);
  let sent = 0;
  log.subscribe(() => {
    const { length } = log.bytes;
    const deliver = () => viewed.receive(log.bytes.subarray(viewed.bytes.length, length));
    setTimeout(deliver, [2, 40, 30, 20, 10][sent++ % 5]);
  });
  log.pace.milliseconds = 0;
  artist.begin(NIB, sample(0));
  drawFor(10);
  expect(lagOf(viewer)).toBeLessThanOrEqual(4);
});

test("a viewer does not sit through the artist's rest a second time", () => {
  const viewer = new Renderer();
  viewer.follow(log);
  log.pace.milliseconds = 0;
  artist.begin(NIB, sample(0));
  vi.advanceTimersByTime(200);
  drawFor(2);
  expect(pointsOn(viewer)).toBe(2);
});

test.each([
  ["catches up after a stall", 40, 600],
  ["gets a long backlog at once", 200, 0],
])("a viewer %s", (_, frames, wait) => {
  const [viewer, viewed] = [new Renderer(), new InkLog()];
  viewer.follow(viewed);
  artist.begin(NIB, sample(0));
  drawFor(frames);
  artist.end("lift");
  viewed.receive(log.bytes);
  vi.advanceTimersByTime(wait);
  expect(viewer.drawing).toEqual(renderer.drawing);
});

test.each([
  ["the same ink", () => log.bytes.slice()],
  ["no ink", () => new Uint8Array()],
])("a stroke goes on when the log is replaced with %s", (_, replacement) => {
  artist.begin(NIB, sample(0));
  drawFor(4);
  log.replace(replacement());
  drawFor(4);
  artist.end("lift");
  expect(pointsOn(renderer)).toBeGreaterThanOrEqual(4);
  expect(new Drawing(decode(log.bytes))).toEqual(renderer.drawing);
});

test("getting up in mid-stroke loses nothing", () => {
  artist.begin(NIB, sample(0));
  drawFor(2);
  detach();
  expect(decode(log.bytes).slice(-2)).toMatchObject([{ points: { length: 2 } }, { kind: "lift" }]);
});

test("a full paper takes no more marks, but can still be undone", () => {
  artist.begin(NIB, sample(0));
  for (let batch = 0; batch < 500; batch++) artist.extend(Array(200).fill(sample(1)));
  expect(artist.full.value).toBe(true);
  expect(log.bytes.length).toBeLessThan(LOG_BYTES);
  const size = log.bytes.length;
  artist.begin(NIB, sample(0));
  artist.extend([sample(1)]);
  artist.end("lift");
  expect(log.bytes.length).toBe(size);
  artist.perform({ kind: "undo" });
  expect(pointsOn(renderer)).toBe(0);
});
