import { apiResponse } from "../net/api";
import { download } from "../ui/download";
import type { Work } from "../ui/work";

/** Saves what a route gives, with its dates as they are here. */
export async function saveFile(
  route: string,
  name: string,
  work: Work,
  wish: Record<string, string> = {},
) {
  const query = new URLSearchParams({
    ...wish,
    minutes_ahead: `${-new Date().getTimezoneOffset()}`,
  });
  download(await (await apiResponse(`${route}?${query}`, { work })).blob(), name);
}
