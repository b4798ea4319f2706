import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Table } from "../games/contract";
import { Button } from "./Button";
import { ConfirmButton } from "./Dialog";
import { Picture } from "./Picture";
import "./pieces.css";
import { playSound } from "./sounds";
import { Instruction } from "./speech";

const CONFETTI = ["green", "blue", "yellow", "red", "purple", "orange", "teal"].flatMap(
  (colour, row) =>
    [0, 1, 2, 3, 4].map((column) => ({
      background: `var(--${colour})`,
      left: `${(row * 37 + column * 21) % 100}%`,
      animationDelay: `${((row * 5 + column * 3) % 11) * 0.12}s`,
    })),
);

export function listNames(names: string[]): string {
  return names.length < 2
    ? names.join("")
    : `${names.slice(0, -1).join(", ")} and ${names.slice(-1)}`;
}

type AnyTable = Table<unknown, never>;

function WaysOn({ table }: { table: AnyTable }) {
  return (
    <div class="row centred">
      {table.rematch && (table.host || table.seats.length > 0) && (
        <Button tone="go" big icon="again" onClick={table.rematch}>
          Play again
        </Button>
      )}
      {table.host && table.clear && <Button onClick={table.clear}>Change game or players</Button>}
    </div>
  );
}

function HeldBack({ table, reason }: { table: AnyTable; reason: string }) {
  const ways = [
    ["Play again", table.rematch],
    ["Change game or players", table.clear],
  ] as const;
  return (
    <>
      <Instruction text={reason} />
      <div class="row centred">
        {ways.map(
          ([label, go]) =>
            table.host &&
            go && (
              <ConfirmButton key={label} question={`${label} now?`} warning={reason} onConfirm={go}>
                {label}
              </ConfirmButton>
            ),
        )}
      </div>
    </>
  );
}

interface Props {
  table: AnyTable;
  /** In place of "Ada wins!" */
  title?: string;
  /** Says who would be cut short by a new game. Only the host can then start one, and is asked. */
  unfinished?: string;
  children?: ComponentChildren;
}

/** The end of any game: who won, confetti, and the way to the next one. */
export function Winners({ table, title, unfinished, children }: Props) {
  useEffect(() => playSound("win"), []);
  const winners = (table.winners ?? []).map(table.player);
  const names = listNames(winners.map((winner) => winner.name));
  const headline = names ? `${names} ${winners.length > 1 ? "win" : "wins"}!` : "The game is over.";
  return (
    <section class="winners card stack centred" aria-label="The end of the game">
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((style) => (
          <i key={style.left + style.background} style={style} />
        ))}
      </div>
      <div class={`podium row centred ${winners.length > 3 ? "crowded" : ""}`}>
        <Picture emoji="🏆" />
        {winners.map((winner) => (
          <Picture key={winner.id} emoji={winner.picture} />
        ))}
      </div>
      <Instruction text={title ?? headline}>
        <div role="alert">
          <h2>{title ?? headline}</h2>
        </div>
      </Instruction>
      {children}
      {unfinished ? <HeldBack table={table} reason={unfinished} /> : <WaysOn table={table} />}
    </section>
  );
}
