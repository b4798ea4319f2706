import { Picture } from "../ui/Picture";
import { Swatch } from "../ui/Swatch";
import type { Pack } from "./calls";
import { listsOf, type Slot } from "./lists";

export const KINDS: Record<Slot, { colour: string; example: string }> = {
  who: { colour: "green", example: "My little sister" },
  what: { colour: "blue", example: "feeds the ducks" },
  where: { colour: "yellow", example: "in the park" },
  when: { colour: "red", example: "every Sunday" },
};

export function KindName({ slot }: { slot: Slot }) {
  return (
    <>
      <Swatch colour={KINDS[slot].colour} /> {slot.toUpperCase()}
    </>
  );
}

/** All that a pack holds, to look at. */
export function Contents({ pack }: { pack: Pack }) {
  return (
    <div class={`pack-contents pack-contents-${pack.game}`}>
      {listsOf(pack).map(({ theme, entries }, n) => {
        const slot = pack.game === "sentence" ? (theme as Slot) : null;
        return (
          <section key={n} class={`card stack tight pack-${slot ? KINDS[slot].colour : "card"}`}>
            <h3>{slot ? <KindName slot={slot} /> : theme}</h3>
            <ul class="plain-list row">
              {entries.map(({ text, picture }, index) => (
                <li class="pack-chip" key={index}>
                  {picture && <Picture emoji={picture} lazy />} {text}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
