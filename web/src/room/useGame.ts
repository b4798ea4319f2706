import { GAMES } from "../games/registry";
import { useLoaded } from "../ui/useLoaded";

/** A game's screens, once they have been fetched. */
export function useGame(name: string) {
  return useLoaded(name, async () => (await GAMES[name]?.load())?.default);
}
