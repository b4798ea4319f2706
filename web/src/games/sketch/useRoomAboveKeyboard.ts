import { useEffect, useState } from "preact/hooks";

/** Less than any keyboard, and more than a browser's own bars. */
const SMALLEST_KEYBOARD = 120;

/** The part of the page that a raised keyboard leaves in view, where it lies over the page. */
export function useRoomAboveKeyboard(): { top: number; height: number } | undefined {
  const [room, setRoom] = useState<{ top: number; height: number }>();
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = () => {
      const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
      const raised = covered > SMALLEST_KEYBOARD && viewport.scale < 1.01;
      setRoom(raised ? { top: viewport.offsetTop, height: viewport.height } : undefined);
    };
    const events = ["resize", "scroll"];
    for (const name of events) viewport.addEventListener(name, measure);
    return () => {
      for (const name of events) viewport.removeEventListener(name, measure);
    };
  }, []);
  return room;
}
