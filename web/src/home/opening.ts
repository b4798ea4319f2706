import { api } from "../net/api";
import { remembered } from "../net/remembered";
import { toast } from "../ui/toast";

/** So that a closed tab is one tap from its game. */
export const lastRoom = remembered<{ code: string; at: number } | null>("last-room", null);

/** Opens a room as its host, and goes there. A pack is a built-in name or a play key. */
export async function openRoom(game: string, wish: { pack?: string; alone?: boolean } = {}) {
  try {
    const { code } = await api<{ code: string }>("rooms", { body: { game, pack: wish.pack } });
    location.hash = `#/room/${code}${wish.alone ? "/alone" : ""}`;
  } catch (error) {
    toast((error as Error).message);
  }
}
