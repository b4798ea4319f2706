import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Easel } from "./easel";
import { paperHeight, paperWidthIn } from "./layout";
import { useBoxSize } from "./useBoxSize";
import "./paper.css";

/** In device pixels. Any finer costs an old tablet memory and shows nothing more. */
const WIDEST_CANVAS = 2048;

type Props = { easel: Easel; label: string; children?: ComponentChildren };

/** An easel's canvases, as the largest sheet that fits the box. Children lie on the sheet. */
export function Surface({ easel, label, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);
  const room = useBoxSize(box);
  const width = paperWidthIn(room.width, room.height);

  useLayoutEffect(() => {
    picture.current?.append(...easel.painter.canvases);
    return () => easel.painter.release();
  }, [easel]);

  useLayoutEffect(() => {
    if (width === 0) return;
    easel.painter.resize(Math.min(WIDEST_CANVAS, Math.round(width * devicePixelRatio)));
    easel.paint();
  }, [easel, width]);

  return (
    <div class="ink-box" ref={box}>
      <div class="ink-sheet" style={{ width: `${width}px`, height: `${paperHeight(width)}px` }}>
        <div class="ink-picture" role="img" aria-label={label} ref={picture} />
        {children}
      </div>
    </div>
  );
}
