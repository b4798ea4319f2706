import { InkLog } from "../ink/log";
import { Pace } from "../ink/pace";
import type { Piece } from "./unsentInk";

const HEADER_BYTES = 8;
const WHOLE_LOG = 0xffffffff;
const MOST_PIECES_SENT_APART = 100;
const BYTES_OF_A_JOINED_PIECE = 4096;

interface LinkedPaper {
  log: InkLog;
  /** Frames drawn here that the server has not yet saved, with where each starts and ends. */
  unsaved: { start: number; end: number; frame: Uint8Array<ArrayBuffer> }[];
  /** The browser has a copy of those. */
  putAside?: boolean;
}

function agree(first: Uint8Array, second: Uint8Array): boolean {
  const shorter = first.length < second.length ? first : second;
  return shorter.every((_, index) => first[index] === second[index]);
}

const piecesOf = ({ unsaved }: LinkedPaper): Piece[] =>
  unsaved.map(({ start, frame }) => ({ start, operations: frame.subarray(HEADER_BYTES) }));

function holds(log: Uint8Array, { start, operations }: Piece): boolean {
  return start + operations.length <= log.length && agree(log.subarray(start), operations);
}

/** After a long time offline, a frame for each piece would be more than the server takes at once. */
function fewer(pieces: Piece[]): Piece[] {
  if (pieces.length <= MOST_PIECES_SENT_APART) return pieces;
  const runs: { start: number; bytes: number[] }[] = [];
  for (const { start, operations } of pieces) {
    const last = runs[runs.length - 1];
    if (last && last.bytes.length + operations.length <= BYTES_OF_A_JOINED_PIECE)
      last.bytes.push(...operations);
    else runs.push({ start, bytes: [...operations] });
  }
  return runs.map(({ start, bytes }) => ({ start, operations: new Uint8Array(bytes) }));
}

function frameOf(match: number, id: number, { start, operations }: Piece): Uint8Array<ArrayBuffer> {
  const frame = new Uint8Array(HEADER_BYTES + operations.length);
  const header = new DataView(frame.buffer);
  header.setUint16(0, match, true);
  header.setUint16(2, id, true);
  header.setUint32(4, start, true);
  frame.set(operations, HEADER_BYTES);
  return frame;
}

/** Where unsaved ink outlives the page, or its match's stay in view. */
export interface Keeping {
  mayDraw(match: number, paper: number): boolean;
  putAside(match: number, paper: number, pieces: Piece[]): void;
  takeBack(match: number, paper: number): Piece[];
}

/** Keeps each paper's log in step with the server's, and resends ink until it is saved. */
export class InkLink {
  readonly pace = new Pace();
  private readonly matches = new Map<number, Map<number, LinkedPaper>>();

  constructor(
    private readonly send: (frame: Uint8Array<ArrayBuffer>) => void,
    private readonly keeping?: Keeping,
  ) {}

  log(match: number, paper: number): InkLog {
    return this.paper(match, paper).log;
  }

  receive(frame: ArrayBuffer): void {
    const header = new DataView(frame);
    const [match, id] = [header.getUint16(0, true), header.getUint16(2, true)];
    const paper = this.paper(match, id);
    const start = header.getUint32(4, true);
    const operations = new Uint8Array(frame, HEADER_BYTES);
    if (start === WHOLE_LOG) this.catchUp(match, id, operations);
    else if (start === paper.log.bytes.length) paper.log.receive(operations);
  }

  saved(match: number, paperId: number, length: number): void {
    const paper = this.paper(match, paperId);
    paper.unsaved = paper.unsaved.filter(({ end }) => end > length);
    if (paper.putAside && paper.unsaved.length === 0) this.takeBack(match, paperId);
  }

  /** For when the page may be about to go. */
  putAside(matches = [...this.matches.keys()]): void {
    for (const match of matches) {
      for (const [id, paper] of this.matches.get(match) ?? []) {
        if (paper.unsaved.length === 0) continue;
        paper.putAside = true;
        this.keeping?.putAside(match, id, piecesOf(paper));
      }
    }
  }

  forgetAllBut(matches: (number | null)[]): void {
    for (const match of this.matches.keys()) {
      if (matches.includes(match)) continue;
      this.putAside([match]);
      this.matches.delete(match);
    }
  }

  private takeBack(match: number, id: number): Piece[] {
    this.paper(match, id).putAside = false;
    return this.keeping?.takeBack(match, id) ?? [];
  }

  private catchUp(match: number, id: number, theirs: Uint8Array): void {
    const paper = this.paper(match, id);
    const ours = paper.log.bytes;
    const first = paper.unsaved[0];
    const sameSoFar = agree(ours, theirs);
    if (sameSoFar && first && first.start <= theirs.length && theirs.length <= ours.length) {
      // The server takes a frame that it has whole, or lacks whole.
      const had = piecesOf(paper).filter(({ start }) => start < theirs.length);
      const lacked = piecesOf(paper).slice(had.length);
      for (const piece of [...fewer(had), ...fewer(lacked)]) this.send(frameOf(match, id, piece));
      return;
    }
    const unsaved = piecesOf(paper);
    paper.unsaved = [];
    if (!sameSoFar || ours.length !== theirs.length) paper.log.replace(theirs);
    if (!this.keeping?.mayDraw(match, id)) return;
    // What the server lacks goes on top of whatever another tab drew meanwhile.
    const isOwnCopy = paper.putAside;
    const aside = this.takeBack(match, id);
    const lacked = (isOwnCopy ? unsaved : [...aside, ...unsaved]).filter((p) => !holds(theirs, p));
    for (const piece of fewer(lacked)) paper.log.write(piece.operations);
  }

  private paper(match: number, id: number): LinkedPaper {
    const papers = this.matches.get(match) ?? new Map<number, LinkedPaper>();
    this.matches.set(match, papers);
    const paper = papers.get(id) ?? this.link(match, id);
    papers.set(id, paper);
    return paper;
  }

  private link(match: number, id: number): LinkedPaper {
    const paper: LinkedPaper = { log: new InkLog(this.pace), unsaved: [] };
    let end = 0;
    paper.log.subscribe((change) => {
      const start = end;
      end = paper.log.bytes.length;
      if (change !== "written") return;
      const frame = frameOf(match, id, { start, operations: paper.log.bytes.subarray(start) });
      paper.unsaved.push({ start, end, frame });
      this.send(frame);
    });
    return paper;
  }
}
