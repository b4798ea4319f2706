import { LinkButton } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { useLoaded } from "../ui/tasks";
import { fetchShelf } from "./calls";
import { Shelf } from "./Shelf";

const LATEST = 3;

/** The latest books, and nothing at all until there is one. */
export function HomeShelf() {
  const covers = useLoaded("shelf", (work) =>
    fetchShelf(`most=${LATEST}&pupils=false`, work),
  ).value;
  if (!covers?.length) return null;
  return (
    <section class="home-shelf stack tight centred" aria-label="Our books">
      <Shelf covers={covers} />
      <p>
        <LinkButton href="#/books">
          <Picture emoji="📚" /> All our books
        </LinkButton>
      </p>
    </section>
  );
}
