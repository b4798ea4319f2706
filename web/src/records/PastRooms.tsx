import type { PastRoom } from "../generated/records";
import { api } from "../net/api";
import { Problem, useLoaded } from "../ui/tasks";
import { dayOf, gamesPlayed, someNames, timeOf } from "./words";

/** All the host's, or those of one class list. */
export function PastRooms({ classList }: { classList?: string }) {
  const {
    value: all,
    problem,
    progress,
  } = useLoaded("rooms", (work) => api<PastRoom[]>("records", { work }));
  const rooms = all?.filter((room) => !classList || room.class_list === classList);
  return (
    <section class="card stack">
      <h2>Past games</h2>
      {progress}
      <Problem>{problem}</Problem>
      {rooms?.length === 0 && <p>None yet. Every game that you host will be here.</p>}
      <ul class="plain-list">
        {rooms?.map(({ code, title, at, matches, titles, names }) => (
          <li key={code}>
            <a class="past-room" href={`#/records/${code}`}>
              <b>
                {title}, {dayOf(at)}, {timeOf(at)}
              </b>
              <span>
                {gamesPlayed(matches)}
                {titles.length > 0 && ` of ${titles.join(" and ")}`}. {someNames(names)}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
