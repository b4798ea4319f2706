import type { Work } from "../ui/work";
import { api, pointOf } from "./api";
import { dialect } from "./dialect";

export const OPENING = "Opening the game";

export interface Wish {
  game: string;
  /** A built-in name or a play key. */
  pack?: string;
  class_list?: string | null;
  skills?: string[];
  shape?: string;
}

/** Opens a room as its host, and goes there unless the work was cancelled. Gives its code. */
export async function openRoom(
  wish: Wish,
  how: "together" | "alone" | "lesson",
  work: Work,
): Promise<string> {
  const skills = wish.skills ?? (wish.pack ? await pointOf(wish.pack) : []);
  const { code } = await api<{ code: string }>(how === "lesson" ? "lessons" : "rooms", {
    body: { ...wish, skills, dialect: dialect.value },
    work,
  });
  if (!work.signal.aborted) location.hash = `#/room/${code}${how === "alone" ? "/alone" : ""}`;
  return code;
}
