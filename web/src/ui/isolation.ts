const veils = new Set<Element>();
let shutOut: Element[] = [];

/** All that lies beside an element and its ancestors, but for the toasts, which speak over it. */
function around(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  const beside = [...parent.children].filter(
    (other) => other !== element && !other.matches(".toasts, [aria-hidden]"),
  );
  return [...beside, ...around(parent)];
}

function isolateTopmost(): void {
  for (const element of shutOut) {
    element.removeAttribute("aria-hidden");
    element.removeAttribute("inert");
  }
  const topmost = [...document.querySelectorAll(".veil")].filter((veil) => veils.has(veil)).pop();
  shutOut = topmost ? around(topmost) : [];
  for (const element of shutOut) {
    // The oldest browsers lack inert, and many screen readers ignore aria-modal.
    element.setAttribute("aria-hidden", "true");
    element.setAttribute("inert", "");
  }
}

/** Puts the page behind a dialog's veil out of reach. Gives the way to undo that. */
export function isolate(veil: Element): () => void {
  veils.add(veil);
  isolateTopmost();
  return () => {
    veils.delete(veil);
    isolateTopmost();
  };
}
