import type { Book, BookPage, Cover, PrintWish, Progress } from "../generated/books";
import { InkLog } from "../ink/log";
import { ApiError, api, apiResponse } from "../net/api";
import { deviceKey } from "../net/keys";
import { counted } from "../ui/text";
import type { Work } from "../ui/work";
import { readPdf } from "./progress";

const asReader = () => ({ headers: { "X-Device-Key": deviceKey.value } });
const bookPath = (id: string) => `books/${encodeURIComponent(id)}`;

/** Unique within a book, and the same in every edition. */
export const keyOf = ({ room, match, id }: BookPage) => `${room}/${match}/${id}`;

export const fetchShelf = (query: string, work: Work) =>
  api<Cover[]>(`books?${query}`, { ...asReader(), work });

/** Null if that edition is still the latest. */
export const fetchBook = (id: string, have: string, work: Work) =>
  api<Book | null>(`${bookPath(id)}?have=${have}`, { ...asReader(), work });

export async function fetchInk(book: string, page: BookPage, work: Work): Promise<InkLog> {
  const response = await apiResponse(`${bookPath(book)}/pages/${keyOf(page)}/ink`, {
    ...asReader(),
    work,
  });
  const log = new InkLog();
  log.replace(new Uint8Array(await response.arrayBuffer()));
  return log;
}

export const takeOutPage = (book: string, page: BookPage) =>
  api(`${bookPath(book)}/pages/${keyOf(page)}`, { ...asReader(), method: "DELETE" });

export async function fetchPdf(book: string, wish: PrintWish, work: Work): Promise<Blob> {
  const call = { ...asReader(), body: wish, signal: work.signal };
  const onProgress = ({ done, total }: Progress) => {
    work.share.value = { done, total: total || 1, words: `${done} of ${counted(total, "page")}` };
  };
  const reader = (await apiResponse(`${bookPath(book)}/pdf`, call)).body?.getReader();
  const pdf = reader && (await readPdf(reader, onProgress).catch(() => null));
  if (!pdf) throw new ApiError("offline", "The book did not arrive whole. Please try again.");
  if ("reason" in pdf) throw new ApiError(pdf.code, pdf.reason);
  return pdf;
}
