import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RegisterPreview } from "../generated/lists";
import { FileButton, ListPreview } from "../packs/ListPreview";
import { type Source, useReading } from "../packs/useReading";
import { TextArea } from "../ui/fields";
import { Progress } from "../ui/Progress";
import { Problem } from "../ui/tasks";

const PAUSE_IN_TYPING = 300;

interface Props {
  label: string;
  rows: number;
  /** Gets null while what was typed or chosen is not yet a list of names that she has seen. */
  onNames: (names: string[] | null) => void;
  /** Gets the list's own title, if it has one. */
  onTitle: (title: string) => void;
}

/** Takes names as they are typed, pasted or uploaded, and shows how they were read. */
export function NamesInput({ label, rows, onNames, onTitle }: Props) {
  const [source, setSource] = useState<Source>("");
  const typed = typeof source === "string" ? source : null;
  const lastTyped = useRef("");
  lastTyped.current = typed ?? lastTyped.current;
  const isEmpty = typed?.trim() === "";
  const { reply, waiting, failure, choose, work } = useReading<RegisterPreview>(
    "classes/preview",
    isEmpty ? null : source,
    { pause: typed === null ? 0 : PAUSE_IN_TYPING },
  );
  const register = waiting ? null : reply?.register;
  useLayoutEffect(() => {
    onNames(isEmpty ? [] : (register?.names ?? null));
    if (register?.title) onTitle(register.title);
  }, [isEmpty, register]);

  return (
    <>
      <TextArea
        autocapitalize="words"
        label={label}
        rows={rows}
        value={typed ?? ""}
        placeholder={source instanceof File ? source.name : "Type them, or paste a register"}
        onText={setSource}
      />
      <div class="row">
        <FileButton busy={waiting && typed === null} onFile={setSource} />
      </div>
      {waiting && typed === null && (
        <Progress work={work} onCancel={() => setSource(lastTyped.current)} />
      )}
      <Problem>{failure}</Problem>
      {reply && (
        <ListPreview preview={reply.preview} choose={choose}>
          {reply.register && <p>{reply.register.names.join(", ")}</p>}
        </ListPreview>
      )}
    </>
  );
}
