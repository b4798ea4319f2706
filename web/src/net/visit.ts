import { signal } from "@preact/signals";
import type {
  Action,
  FinishedMatch,
  Hello,
  Message,
  PlayerView,
  RoomView,
  TurnedAway,
} from "../generated/room";
import { remembered } from "../ui/remembered";
import { takeTurnsOn } from "../ui/speechQueue";
import { toast } from "../ui/toast";
import { FloorLink } from "./floorLink";
import { InkLink } from "./inkLink";
import { KeptMoves } from "./keptMoves";
import { bigScreenOf, deviceKey, hostKey, newKey } from "./keys";
import { presentIn } from "./presence";
import { type ReceivedMatch, withTimersStopped } from "./received";
import { ReconnectingSocket } from "./socket";
import { putAside, takeBack } from "./unsentInk";

const MOST_BYTES_IN_A_MESSAGE = 64 * 1024;

/** Refusals that are not shown: a second tap or a last stroke often comes too late. */
const SILENT_REFUSALS = ["stale", "ink_closed"];

/** A phone that is locked may drop its tab without another word. */
const SIGNS_OF_LEAVING = ["pagehide", "visibilitychange"];

/** So that a reload, or a phone that dropped the tab, comes back to the same ending. */
const lastLookedBack = remembered<{ code: string; match: number | null } | null>("look-back", null);

/** This tab's stay in one room. */
export class Visit {
  readonly room = signal<RoomView | null>(null);
  roomReceivedAt = 0;
  readonly matches = signal<Record<number, ReceivedMatch>>({});
  readonly online = signal(false);
  readonly turnedAway = signal<TurnedAway | null>(null);
  readonly ink = new InkLink((frame) => this.online.peek() && this.socket.send(frame), {
    mayDraw: (match, paper) =>
      Boolean(this.matches.peek()[match]?.papers.some((p) => p.paper === paper && p.may_draw)),
    putAside: (match, paper, pieces) => putAside(this.paperName(match, paper), pieces),
    takeBack: (match, paper) => takeBack(this.paperName(match, paper)),
  });
  /** A finished match that stays in view, whatever its table does next. */
  readonly lookingBackAt = signal<number | null>(null);
  readonly kept: KeptMoves;
  /** All that were ever in a view. After a reconnect, the first lacks an earlier match's. */
  readonly players = new Map<string, PlayerView>();
  private readonly floor = new FloorLink((action) => {
    if (this.online.peek()) this.tell(action);
    return this.online.peek();
  });
  private readonly stopTakingTurns = takeTurnsOn(this.floor);
  private finished: FinishedMatch[] = [];
  private readonly socket: ReconnectingSocket;
  private readonly unanswered = new Map<
    string,
    { text: string; settle: (refusal: string | null) => void }
  >();
  private lookingInOn: string | null = null;
  private restoredAt = 0;

  constructor(
    readonly code: string,
    readonly screen: boolean,
  ) {
    const last = lastLookedBack.peek();
    if (last?.code === code && !screen) this.lookingBackAt.value = last.match;
    this.kept = new KeptMoves(code, {
      maySend: ({ player }) => this.online.peek() && !screen && !this.isAnothers(player),
      send: (id, action) => this.request(action, id),
    });
    addEventListener("pagehide", this.kept.sendNow);
    for (const sign of SIGNS_OF_LEAVING) addEventListener(sign, this.putInkAside);
    this.socket = new ReconnectingSocket(`_api/rooms/${encodeURIComponent(code)}/socket`, {
      opened: () => this.greet(),
      received: (data) =>
        typeof data === "string" ? this.receive(JSON.parse(data)) : this.ink.receive(data),
      lost: () => this.goOffline(),
      quiet: () => this.tell({ type: "ping" }),
    });
  }

  /** Asks until the server answers, across reconnects. A refusal is shown, and gives false. */
  async ask(action: Action): Promise<boolean> {
    return (await this.request(action)) === null;
  }

  /** Gives the code of the refusal, if there is one. */
  private request(action: Action, id = newKey().slice(0, 16)): Promise<string | null> {
    const text = JSON.stringify({ id, action });
    // The server would hang up, and be sent it again after every reconnect.
    if (new Blob([text]).size >= MOST_BYTES_IN_A_MESSAGE) {
      toast("That is too much to send at once.");
      return Promise.resolve("malformed");
    }
    this.socket.send(text);
    return new Promise((settle) => this.unanswered.set(id, { text, settle }));
  }

  /** For what matters only now, and must not be sent again after a reconnect. */
  tell(action: Action): void {
    this.socket.send(JSON.stringify({ id: "once", action }));
  }

  lookIn(table: string | null): void {
    // A pupil never looks in, and would be refused even for asking to stop.
    if (table === null && this.lookingInOn === null) return;
    this.lookingInOn = table;
    this.tell({ type: "look_in", table });
  }

  lookBack(match: number | null): void {
    this.lookingBackAt.value = match;
    lastLookedBack.value = { code: this.code, match };
    this.ask({ type: "look_back", match }).then((done) => {
      if (!done && match !== null && this.lookingBackAt.peek() === match) this.lookBack(null);
    });
  }

  async listFinished(): Promise<FinishedMatch[]> {
    await this.ask({ type: "list_finished" });
    return this.finished;
  }

  close(): void {
    removeEventListener("pagehide", this.kept.sendNow);
    for (const sign of SIGNS_OF_LEAVING) removeEventListener(sign, this.putInkAside);
    this.putInkAside();
    this.kept.sendNow();
    this.stopTakingTurns();
    this.socket.close();
    if (presentIn.peek() === this.code) presentIn.value = null;
  }

  private readonly putInkAside = (): void => this.ink.putAside();

  private paperName(match: number, paper: number): string {
    return `${this.code.toUpperCase()} ${match} ${paper}`;
  }

  private greet(): void {
    const hello: Hello = {
      device_key: deviceKey.value,
      // The server gives a big screen no rights, but lets the host's into a locked room.
      host_key: this.screen || bigScreenOf.value === null ? hostKey.value : null,
      paced: true,
      screen: this.screen,
    };
    this.socket.send(JSON.stringify(hello));
    if (this.lookingInOn) this.lookIn(this.lookingInOn);
    for (const { text } of this.unanswered.values()) this.socket.send(text);
    if (this.lookingBackAt.peek() !== null) this.lookBack(this.lookingBackAt.peek());
    this.kept.recover();
  }

  /** Of a seat that is not in view, only the room can say whether it is gone for good. */
  private isAnothers(id: string | null): boolean {
    const players = this.room.peek()?.players ?? [];
    const player = players.find((each) => each.id === id);
    const shared = players.some(
      (each) => each.mine && Object.values(each.shared_in).includes(id ?? ""),
    );
    return player !== undefined && !(player.mine || player.was_mine || player.left || shared);
  }

  private goOffline(): void {
    this.online.value = false;
    this.floor.goOffline();
    this.ink.pace.forget();
    const stopped = Object.values(this.matches.peek()).map((view) => [
      view.match,
      withTimersStopped(view, performance.now()),
    ]);
    this.matches.value = Object.fromEntries(stopped);
  }

  private receive(message: Message): void {
    switch (message.type) {
      case "room_view":
        this.socket.succeeded();
        this.forgetAllBut([
          this.lookingBackAt.peek(),
          ...(message.lesson?.closing?.matches ?? []),
          ...message.tables.map(({ match }) => match),
        ]);
        for (const player of message.players) this.players.set(player.id, player);
        this.roomReceivedAt = performance.now();
        this.room.value = message;
        this.online.value = true;
        presentIn.value = this.code;
        this.turnedAway.value = null;
        this.kept.sendSoon();
        break;
      case "match_view":
        this.matches.value = {
          ...this.matches.value,
          [message.match]: { ...message, receivedAt: performance.now() },
        };
        this.kept.sendSoon();
        break;
      case "finished_matches":
        this.finished = message.matches;
        break;
      case "floor_answer":
        this.floor.receive(message);
        break;
      case "ink_saved":
        this.ink.saved(message.match, message.paper, message.length);
        break;
      case "pace":
        this.ink.pace.milliseconds = message.milliseconds;
        break;
      case "refused":
        if (!SILENT_REFUSALS.includes(message.code) && !this.kept.waitsAfter(message))
          toast(message.reason);
        if (message.id) this.settle(message.id, message.code);
        break;
      case "restored":
        if (this.room.peek() && this.restoredAt !== message.at) location.reload();
        this.restoredAt = message.at;
        break;
      case "done":
        this.settle(message.id, null);
        break;
      case "turned_away":
        this.turnedAway.value = message;
        // To try a locked door again is to knock, until the host opens it.
        if (!message.retry && message.code !== "locked") this.close();
    }
  }

  private forgetAllBut(matches: (number | null)[]): void {
    this.ink.forgetAllBut(matches);
    const all = Object.values(this.matches.value);
    const kept = all.filter(({ match }) => matches.includes(match));
    if (kept.length < all.length) {
      this.matches.value = Object.fromEntries(kept.map((view) => [view.match, view]));
    }
  }

  private settle(id: string, refusal: string | null): void {
    this.unanswered.get(id)?.settle(refusal);
    this.unanswered.delete(id);
  }
}
