import { about } from "../net/api";
import { dialect } from "../net/dialect";
import { Button } from "../ui/Button";
import { DialogButton } from "../ui/Dialog";
import { bindSignal } from "../ui/fields";
import { ErrorPage, Page, type PageProps } from "../ui/Page";
import { shaded } from "../ui/Swatch";
import { Problem, useLoaded, useTask } from "../ui/tasks";
import { counted } from "../ui/text";
import { Actions } from "./Actions";
import { editAddress, ownPacks, playAddress, sharedPack, startEditing } from "./calls";
import { DialectField } from "./DialectField";
import { EditorPage } from "./Editor";
import type { PackKind } from "./editing";
import { Import } from "./Import";
import { Contents, gamesOf, KINDS, kindOf, titlesOf } from "./kinds";
import "./packs.css";

export function PacksPage({ path: [page, key = ""] }: PageProps) {
  if (page === "edit") return <EditorPage key={key} editKey={key} />;
  return page === "play" ? <SharedPage playKey={key} /> : <Shelf />;
}

function Shelf() {
  const own = useLoaded("own", ownPacks);
  const builtIn = useLoaded("about", about).value?.packs ?? [];
  const { problem, progress, run } = useTask();
  return (
    <Page title="Packs">
      <section class="card stack">
        <h2>Play with your own words</h2>
        <div class="row">
          <DialogButton label="Paste or upload" title="Paste or upload" tone="sunny" icon="plus">
            {() => <Import onTake={(pack, _, work) => startEditing(pack, work)} />}
          </DialogButton>
          {Object.values(KINDS).map((kind) => (
            <Button
              key={kind.name}
              icon="pencil"
              onClick={() => run((work) => startEditing(kind.packOf("", []), work))}
            >
              {`Type ${titlesOf(kind)} ${kind.name}`}
            </Button>
          ))}
        </div>
        {progress}
        <Problem>{problem || own.problem}</Problem>
      </section>
      <Boxes
        heading="Your packs"
        boxes={(own.value ?? []).map((pack) => ({
          ...pack,
          href: editAddress(pack.edit_key),
          about: counted(pack.size, KINDS[pack.kind].noun),
        }))}
      />
      <Boxes
        heading="Built-in packs"
        boxes={builtIn.map((pack) => ({ ...pack, href: playAddress(pack.name) }))}
      />
    </Page>
  );
}

interface Box {
  href: string;
  kind: PackKind["name"];
  title: string;
  about: string;
}

function Boxes({ heading, boxes }: { heading: string; boxes: Box[] }) {
  if (!boxes.length) return null;
  return (
    <section class="stack tight">
      <h2>{heading}</h2>
      <div class="pack-lists">
        {boxes.map(({ href, kind, title, about }) => (
          <a
            key={href}
            href={href}
            class="card pack-box"
            style={shaded(gamesOf(KINDS[kind])[0]?.[1].colour)}
          >
            <small>{titlesOf(KINDS[kind])}</small>
            <h3>{title}</h3>
            <p>{about}</p>
          </a>
        ))}
      </div>
    </section>
  );
}

/** Where a play link leads, and a built-in pack's page. */
function SharedPage({ playKey }: { playKey: string }) {
  const {
    value: shared,
    problem,
    progress,
  } = useLoaded(`${playKey} ${dialect.value}`, (work) => sharedPack(playKey, work));
  const copying = useTask();
  if (problem) return <ErrorPage reason={problem} again />;
  if (!shared)
    return (
      <Page title="Pack" back="#/packs">
        {progress}
      </Page>
    );
  const { pack, obstacle } = shared;
  return (
    <Page title={pack.title} back="#/packs">
      <section class="card stack">
        <h2>A pack for {titlesOf(kindOf(pack))}</h2>
        {pack.about && <p>{pack.about}</p>}
        {pack.name !== "own" && <DialectField {...bindSignal(dialect)} />}
        <Problem>{obstacle}</Problem>
        <Actions pack={pack} playKey={playKey} playable={!obstacle} />
        <div>
          <Button
            icon="pencil"
            onClick={() =>
              copying.run((work) =>
                startEditing({ ...pack, title: `${pack.title.slice(0, 190)} (copy)` }, work),
              )
            }
          >
            Make my own copy
          </Button>
        </div>
        {copying.status}
      </section>
      <Contents pack={pack} />
    </Page>
  );
}
