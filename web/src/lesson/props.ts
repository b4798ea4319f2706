import { useEffect } from "preact/hooks";
import type { Countdown } from "../games/contract";
import type { LessonView } from "../generated/room";
import type { Session } from "../net/session";
import type { InRoom } from "../room/props";

export interface InLesson extends InRoom {
  lesson: LessonView;
}

/** `wish` is what follows the code in the address, such as a table to look in on. */
export type LessonPageProps = InLesson & { wish?: string };

export function timeLeft({ session, lesson }: InLesson): Countdown | undefined {
  return lesson.timer ? { ...lesson.timer, receivedAt: session.roomReceivedAt } : undefined;
}

export function useWatch(session: Session, table: string | undefined): void {
  useEffect(() => session.watch(table ?? null), [session, table]);
}
