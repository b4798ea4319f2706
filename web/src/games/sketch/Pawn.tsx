import { shapeOf } from "../../ui/Swatch";
import type { TeamId } from "./sketch";
import "./pieces.css";

const Body = () => (
  <>
    <path d="M-4-25C-5-17-12-13-13-3c0 7 26 7 26 0C12-13 5-17 4-25z" />
    <circle cy="-30" r="8.5" />
  </>
);

/** A wooden pawn with its team's shape, sized by the font around it. */
export function Pawn({ team }: { team: TeamId }) {
  return (
    <svg class={`sketch-pawn sketch-${team}`} viewBox="-16 -41 32 46" aria-hidden="true">
      <g class="sketch-pawn-rim">
        <Body />
      </g>
      <Body />
      <path class="sketch-pawn-shine" d="M-4.5-31a5 5 0 0 1 4-4" />
      <path class="sketch-pawn-mark" d={shapeOf(team)} transform="translate(-7.2 -15) scale(.6)" />
    </svg>
  );
}
