import { Winners } from "../../ui/Winners";
import { Announcer } from "./Announcer";
import { BoardWithTeams } from "./BoardWithTeams";
import { Drawing } from "./Drawing";
import { Gallery } from "./Gallery";
import { Heading } from "./Heading";
import { Opening } from "./Opening";
import { Preparing } from "./Preparing";
import { verdict } from "./prompts";
import { Reveal, WordAndDrawings } from "./Reveal";
import type { TableProps } from "./sketch";
import "./table.css";

export function Table({ table }: TableProps) {
  return (
    <>
      <Announcer table={table} />
      <Screen table={table} />
    </>
  );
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
      <Gallery table={table} />
      <BoardWithTeams table={table} />
    </div>
  );
}
