import type { Progress } from "../generated/books";

const NEW_LINE = 10;

interface Refusal {
  code: string;
  reason: string;
}

/** Lines of progress come first, and an empty line comes before the file. Or a refusal ends them. */
export async function readPdf(
  reader: Pick<ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>, "read">,
  onProgress: (progress: Progress) => void,
): Promise<Blob | Refusal | null> {
  let parts: BlobPart[] | null = null;
  let line = "";
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    let at = 0;
    for (; !parts && at < value.length; at++) {
      const byte = value[at] as number;
      if (byte !== NEW_LINE) line += String.fromCharCode(byte);
      else if (line) {
        const said: Progress | Refusal = JSON.parse(line);
        if ("reason" in said) return said;
        onProgress(said);
      } else parts = [];
      if (byte === NEW_LINE) line = "";
    }
    parts?.push(value.subarray(at));
  }
  return parts && new Blob(parts, { type: "application/pdf" });
}
