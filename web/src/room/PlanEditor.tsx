import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GAMES, useGame } from "../games/registry";
import { pointOf } from "../net/api";
import { type Dialect, dialect } from "../net/dialect";
import { DialectField } from "../packs/DialectField";
import { PackPicker } from "../packs/PackPicker";
import { Choice } from "../ui/fields";
import { Progress } from "../ui/Progress";
import { Work } from "../ui/work";
import { PlayerHelp } from "./HelpFields";
import { type AtTable, playersAt } from "./props";

const GAME_OPTIONS = Object.entries(GAMES).map(([value, { title }]) => ({ value, label: title }));

interface Props extends AtTable {
  /** For all of a lesson's tables at once. */
  alike?: boolean;
  /** Goes between the words and the game's own settings. */
  children?: ComponentChildren;
}

/** The host's choice of game, words and settings. */
export function PlanEditor({ alike = false, children, ...here }: Props) {
  const { visit, room, table } = here;
  const game = useGame(table.game).value;
  const settings = table.settings as Record<string, unknown>;
  const players = alike
    ? room.players.filter((player) => !player.left)
    : playersAt(here).filter((player) => !player.shares);
  const people = players.filter((player) => player.children.length > 0);
  const where = { table: table.id, alike };
  const [preparing, setPreparing] = useState<Work | null>(null);
  /** For a choice of words that the server may have to work through first. */
  const askSlowly: typeof visit.ask = (...request) => {
    const work = new Work("Getting the words ready");
    setPreparing(work);
    const done = () => setPreparing((latest) => (latest === work ? null : latest));
    return visit.ask(...request).finally(done);
  };
  const chooseGame = (game: string) =>
    askSlowly(
      alike ? { type: "choose_lesson_game", game } : { type: "choose_game", table: table.id, game },
    );
  const change = (settings: Record<string, unknown>) =>
    visit.ask({ type: "change_settings", ...where, settings });
  async function chooseDialect(chosen: Dialect) {
    if (await askSlowly({ type: "choose_dialect", dialect: chosen })) dialect.value = chosen;
  }
  async function choosePack(pack: string) {
    const chosen = await askSlowly({ type: "choose_pack", ...where, pack });
    if (chosen && "skills" in settings) {
      const [before, after] = [await pointOf(table.pack), await pointOf(pack)];
      // A point goes with its pack, but skills that the host chose stay.
      const wasPoint = before.length > 0 && `${settings.skills}` === `${before}`;
      if (after.length > 0 || wasPoint) await change({ skills: after });
    }
    return chosen;
  }
  return (
    <>
      <Choice label="Game" options={GAME_OPTIONS} value={table.game} onChange={chooseGame} />
      {preparing && <Progress work={preparing} />}
      <PackPicker table={table} onChoose={choosePack} />
      {(alike || !room.lesson) && (
        <DialectField value={room.dialect ?? "american"} onChange={chooseDialect} />
      )}
      {children}
      {game && (
        <game.Setup
          settings={settings}
          packSkills={table.pack_skills}
          players={players}
          change={change}
          bind={(name) => ({
            value: settings[name],
            onChange: (value) => change({ [name]: value }),
          })}
        />
      )}
      {people.length > 0 && (
        <details>
          <summary>Help for one player</summary>
          <div class="stack tight">
            {people.map((player) => (
              <PlayerHelp key={player.id} visit={visit} room={room} player={player} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
