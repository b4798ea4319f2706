import { useState } from "preact/hooks";
import { PaperEditor } from "../../../ink/PaperEditor";
import { Replay } from "../../../ink/Replay";
import { savePicture } from "../../../ink/save";
import { Button } from "../../../ui/Button";
import { ConfirmButton } from "../../../ui/Dialog";
import { Page } from "../../../ui/Page";
import { useTask } from "../../../ui/tasks";
import { Guesser } from "./Guesser";
import "./practice.css";
import { InkLog } from "../../../ink/log";

const KEY = "pencilbox.drawing";

/** The free drawing lasts as long as the tab: through a reload, or a visit to another page. */
const keptLog = new InkLog();

function restore(): void {
  const kept = sessionStorage.getItem(KEY) ?? "";
  keptLog.replace(Uint8Array.from(atob(kept), (letter) => letter.charCodeAt(0)));
}

function keep(): void {
  const letters = Array.from(keptLog.bytes, (byte) => String.fromCharCode(byte));
  sessionStorage.setItem(KEY, btoa(letters.join("")));
}

function ifAllowed(use: () => void): void {
  try {
    use();
  } catch {
    // Storage can be turned off or full, and drawing works without it.
  }
}

ifAllowed(restore);
// A phone drops a hidden tab without warning, and Safari hides a page without saying so.
document.addEventListener("visibilitychange", () => ifAllowed(keep));
window.addEventListener("pagehide", () => ifAllowed(keep));

/** Free drawing, with no game and no timer, while the computer guesses. */
export function Practice() {
  const [done, setDone] = useState(false);
  const toggle = (
    <Button icon={done ? "pencil" : "check"} onClick={() => setDone(!done)}>
      {done ? "Draw more" : "Done"}
    </Button>
  );
  const startAgain = () => {
    keptLog.replace(new Uint8Array());
    setDone(false);
  };
  return (
    <Page title="Draw" tools={toggle} fill>
      {done ? (
        <Finished onStartAgain={startAgain} />
      ) : (
        <div class="practice practice-with-guesser">
          <Guesser log={keptLog} />
          <PaperEditor log={keptLog} />
        </div>
      )}
    </Page>
  );
}

function Finished({ onStartAgain }: { onStartAgain: () => void }) {
  const { status, run } = useTask();
  const save = () => run((work) => savePicture(keptLog, "My picture", work));
  return (
    <div class="practice">
      <Replay log={keptLog} label="Your picture" />
      <div class="practice-choices">
        <ConfirmButton question="Throw this picture away?" onConfirm={onStartAgain}>
          New picture
        </ConfirmButton>
        <Button tone="go" icon="download" onClick={save}>
          Save
        </Button>
        {status}
      </div>
    </div>
  );
}
