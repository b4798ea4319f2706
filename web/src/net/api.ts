import { signal } from "@preact/signals";
import type { KeyToKeep } from "../generated/hosts";
import type { About } from "../generated/lobby";
import { remembered } from "../ui/remembered";
import type { Work } from "../ui/work";
import { hostKey, isHost } from "./keys";
import { transfer } from "./transfer";

/** Its message is a sentence for the user. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    reason: string,
  ) {
    super(reason);
  }
}

interface Call {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Is told how much has been sent and received, and can cancel. The reply comes whole. */
  work?: Work;
}

const hostPassword = remembered("host-password", "");

/** Set while a call waits for the host password. Answering null gives up. */
export const passwordWanted = signal<{
  reason: string;
  answer: (password: string | null) => void;
} | null>(null);

/** Calls a route under `_api/` with the host key, asking for the host password if it is needed. */
export async function apiResponse(path: string, call: Call = {}): Promise<Response> {
  const { method = call.body === undefined ? "GET" : "POST", body, headers, signal, work } = call;
  const url = `_api/${path}`;
  const outgoing = {
    method,
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "X-Host-Key": hostKey.value,
      "X-Host-Password": encodeURIComponent(hostPassword.value),
      ...headers,
    },
  };
  const reply = work ? transfer(url, outgoing, work) : fetch(url, { ...outgoing, signal });
  const response = await reply.catch(() => {
    throw new ApiError("offline", "Pencilbox cannot be reached. Check the Wi-Fi, and try again.");
  });
  // The browser owns something now, perhaps for the first time.
  if (response.status === 201) await settleHostKey().catch(() => {});
  if (response.ok) return response;
  const { code, reason } = await response.json().catch(() => ({
    code: "unreadable",
    reason: `The server could not do that (error ${response.status}).`,
  }));
  if (code === "password") {
    const typed = await new Promise<string | null>((answer) => {
      passwordWanted.value = { reason, answer };
    });
    passwordWanted.value = null;
    if (typed !== null) {
      hostPassword.value = typed;
      return apiResponse(path, call);
    }
  }
  throw new ApiError(code, reason);
}

export async function api<Reply>(path: string, call?: Call): Promise<Reply> {
  return (await apiResponse(path, call)).json();
}

/** Whether this is the computer that runs Pencilbox, and its own host. */
export const atComputer = signal(false);

export function keepHostKey({ key, known, at_computer }: KeyToKeep): void {
  atComputer.value = at_computer;
  hostKey.value = key;
  isHost.value ||= known;
}

/** Gets a lost key back from the server's cookie, or has the cookie set or renewed. */
export async function settleHostKey(): Promise<void> {
  const sent = hostKey.peek();
  const kept = await api<KeyToKeep>("host/key", { method: "POST" });
  if (hostKey.peek() === sent) keepHostKey(kept);
}

let knownAbout: About | undefined;

export async function about(): Promise<About> {
  knownAbout ??= await api<About>("about");
  return knownAbout;
}

/** What a built-in pack on a single point is for. Choosing the pack chooses these skills. */
export async function pointOf(pack: string | null | undefined): Promise<string[]> {
  return (await about()).packs.find(({ name }) => name === pack)?.skills ?? [];
}
