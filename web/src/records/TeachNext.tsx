import { GAMES } from "../games/registry";
import type { Overview } from "../generated/records";
import { about } from "../net/api";
import { dialect } from "../net/dialect";
import { OPENING, openRoom } from "../net/openRoom";
import { playWithPupil } from "../room/Arrival";
import { Button } from "../ui/Button";
import { DialogButton } from "../ui/Dialog";
import { MakePdf } from "../ui/MakePdf";
import { useLoaded, useTask } from "../ui/tasks";
import { listNames } from "../ui/text";
import type { Work } from "../ui/work";
import { saveFile } from "./files";
import { infoOf } from "./levels";

function openGame(game: string, overview: Overview, work: Work) {
  const { learners, class_list, is_lesson, to_practise: skills, shape } = overview;
  const [only, other] = learners;
  const wish = { game, class_list, skills, shape };
  if (class_list && only?.pupil && !other) return playWithPupil(wish, only.name, work);
  return openRoom(wish, is_lesson ? "lesson" : "together", work);
}

function Practise({ overview, route }: { overview: Overview; route: string }) {
  const { busy, status, runCancellable } = useTask();
  const games = useLoaded("about", about).value?.games ?? [];
  const isOne = overview.learners.length === 1;
  const print = (paper: string, work: Work) =>
    saveFile(route, `${overview.title}, practice.pdf`, work, {
      form: "sheets",
      paper,
      dialect: dialect.value,
    });
  return (
    <>
      <div class="row">
        {games
          .filter((game) => game.practises_skills)
          .map(({ name }) => (
            <Button
              key={name}
              tone="sunny"
              icon="play"
              disabled={busy}
              onClick={() => runCancellable(OPENING, (work) => openGame(name, overview, work))}
            >
              Practise in {GAMES[name]?.title ?? name}
            </Button>
          ))}
        <DialogButton
          label={isOne ? "Print a sheet" : "Print sheets"}
          title="Practice on paper"
          icon="print"
        >
          {() => (
            <>
              <p>
                {isOne ? "Ten questions" : "A sheet for each child, on the skills that they need"}.
                The answers are on separate pages at the end.
              </p>
              <MakePdf make={print} />
            </>
          )}
        </DialogButton>
      </div>
      {status}
    </>
  );
}

function whyNothing({ learners }: Overview): string {
  const levels = learners.flatMap(({ skills }) => Object.values(skills));
  if (levels.some((each) => each.level !== "too_few"))
    return "No skill needs help, among those that have been tried.";
  return levels.some(({ recent }) => recent.helped_tries > recent.tries)
    ? "Too few tries without help to tell yet. Picture cues count as help, and come with listen first unless you turn them off."
    : "Too few tries to tell yet. A game with skills chosen in its settings gives more.";
}

/** The skills that the next game or sheet will practise, and who needs each. */
export function TeachNext({ overview, route }: { overview: Overview; route: string }) {
  const { to_practise, needs, learners } = overview;
  const isOne = learners.length === 1;
  const later = needs.filter(({ skill }) => !to_practise.includes(skill));
  return (
    <section class="card stack tight">
      <h2>{isOne ? "Practise next" : "Teach next"}</h2>
      {to_practise.length === 0 && <p>{whyNothing(overview)}</p>}
      {to_practise.length > 0 && needs.length === 0 && (
        <p>No skill is clearly weak. More tries at these would tell.</p>
      )}
      <ul class="plain-list record-list">
        {to_practise.map((skill) => {
          const names = needs.find((need) => need.skill === skill)?.names;
          return (
            <li key={skill}>
              <b>{infoOf(overview, skill)?.label}</b>{" "}
              <small class="quiet">{infoOf(overview, skill)?.example}</small>
              {!isOne && names && (
                <p>
                  <b>
                    {names.length} of {learners.length}:
                  </b>{" "}
                  {listNames(names)}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {to_practise.length > 0 && <Practise overview={overview} route={route} />}
      {!isOne && later.length > 0 && (
        <details>
          <summary>Who needs help with other skills</summary>
          <ul class="plain-list record-list">
            {later.map(({ skill, names }) => (
              <li key={skill}>
                <b>{infoOf(overview, skill)?.label}:</b> {listNames(names)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
