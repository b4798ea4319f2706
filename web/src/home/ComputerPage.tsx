import { useState } from "preact/hooks";
import type { BackupContents, Computer, Replaced, Restore } from "../generated/computer";
import { ApiError, api, apiResponse } from "../net/api";
import { tellOtherTabsOfRestore } from "../net/restores";
import { FileButton } from "../packs/ListPreview";
import { described } from "../room/HostLink";
import { Button } from "../ui/Button";
import { ConfirmButton, Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Choice } from "../ui/fields";
import { ErrorPage, Page } from "../ui/Page";
import { Problem, useLoaded, useTask } from "../ui/tasks";
import type { Work } from "../ui/work";

const MS_BETWEEN_ASKS = 300;
const MOST_ASKS = 400;

/** A file of hers, or the name of what an earlier restore replaced. */
type Backup = { file?: File; replaced?: string; title: string };

function send<Reply>(
  step: string,
  { file, replaced = "" }: Backup,
  work: Work,
  mine = "",
): Promise<Reply> {
  const query = new URLSearchParams({ replaced, mine });
  return api(`computer/${step}?${query}`, { method: "POST", body: file, work });
}

/** The server restarts to restore, so it is out of reach for a moment. */
async function outcomeOfRestore(): Promise<Restore> {
  for (let asks = 0; asks < MOST_ASKS; asks++) {
    await new Promise((resume) => setTimeout(resume, MS_BETWEEN_ASKS));
    const computer = await api<Computer>("computer").catch(() => null);
    if (computer?.last_restore) return computer.last_restore;
  }
  throw new ApiError("offline", "Pencilbox did not come back. Please start it again.");
}

async function saveBackup(work: Work): Promise<void> {
  const response = await apiResponse("computer/backup", { work });
  const name = response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1];
  download(await response.blob(), name ?? "pencilbox.sqlite3");
}

const when = ({ at }: Replaced) => new Date(at * 1000).toLocaleString();

export function ComputerPage() {
  const [changes, setChanges] = useState(0);
  const [hasQuit, setHasQuit] = useState(false);
  const [news, setNews] = useState("");
  const loaded = useLoaded(`${changes}`, () => api<Computer>("computer"));
  const backingUp = useTask();
  const quitting = useTask();
  const quit = () => api("computer/quit", { method: "POST" }).then(() => setHasQuit(true));
  if (hasQuit) {
    return (
      <main class="page-column stack centred">
        <h1>Pencilbox has stopped</h1>
        <p role="status">Every game is saved. You can close this tab.</p>
      </main>
    );
  }
  if (loaded.problem) return <ErrorPage reason={loaded.problem} />;
  const computer = loaded.value;
  return (
    <Page title="This computer">
      {computer && (
        <>
          <section class="card stack">
            <h2>Saved games</h2>
            <p>Games, classes, records and your own words are saved in this folder:</p>
            <p class="folder-path">{computer.folder}</p>
            <p>A backup is one file that holds them all. Keep it as safe as your register.</p>
            <div class="row">
              <Button
                tone="go"
                disabled={backingUp.busy}
                onClick={() => backingUp.runCancellable("Making the backup", saveBackup)}
              >
                Make a backup
              </Button>
            </div>
            {backingUp.status}
          </section>
          <Restoring
            replaced={computer.replaced}
            news={news}
            onNews={setNews}
            onChange={() => setChanges(changes + 1)}
          />
          <section class="card stack">
            <h2>Finished for today?</h2>
            <div class="row">
              <ConfirmButton
                question="Quit Pencilbox?"
                warning="Games stop on every device. They carry on when you next start Pencilbox."
                onConfirm={() => quitting.run(quit)}
              >
                Quit Pencilbox
              </ConfirmButton>
            </div>
            <Problem>{quitting.problem}</Problem>
          </section>
        </>
      )}
    </Page>
  );
}

interface RestoringProps {
  replaced: Replaced[];
  news: string;
  onNews: (news: string) => void;
  onChange: () => void;
}

function Restoring({ replaced, news, onNews, onChange }: RestoringProps) {
  const { busy, status, run, runCancellable } = useTask();
  const [asking, setAsking] = useState<{ backup: Backup; contents: BackupContents } | null>(null);
  const check = (backup: Backup) =>
    runCancellable("Checking the backup", async (work) => {
      onNews("");
      setAsking({ backup, contents: await send("check", backup, work) });
    });
  const restore = (backup: Backup, mine: string) =>
    run(async (work) => {
      setAsking(null);
      await send("restore", backup, work, mine);
      const outcome = await outcomeOfRestore();
      if (outcome.problem) throw new ApiError("storage", `${outcome.problem} Nothing was changed.`);
      tellOtherTabsOfRestore();
      onNews("The backup is restored. What it replaced is kept below.");
      onChange();
    }, "Restoring");
  const remove = ({ name }: Replaced) =>
    run(async () => {
      await api(`computer/replaced/${name}`, { method: "DELETE" });
      onNews("");
      onChange();
    }, "Deleting");
  return (
    <section class="card stack">
      <h2>Restore a backup</h2>
      <p>You will see what it holds before anything changes.</p>
      <div class="row">
        <FileButton busy={busy} onFile={(file) => check({ file, title: file.name })} />
      </div>
      {status}
      {news && (
        <p role="status">
          <strong>{news}</strong>
        </p>
      )}
      {replaced.map((each) => (
        <div class="row" key={each.name}>
          <span class="grow">Replaced on {when(each)}</span>
          <Button
            disabled={busy}
            onClick={() => check({ replaced: each.name, title: `The copy of ${when(each)}` })}
          >
            Put it back
          </Button>
          <ConfirmButton
            question="Delete this copy?"
            warning="What only this copy holds is then gone for good."
            onConfirm={() => remove(each)}
          >
            Delete
          </ConfirmButton>
        </div>
      ))}
      {asking && (
        <RestoreQuestion
          title={asking.backup.title}
          contents={asking.contents}
          onNo={() => setAsking(null)}
          onYes={(mine) => restore(asking.backup, mine)}
        />
      )}
    </section>
  );
}

interface QuestionProps {
  title: string;
  contents: BackupContents;
  onNo: () => void;
  onYes: (mine: string) => void;
}

function RestoreQuestion({ title, contents: { yours, others }, onNo, onYes }: QuestionProps) {
  const hosts = Object.entries(others).map(([value, has]) => ({
    value,
    label: described(has),
    hint: has.last_used ? `Last used ${new Date(has.last_used * 1000).toLocaleString()}` : " ",
  }));
  // A backup from another computer may not say which of its hosts she was.
  const mustChoose =
    hosts.length > 0 && yours.rooms + yours.classes.length + yours.packs.length < 1;
  const [mine, setMine] = useState((mustChoose && hosts.length === 1 && hosts[0]?.value) || "");
  return (
    <Dialog title="Restore this backup?" onClose={onNo} sticky>
      <p class="folder-path">{title}</p>
      {mustChoose ? (
        <Choice
          label="Which of these is yours?"
          options={[...hosts, { value: "", label: "None of these" }]}
          value={mine}
          onChange={setMine}
        />
      ) : (
        <p>
          Of yours, it holds {described({ ...yours, is_computers: false })}.
          {hosts.length > 0 && " It holds other hosts' things too."}
        </p>
      )}
      <p>
        Everything goes back to how it was then, for everyone, and games begun since will close. A
        copy of what is here now is kept.
      </p>
      <div class="row">
        <Button class="grow" onClick={onNo}>
          No
        </Button>
        <Button class="grow" tone="danger" onClick={() => onYes(mine)}>
          Yes, restore
        </Button>
      </div>
    </Dialog>
  );
}
