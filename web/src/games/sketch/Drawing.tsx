import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { SandTimer, useSecondsLeft } from "../../ui/SandTimer";
import { playSound } from "../../ui/sounds";
import { Board } from "./Board";
import { BoardWithTeams } from "./BoardWithTeams";
import { Ribbons } from "./Card";
import { Cover } from "./Cover";
import { CallFoul, FoulCalled } from "./Fouls";
import { Heading } from "./Heading";
import { Lane } from "./Lane";
import { isOurs, offers, type PlayProps, send, sidesWithPaper, type TableProps } from "./sketch";
import { TeamStep } from "./TeamStep";
import { useRoomAboveKeyboard } from "./useRoomAboveKeyboard";
import "./covers.css";
import "./drawing.css";
import "./split.css";

/** A word under way, from the count-in until it ends. The paper gets all the room there is. */
export function Drawing({ table, play }: PlayProps) {
  const { view } = table;
  const all = sidesWithPaper(play);
  const ours = all.filter((side) => isOurs(table, side));
  const sides = ours.length ? ours : all;
  const secret = !ours.length && all.length > 1 && all.every(({ paper }) => paper === null);
  const split = sides.length > 1 && !secret;
  const [share] = table.seats.length || all.length < 2 ? [] : offers(table, "share_screen");
  const room = useRoomAboveKeyboard();
  return (
    <div
      class={`sketch-drawing sketch-${split ? "split" : "single"} ${room ? "sketch-typing" : ""}`}
      style={room && { top: `${room.top}px`, height: `${room.height}px` }}
    >
      <div class="sketch-drawing-top">
        <Heading table={table} />
        <div class="sketch-clue">
          <SandTimer countdown={table.timer("word")} />
          <span class="sketch-theme grow">
            <b>{play.theme ?? "Secret theme"}</b> <Ribbons view={view} play={play} />
          </span>
          {view.phase === "drawing" && <CallFoul table={table} play={play} />}
          {share && (
            <Button icon="eye" onClick={() => send(table, share)}>
              {share.move.shared ? "Show papers here" : "Hide papers"}
            </Button>
          )}
        </div>
      </div>
      {secret ? (
        <>
          <BoardWithTeams table={table} />
          <p class="sketch-lane-foot quiet">Each team sees only its own paper for now.</p>
        </>
      ) : (
        sides.map((side) => (
          <Lane key={side.artist} table={table} play={play} side={side} split={split} />
        ))
      )}
      {!split && !secret && (
        <div class="sketch-small-board">
          <Board view={view} />
        </div>
      )}
      {view.phase === "count_in" && <CountIn table={table} />}
      {(play.foul || play.success) && (
        <Cover key={Boolean(play.foul)}>
          {play.foul ? (
            <FoulCalled table={table} play={play} foul={play.foul} />
          ) : (
            <Claimed table={table} play={play} />
          )}
        </Cover>
      )}
    </div>
  );
}

function CountIn({ table }: TableProps) {
  const count = Math.max(1, Math.ceil(useSecondsLeft(table.timer("count_in"))));
  useEffect(() => playSound("tap"), [count]);
  return (
    <div class="sketch-count-in" aria-hidden="true">
      <b key={count}>{count}</b>
    </div>
  );
}

/** The artist has tapped who got it, which can be taken back or questioned until the roll. */
function Claimed({ table, play }: PlayProps) {
  const [undo] = offers(table, "undo");
  return (
    <div class="sketch-notice card stack">
      <Heading table={table} />
      <TeamStep table={table} />
      <div class="row centred">
        {undo && (
          <Button icon="back" onClick={() => send(table, undo)}>
            Oops, not yet
          </Button>
        )}
        <CallFoul table={table} play={play} />
      </div>
    </div>
  );
}
