import type { Sample } from "./artist";
import { EVEN_PRESSURE, PAPER_HEIGHT, PAPER_WIDTH } from "./wire";

/** A touch wider than this many CSS pixels is a hand at rest. An iPad gives a thumb about 80. */
const PALM_SIZE = 110;
/** Fingers draw again once the pen has been away for this many milliseconds. */
const PEN_HOLD = 5000;
/** In paper units: smaller moves are tremble, and a touch that has gone no further is at rest. */
const SMALLEST_MOVE = 6;
const RESTING_REACH = 60;
const RESTING_TIME = 400;
/** A stroke may run this far off the paper, so that it does not slide along the edge. */
const MARGIN = 1000;

export interface Gestures {
  begin(sample: Sample): void;
  extend(samples: Sample[]): void;
  /** "discard" says that the stroke was not meant. */
  end(how: "lift" | "discard"): void;
}

interface Contact {
  id: number;
  type: string;
  /** Where the sheet was at first. News may shift it, and that must not bend the line. */
  box: DOMRect;
  first: Sample;
  last: Sample;
  moved: boolean;
}

/**
 * Turns the pointers on one sheet into one stroke at a time, and tells a palm from a pen or a
 * finger. Nothing is shared between sheets, so two artists can draw at once.
 * Returns the way to stop.
 */
export function watchPointers(sheet: Element, gestures: Gestures): () => void {
  let contact: Contact | null = null;
  /** Where other touches landed. The first to move takes over from a touch that has not. */
  const waiting = new Map<number, Sample>();
  let penSeenAt = -Infinity;

  const finish = (how: "lift" | "discard") => {
    if (contact) gestures.end(how);
    contact = null;
  };

  const start = ({ pointerId: id, pointerType: type }: PointerEvent, first: Sample) => {
    finish("discard");
    waiting.delete(id);
    sheet.setPointerCapture(id);
    contact = { id, type, box: sheet.getBoundingClientRect(), first, last: first, moved: false };
    gestures.begin(first);
  };

  const isHand = (event: PointerEvent) =>
    event.pointerType === "touch" &&
    (Math.max(event.width, event.height) > PALM_SIZE || event.timeStamp - penSeenAt < PEN_HOLD);

  const down = (event: PointerEvent) => {
    if (event.button !== 0 || isHand(event)) return;
    const sample = sampleOf(event, sheet.getBoundingClientRect());
    if (!contact) return start(event, sample);
    if (contact.type !== "touch") return;
    // The side of a hand often lands before the pen or the finger that it carries.
    const resting = !contact.moved && sample.time - contact.first.time > RESTING_TIME;
    if (resting || event.pointerType === "pen") start(event, sample);
    else waiting.set(event.pointerId, sample);
  };

  const move = (event: PointerEvent) => {
    if (event.pointerType === "pen") penSeenAt = event.timeStamp;
    if (!contact) return;
    const { box } = contact;
    const landed = contact.moved || isHand(event) ? null : waiting.get(event.pointerId);
    if (landed && distance(landed, sampleOf(event, box)) > RESTING_REACH) start(event, landed);
    if (contact.id !== event.pointerId) return;
    if (isHand(event) && !contact.moved) return finish("discard");
    // Browsers offer coalesced events only over https.
    const finer = event.getCoalescedEvents?.() ?? [];
    const samples: Sample[] = [];
    for (const each of finer.length > 0 ? finer : [event]) {
      const sample = sampleOf(each, box);
      if (distance(sample, contact.last) < SMALLEST_MOVE) continue;
      // A pen's pressure is noisy, and would make the line lumpy.
      sample.pressure = Math.round((sample.pressure + contact.last.pressure) / 2);
      contact.last = sample;
      contact.moved ||= distance(sample, contact.first) > RESTING_REACH;
      samples.push(sample);
    }
    if (samples.length > 0) gestures.extend(samples);
  };

  const up = (event: PointerEvent) => {
    if (event.pointerType === "pen") penSeenAt = event.timeStamp;
    waiting.delete(event.pointerId);
    if (contact?.id !== event.pointerId) return;
    // The system cancels a palm, but also a true line that a notification cuts short.
    finish(event.type === "pointercancel" && !contact.moved ? "discard" : "lift");
  };

  // Safari's magnifier and double-tap zoom heed neither touch-action nor pointer events.
  const refuse = (event: Event) => event.cancelable && event.preventDefault();

  const listeners = Object.entries({
    pointerdown: down,
    pointermove: move,
    pointerup: up,
    pointercancel: up,
    lostpointercapture: up,
    touchstart: refuse,
    touchmove: refuse,
    contextmenu: refuse,
  }) as [string, EventListener][];
  for (const [type, listener] of listeners)
    sheet.addEventListener(type, listener, { passive: false });
  return () => {
    finish("lift");
    for (const [type, listener] of listeners) sheet.removeEventListener(type, listener);
  };
}

function distance(a: Sample, b: Sample): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function sampleOf(event: PointerEvent, box: DOMRect): Sample {
  const along = (share: number, side: number) =>
    Math.round(Math.max(-MARGIN, Math.min(share * side, side + MARGIN)));
  const feelsPressure = event.pointerType === "pen" && event.pressure > 0;
  return {
    x: along((event.clientX - box.left) / box.width, PAPER_WIDTH),
    y: along((event.clientY - box.top) / box.height, PAPER_HEIGHT),
    pressure: feelsPressure ? Math.round(event.pressure * 255) : EVEN_PRESSURE,
    time: event.timeStamp,
  };
}
