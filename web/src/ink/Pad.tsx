import { useLayoutEffect, useRef } from "preact/hooks";
import type { Artist, Sample } from "./artist";
import type { Easel } from "./easel";
import { fillAt } from "./fill";
import type { Kit } from "./kit";
import { watchPointers } from "./pointers";
import { PAPER_HEIGHT, PAPER_WIDTH } from "./wire";

type Props = { artist: Artist; easel: Easel; kit: Kit; onTouch: () => void };

/** Lies on the paper, and does what the tool in hand does wherever it is touched. */
export function Pad({ artist, easel, kit, onTouch }: Props) {
  const pad = useRef<SVGSVGElement>(null);
  const ring = useRef<SVGCircleElement>(null);

  useLayoutEffect(() => {
    if (!pad.current) return;
    let tap: Sample | null = null;
    // An eraser leaves nothing to see, so a ring shows where it is and how large.
    const showEraser = (at?: Sample) => {
      if (!at) ring.current?.removeAttribute("r");
      if (!at || kit.tool.value !== "eraser") return;
      ring.current?.setAttribute("r", `${kit.nib.width / 2}`);
      ring.current?.setAttribute("transform", `translate(${at.x} ${at.y})`);
    };
    return watchPointers(pad.current, {
      begin(sample) {
        tap = kit.tool.value === "fill" ? sample : null;
        if (!tap) artist.begin(kit.nib, sample);
        showEraser(sample);
      },
      extend(samples) {
        artist.extend(samples);
        showEraser(samples[samples.length - 1]);
      },
      end(how) {
        artist.end(how);
        showEraser();
        // Paint is poured on lifting, by when a palm has given itself away.
        if (!tap || how === "discard") return;
        const fill = fillAt(easel.drawing.sheet.marks, tap.x, tap.y, kit.crayon.value.colour);
        if (fill) artist.perform(fill);
      },
    });
  }, [artist, easel, kit]);

  return (
    <svg
      class="ink-pad"
      viewBox={`0 0 ${PAPER_WIDTH} ${PAPER_HEIGHT}`}
      aria-hidden="true"
      ref={pad}
      onPointerDown={onTouch}
    >
      <circle ref={ring} />
    </svg>
  );
}
