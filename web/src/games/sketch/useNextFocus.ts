import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "../../generated/sketch";

/** As it is once the button that had it has gone. */
export const focusIsNowhere = () =>
  document.activeElement?.matches("body, .sketch-cover, :disabled") ?? true;

/** Gives the first button in `box` the keyboard's focus, if the last step left that nowhere. */
export function useNextFocus(box: RefObject<HTMLElement | null>, ready: boolean, view: View): void {
  useEffect(() => {
    if (ready && focusIsNowhere()) {
      box.current?.querySelector("button")?.focus({ preventScroll: true });
    }
  }, [ready, view]);
}
