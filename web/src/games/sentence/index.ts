import type { View } from "../../generated/sentence";
import type { GameEntry } from "../contract";
import lid from "./lid.svg";

export const sentence: GameEntry = {
  title: "Sentence Race",
  tagline: "Build silly sentences. Win stars!",
  colour: "green",
  lastRound: "Last round",
  lid,
  load: () => import("./client"),
  loadGlance: () => import("./Glance"),
  loadClosing: () => import("./drawing/closing"),
  isShowing: (view: View) => view.drawings.show !== null,
  help: ["coach", "target", "palette", "cues"],
  packKind: "tiles",
  printouts: [
    { sheet: "game", label: "The game", hint: "Board, spinner, tiles and rules" },
    { sheet: "worksheet", label: "A worksheet", hint: "Spot the mistake, with answers" },
  ],
  palettes: [
    { value: "standard", label: "Standard" },
    { value: "colourful-semantics", label: "Colourful Semantics" },
  ],
  pages: [
    {
      name: "try",
      picture: "🧩",
      label: "Try a sentence",
      load: async () => (await import("./TryPage")).TryPage,
    },
  ],
};
