import type { ComponentChildren, FunctionComponent } from "preact";
import type { PlayerView, TimerView } from "../generated/room";
import type { InkLog } from "../ink/log";

export type Player = PlayerView;

/** Show it with `SandTimer` or `useSecondsLeft`. */
export type Countdown = TimerView & { receivedAt: number };

/** All that a game's screen gets from the room. */
export interface Table<View, Move> {
  view: View;
  /** Differs for every match in a room, and the screen is mounted anew for each. */
  match: number;
  turn: number;
  /** The players on this device. A big screen has none. */
  seats: string[];
  /** Whose secrets the view holds: the only seat's, or the one that this device peeks as. */
  secretsOf: string | null;
  host: boolean;
  paused: boolean;
  awaited: string[];
  /** Null until the game is over. */
  winners: string[] | null;
  player(id: string): Player;
  /** As a player on this device, or with null as the host. A refusal is shown, and gives false. */
  move(player: string | null, move: Move): Promise<boolean>;
  /** Asks for one seat's secrets, until the turn ends or null is passed. */
  peek(player: string | null): void;
  timer(name: string): Countdown | undefined;
  /** Always the same log for one paper. What is written to it is sent. */
  paper(id: number): InkLog;
  /** A finished paper, whole. */
  fetchPaper(id: number): Promise<InkLog>;
  /** Neither is offered once a lesson is over. */
  rematch?(): void;
  /** The host goes back to the lobby. */
  clear?(): void;
}

export interface SetupProps<Settings> {
  settings: Settings;
  players: Player[];
  change(settings: Partial<Settings>): void;
}

/** The default export of a game's `index.tsx`. */
export interface GameClient<View = never, Move = unknown, Settings = never> {
  /** Fills a box of definite size below the bar, which scrolls if it must. */
  Table: FunctionComponent<{ table: Table<View, Move> }>;
  /** The host's settings, in a card in the lobby. All but the first choice go in a <details>. */
  Setup: FunctionComponent<SetupProps<Settings>>;
  /** Shown in a dialog. */
  HowToPlay: FunctionComponent;
}

export interface GlanceProps<View, Move> {
  table: Table<View, Move>;
  /** A player's name, as a button for what the teacher can do about them. */
  chip(player: string, score?: string): ComponentChildren;
}

/** The default export of a game's `Glance.tsx`: one table among many, on the teacher's screen. */
export interface GameGlance<View = never, Move = unknown> {
  /** How the game stands, with any ruling to be made. It gets no ink. */
  Glance: FunctionComponent<GlanceProps<View, Move>>;
  needsRuling(view: View): boolean;
}
