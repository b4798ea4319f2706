import { useState } from "preact/hooks";
import type { PackPreview } from "../generated/lists";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextArea, Toggle } from "../ui/fields";
import { Progress } from "../ui/Progress";
import { Problem, useTask } from "../ui/tasks";
import { counted } from "../ui/text";
import type { Work } from "../ui/work";
import { downloadPack, type Pack } from "./calls";
import type { PackKind } from "./editing";
import { Contents, KINDS, kindOf, titlesOf } from "./kinds";
import { FileButton, ListPreview } from "./ListPreview";
import type { Entry } from "./lists";
import { PictureChooser } from "./PictureChooser";
import { useSuggestions } from "./suggestions";
import { type Source, useReading } from "./useReading";

const howToWrite = (kind: PackKind) => `For ${titlesOf(kind)}, ${kind.importHint}.`;

interface Props {
  /** The pack that the words go into, if there is one yet. */
  into?: { kind: PackKind; key: string };
  /** Text that was pasted before this opened. */
  pasted?: string;
  onTake: (pack: Pack, replacing: boolean, work: Work) => Promise<void> | void;
}

/** Reads pasted text or a file, and shows what was found before anything is kept. */
export function Import({ into, pasted = "", onTake }: Props) {
  const [text, setText] = useState(pasted);
  const [source, setSource] = useState<Source | null>(pasted || null);
  const { problem, progress, run, runCancellable } = useTask();
  // An edit key lets someone without the host password read a file.
  const headers = into && { "X-Edit-Key": into.key };
  const { reply, waiting, corrected, failure, choose, work } = useReading<PackPreview>(
    "packs/preview",
    source,
    {
      headers,
    },
  );
  const pictures = useSuggestions(reply?.pictures);
  const [choosingFor, setChoosingFor] = useState<Entry | null>(null);

  const goBack = () => {
    setSource(null);
    pictures.forget();
  };

  // Text that gives no rows is mended where it was typed. A file may need another separator.
  const { separator, encoding } = reply?.preview.layout ?? {};
  const canChoose = corrected || (source instanceof File && (separator || encoding));
  if (reply && (reply.preview.rows.length > 0 || canChoose)) {
    const { preview } = reply;
    const pack = reply.pack && pictures.addedTo(reply.pack);
    const kind = pack && kindOf(pack);
    const misfit =
      into && kind && kind !== into.kind
        ? `These look like words for ${titlesOf(kind)}. ${howToWrite(into.kind)}`
        : "";
    const take = (replacing: boolean) => () =>
      pack && !waiting && run(async (saving) => onTake(pack, replacing, saving));
    return (
      <>
        <ListPreview preview={preview} choose={choose}>
          <Problem>{misfit || problem}</Problem>
          {pictures.count > 0 && !misfit && (
            <Toggle
              label={`Add ${counted(pictures.count, "suggested picture")}`}
              hint="They are shown below. Tap any word to change its picture."
              value={pictures.wanted}
              onChange={pictures.setWanted}
            />
          )}
          <div class="row">
            {pack && !misfit && (
              <>
                <Button tone="go" icon="check" ref={focus} disabled={waiting} onClick={take(false)}>
                  {into ? "Add them" : "Make the pack"}
                </Button>
                {into && (
                  <Button disabled={waiting} onClick={take(true)}>
                    Replace all with them
                  </Button>
                )}
              </>
            )}
            <Button tone="quiet" icon="back" onClick={goBack}>
              Back
            </Button>
          </div>
          {waiting ? <Progress work={work} /> : progress}
        </ListPreview>
        {pack && kind && (
          <>
            <h3>For {titlesOf(kind)}</h3>
            <Contents pack={pack} onPick={setChoosingFor} />
          </>
        )}
        {choosingFor && (
          <Dialog
            title={`A picture for “${choosingFor.text}”`}
            onClose={() => setChoosingFor(null)}
          >
            <PictureChooser
              entry={choosingFor}
              onChoose={(picture) => {
                pictures.choose(choosingFor.text, picture);
                setChoosingFor(null);
              }}
            />
          </Dialog>
        )}
      </>
    );
  }
  const kinds = into ? [into.kind] : Object.values(KINDS);
  return (
    <>
      <p>{kinds.map(howToWrite).join(" ")}</p>
      <TextArea
        label="Paste from a spreadsheet or a document, or type"
        rows={5}
        value={text}
        data-focus
        onText={setText}
      />
      <div class="row">
        <Button
          tone="go"
          disabled={!text.trim()}
          aria-busy={waiting}
          onClick={() => setSource(text)}
        >
          Read this
        </Button>
        <FileButton busy={waiting} onFile={setSource} />
      </div>
      {waiting ? <Progress work={work} onCancel={goBack} /> : progress}
      <Problem>{problem || failure || reply?.preview.problem}</Problem>
      <p class="quiet">
        Files can be spreadsheets, Word documents, text, Markdown, or exports from Quizlet or Anki.
      </p>
      <div class="row">
        {kinds.map((kind) => {
          const title = `${titlesOf(kind)} template`;
          const save = () =>
            runCancellable("Making the file", (making) =>
              downloadPack({ pack: kind.tag, form: "xlsx" }, title, making),
            );
          return (
            <Button key={kind.name} tone="quiet" icon="download" onClick={save}>
              {title}
            </Button>
          );
        })}
      </div>
    </>
  );
}

function focus(button: HTMLButtonElement | null): void {
  button?.focus({ preventScroll: true });
}
