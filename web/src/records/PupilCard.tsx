import type { ClassView } from "../generated/lessons";
import { api } from "../net/api";
import { HelpFields, savePupilHelp } from "../room/HelpFields";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/Dialog";
import { useLoaded, useTask } from "../ui/tasks";
import { saveFile } from "./files";

export const useClasses = () => useLoaded("classes", () => api<ClassView[]>("classes")).value ?? [];

export function EraseButton({
  name,
  where,
  erase,
}: {
  name: string;
  where: string;
  erase(): void;
}) {
  return (
    <ConfirmButton
      question={`Erase ${name} for good?`}
      warning={`Their name, figures, stories and drawings go from ${where}. Everyone else’s work stays. This cannot be undone, and backups made earlier still hold them.`}
      onConfirm={erase}
    >
      Erase this pupil
    </ConfirmButton>
  );
}

/** What a teacher keeps about one pupil, besides their history. */
export function PupilCard({ id }: { id: string }) {
  const { busy, status, run, runCancellable } = useTask();
  const everyone = useClasses().flatMap((list) => [...list.pupils, ...list.taken_off]);
  const pupil = everyone.find((each) => each.id === id);
  if (!pupil) return null;
  const { name, help } = pupil;

  const exportAll = () =>
    runCancellable("Making the file", (work) =>
      saveFile(`pupils/${id}/everything`, `${name}.zip`, work),
    );
  async function erase() {
    await api(`pupils/${id}`, { method: "DELETE" });
    location.replace("#/records");
  }
  return (
    <>
      <section class="card stack tight">
        <h2>Help for {name}</h2>
        <p class="quiet">It is the same in every lesson, and classmates’ screens do not show it.</p>
        <HelpFields name={name} help={help} save={(changed) => savePupilHelp(id, changed)} />
      </section>
      <section class="card stack tight">
        <h2>All that is kept about {name}</h2>
        <div class="row">
          <Button icon="download" disabled={busy} onClick={exportAll}>
            Download it all
          </Button>
          <span class="grow" />
          <EraseButton
            name={name}
            where="the class list and every record"
            erase={() => run(erase, "Erasing")}
          />
        </div>
        {status}
      </section>
    </>
  );
}
