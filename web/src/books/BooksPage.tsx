import { useState } from "preact/hooks";
import type { Cover } from "../generated/books";
import { Button } from "../ui/Button";
import { Page, type PageProps } from "../ui/Page";
import { Problem, useLoaded } from "../ui/tasks";
import { fetchShelf } from "./calls";
import { Reader } from "./Reader";
import { Shelf } from "./Shelf";

const AT_A_TIME = 36;

function Shelves({ heading, covers }: { heading?: string; covers: Cover[] }) {
  const [most, setMost] = useState(AT_A_TIME);
  if (covers.length === 0) return null;
  return (
    <section class="stack">
      {heading && <h2>{heading}</h2>}
      <Shelf covers={covers.slice(0, most)} />
      {covers.length > most && <Button onClick={() => setMost(most * 2)}>More books</Button>}
    </section>
  );
}

function AllBooks() {
  const { value: covers, problem, progress } = useLoaded("shelf", (work) => fetchShelf("", work));
  const pupils = covers?.filter(({ kind }) => kind === "pupil") ?? [];
  return (
    <Page title="Our books">
      {progress}
      <Problem>{problem}</Problem>
      {covers?.length === 0 && <p class="centred">Finish a game, and its book will be here.</p>}
      <Shelves covers={covers?.filter(({ kind }) => kind !== "pupil") ?? []} />
      <Shelves
        heading="Pupils’ own books"
        covers={pupils.sort((a, b) => a.title.localeCompare(b.title))}
      />
    </Page>
  );
}

export function BooksPage({ path: [id] }: PageProps) {
  return id ? <Reader key={id} id={id} back="#/books" /> : <AllBooks />;
}
