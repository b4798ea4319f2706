import "./pieces.css";
import { shapeOf } from "./Swatch";

const Body = () => (
  <>
    <path class="pawn-foot" d="M3 36v3c0 5 26 5 26 0v-3z" />
    <path d="M12 16c0 9-9 14-9 20 0 5 26 5 26 0 0-6-9-11-9-20z" />
    <circle cx="16" cy="10.5" r="8" />
  </>
);

/** Turned wood, painted in a colour and stamped with its shape. Sized by the font around it. */
export function Pawn({ colour }: { colour: string }) {
  return (
    <svg class="pawn" viewBox="0 0 32 46" style={{ fill: `var(--${colour})` }} aria-hidden="true">
      <g class="pawn-rim">
        <Body />
      </g>
      <Body />
      <path class="pawn-shine" d="M11 10a5 5 0 0 1 4-4.5" />
      <path class="pawn-stamp" d={shapeOf(colour)} transform="translate(8.8 24) scale(.6)" />
    </svg>
  );
}
