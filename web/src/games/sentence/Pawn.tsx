import { shapeOf } from "../../ui/Swatch";
import { tint } from "./kinds";

/** Turned wood, painted in its corner's colour and stamped with that colour's shape. */
export function Pawn({ colour }: { colour: string }) {
  return (
    <svg class="sen-pawn" viewBox="0 0 32 44" style={tint(colour)} aria-hidden="true">
      <ellipse class="sen-pawn-shadow" cx="16" cy="40" rx="15" ry="4" />
      <path class="sen-pawn-foot" d="M3 35v3c0 5 26 5 26 0v-3z" />
      <path d="M12 15c0 9-9 14-9 20 0 5 26 5 26 0 0-6-9-11-9-20z" />
      <circle cx="16" cy="9.5" r="8" />
      <path class="sen-pawn-shine" d="M11 9a5 5 0 0 1 4-4.5" />
      <path class="sen-pawn-stamp" d={shapeOf(colour)} transform="translate(9.4 24) scale(.55)" />
    </svg>
  );
}
