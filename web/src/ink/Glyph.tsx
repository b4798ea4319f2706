import type { ComponentChildren } from "preact";

const SHEET = "M12 6h17l8 8v28H12z";
const UNDO = "M18 10 8 20l10 10M9 20h20a10 10 0 0 1 0 20h-7";

/** "ink-paint" parts take the colour in hand. */
const GLYPHS = {
  crayon: (
    <g transform="rotate(45 24 24)">
      <path class="ink-paint" d="M17 2h14v33l-5 12h-4l-5-12z" />
      <path fill="#fff" d="M17 9h14v20H17z" />
      <ellipse class="ink-paint" cx="24" cy="19" rx="3" ry="6" stroke="none" />
    </g>
  ),
  fill: (
    <>
      <path fill="#fff" d="M20 7 37 24 23 38a4 4 0 0 1-6 0L6 27a4 4 0 0 1 0-6z" />
      <path class="ink-paint" d="M5 24h32L23 38a4 4 0 0 1-6 0L6 27z" />
      <path d="M22 16 13 4" />
      <path class="ink-paint" d="M41 29c3 5 5 7 5 10a5 5 0 0 1-10 0c0-3 2-5 5-10z" />
    </>
  ),
  eraser: (
    <>
      <g transform="rotate(-45 24 23)">
        <rect fill="#fff" x="5" y="13" width="38" height="20" rx="4" />
        <path fill="#ff9db8" d="M19 13h20a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4H19z" />
      </g>
      <path d="M27 43h15" />
    </>
  ),
  box: (
    <>
      <path fill="#e5352b" d="M8 26V14l5-8 5 8v12z" />
      <path fill="#2fa84a" d="M19 26V11l5-8 5 8v15z" />
      <path fill="#1f62d6" d="M30 26V14l5-8 5 8v12z" />
      <rect fill="#ffd521" x="5" y="24" width="38" height="20" rx="3" />
    </>
  ),
  undo: <path stroke-width="5" d={UNDO} />,
  redo: <path stroke-width="5" d={UNDO} transform="matrix(-1 0 0 1 48 0)" />,
  sheet: <path fill="#fff" d={SHEET} />,
  back: <path stroke-width="5" d="M29 11 16 24l13 13" />,
  next: <path stroke-width="5" d="m19 11 13 13-13 13" />,
  add: <path stroke-width="5" d="M24 11v26M11 24h26" />,
  close: <path stroke-width="5" d="m13 13 22 22m0-22L13 35" />,
  clear: (
    <>
      <path fill="#fff" d="m11 14 3 28h20l3-28z" />
      <path d="M7 14h34M18 13V7h12v6m-10 8v14m8-14v14" />
    </>
  ),
  play: <path fill="currentColor" d="M17 11v26l21-13z" />,
  skip: <path fill="currentColor" d="M12 13v22l17-11zm23 0v22" />,
};

export type GlyphName = keyof typeof GLYPHS;

/** A small picture of a tool, 48 units square. Children are drawn over it. */
export function Glyph({ name, children }: { name?: GlyphName; children?: ComponentChildren }) {
  return (
    <svg class="ink-glyph" viewBox="0 0 48 48" aria-hidden="true">
      {name && GLYPHS[name]}
      {children}
    </svg>
  );
}
