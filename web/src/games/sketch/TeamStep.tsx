import { Picture } from "../../ui/Picture";
import { CardBack } from "./Card";
import { DieFace } from "./Die";
import { NextStep } from "./NextStep";
import { offers, type TableProps, teamName } from "./sketch";

/** What the game is waiting for a team to do together, if this device can do it. */
export function TeamStep({ table }: TableProps) {
  const { view } = table;
  const [[roll], [take], [win]] = [
    offers(table, "roll"),
    offers(table, "take_card"),
    offers(table, "take_win"),
  ];
  if (roll) {
    return (
      <NextStep key={roll.move.team} table={table} offer={roll}>
        <DieFace pips={5} />
        {view.play ? "Roll the die" : `Roll for ${teamName(view, roll.move.team).toLowerCase()}`}
      </NextStep>
    );
  }
  if (take) {
    return (
      <NextStep key="take" table={table} offer={take} wary={view.die !== null}>
        <CardBack />
        Take a card
      </NextStep>
    );
  }
  if (!win) return null;
  return (
    <NextStep key="win" table={table} offer={win}>
      <Picture emoji="🏆" />
      We win!
    </NextStep>
  );
}
