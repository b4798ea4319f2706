import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../../generated/sketch";
import { Button } from "../../ui/Button";
import { send, type TableProps } from "./sketch";

const SECOND_TAP_MS = 600;

type Props = TableProps & {
  offer: Offer;
  /** For a button that takes another's place, where a second tap on that one would land. */
  wary?: boolean;
  children: ComponentChildren;
};

/** The big green button. It takes the keyboard's focus if the last step left that nowhere. */
export function NextStep({ table, offer, wary = false, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [waiting, setWaiting] = useState(wary);
  useEffect(() => {
    const timeout = setTimeout(() => setWaiting(false), SECOND_TAP_MS);
    return () => clearTimeout(timeout);
  }, []);
  useEffect(() => {
    if (!waiting && document.activeElement === document.body) {
      box.current?.querySelector("button")?.focus({ preventScroll: true });
    }
  }, [waiting]);
  return (
    <div class="sketch-next" ref={box}>
      <Button tone="go" big disabled={waiting} onClick={() => send(table, offer)}>
        {children}
      </Button>
    </div>
  );
}
