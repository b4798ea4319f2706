import { download } from "../ui/download";
import type { Work } from "../ui/work";
import { collage } from "./collage";
import { finishedPictures } from "./finished";
import type { InkLog } from "./log";
import { decode } from "./wire";

/** Under the largest canvas that an iPad will make. */
const WIDEST_PICTURE = 4000;

/** Downloads the finished drawing as `name`.png. */
export async function savePicture(log: InkLog, name: string, work: Work): Promise<void> {
  const picture = collage(finishedPictures(decode(log.bytes)), WIDEST_PICTURE);
  const file = await new Promise<Blob | null>((made) => picture.toBlob(made));
  if (!file) throw new Error("This device could not make the picture.");
  if (!work.signal.aborted) download(file, `${name}.png`);
}
