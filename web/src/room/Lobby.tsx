import { GAMES } from "../games/registry";
import { PackPicker } from "../packs/PackPicker";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { AddPlayers } from "./AddPlayers";
import { Invite } from "./Invite";
import { Places } from "./Places";
import { type AtTable, playersAt } from "./props";
import { useGame } from "./useGame";

const GAME_OPTIONS = Object.entries(GAMES).map(([value, { title }]) => ({ value, label: title }));

export function Lobby(here: AtTable) {
  const { session, room, table } = here;
  const game = useGame(table.game).value;
  const players = playersAt(here);
  const hasSpace = players.length < table.places.reduce((sum, place) => sum + place.capacity, 0);
  const invites = room.host || session.screen;
  return (
    <div class="lobby">
      {invites && (
        <section class="card" aria-label="How to join">
          <Invite code={room.code} lonely={players.every((player) => player.computer)} />
        </section>
      )}
      <section class="card stack lobby-players">
        <h2>Who is playing?</h2>
        <Places {...here} />
        {hasSpace && !session.screen && (
          <div class="row">
            <AddPlayers {...here} />
            {room.host && table.computer_plays && (
              <Button
                icon="plus"
                onClick={() => session.ask({ type: "add_computer", table: table.id })}
              >
                Computer player
              </Button>
            )}
          </div>
        )}
        <p class="centred" role="status">
          {table.needs ?? (room.host ? "Ready when you are!" : "Wait for the host to start.")}
        </p>
        {room.host && (
          <Button
            tone="go"
            big
            icon="play"
            disabled={table.needs !== null}
            onClick={() => session.ask({ type: "start", table: table.id })}
          >
            Start
          </Button>
        )}
      </section>
      {game && (
        <section class="card stack">
          <h2>{room.host ? "How shall we play?" : "How to play"}</h2>
          {room.host ? (
            <>
              <Choice
                label="Game"
                options={GAME_OPTIONS}
                value={table.game}
                onChange={(game) => session.ask({ type: "choose_game", table: table.id, game })}
              />
              <PackPicker
                table={table}
                onChoose={(pack) => session.ask({ type: "choose_pack", table: table.id, pack })}
              />
              <game.Setup
                settings={table.settings}
                players={players}
                change={(settings) =>
                  session.ask({ type: "change_settings", table: table.id, settings })
                }
              />
            </>
          ) : (
            <game.HowToPlay />
          )}
        </section>
      )}
    </div>
  );
}
