import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BookPage } from "../generated/books";
import type { Visit } from "../net/visit";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Progress } from "../ui/Progress";
import { remembered } from "../ui/remembered";
import { Problem } from "../ui/tasks";
import { keyOf } from "./calls";
import { Finishing } from "./Finishing";
import { Keeping } from "./Keeping";
import { Pages } from "./Pages";
import { TakeOut } from "./TakeOut";
import { useBook } from "./useBook";

/** Ink is saved within two seconds. */
const MS_UNTIL_SAVED = 2500;

interface Bookmark {
  book: string;
  /** The cover has none. */
  page?: string;
  finishing?: boolean;
}

/** So that a reload comes back to the same page. */
const bookmark = remembered<Bookmark | null>("bookmark", null, "sessionStorage");

function closeBook(): void {
  bookmark.value = null;
}

interface Props {
  id: string;
  back: string;
  /** Given if the book is read within its room. */
  visit?: Visit;
  notices?: ComponentChildren;
}

export function Reader({ id, back, visit, notices }: Props) {
  const { book, problem, check, work } = useBook(id);
  const [keeping, setKeeping] = useState(false);
  useEffect(() => closeBook, []);
  const mark = bookmark.value?.book === id ? bookmark.value : { book: id };
  const at = usePlace(book?.pages ?? [], mark.page);
  const page = book?.pages[at - 1];
  const open = (to?: BookPage, finishing = false) => {
    bookmark.value = { book: id, page: to && keyOf(to), finishing };
  };
  const finished = () => {
    open(page);
    void check();
    setTimeout(check, MS_UNTIL_SAVED);
  };
  const unfinished = mark.finishing && page?.finish_as && keyOf(page) === mark.page && page;
  const tools = unfinished ? (
    <Button tone="quiet" icon="close" label="Back to the book" onClick={finished} />
  ) : (
    <>
      {book?.is_hosted && page && (
        <TakeOut key={keyOf(page)} book={id} page={page} onDone={check} />
      )}
      {book && <Button tone="quiet" icon="print" label="Print" onClick={() => setKeeping(true)} />}
    </>
  );
  return (
    <Page title={book?.cover.title ?? "Book"} {...{ back, tools, notices }} fill={Boolean(book)}>
      {!book && !problem && <Progress work={work} />}
      <Problem>{problem}</Problem>
      {unfinished && <Finishing page={unfinished} visit={visit} onDone={finished} />}
      {book && !unfinished && <Pages book={book} at={at} open={open} />}
      {book && keeping && <Keeping book={book} page={page} onClose={() => setKeeping(false)} />}
    </Page>
  );
}

/** Counted from the cover. When the open page is taken out, the next one takes its place. */
function usePlace(pages: BookPage[], key?: string): number {
  const last = useRef(0);
  const found = pages.findIndex((page) => keyOf(page) === key) + 1;
  last.current = found || !key ? found : Math.min(last.current, pages.length);
  return last.current;
}
