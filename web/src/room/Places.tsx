import { Button } from "../ui/Button";
import { Swatch } from "../ui/Swatch";
import { PlayerChip } from "./PlayerChip";
import { type AtTable, playersAt } from "./props";

/** The corners or teams, and who is in each. */
export function Places(here: AtTable) {
  const { visit, room, table } = here;
  const players = playersAt(here);
  const mine = players.filter((player) => player.mine);
  const only = mine.length === 1 ? mine[0] : undefined;
  return (
    <ul class="places plain-list">
      {table.places.map(({ id, label, colour, capacity }) => {
        const seated = players.filter((player) => player.place === id);
        return (
          <li key={id} class="place" style={{ background: `var(--${colour}-soft)` }}>
            <h3>
              <Swatch colour={colour} /> {label}
            </h3>
            <div class="row">
              {seated.map((player) => (
                <PlayerChip key={player.id} visit={visit} room={room} player={player} />
              ))}
              {only && only.place !== id && seated.length < capacity && (
                <Button
                  class="empty-seat"
                  tone="quiet"
                  label={`Sit here: ${label}`}
                  onClick={() => visit.ask({ type: "choose_place", player: only.id, place: id })}
                >
                  Sit here
                </Button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
