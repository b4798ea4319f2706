const UNTIL_TOLD = 50;
/** Milliseconds between frames. The server takes 200 a second from one socket. */
const SHORTEST_GAP = 8;
/** A small frame is a third heading. Past this many bytes, the room on a paper matters more. */
const THRIFTY_FROM = 128_000;

/** How long points may wait to be sent. All the papers of one socket share one. */
export class Pace {
  /** As the server last said. */
  milliseconds = UNTIL_TOLD;
  /** Several children may draw on one screen at once. */
  readonly pensDown = new Set<unknown>();

  /** The least time between one pen's batches. */
  get shortestGap(): number {
    return SHORTEST_GAP * this.pensDown.size;
  }

  longestWait(bytesOnPaper: number): number {
    return Math.max(this.milliseconds, bytesOnPaper < THRIFTY_FROM ? 0 : UNTIL_TOLD);
  }

  forget(): void {
    this.milliseconds = UNTIL_TOLD;
  }
}
