import { useRef } from "preact/hooks";
import type { Move, Settings, View } from "../../generated/sentence";
import type { GameClient } from "../contract";
import { Ending } from "./Ending";
import { HowToPlay } from "./HowToPlay";
import { PALETTES, Palette } from "./kinds";
import type { Game } from "./offers";
import { Play } from "./Play";
import { Setup } from "./Setup";

/** A child's second tap, made before the first is answered, is the same move and not a new one. */
function useSingleMoves(table: Game): Game["move"] {
  const underWay = useRef(new Set<string>()).current;
  return async (player, move) => {
    const key = JSON.stringify([player, move]);
    if (underWay.has(key)) return false;
    underWay.add(key);
    return table.move(player, move).finally(() => underWay.delete(key));
  };
}

function Table({ table }: { table: Game }) {
  const game = { ...table, move: useSingleMoves(table) };
  return (
    <Palette.Provider value={PALETTES[game.view.settings.palette]}>
      {game.view.winners ? <Ending game={game} /> : <Play game={game} />}
    </Palette.Provider>
  );
}

export default { Table, Setup, HowToPlay } satisfies GameClient<View, Move, Settings>;
