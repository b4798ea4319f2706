import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import { Button } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { shaded } from "../ui/Swatch";
import { listNames } from "../ui/text";
import type { Pack } from "./calls";
import { cards } from "./cards";
import type { PackKind } from "./editing";
import type { Entry } from "./lists";
import { tiles } from "./tiles";

export const KINDS: Record<PackKind["name"], PackKind> = { tiles, cards };

export const kindOf = (pack: Pack): PackKind => (pack.game === tiles.tag ? tiles : cards);

export const gamesOf = (kind: PackKind) =>
  Object.entries(GAMES).filter(([, game]) => game.packKind === kind.name);

/** The games that play a kind of pack, as in "A pack for Sentence Race". */
export const titlesOf = (kind: PackKind) => listNames(gamesOf(kind).map(([, game]) => game.title));

function Chip({ entry, onPick }: { entry: Entry; onPick?: (entry: Entry) => void }) {
  const face = (
    <>
      {entry.picture && <Picture emoji={entry.picture} lazy />} {entry.text}
    </>
  );
  if (!onPick) return <li class="pack-chip">{face}</li>;
  return (
    <li>
      <button
        type="button"
        class="pack-chip"
        aria-label={`Picture for ${entry.text}`}
        onClick={() => onPick(entry)}
      >
        {face}
      </button>
    </li>
  );
}

/** A browser takes seconds to lay out a pack of thousands. */
const LISTS_AT_A_TIME = 400;
const ENTRIES_AT_A_TIME = 300;

/** All that a pack holds, to look at. */
export function Contents({ pack, onPick }: { pack: Pack; onPick?: (entry: Entry) => void }) {
  const kind = kindOf(pack);
  const lists = kind.listsOf(pack);
  const [times, setTimes] = useState(1);
  const [mostLists, mostEntries] = [times * LISTS_AT_A_TIME, times * ENTRIES_AT_A_TIME];
  const hasMore =
    lists.length > mostLists || lists.some((list) => list.entries.length > mostEntries);
  return (
    <>
      <div class={`pack-contents pack-contents-${kind.name}`}>
        {lists.slice(0, mostLists).map((list, n) => {
          const { title, colour } = kind.heading(list);
          return (
            <section key={n} class="card stack tight" style={shaded(colour)}>
              <h3>{title}</h3>
              <ul class="plain-list row">
                {list.entries.slice(0, mostEntries).map((entry, index) => (
                  <Chip key={index} entry={entry} onPick={onPick} />
                ))}
              </ul>
            </section>
          );
        })}
      </div>
      {hasMore && <Button onClick={() => setTimes(times + 1)}>Show more</Button>}
    </>
  );
}
