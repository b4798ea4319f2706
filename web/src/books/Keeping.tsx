import { useState } from "preact/hooks";
import type { Book, BookPage, PrintWish } from "../generated/books";
import { savePicture } from "../ink/save";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Toggle } from "../ui/fields";
import { MakePdf } from "../ui/MakePdf";
import { useTask } from "../ui/tasks";
import type { Work } from "../ui/work";
import { fetchInk, fetchPdf } from "./calls";
import { dayOf, namesOf, titleOf } from "./words";

interface Props {
  book: Book;
  page?: BookPage;
  onClose(): void;
}

/** Prints the book, or saves one drawing. Closing it stops the printing. */
export function Keeping({ book: { cover, pages }, page, onClose }: Props) {
  const [blankFrames, setBlankFrames] = useState(false);
  const saving = useTask();

  async function print(paper: PrintWish["paper"], work: Work) {
    const minutes_ahead = -new Date().getTimezoneOffset();
    const wish = { paper, blank_frames: blankFrames, minutes_ahead };
    download(await fetchPdf(cover.id, wish, work), `${cover.title}, ${dayOf(cover.last_at)}.pdf`);
  }
  const save = (drawn: BookPage) =>
    saving.runCancellable("Making the picture", async (work) => {
      const name = `${titleOf(drawn)} by ${namesOf(drawn.authors)}`;
      await savePicture(await fetchInk(cover.id, drawn, work), name, work);
    });

  return (
    <Dialog title="Print this book" onClose={onClose}>
      {pages.some(({ kind, paper }) => kind !== "story" && paper === null) && (
        <Toggle
          label="Blank frames"
          hint="To draw in by hand, on each page with no drawing."
          value={blankFrames}
          onChange={setBlankFrames}
        />
      )}
      <MakePdf make={print} />
      {page && page.paper !== null && (
        <Button icon="download" onClick={() => save(page)}>
          Save picture
        </Button>
      )}
      {saving.status}
    </Dialog>
  );
}
