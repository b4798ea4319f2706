import type { AddedPhoto } from "../generated/photos";
import { api } from "../net/api";
import { useTask } from "../ui/tasks";
import type { Work } from "../ui/work";
import { FileButton } from "./ListPreview";

/** As on the server, where a proxy might refuse a larger one without saying why. */
const MOST_MEGABYTES = 15;

/** A tablet offers its camera here too, and turns an HEIC photo into a JPEG. */
export function OwnPhoto(props: { editKey: string; onAdded: (picture: string) => void }) {
  const { busy, status, runCancellable } = useTask();
  const add = async (file: File, work: Work) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20)
      throw new Error(`That file is too large: the limit is ${MOST_MEGABYTES} MB.`);
    const call = { body: file, headers: { "X-Edit-Key": props.editKey }, work };
    props.onAdded((await api<AddedPhoto>("packs/photos", call)).picture);
  };
  return (
    <>
      <FileButton
        label="Use my own photo"
        accept="image/*"
        busy={busy}
        onFile={(file) => runCancellable("Adding the photo", (work) => add(file, work))}
      />
      {status}
    </>
  );
}
