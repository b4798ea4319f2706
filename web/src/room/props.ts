import type { Player } from "../games/contract";
import type { RoomView, TableView } from "../generated/room";
import type { Visit } from "../net/visit";

export interface InRoom {
  visit: Visit;
  room: RoomView;
}

export interface AtTable extends InRoom {
  table: TableView;
}

export function playersAt({ room, table }: AtTable): Player[] {
  return room.players.filter((player) => player.table === table.id);
}

export function hasSeat(room: RoomView): boolean {
  return room.players.some((player) => player.mine || player.was_mine);
}

export function seatsFree(here: AtTable): number {
  return here.table.places.reduce((sum, place) => sum + place.capacity, 0) - playersAt(here).length;
}

export function tableName(id: string): string {
  return `Table ${id.slice(1)}`;
}
