import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Keeps the keyboard on the next step: the control with the highest `data-next`. The focus moves
 * when it has been lost or the step changes, but never out of a dialog or the rest of the page.
 */
export function useNextFocus(box: RefObject<HTMLElement | null>, step: string): void {
  const focusedFor = useRef("");
  useEffect(() => {
    const now = document.activeElement;
    const lost = !now || now === document.body || now.matches(":disabled");
    const outdated = focusedFor.current !== step && box.current?.contains(now);
    if (!(lost || outdated) || document.querySelector("[role=dialog]")) return;
    const controls = [...(box.current?.querySelectorAll<HTMLElement>("[data-next]:enabled") ?? [])];
    const [next] = controls.sort((a, b) => Number(b.dataset.next) - Number(a.dataset.next));
    if (!next) return;
    next.focus({ preventScroll: true });
    focusedFor.current = step;
  });
}
