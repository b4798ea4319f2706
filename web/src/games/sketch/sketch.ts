import type { Move, Offer, PlayView, SideView, TeamView, View } from "../../generated/sketch";
import type { Table } from "../contract";

export type SketchTable = Table<View, Move>;
export type TeamId = TeamView["id"];
export type TableProps = { table: SketchTable };
export type PlayProps = { table: SketchTable; play: PlayView };

type Kind = Move["type"];
export type OfferOf<K extends Kind> = Offer & { move: Extract<Move, { type: K }> };

const FOR_A_TEAM: Kind[] = ["roll", "take_card", "take_win"];

/** The host may move for any team, but a host who plays is shown only their own team's moves. */
export function offers<K extends Kind>(table: SketchTable, kind: K): OfferOf<K>[] {
  const ownOnly = table.seats.length > 0 && FOR_A_TEAM.includes(kind);
  return table.view.offers.filter(
    (offer): offer is OfferOf<K> => offer.move.type === kind && !(ownOnly && offer.player === null),
  );
}

export function offerTo<K extends Kind>(table: SketchTable, kind: K, player: string) {
  return offers(table, kind).find((offer) => offer.player === player);
}

export function send(table: SketchTable, offer: Offer): Promise<boolean> {
  return table.move(offer.player, offer.move);
}

export function teamName({ teams }: View, team: TeamId): string {
  if (teams.length === 1) return "Our team";
  return team === "orange" ? "Orange team" : "Teal team";
}

export function membersOf(view: View, team: TeamId): string[] {
  return view.teams.find(({ id }) => id === team)?.members ?? [];
}

/** Whether this device holds the side's artist or one of its guessers. */
export function isOurs(table: SketchTable, side: SideView): boolean {
  const players = [side.artist, ...membersOf(table.view, side.team)];
  return players.some((player) => table.seats.includes(player));
}

/** One side for each paper, since an artist for both teams draws on just one. */
export function sidesWithPaper(play: PlayView): SideView[] {
  const playing = [...play.sides].sort((one, other) => Number(one.out) - Number(other.out));
  return play.sides.filter((side) => playing.find((s) => s.artist === side.artist) === side);
}

/** The artist on this device who has yet to get ready. Two who share it go one after the other. */
export function preparingHere({ table, play }: PlayProps): SideView | undefined {
  return play.sides.find((side) => side.stage !== "ready" && table.seats.includes(side.artist));
}
