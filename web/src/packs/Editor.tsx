import { useEffect, useState } from "preact/hooks";
import { about } from "../net/api";
import { seePhotosOf } from "../net/photos";
import { Button } from "../ui/Button";
import { ConfirmButton, Dialog } from "../ui/Dialog";
import { Select, TextField, Toggle } from "../ui/fields";
import { ErrorPage, Page } from "../ui/Page";
import { useLoaded } from "../ui/tasks";
import { counted } from "../ui/text";
import { toast } from "../ui/toast";
import type { Work } from "../ui/work";
import { Actions } from "./Actions";
import { deletePack, openPack } from "./calls";
import { Edit } from "./editing";
import { Import } from "./Import";
import { kindOf, titlesOf } from "./kinds";
import { MOST_LETTERS } from "./lists";

/** Work that could not be saved waits here while its teacher looks at another page. */
const unsaved = new Map<string, Edit>();

addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].every((edit) => edit.isSaved)) return;
  event.preventDefault();
  event.returnValue = "";
});

async function open(key: string, work: Work): Promise<Edit> {
  const left = unsaved.get(key);
  if (left && !(await left.save())) return left;
  const opened = await openPack(key, work);
  seePhotosOf(opened.play_key);
  const edit = new Edit(key, opened, kindOf(opened.draft.pack));
  unsaved.set(key, edit);
  return edit;
}

const showError = (error: Error) => toast(error.message);

export function EditorPage({ editKey }: { editKey: string }) {
  const [times, setTimes] = useState(0);
  const {
    value: edit,
    problem,
    progress,
  } = useLoaded(`${editKey} ${times}`, (work) => open(editKey, work));
  const reopen = () => {
    unsaved.delete(editKey);
    setTimes(times + 1);
  };
  if (problem) return <ErrorPage reason={problem} again />;
  if (!edit)
    return (
      <Page title="Pack" back="#/packs">
        {progress}
      </Page>
    );
  return <Editor edit={edit} reopen={reopen} />;
}

function Editor({ edit, reopen }: { edit: Edit; reopen: () => void }) {
  const [importing, setImporting] = useState<string | null>(null);
  const { title } = edit.work.value;
  useEffect(() => () => void edit.save(), [edit]);
  const ready = async () => {
    if (!(await edit.save())) throw new Error("The pack is not saved yet.");
  };
  const remove = async () => {
    await edit.save();
    await deletePack(edit.key);
    unsaved.delete(edit.key);
    location.hash = "#/packs";
  };
  const tools = (
    <>
      <span class="pack-saved">
        {edit.isSaved ? "Saved" : edit.problem.value ? "Not saved" : "Saving…"}
      </span>
      <Button
        tone="quiet"
        icon="undo"
        label="Undo"
        disabled={!edit.earlier.value.length}
        onClick={() => edit.undo()}
      />
    </>
  );
  return (
    <Page
      title={title || "My pack"}
      back="#/packs"
      tools={tools}
      notices={<SaveProblem edit={edit} reopen={reopen} />}
    >
      <section class="card stack">
        <TextField
          label={`Name of this ${titlesOf(edit.kind)} pack`}
          value={title}
          maxLength={MOST_LETTERS}
          onText={(title) => edit.change({ title }, "title")}
        />
        <Readiness edit={edit} />
        <Actions
          pack={edit.draft.pack}
          playKey={edit.opened.play_key}
          editKey={edit.key}
          playable={!edit.obstacle.value}
          ready={ready}
        />
      </section>
      <div class="row">
        <Button tone="sunny" icon="plus" onClick={() => setImporting("")}>
          Paste or upload
        </Button>
        <p>{edit.kind.typingHint}</p>
      </div>
      <edit.kind.Lists edit={edit} onPasteMany={setImporting} />
      <section class="card stack">
        <Mix edit={edit} />
      </section>
      <div>
        <ConfirmButton
          question="Delete this pack?"
          warning="Its links will stop working. Games under way, and their records, keep their words."
          onConfirm={() => remove().catch(showError)}
        >
          Delete this pack
        </ConfirmButton>
      </div>
      {importing !== null && (
        <Dialog title="Paste or upload" onClose={() => setImporting(null)}>
          <Import
            into={edit}
            pasted={importing}
            onTake={(pack, replacing) => {
              edit.add(pack, replacing);
              setImporting(null);
            }}
          />
        </Dialog>
      )}
    </Page>
  );
}

function Readiness({ edit }: { edit: Edit }) {
  const doubted = [...edit.remarks.value.values()].filter(({ doubts }) => doubts.length).length;
  const look = doubted ? ` Have a look at ${counted(doubted, edit.kind.noun)} marked below.` : "";
  return (
    <p role="status" class={edit.obstacle.value || doubted ? "pack-doubt" : "pack-ready"}>
      {(edit.obstacle.value ?? "Ready to play.") + look}
    </p>
  );
}

function SaveProblem({ edit, reopen }: { edit: Edit; reopen: () => void }) {
  const problem = edit.problem.value;
  if (!problem) return null;
  return (
    <div class="pack-trouble" role="alert">
      <div class="row">
        <p class="grow">{problem.message}</p>
        {problem.code === "changed" && (
          <>
            <Button onClick={reopen}>Use theirs</Button>
            <Button onClick={() => edit.keepMine().catch(showError)}>Keep mine</Button>
          </>
        )}
      </div>
    </div>
  );
}

function Mix({ edit }: { edit: Edit }) {
  const offers = useLoaded("about", about).value?.packs ?? [];
  const others = offers.filter((offer) => offer.kind === edit.kind.name);
  const { mix, stays_short, lists } = edit.work.value;
  const isShort = edit.kind.isShort?.(lists) ?? false;
  return (
    <>
      <Select<string | null>
        label="Mix in more words"
        value={mix}
        onChange={(chosen) =>
          edit.change({ mix: chosen, stays_short: mix ? stays_short : isShort })
        }
        options={[
          { value: null, label: "No, only my own" },
          ...others.map(({ name, title }) => ({ value: name, label: `Some from “${title}”` })),
        ]}
      />
      {mix && isShort && (
        <Toggle
          label="Keep my sentences short"
          hint="The mix adds only the kinds of tile that you have."
          value={stays_short}
          onChange={(value) => edit.change({ stays_short: value })}
        />
      )}
    </>
  );
}
