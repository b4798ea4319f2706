import { Die, DieFace } from "./Die";
import { Pawn } from "./Pawn";
import { type TableProps, teamName } from "./sketch";
import { TeamStep } from "./TeamStep";

/** Each team's roll to see who begins. */
export function Opening({ table }: TableProps) {
  const { view } = table;
  return (
    <>
      <div class="sketch-stage sketch-pair">
        {view.teams.map(({ id, opening_roll: pips }) => (
          <div key={id} class={`sketch-tray sketch-${id}`}>
            <b>
              <Pawn team={id} /> {teamName(view, id)}
            </b>
            {pips ? (
              <Die pips={pips} />
            ) : (
              <span class="sketch-roll sketch-unrolled">
                <DieFace pips={0} />
              </span>
            )}
          </div>
        ))}
      </div>
      <div class="sketch-actions">
        <TeamStep table={table} />
      </div>
    </>
  );
}
