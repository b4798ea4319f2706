import { type Mark, type Stroke, widthAt } from "./drawing";
import { paperHeight } from "./layout";
import { type Fill, PAPER_HEIGHT, PAPER_WIDTH } from "./wire";

export const PAPER_COLOUR = 0xffffff;

/**
 * A stroke is painted in pieces of this many points, and only its last piece is painted again
 * as it grows. A frame then costs the same however long the stroke is, and a picture that was
 * watched has the same pixels as one that arrived whole.
 */
const PIECE = 24;

type Layer = CanvasRenderingContext2D;

export const cssColour = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;

/** Paints marks on stacked canvases, doing only the work that is new since the last time. */
export class Painter {
  /** Fills lie under the lines and reach beneath them, so that they leave no halo. */
  private readonly fills = newLayer();
  readonly lines = newLayer();
  /** The growing end of the stroke in progress. */
  private readonly tip = newLayer();
  private readonly layers = [this.fills, this.lines, this.tip];
  /** From bottom to top. */
  readonly canvases = this.layers.map((layer) => layer.canvas);
  private painted: Mark[] = [];
  private partial: { stroke: Stroke; points: number } | null = null;
  private pasted = false;

  /** Blanks the canvases. `width` is in device pixels. */
  resize(width: number): void {
    for (const layer of this.layers) {
      layer.canvas.width = width;
      layer.canvas.height = Math.round(paperHeight(width));
      layer.scale(width / PAPER_WIDTH, layer.canvas.height / PAPER_HEIGHT);
      layer.lineCap = "round";
      layer.lineJoin = "round";
    }
    this.painted = [];
    this.partial = null;
    this.pasted = false;
  }

  /** Safari counts a canvas against its memory limit until the canvas is shrunk. */
  release(): void {
    this.resize(1);
  }

  paint(marks: readonly Mark[], inProgress: Stroke | null = null): void {
    if (this.pasted) this.resize(this.lines.canvas.width);
    if (this.partial) wipe(this.tip);
    const begun = this.partial ? [...this.painted, this.partial.stroke] : this.painted;
    if (begun.some((mark, index) => mark !== marks[index])) {
      wipe(this.fills);
      wipe(this.lines);
      this.painted = [];
      this.partial = null;
    }
    for (const mark of marks.slice(this.painted.length)) {
      if (mark.kind === "fill") this.paintFill(mark);
      else this.paintStroke(mark, mark === inProgress);
      if (mark !== inProgress) this.painted.push(mark);
    }
  }

  /** Shows a canvas across the middle, in place of everything, and releases it. */
  paste(picture: HTMLCanvasElement): void {
    this.resize(this.lines.canvas.width);
    const height = (PAPER_WIDTH * picture.height) / picture.width;
    this.lines.drawImage(picture, 0, (PAPER_HEIGHT - height) / 2, PAPER_WIDTH, height);
    picture.width = 1;
    this.pasted = true;
  }

  private paintStroke(stroke: Stroke, growing: boolean): void {
    const { tool, points } = stroke;
    const colour = cssColour(tool.kind === "penDown" ? tool.colour : PAPER_COLOUR);
    const layers = tool.kind === "penDown" ? [this.lines] : [this.lines, this.fills];
    let from = this.partial?.points ?? 0;
    for (; from + (growing ? PIECE : 0) < points.length; from += PIECE) {
      for (const layer of layers) {
        layer.globalCompositeOperation =
          tool.kind === "penDown" ? "source-over" : "destination-out";
        tracePiece(layer, stroke, from, colour);
      }
    }
    if (growing) tracePiece(this.tip, stroke, from, colour);
    this.partial = growing ? { stroke, points: from } : null;
  }

  private paintFill({ colour, rings, onLines }: Fill): void {
    const layer = onLines ? this.lines : this.fills;
    layer.globalCompositeOperation = onLines ? "source-atop" : "source-over";
    layer.fillStyle = cssColour(colour);
    layer.beginPath();
    for (const ring of rings) {
      ring.forEach(([x, y], index) => {
        if (index === 0) layer.moveTo(x, y);
        else layer.lineTo(x, y);
      });
    }
    layer.fill("evenodd");
  }
}

/** A painter with `marks` on it, for use off the screen. */
export function paintedAt(width: number, marks: readonly Mark[]): Painter {
  const painter = new Painter();
  painter.resize(width);
  painter.paint(marks);
  return painter;
}

export function newLayer(): Layer {
  const layer = document.createElement("canvas").getContext("2d");
  if (!layer) throw new Error("This browser gave no canvas to draw on.");
  return layer;
}

function wipe(layer: Layer): void {
  layer.clearRect(0, 0, PAPER_WIDTH, PAPER_HEIGHT);
}

/** Each point bends a curve that runs from halfway to the point before to halfway to the next. */
function tracePiece(layer: Layer, stroke: Stroke, from: number, colour: string): void {
  const { points } = stroke;
  layer.strokeStyle = colour;
  layer.beginPath();
  let width = 0;
  points.slice(from, from + PIECE).forEach((point, offset) => {
    const before = points[from + offset - 1] ?? point;
    const after = points[from + offset + 1] ?? point;
    if (widthAt(stroke, point) !== width) {
      layer.stroke();
      width = widthAt(stroke, point);
      layer.lineWidth = width;
      layer.beginPath();
      // Safari paints no line of length zero, so a dot starts a hair to one side.
      layer.moveTo((before.x + point.x) / 2 - 0.1, (before.y + point.y) / 2);
    }
    layer.quadraticCurveTo(point.x, point.y, (point.x + after.x) / 2, (point.y + after.y) / 2);
  });
  layer.stroke();
}
