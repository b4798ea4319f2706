import { useState } from "preact/hooks";
import type { Record } from "../generated/records";
import { api } from "../net/api";
import { Button, LinkButton } from "../ui/Button";
import { ConfirmButton, DialogButton } from "../ui/Dialog";
import { MakePdf } from "../ui/MakePdf";
import { ErrorPage, Page } from "../ui/Page";
import { useLoaded, useTask } from "../ui/tasks";
import type { Work } from "../ui/work";
import { saveFile } from "./files";
import { GoalCard } from "./GoalCard";
import { OverviewCards } from "./OverviewCards";
import { PupilCard } from "./PupilCard";
import { SectionCard } from "./SectionCard";
import { dayOf, someNames, timeOf } from "./words";

function Downloads({ route, record }: { route: string; record: Record }) {
  const { status, runCancellable } = useTask();
  const day = record.matches[0] ? `, ${dayOf(record.matches[0].at)}` : "";
  const save = (form: "csv" | "pdf", work: Work, paper = "a4") =>
    saveFile(route, `${record.title}${day}.${form}`, work, { form, paper });
  return (
    <>
      <Button
        icon="download"
        onClick={() => runCancellable("Making the file", (work) => save("csv", work))}
      >
        Spreadsheet (CSV)
      </Button>
      <DialogButton label="PDF" title="The record on paper" icon="print">
        {() => (
          <>
            {!record.is_history && <p>The chart, and then a page for each pupil.</p>}
            <MakePdf make={(paper, work) => save("pdf", work, paper)} />
          </>
        )}
      </DialogButton>
      {status}
    </>
  );
}

function Matches({ code, record, whole }: { code: string; record: Record; whole: boolean }) {
  const { status, run } = useTask();
  const [only] = record.matches;
  async function remove() {
    await api(`records/${code}${whole ? "" : `/${only?.number}`}`, { method: "DELETE" });
    location.replace("#/records");
  }
  const several = record.matches.length > 1;
  return (
    <section class="card stack">
      <h2>{several ? "The games" : "The game"}</h2>
      <ul class="plain-list">
        {record.matches.map(({ number, title, pack_title, at, finished, names }) => {
          const content = (
            <>
              <b>
                {title}, {timeOf(at)}
                {finished ? "" : " (not finished)"}
              </b>
              <span>
                {pack_title}. {someNames(names)}
              </span>
            </>
          );
          return (
            <li key={number}>
              {several ? (
                <a class="past-room" href={`#/records/${code}/${number}`}>
                  {content}
                </a>
              ) : (
                <p class="past-room">{content}</p>
              )}
            </li>
          );
        })}
      </ul>
      <div class="row">
        <LinkButton href={`#/room/${code}`}>Go to this room</LinkButton>
        <span class="grow" />
        <ConfirmButton
          question={several ? `Delete all ${record.matches.length} games?` : "Delete this game?"}
          warning="Sentences, stories and drawings go for good, also from pupils’ histories. With a room’s last game go its names and its code. Anyone still playing is stopped."
          onConfirm={() => run(remove, "Deleting")}
        >
          {several ? "Delete them all" : "Delete"}
        </ConfirmButton>
      </div>
      {status}
    </section>
  );
}

/** A room by its code, one of its matches by number, or after "pupil" a history by id. */
export function RecordPage({ first, second }: { first: string; second?: string }) {
  const route =
    first === "pupil" ? `pupils/${second}` : `records/${first}${second ? `/${second}` : ""}`;
  const [changes, setChanges] = useState(0);
  const {
    value: record,
    problem,
    progress,
  } = useLoaded(`${route} ${changes}`, (work) => api<Record>(route, { work }));
  if (problem) return <ErrorPage reason={problem} />;
  const [match] = record?.matches ?? [];
  const overview = record?.overview;
  const [pupil] = record?.is_history ? (overview?.learners ?? []) : [];
  const onChanged = () => setChanges(changes + 1);
  return (
    <Page title="Record" back={second && first !== "pupil" ? `#/records/${first}` : "#/records"}>
      {progress}
      {record && (
        <>
          <div class="row">
            <h2 class="record-title">
              {record.title}
              {match && `, ${dayOf(match.at)}`}
            </h2>
            {overview?.class_list && overview.is_lesson && (
              <LinkButton href={`#/records/class/${overview.class_list}`}>All lessons</LinkButton>
            )}
            {record.sections.length > 0 && <Downloads route={route} record={record} />}
          </div>
          {record.sections.length === 0 && <p class="card">No game has been played yet.</p>}
          {overview && (
            <OverviewCards overview={overview} route={route}>
              {pupil && <GoalCard learner={pupil} onChanged={onChanged} />}
            </OverviewCards>
          )}
          {record.sections.map((section) => (
            <SectionCard
              key={section.title}
              section={section}
              isHistory={record.is_history}
              allRows={record.sections.flatMap(({ rows }) => rows)}
              onChanged={onChanged}
            />
          ))}
          {record.is_history ? (
            <PupilCard id={second ?? ""} />
          ) : (
            <Matches code={first} record={record} whole={!second} />
          )}
        </>
      )}
    </Page>
  );
}
