import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Artist, Sample } from "./artist";
import { fillAt, rehearseFill } from "./fill";
import { watchPointers } from "./pointers";
import type { Renderer } from "./renderer";
import type { ToolSelection } from "./selection";
import { PAPER_HEIGHT, PAPER_WIDTH } from "./wire";

type Props = { artist: Artist; renderer: Renderer; selection: ToolSelection; onTouch: () => void };

/** Lies on the paper, and applies the chosen tool wherever it is touched. */
export function Pad({ artist, renderer, selection, onTouch }: Props) {
  const pad = useRef<SVGSVGElement>(null);
  const ring = useRef<SVGCircleElement>(null);

  const holdsPot = selection.tool.value === "fill";
  useEffect(() => {
    if (holdsPot) rehearseFill(renderer.drawing.sheet.marks);
  }, [holdsPot]);

  useLayoutEffect(() => {
    if (!pad.current) return;
    let tap: Sample | null = null;
    // An eraser leaves nothing to see, so a ring shows where it is and how large.
    const showEraser = (at?: Sample) => {
      if (!at) ring.current?.removeAttribute("r");
      if (!at || selection.tool.value !== "eraser") return;
      ring.current?.setAttribute("r", `${selection.nib.width / 2}`);
      ring.current?.setAttribute("transform", `translate(${at.x} ${at.y})`);
    };
    return watchPointers(pad.current, {
      begin(sample) {
        tap = selection.tool.value === "fill" ? sample : null;
        if (!tap) artist.begin(selection.nib, sample);
        showEraser(sample);
      },
      extend(samples) {
        artist.extend(samples);
        showEraser(samples[samples.length - 1]);
      },
      end(how) {
        artist.end(how);
        showEraser();
        // Fill on lifting, by when a resting palm has been recognised and discarded.
        if (!tap || how === "discard") return;
        const fill = fillAt(
          renderer.drawing.sheet.marks,
          tap.x,
          tap.y,
          selection.crayon.value.colour,
        );
        if (fill) artist.perform(fill);
      },
    });
  }, [artist, renderer, selection]);

  return (
    <svg
      class="ink-pad"
      viewBox={`0 0 ${PAPER_WIDTH} ${PAPER_HEIGHT}`}
      aria-hidden="true"
      data-tappable
      ref={pad}
      onPointerDown={onTouch}
    >
      <circle ref={ring} />
    </svg>
  );
}
