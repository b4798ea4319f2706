import { useState } from "preact/hooks";
import type { Newcomer } from "../generated/room";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice, Field } from "../ui/fields";
import { NameForm } from "./NameForm";
import { type AtTable, hasSeat } from "./props";

/** Puts one more seat, or a whole list of them, on this device. */
export function AddPlayers({ visit, room, table }: AtTable) {
  const [open, setOpen] = useState(false);
  const [names, setNames] = useState("");
  const [place, setPlace] = useState<string | null>(null);
  const teams = table.places.filter(({ capacity }) => capacity > 1);

  async function join(newcomers: Newcomer[], place: string | null = null) {
    if (!(await visit.ask({ type: "join", newcomers, place }))) return;
    setOpen(false);
    setNames("");
  }

  const listed = names.split(/[\n,;\t]/).filter((name) => name.trim());
  return (
    <>
      <Button icon="plus" tone={hasSeat(room) ? "plain" : "sunny"} onClick={() => setOpen(true)}>
        Player on this device
      </Button>
      {open && (
        <Dialog title="Who plays on this device?" onClose={() => setOpen(false)}>
          <NameForm action="Add" others={room.players} onSubmit={(newcomer) => join([newcomer])} />
          <details>
            <summary>Add many at once</summary>
            <div class="stack">
              <Field label="Names, one on each line">
                <textarea
                  class="input"
                  rows={5}
                  value={names}
                  onInput={(event) => setNames(event.currentTarget.value)}
                />
              </Field>
              {teams.length > 1 && (
                <Choice
                  label="Team"
                  options={[
                    { value: null, label: "Share them out" },
                    ...teams.map(({ id, label }) => ({ value: id, label })),
                  ]}
                  value={place}
                  onChange={setPlace}
                />
              )}
              <Button
                disabled={listed.length === 0}
                onClick={() =>
                  join(
                    listed.map((name) => ({ name })),
                    place,
                  )
                }
              >
                Add them all
              </Button>
            </div>
          </details>
        </Dialog>
      )}
    </>
  );
}
