import { expect, test } from "vitest";
import { readPdf } from "./progress";

const REPLY = '{"done":0,"total":2}\n{"done":1,"total":2}\n\n%PDF\n\nend';

function inPieces(text: string, size: number) {
  const bytes = new TextEncoder().encode(text);
  return new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(stream) {
      for (let at = 0; at < bytes.length; at += size) stream.enqueue(bytes.slice(at, at + size));
      stream.close();
    },
  }).getReader();
}

test.each([1, 7, 100])(
  "progress and the file are told apart in pieces of %i bytes",
  async (size) => {
    const done: number[] = [];
    const pdf = await readPdf(inPieces(REPLY, size), (progress) => done.push(progress.done));
    expect([done, await (pdf as Blob).text()]).toEqual([[0, 1], "%PDF\n\nend"]);
  },
);

test("a reply that ends before its file gives none", async () => {
  expect(await readPdf(inPieces(REPLY.slice(0, 21), 5), () => {})).toBeNull();
});

test("a refusal in place of the file is given", async () => {
  const refused = inPieces('{"done":0,"total":2}\n{"code":"too_large","reason":"Too slow."}\n', 9);
  expect(await readPdf(refused, () => {})).toEqual({ code: "too_large", reason: "Too slow." });
});
