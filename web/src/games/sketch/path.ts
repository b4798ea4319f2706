/** Winds the path of squares through a box of any shape. All lengths are in CSS pixels. */

export type Point = { x: number; y: number };
export type Square = { centre: Point; outline: string };
export type Path = { squares: Square[]; line: string; breadth: number };

type Plan = { rows: number; pitch: number; breadth: number; margin: number; straight: number };

const MOST_ROWS = 10;
const SAMPLES_A_BEND = 24;
const SAMPLES_A_SQUARE = 10;

/**
 * About the room that a screen leaves for the board between words. The path is wound for this and
 * then scaled, so that it keeps one shape all game and a child keeps their place on it.
 */
export function boardSizeOn(width: number, height: number): { width: number; height: number } {
  if (width > height) return { width: width * 0.56, height: Math.max(height * 0.85 - 70, 120) };
  const tall = Math.max(width * 0.52, Math.min(height - 450, height * 0.4));
  return { width: width * 0.92, height: tall };
}

function plan(rows: number, count: number, width: number, height: number): Plan {
  // The room above the first row and below the last is for pawns, START and FINISH.
  const pitch = height / (rows + 0.55);
  const turn = Math.PI * (pitch / 2);
  const roughLength = rows * (width - 1.9 * pitch) + (rows - 1) * turn;
  const breadth = Math.min(pitch * 0.72, (roughLength / count) * 1.2);
  const margin = pitch / 2 + breadth * 0.75;
  return { rows, pitch, breadth, margin, straight: width - 2 * margin };
}

/** From the bottom left, with a gentle wave along each row. */
function centreLine({ rows, pitch, breadth, margin, straight }: Plan, height: number): Point[] {
  const points: Point[] = [];
  const waves = Math.max(1, Math.round(straight / (pitch * 4.5)));
  const swell = Math.min(breadth * 0.2, straight / 40);
  for (let row = 0; row < rows; row++) {
    const y = height - (row + 0.72) * pitch;
    const rightwards = row % 2 === 0;
    const steps = SAMPLES_A_BEND * waves;
    for (let step = 0; step <= steps; step++) {
      const along = rightwards ? step / steps : 1 - step / steps;
      const wave = Math.sin(along * waves * 2 * Math.PI) * Math.sin(along * Math.PI);
      points.push({ x: margin + along * straight, y: y + swell * wave });
    }
    for (let step = 1; row < rows - 1 && step < SAMPLES_A_BEND; step++) {
      const angle = (step / SAMPLES_A_BEND) * Math.PI;
      const out = (Math.sin(angle) * pitch) / 2;
      points.push({
        x: rightwards ? margin + straight + out : margin - out,
        y: y - ((1 - Math.cos(angle)) * pitch) / 2,
      });
    }
  }
  return points;
}

/** A function from the distance along a line to the point there, and the line's length. */
function measure(points: Point[]): { at: (distance: number) => Point; length: number } {
  let length = 0;
  const legs = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const size = Math.hypot(to.x - from.x, to.y - from.y);
    length += size;
    return { from, to, size, end: length };
  });
  const at = (distance: number) => {
    const leg = legs.find(({ end }) => end >= distance) ?? legs[legs.length - 1];
    if (!leg) return { x: 0, y: 0 };
    const back = (leg.end - distance) / leg.size;
    const { from, to } = leg;
    return { x: to.x + (from.x - to.x) * back, y: to.y + (from.y - to.y) * back };
  };
  return { at, length };
}

const listed = (points: Point[]) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`);

export function windPath(count: number, width: number, height: number): Path {
  const best = Array.from({ length: MOST_ROWS - 1 }, (_, extra) =>
    plan(2 + extra, count, width, height),
  ).reduce((one, other) => (other.breadth > one.breadth ? other : one));
  const line = centreLine(best, height);
  const { at, length } = measure(line);
  // START and FINISH are discs on the line's ends, and the other squares share what lies between.
  const end = best.breadth * 0.7;
  const stride = (length - 2 * end) / (count - 2);

  const edge = (distance: number, side: number): Point => {
    const [here, before, after] = [at(distance), at(distance - 1), at(distance + 1)];
    const scale = (side * best.breadth) / 2 / Math.hypot(after.x - before.x, after.y - before.y);
    return { x: here.x - (after.y - before.y) * scale, y: here.y + (after.x - before.x) * scale };
  };
  const square = (from: number, to: number, middle: number): Square => {
    const distances = Array.from(
      { length: SAMPLES_A_SQUARE + 1 },
      (_, step) => from + ((to - from) * step) / SAMPLES_A_SQUARE,
    );
    const left = distances.map((distance) => edge(distance, 1));
    const right = distances.map((distance) => edge(distance, -1)).reverse();
    return { centre: at(middle), outline: listed([...left, ...right]).join(" ") };
  };
  const between = Array.from({ length: count - 2 }, (_, index) => {
    const from = end + index * stride;
    return square(from, from + stride, from + stride / 2);
  });
  return {
    squares: [square(0, end, 0), ...between, square(length - end, length, length)],
    line: listed(line).join(" "),
    breadth: best.breadth,
  };
}
