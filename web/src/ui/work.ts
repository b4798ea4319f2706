import { signal } from "@preact/signals";

/** How far a step has got. `words` say the same, as in "3 of 40 pages". */
export type Share = { done: number; total: number; words: string };

/** Something that may take long: how far it has got, and the way to stop it. */
export class Work {
  /** Null while nothing can be counted. */
  readonly share = signal<Share | null>(null);
  private readonly stopping = new AbortController();
  readonly signal = this.stopping.signal;

  /** `doing` is for the user, as in "Making the PDF". */
  constructor(readonly doing: string) {}

  readonly cancel = (): void => this.stopping.abort();
}
