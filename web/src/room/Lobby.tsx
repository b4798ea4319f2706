import { Button } from "../ui/Button";
import { AddPlayers } from "./AddPlayers";
import { Invite } from "./Invite";
import { Places } from "./Places";
import { PlanEditor } from "./PlanEditor";
import { type AtTable, playersAt, seatsFree } from "./props";
import { useGame } from "./useGame";

export function Lobby(here: AtTable) {
  const { session, room, table } = here;
  const game = useGame(table.game).value;
  const players = playersAt(here);
  const hasSpace = seatsFree(here) > 0;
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
          {room.host ? <PlanEditor {...here} /> : <game.HowToPlay />}
        </section>
      )}
    </div>
  );
}
