import type { Overview } from "../generated/records";
import { api } from "../net/api";
import { ErrorPage, Page } from "../ui/Page";
import { useLoaded } from "../ui/tasks";
import { OverviewCards } from "./OverviewCards";
import { PastRooms } from "./PastRooms";

/** A class list, across all its lessons. */
export function ClassPage({ id }: { id: string }) {
  const route = `classes/${id}/skills`;
  const {
    value: overview,
    problem,
    progress,
  } = useLoaded(route, (work) => api<Overview>(route, { work }));
  if (problem) return <ErrorPage reason={problem} />;
  return (
    <Page title="Record" back="#/records">
      {progress}
      {overview && (
        <>
          <h2>{overview.title}, across all lessons</h2>
          <OverviewCards overview={overview} route={route} />
          <PastRooms classList={id} />
        </>
      )}
    </Page>
  );
}
