import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../../generated/sketch";
import { Button } from "../../ui/Button";
import { send, type TableProps } from "./sketch";
import { useNextFocus } from "./useNextFocus";

const SECOND_TAP_MS = 600;

type Props = TableProps & {
  offer: Offer;
  /** For a button that takes another's place, where a second tap on that one would land. */
  wary?: boolean;
  children: ComponentChildren;
};

/** The big green button. */
export function NextStep({ table, offer, wary = false, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [waiting, setWaiting] = useState(wary);
  useEffect(() => {
    const timeout = setTimeout(() => setWaiting(false), SECOND_TAP_MS);
    return () => clearTimeout(timeout);
  }, []);
  useNextFocus(box, !waiting, table.view);
  return (
    <div class="sketch-next" ref={box}>
      <Button tone="go" big disabled={waiting} onClick={() => send(table, offer)}>
        {children}
      </Button>
    </div>
  );
}
