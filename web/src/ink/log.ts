import { Pace } from "./pace";

/** How a log changed: this device drew, more ink arrived, or the whole log was swapped. */
export type InkChange = "written" | "received" | "replaced";

/** One paper's ink: whole operations, end to end, that only ever grow unless replaced. */
export class InkLog {
  private buffer = new Uint8Array(1024);
  private size = 0;
  private readonly listeners = new Set<(change: InkChange) => void>();

  constructor(readonly pace = new Pace()) {}

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.size);
  }

  /** Add operations that were drawn on this device. */
  write(operations: Uint8Array): void {
    this.extend(operations, "written");
  }

  /** Add operations that were drawn elsewhere. */
  receive(operations: Uint8Array): void {
    this.extend(operations, "received");
  }

  replace(operations: Uint8Array): void {
    this.buffer = new Uint8Array(1024);
    this.size = 0;
    this.extend(operations, "replaced");
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (change: InkChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private extend(operations: Uint8Array, change: InkChange): void {
    const size = this.size + operations.length;
    if (size > this.buffer.length) {
      const larger = new Uint8Array(size * 2);
      larger.set(this.bytes);
      this.buffer = larger;
    }
    this.buffer.set(operations, this.size);
    this.size = size;
    for (const listener of [...this.listeners]) listener(change);
  }
}
