import type { ComponentChildren } from "preact";
import type { Author, BookPage, Cover } from "../generated/books";
import { Replay } from "../ink/Replay";
import { lightsUp } from "../ui/lights";
import { Picture } from "../ui/Picture";
import { shaded } from "../ui/Swatch";
import { Problem, useLoaded } from "../ui/tasks";
import { classes } from "../ui/text";
import { fetchInk, keyOf } from "./calls";
import { bound, dayOf, daysOf, namesOf, remarksOn, textOf, titleOf } from "./words";

const MOST_LARGE_FACES = 8;

type Line = BookPage["lines"][number];

function Faces({ authors }: { authors: Author[] }) {
  return authors.map(({ name, picture }) => <Picture key={name} emoji={picture} />);
}

export function FrontCover({ cover, children }: { cover: Cover; children: ComponentChildren }) {
  const crowded = cover.authors.length > MOST_LARGE_FACES;
  return (
    <div class={classes("book-front", crowded && "is-crowded")}>
      <h2>{cover.title}</h2>
      <Picture class="book-emblem" emoji={cover.emblem} />
      <ul class="plain-list row centred" aria-label="Authors">
        {cover.authors.map(({ name, picture }) => (
          <li key={name}>
            <Picture emoji={picture} /> <b>{name}</b>
          </li>
        ))}
      </ul>
      <p>{daysOf(cover)}</p>
      {children}
    </div>
  );
}

function Drawing({ book, page }: { book: string; page: BookPage }) {
  const {
    value: log,
    problem,
    progress,
  } = useLoaded(`${keyOf(page)} ${page.ink_bytes}`, (work) => fetchInk(book, page, work));
  return (
    <div class="book-art">
      {log && <Replay log={log} label={`A drawing: ${titleOf(page)}`} />}
      {progress}
      <Problem>{problem}</Problem>
    </div>
  );
}

function Pictures({ line }: { line: Line }) {
  const pictured = line.filter(({ picture }) => picture);
  return (
    <div class={`book-art book-pictures of-${pictured.length}`}>
      {pictured.map(({ text, picture, colour }) => (
        <span key={text} style={shaded(colour ?? "yellow")}>
          <Picture emoji={picture ?? ""} />
        </span>
      ))}
    </div>
  );
}

function Words({ line }: { line: Line }) {
  return line.map(({ text, colour }) => [
    <span key={text} class="book-phrase" style={bound(colour ?? "yellow")} {...lightsUp(text)}>
      {text}
    </span>,
    " ",
  ]);
}

interface Props {
  book: string;
  page: BookPage;
}

function Body({ book, page }: Props) {
  const [line = []] = page.lines;
  if (page.kind === "story") {
    return (
      <>
        <h2>{titleOf(page)}</h2>
        <p class="book-story">{page.story || <span class="quiet">Once upon a time…</span>}</p>
      </>
    );
  }
  if (page.kind === "sentences") {
    return (
      <ul class="book-list plain-list">
        {page.lines.map((each) => (
          <li key={textOf(each)}>
            {each[0]?.picture && <Picture emoji={each[0].picture} />}
            <p>
              <Words line={each} />
            </p>
          </li>
        ))}
      </ul>
    );
  }
  return (
    <>
      {page.paper === null ? <Pictures line={line} /> : <Drawing book={book} page={page} />}
      <h2>
        <Words line={line} />
      </h2>
      {remarksOn(page).map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
    </>
  );
}

export function Leaf({ children, ...props }: Props & { children: ComponentChildren }) {
  const { authors, at } = props.page;
  return (
    <>
      <Body {...props} />
      <div class="book-foot row">
        <p class="grow">
          <Faces authors={authors} /> {authors.length > 0 && <b>by {namesOf(authors)}</b>}{" "}
          <small class="quiet">{dayOf(at)}</small>
        </p>
        {children}
      </div>
    </>
  );
}
