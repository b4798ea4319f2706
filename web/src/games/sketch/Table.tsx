import { useEffect } from "preact/hooks";
import type { View } from "../../generated/sketch";
import { playSound, type Sound } from "../../ui/sounds";
import { readsAloud, speak } from "../../ui/speech";
import { Winners } from "../../ui/Winners";
import { BoardWithTeams } from "./BoardWithTeams";
import { Drawing } from "./Drawing";
import { Gallery } from "./Gallery";
import { Heading } from "./Heading";
import { Opening } from "./Opening";
import { Preparing } from "./Preparing";
import { promptFor, verdict } from "./prompts";
import { Reveal, WordAndDrawings } from "./Reveal";
import type { SketchTable, TableProps } from "./sketch";
import "./table.css";

export function Table({ table }: TableProps) {
  const { view } = table;
  const announcement = announce(table);
  const sound = soundOf(view);
  useEffect(() => {
    if (readsAloud.value) speak(announcement);
  }, [announcement]);
  useEffect(() => {
    if (sound) playSound(sound);
  }, [sound]);
  return (
    <>
      <p class="unseen" role="status">
        {view.phase !== "over" && announcement}
      </p>
      <Screen table={table} />
    </>
  );
}

function announce(table: SketchTable): string {
  const { phase, play, die } = table.view;
  const { title, hint } = promptFor(table);
  if (phase === "preparing" && play?.theme) return `${title} ${hint} The theme is ${play.theme}.`;
  if (phase === "reveal" && play?.word && !(die && play.success?.typed)) {
    return `${title} It was ${play.word.text}. ${hint}`;
  }
  return `${title} ${hint}`;
}

function soundOf({ phase, play }: View): Sound | null {
  if (!play || phase === "over") return null;
  if (play.foul) return "oops";
  if (play.success) return "good";
  if (play.ending) return "oops";
  return phase === "count_in" ? null : "turn";
}

function Screen({ table }: TableProps) {
  const { phase, play, number } = table.view;
  if (phase === "over") return <Over table={table} />;
  if (play && phase !== "preparing" && phase !== "reveal") {
    return <Drawing key={number} table={table} play={play} />;
  }
  return (
    <div class={`sketch-between sketch-${phase}`}>
      <Heading table={table} />
      <BoardWithTeams table={table} />
      {!play && <Opening table={table} />}
      {play && phase === "preparing" && <Preparing table={table} play={play} />}
      {play && phase === "reveal" && <Reveal table={table} play={play} />}
    </div>
  );
}

function Over({ table }: TableProps) {
  const { play } = table.view;
  return (
    <div class="sketch-over">
      <Winners table={table} title={verdict(table)} />
      {play && <WordAndDrawings table={table} play={play} />}
      <BoardWithTeams table={table} />
      <Gallery table={table} />
    </div>
  );
}
