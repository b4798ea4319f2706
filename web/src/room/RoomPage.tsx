import { useEffect, useMemo } from "preact/hooks";
import { GAMES } from "../games/registry";
import { CodeForm } from "../home/CodeForm";
import { lastRoom } from "../home/opening";
import type { LessonPageProps } from "../lesson/props";
import { Visit } from "../net/visit";
import type { PageProps } from "../routes";
import { Mishap } from "../ui/Mishap";
import { Page } from "../ui/Page";
import { useLoaded } from "../ui/useLoaded";
import { Arrival, ArrivalAlone } from "./Arrival";
import { Lobby } from "./Lobby";
import { MatchScreen } from "./MatchScreen";
import { Notices } from "./Notices";
import { type AtTable, hasSeat } from "./props";
import { RoomTools } from "./RoomTools";
import "./room.css";

export function RoomPage({ path: [code = "", wish] }: PageProps) {
  return <Room key={code} code={code} screen={false} wish={wish} />;
}

export function ScreenPage({ path: [code = "", wish] }: PageProps) {
  return <Room key={code} code={code} screen wish={wish} />;
}

function Room({ code, screen, wish }: { code: string; screen: boolean; wish?: string }) {
  const visit = useMemo(() => new Visit(code, screen), [code, screen]);
  useEffect(() => () => visit.close(), [visit]);
  const room = visit.room.value;
  const turnedAway = visit.turnedAway.value;
  const belongs = room !== null && (room.host || hasSeat(room));
  const gone = turnedAway?.retry === false;
  useEffect(() => {
    if (gone && lastRoom.value?.code === code) lastRoom.value = null;
    else if (belongs) lastRoom.value = { code, at: Date.now() };
  }, [belongs, gone, code]);

  if (gone) {
    return (
      <Mishap reason={turnedAway.reason}>
        <CodeForm />
      </Mishap>
    );
  }
  if (room?.lesson) return <Lesson visit={visit} room={room} lesson={room.lesson} wish={wish} />;
  const table = room?.tables.find(({ id }) => id === room.table);
  if (!room || !table) {
    return (
      <Page title="Pencilbox">
        <p class="centred" role="status">
          {turnedAway?.reason ?? "Finding your game…"}
        </p>
      </Page>
    );
  }
  return <TableScreen visit={visit} room={room} table={table} alone={wish === "alone"} />;
}

const LESSON_PAGES = {
  teacher: () => import("../lesson/TeacherPage"),
  projector: () => import("../lesson/ProjectorPage"),
  pupil: () => import("../lesson/PupilPage"),
};

function Lesson(props: LessonPageProps) {
  const watcher = props.visit.screen ? "projector" : "pupil";
  const role = props.room.host ? "teacher" : watcher;
  const { value: Shown, problem } = useLoaded(
    role,
    async () => (await LESSON_PAGES[role]()).default,
  );
  if (problem) return <Mishap reason="This page did not load." again />;
  return Shown ? <Shown {...props} /> : null;
}

function TableScreen({ alone, ...here }: AtTable & { alone: boolean }) {
  const { visit, room, table } = here;
  const arriving = !(visit.screen || room.host || hasSeat(room));
  const playing = table.match !== null && !arriving;
  let content = <Lobby {...here} />;
  if (arriving) content = <Arrival {...here} />;
  else if (playing) content = <MatchScreen {...here} />;
  else if (alone && room.players.length === 0) content = <ArrivalAlone {...here} />;
  return (
    <Page
      title={GAMES[table.game]?.title ?? "Pencilbox"}
      tools={<RoomTools {...here} />}
      notices={<Notices {...here} />}
      fill={playing}
    >
      {content}
    </Page>
  );
}
