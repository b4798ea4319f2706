import { useRef } from "preact/hooks";

const SLACK_PX = 10;

interface Gestures {
  tap(): void;
  lift(): void;
  /** With whatever lies under the pointer. */
  drop(under: Element[]): void;
}

/** Props for a button that can be pressed, or carried with any pointer. */
export function useDrag({ tap, lift, drop }: Gestures) {
  const grip = useRef<{ pointer: number; x: number; y: number } | null>(null);
  const carried = useRef(false);
  type Pointing = PointerEvent & { currentTarget: HTMLElement };

  function release({ currentTarget }: Pointing) {
    grip.current = null;
    currentTarget.style.transform = "";
    currentTarget.style.zIndex = "";
  }

  return {
    onPointerDown(event: Pointing) {
      if (event.button !== 0 || grip.current) return;
      grip.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY };
      carried.current = false;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: Pointing) {
      if (grip.current?.pointer !== event.pointerId) return;
      const [x, y] = [event.clientX - grip.current.x, event.clientY - grip.current.y];
      if (!carried.current && Math.hypot(x, y) < SLACK_PX) return;
      if (!carried.current) lift();
      carried.current = true;
      event.currentTarget.style.transform = `translate(${x}px, ${y}px) rotate(-3deg)`;
      event.currentTarget.style.zIndex = "20";
    },
    onPointerUp(event: Pointing) {
      if (grip.current?.pointer !== event.pointerId) return;
      release(event);
      if (!carried.current) return;
      const under = document.elementsFromPoint(event.clientX, event.clientY);
      // A small finger wobbles: ending where it began is still a tap.
      if (under.includes(event.currentTarget)) tap();
      else drop(under);
    },
    onPointerCancel: release,
    onClick(event: MouseEvent) {
      const byKeyboard = event.detail === 0;
      if (byKeyboard || !carried.current) tap();
    },
  };
}
