import type { GameClient, GameGlance } from "./contract";

export interface GameEntry {
  title: string;
  tagline: string;
  colour: string;
  /** What calling an end is called in this game. */
  lastRound: string;
  /** The picture on the lid of its box. */
  lid: string;
  /** Each game is fetched only when it is played, so that joining is quick. */
  // biome-ignore lint/suspicious/noExplicitAny: the room passes views through without knowing them
  load: () => Promise<{ default: GameClient<any, any, any> }>;
  // biome-ignore lint/suspicious/noExplicitAny: as above
  loadGlance: () => Promise<{ default: GameGlance<any, any> }>;
}

/** The games on offer. A new game is a folder beside this file and an entry here. */
export const GAMES: Record<string, GameEntry> = {
  sentence: {
    title: "Sentence Race",
    tagline: "Build silly sentences. Spot the mistakes!",
    colour: "green",
    lastRound: "Last round",
    lid: new URL("./sentence/lid.svg", import.meta.url).href,
    load: () => import("./sentence"),
    loadGlance: () => import("./sentence/Glance"),
  },
  sketch: {
    title: "Sketch Race",
    tagline: "Draw it, guess it, race to the finish!",
    colour: "blue",
    lastRound: "Last word",
    lid: new URL("./sketch/lid.svg", import.meta.url).href,
    load: () => import("./sketch"),
    loadGlance: () => import("./sketch/Glance"),
  },
};
