import { useState } from "preact/hooks";
import type { Player } from "../games/contract";
import { Picture } from "../ui/Picture";
import { PlayerDialog } from "./PlayerDialog";
import type { InRoom } from "./props";

function remark(player: Player): string {
  if (player.left) return "left";
  if (player.computer) return player.computer;
  if (!player.online) return "offline";
  return player.mine ? "here" : "";
}

/** A player's picture and name. For the host and their own device, it opens what can be done. */
export function PlayerChip({
  visit,
  room,
  player,
  score,
}: InRoom & { player: Player; score?: string }) {
  const [open, setOpen] = useState(false);
  const content = (
    <>
      <Picture emoji={player.picture} />
      <span>
        <b>{player.name}</b>{" "}
        <small class={player.online ? "quiet" : "problem"}>
          {[score, remark(player)].filter(Boolean).join(", ")}
        </small>
      </span>
    </>
  );
  if (player.left || !(room.host || (player.mine && !room.lesson)))
    return <span class="chip">{content}</span>;
  return (
    <>
      <button type="button" class="chip" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {content}
      </button>
      {open && (
        <PlayerDialog visit={visit} room={room} player={player} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
