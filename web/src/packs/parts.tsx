import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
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

export function Problem({ children }: { children?: string | null }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

interface OpenerProps {
  title: string;
  label: string;
  icon: IconName;
  tone?: "sunny";
  children: (close: () => void) => ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Opener({ title, label, children, ...look }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <span>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </span>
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
