import { useEffect } from "preact/hooks";
import type { Countdown } from "../games/contract";
import type { LessonView } from "../generated/room";
import type { Visit } from "../net/visit";
import type { InRoom } from "../room/props";

export interface InLesson extends InRoom {
  lesson: LessonView;
}

/** `wish` is what follows the code in the address, such as a table to look in on. */
export type LessonPageProps = InLesson & { wish?: string };

export function timeLeft({ visit, lesson }: InLesson): Countdown | undefined {
  return lesson.timer ? { ...lesson.timer, receivedAt: visit.roomReceivedAt } : undefined;
}

export function useLookIn(visit: Visit, table: string | undefined): void {
  useEffect(() => visit.lookIn(table ?? null), [visit, table]);
}
