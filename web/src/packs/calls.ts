import type {
  Editing,
  Export,
  OwnPack,
  Picture,
  Print,
  Saved,
  Shared,
  WrittenPack,
} from "../generated/packs";
import { api, apiResponse } from "../net/api";
import { inDialect } from "../net/dialect";
import { download } from "../ui/download";
import type { Work } from "../ui/work";

export const playAddress = (nameOrKey: string) => `#/packs/play/${nameOrKey}`;
export const editAddress = (editKey: string) => `#/packs/edit/${editKey}`;

/** The name or key in a link to play. Its host is not compared, since a server has several. */
export function packAt(link: string): string | undefined {
  return link.split(playAddress(""))[1]?.match(/^[\w-]+/)?.[0];
}

export type Pack = WrittenPack["pack"];

const asEditor = (editKey: string) => ({ headers: { "X-Edit-Key": editKey } });
const asPlayer = (nameOrKey: string) => ({ headers: { "X-Pack": encodeURIComponent(nameOrKey) } });

export const ownPacks = () => api<OwnPack[]>("packs");

export const sharedPack = (nameOrKey: string, work: Work) =>
  api<Shared>(inDialect("packs/shared"), { ...asPlayer(nameOrKey), work });

export const openPack = (editKey: string, work?: Work) =>
  api<Editing>("packs/draft", { ...asEditor(editKey), work });

export function savePack(editKey: string, draft: WrittenPack, revision: number): Promise<Saved> {
  return api("packs/draft", { method: "PUT", body: { draft, revision }, ...asEditor(editKey) });
}

export function deletePack(editKey: string): Promise<null> {
  return api("packs/draft", { method: "DELETE", ...asEditor(editKey) });
}

/** Keeps a new pack on the server, under a title of its own, and opens it in the editor. */
export async function startEditing(pack: Pack, work: Work): Promise<void> {
  const taken = (await ownPacks()).map(({ title }) => title);
  const wanted = pack.title.trim() || "My pack";
  let title = wanted;
  for (let n = 2; taken.includes(title); n++) title = `${wanted.slice(0, 190)} (${n})`;
  const added = await api<OwnPack>("packs", { body: { pack: { ...pack, title } }, work });
  location.hash = editAddress(added.edit_key);
}

export async function downloadPack(options: Export, title: string, work: Work): Promise<void> {
  const response = await apiResponse("packs/export", { body: options, work });
  download(await response.blob(), `${title}.${options.form}`);
}

/** Gives the number of texts that have a letter which cannot be printed. */
export async function downloadPdf(
  nameOrKey: string,
  options: Print,
  title: string,
  work: Work,
): Promise<number> {
  const response = await apiResponse(inDialect("packs/print"), {
    body: options,
    work,
    ...asPlayer(nameOrKey),
  });
  download(
    await response.blob(),
    `${title}${options.sheet === "game" ? "" : ` ${options.sheet}`}.pdf`,
  );
  return Number(response.headers.get("X-Unprintable"));
}

export const findPictures = (text: string) =>
  api<Picture[]>(inDialect("packs/pictures/search"), { body: { text } });
