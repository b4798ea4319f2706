import { InkLog } from "../ink/log";

const HEADER_BYTES = 8;
const WHOLE_LOG = 0xffffffff;

interface LinkedPaper {
  log: InkLog;
  /** Frames drawn here that the server has not yet saved, with where each starts and ends. */
  unsaved: { start: number; end: number; frame: Uint8Array<ArrayBuffer> }[];
}

function agree(first: Uint8Array, second: Uint8Array): boolean {
  const shorter = first.length < second.length ? first : second;
  return shorter.every((_, index) => first[index] === second[index]);
}

/** Keeps each paper's log in step with the server's, and resends ink until it is saved. */
export class InkLink {
  private readonly matches = new Map<number, Map<number, LinkedPaper>>();

  constructor(private readonly send: (frame: Uint8Array<ArrayBuffer>) => void) {}

  log(match: number, paper: number): InkLog {
    return this.paper(match, paper).log;
  }

  receive(frame: ArrayBuffer): void {
    const header = new DataView(frame);
    const paper = this.paper(header.getUint16(0, true), header.getUint16(2, true));
    const start = header.getUint32(4, true);
    const operations = new Uint8Array(frame, HEADER_BYTES);
    if (start === WHOLE_LOG) this.catchUp(paper, operations);
    else if (start === paper.log.bytes.length) paper.log.receive(operations);
  }

  saved(match: number, paperId: number, length: number): void {
    const paper = this.paper(match, paperId);
    paper.unsaved = paper.unsaved.filter(({ end }) => end > length);
  }

  /** Ink that can no longer be sent must not be kept over the server's log. */
  giveUp(match: number, paperId: number): void {
    this.paper(match, paperId).unsaved = [];
  }

  forgetAllBut(matches: (number | null)[]): void {
    for (const match of this.matches.keys()) {
      if (!matches.includes(match)) this.matches.delete(match);
    }
  }

  private catchUp(paper: LinkedPaper, theirs: Uint8Array): void {
    const ours = paper.log.bytes;
    const first = paper.unsaved[0];
    const sameSoFar = agree(ours, theirs);
    if (sameSoFar && first && first.start <= theirs.length && theirs.length <= ours.length) {
      for (const { frame } of paper.unsaved) this.send(frame);
      return;
    }
    paper.unsaved = [];
    if (!sameSoFar || ours.length !== theirs.length) paper.log.replace(theirs);
  }

  private paper(match: number, id: number): LinkedPaper {
    const papers = this.matches.get(match) ?? new Map<number, LinkedPaper>();
    this.matches.set(match, papers);
    const paper = papers.get(id) ?? this.link(match, id);
    papers.set(id, paper);
    return paper;
  }

  private link(match: number, id: number): LinkedPaper {
    const paper: LinkedPaper = { log: new InkLog(), unsaved: [] };
    let end = 0;
    paper.log.subscribe((change) => {
      const start = end;
      end = paper.log.bytes.length;
      if (change !== "written") return;
      const frame = new Uint8Array(HEADER_BYTES + end - start);
      const header = new DataView(frame.buffer);
      header.setUint16(0, match, true);
      header.setUint16(2, id, true);
      header.setUint32(4, start, true);
      frame.set(paper.log.bytes.subarray(start), HEADER_BYTES);
      paper.unsaved.push({ start, end, frame });
      this.send(frame);
    });
    return paper;
  }
}
