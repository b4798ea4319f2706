/** All in milliseconds. Late ink holds a viewer back for this long, in case more comes as late. */
const MEMORY = 600;
/** Ink that was later than this was stalled, and is no guide to the next. */
const LONGEST_LAG = 200;
/** A viewer who lags for no reason makes up about two thirds of it in this time. */
const CATCHING_UP = 120;

/**
 * Tells a viewer what moment of a live drawing to show. It runs just far enough behind for the
 * latest ink to have come in time: hardly at all when each point is sent at once, and by about one
 * batch when they come in batches.
 */
export class LiveClock {
  /** The viewer's time, less the drawing's. */
  private offset = -Infinity;
  /** Recent arrivals, each with the offset at which its first step would have been just in time. */
  private arrivals: { at: number; offset: number }[] = [];
  private wanted = 0;
  private readAt = 0;

  /** Ink has come `now` that spans from `first` to `last` in the drawing's time. */
  arrived(now: number, first: number, last: number): void {
    this.read(now);
    this.arrivals = this.arrivals.filter(({ at }) => now - at < MEMORY);
    this.arrivals.push({ at: now, offset: now - first });
    const safe = this.arrivals.reduce((most, { offset }) => Math.max(most, offset), -Infinity);
    this.wanted = Math.min(safe, now - last + LONGEST_LAG);
    // The wait for late ink is not made up at once, or its batch would land in one jump.
    this.offset = Math.max(this.offset, now - first);
  }

  read(now: number): number {
    const kept = Math.exp((this.readAt - now) / CATCHING_UP);
    if (this.offset > this.wanted) this.offset = this.wanted + (this.offset - this.wanted) * kept;
    this.readAt = now;
    return now - this.offset;
  }
}
