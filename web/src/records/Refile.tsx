import { useState } from "preact/hooks";
import type { Row } from "../generated/records";
import { api } from "../net/api";
import { NameButtons, type Someone, VisitorName } from "../room/WhoIsThis";
import { Button } from "../ui/Button";
import { DialogButton } from "../ui/Dialog";
import { useTask } from "../ui/tasks";
import { EraseButton, useClasses } from "./PupilCard";

interface Props {
  row: Row;
  /** Of everyone in the same room. */
  rows: Row[];
  onChanged(): void;
}

type Child = Someone & { pupil: string | null };

const childOf = ({ name, picture, filed_under }: Row): Child => ({
  name,
  picture,
  pupil: filed_under,
});
const isSame = (one: Child, other: Child) =>
  one.pupil === other.pupil && (one.pupil !== null || one.name === other.name);

function WhoItWas({ row, rows, onChanged }: Props) {
  const { status, run } = useTask();
  const [other, setOther] = useState<Child>();
  const lists = useClasses();
  const child = childOf(row);
  const played = rows
    .map(childOf)
    .filter((who, n, all) => all.findIndex((each) => isSame(each, who)) === n);
  const refile = (really: Child, swap = false) =>
    run(async () => {
      await api(`records/${row.room}/refile`, { body: { child, really, swap } });
      onChanged();
    });
  if (other) {
    return (
      <>
        <p>{other.name} has work here too.</p>
        <Button onClick={() => refile(other, true)}>Swap these two</Button>
        <Button onClick={() => refile(other)}>It is all {other.name}’s work</Button>
        {status}
      </>
    );
  }
  const absent = (who: Child) => !played.some((each) => isSame(each, who));
  return (
    <>
      <NameButtons
        label="Someone who played too"
        people={played.filter((who) => !isSame(who, child))}
        pick={setOther}
      />
      {lists.map(({ id, title, pupils }) => (
        <NameButtons
          key={id}
          label={title}
          people={pupils.map((each) => ({ ...each, pupil: each.id })).filter(absent)}
          pick={refile}
        />
      ))}
      <VisitorName pick={(name) => refile({ name, picture: "", pupil: null })} />
      {status}
    </>
  );
}

/** For work that is filed under the wrong child, or under one who has no page of their own. */
export function Refile(props: Props) {
  const { row, onChanged } = props;
  const { status, run } = useTask();
  async function erase() {
    await (row.filed_under
      ? api(`pupils/${row.filed_under}`, { method: "DELETE" })
      : api(`records/${row.room}/erase`, { body: { name: row.name } }));
    onChanged();
  }
  return (
    <>
      <DialogButton label="This is really…" title={`Who played as ${row.name}?`}>
        {() => <WhoItWas {...props} />}
      </DialogButton>
      {!row.pupil && (
        <EraseButton
          name={row.name}
          where={row.filed_under ? "every record" : "every game in this room"}
          erase={() => run(erase, "Erasing")}
        />
      )}
      {status}
    </>
  );
}
