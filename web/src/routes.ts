import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { HomePage } from "./home/HomePage";
import { HostLinkPage } from "./home/HostLink";
import { RoomPage, ScreenPage } from "./room/RoomPage";

/** What follows the page's name in the address: `#/room/BCDFG` gives ["BCDFG"]. */
export type PageProps = { path: string[] };

/** Pages live after the #, so that they work under any sub-path and keys reach no log. */
export const PAGES: Record<string, () => Promise<FunctionComponent<PageProps>>> = {
  "": async () => HomePage,
  packs: async () => (await import("./packs/PacksPage")).PacksPage,
  teach: async () => (await import("./lesson/TeachPage")).TeachPage,
  records: async () => (await import("./records/RecordsPage")).RecordsPage,
  room: async () => RoomPage,
  screen: async () => ScreenPage,
  draw: async () => (await import("./practice/Practice")).Practice,
  try: async () => (await import("./games/sentence/TryPage")).TryPage,
  host: async () => HostLinkPage,
};

const readAddress = () => location.hash.replace(/^#\/?/, "").split("/");

export const address = signal(readAddress());
addEventListener("hashchange", () => {
  address.value = readAddress();
});
