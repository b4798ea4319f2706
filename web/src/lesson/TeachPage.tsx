import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import type { ClassView, ListedPupil } from "../generated/lessons";
import { api } from "../net/api";
import { OPENING, openRoom } from "../net/openRoom";
import { playWithPupil } from "../room/Arrival";
import { NameButtons } from "../room/WhoIsThis";
import { Button, LinkButton } from "../ui/Button";
import { Dialog, DialogButton } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { Page } from "../ui/Page";
import { Picture } from "../ui/Picture";
import { shaded } from "../ui/Swatch";
import { Problem, useLoaded, useTask } from "../ui/tasks";
import { ClassListEditor } from "./ClassListEditor";
import "./lesson.css";

function GameButtons({ disabled, pick }: { disabled: boolean; pick(game: string): void }) {
  return (
    <div class="lesson-games stack">
      {Object.entries(GAMES).map(([name, { title, lid, colour }]) => (
        <Button
          key={name}
          big
          style={shaded(colour)}
          disabled={disabled}
          onClick={() => pick(name)}
        >
          <img src={lid} alt="" />
          {title}
        </Button>
      ))}
    </div>
  );
}

/** For a therapist: straight into a game on this device, with no lesson to set up. */
function OnePupil({ list }: { list: ClassView }) {
  const [pupil, setPupil] = useState<ListedPupil>();
  const { busy, status, runCancellable } = useTask();
  return (
    <section class="card">
      <NameButtons label="Or play with one pupil" people={list.pupils} pick={setPupil} />
      {pupil && (
        <Dialog title={pupil.name} onClose={() => setPupil(undefined)}>
          <GameButtons
            disabled={busy}
            pick={(game) =>
              runCancellable(OPENING, (work) =>
                playWithPupil({ game, class_list: list.id }, pupil.name, work),
              )
            }
          />
          {status}
          <LinkButton href={`#/records/pupil/${pupil.id}`}>History and help</LinkButton>
        </Dialog>
      )}
    </section>
  );
}

/** Where a lesson is opened, and class lists are kept. */
export function TeachPage() {
  const [changes, setChanges] = useState(0);
  const loaded = useLoaded(`${changes}`, () => api<ClassView[]>("classes"));
  const { busy, status, runCancellable } = useTask();
  const lists = loaded.value ?? [];
  const [picked, setPicked] = useState<string | null>();
  const [latest] = [...lists].sort((one, other) => other.last_used - one.last_used);
  const chosen = picked === undefined ? latest : lists.find(({ id }) => id === picked);

  const open = (game: string) =>
    runCancellable(OPENING, (work) => openRoom({ game, class_list: chosen?.id }, "lesson", work));
  const editor = (list?: ClassView) => (close: () => void) => (
    <ClassListEditor
      list={list}
      onDone={(id) => {
        setPicked(id ?? undefined);
        close();
        setChanges(changes + 1);
      }}
    />
  );

  return (
    <Page title="Teach a class">
      <section class="card stack">
        <h2>Who is in the lesson?</h2>
        {lists.length > 0 ? (
          <Choice
            label="Class list"
            options={[
              ...lists.map(({ id, title, pupils }) => ({
                value: id,
                label: `${title} (${pupils.length})`,
              })),
              { value: null, label: "No list" },
            ]}
            onChange={setPicked}
            value={chosen?.id ?? null}
          />
        ) : (
          <p>
            Pupils can type their names. With a class list they tap them instead, and each has a
            history across lessons.
          </p>
        )}
        <div class="row">
          <DialogButton label="New class list" title="New class list" icon="plus">
            {editor()}
          </DialogButton>
          {chosen && (
            <DialogButton label="Change this list" title={chosen.title} icon="pencil">
              {editor(chosen)}
            </DialogButton>
          )}
          {chosen && (
            <LinkButton href={`#/records/class/${chosen.id}`}>What to teach next</LinkButton>
          )}
        </div>
      </section>
      <section class="card stack">
        <h2>Open the lesson with</h2>
        <GameButtons disabled={busy || !loaded.value} pick={open} />
        <p class="quiet">
          You get one code for the class. Words, tables and a time limit come next.
        </p>
        {status}
        <Problem>{loaded.problem}</Problem>
      </section>
      {chosen && <OnePupil list={chosen} />}
      <div class="row centred">
        <LinkButton href="#/packs">
          <Picture emoji="📝" /> Your own words
        </LinkButton>
        <LinkButton href="#/records">
          <Picture emoji="📊" /> Records
        </LinkButton>
      </div>
    </Page>
  );
}
