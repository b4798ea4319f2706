import type { Work } from "../ui/work";

/** In bytes. Less than this is over too soon to be worth counting. */
const WORTH_COUNTING = 100_000;

export interface Outgoing {
  method: string;
  body?: Blob | string;
  headers: Record<string, string>;
}

/** As `fetch`, which cannot tell how much of a body has been sent. */
export function transfer(url: string, outgoing: Outgoing, work: Work): Promise<Response> {
  const request = new XMLHttpRequest();
  const counting = (how: string) => (event: ProgressEvent) => {
    const { loaded: done, total } = event;
    const words = `${Math.floor((100 * done) / total)}% ${how}`;
    work.share.value = total > WORTH_COUNTING && done < total ? { done, total, words } : null;
  };
  request.upload.onprogress = counting("sent");
  request.onprogress = counting("received");
  request.open(outgoing.method, url);
  request.responseType = "blob";
  for (const [name, value] of Object.entries(outgoing.headers)) {
    request.setRequestHeader(name, value);
  }
  return new Promise((resolve, reject) => {
    if (work.signal.aborted) return reject();
    const abort = () => request.abort();
    work.signal.addEventListener("abort", abort);
    request.onloadend = () => work.signal.removeEventListener("abort", abort);
    request.onerror = request.onabort = reject;
    request.onload = () => resolve(responseTo(request));
    request.send(outgoing.body);
  });
}

function responseTo(request: XMLHttpRequest): Response {
  const names = request.getAllResponseHeaders().match(/^[^:\r\n]+/gm) ?? [];
  const headers = new Headers();
  for (const name of names) headers.set(name, request.getResponseHeader(name) ?? "");
  return new Response(request.response, { status: request.status, headers });
}
