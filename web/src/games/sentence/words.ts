import type { Challenge, Hint, News, TurnBack } from "../../generated/sentence";
import { listNames } from "../../ui/Winners";
import { PALETTES, textOf, tilesOf } from "./kinds";
import { type Game, holder, mover, offered } from "./offers";

export type Reason = NonNullable<Challenge["reason"]>;

export const REASONS: Record<Reason, { label: string; picture: string; claim: string }> = {
  agreement: { label: "One or many", picture: "🔢", claim: "one and many are mixed up" },
  tense: { label: "Time", picture: "⏰", claim: "the times do not match" },
  sense: { label: "Makes no sense", picture: "🤪", claim: "it makes no sense" },
  truth: { label: "Not true", picture: "🤥", claim: "it is not true" },
};

/** What is going on, and the one thing to do about it. */
export interface Prompt {
  /** Whose picture goes beside it. */
  player: string;
  headline: string;
  detail?: string;
}

const isOnlySeat = (game: Game, id: string) => game.seats.length === 1 && game.seats[0] === id;

const nameOf = (game: Game, id: string) => (isOnlySeat(game, id) ? "You" : game.player(id).name);

/** "You say", but "Ada says". */
const does = (game: Game, id: string, you: string, they = `${you}s`) =>
  `${nameOf(game, id)} ${isOnlySeat(game, id) ? you : they}`;

const waitingFor = (game: Game) =>
  `Waiting for ${listNames(game.view.awaited.map((id) => game.player(id).name))}.`;

export function tell(game: Game, { kind, player, number, tiles = [] }: News): string {
  const id = player ?? game.view.active;
  const [name, column] = [nameOf(game, id), `column ${(number ?? 0) + 1}`];
  const sentences: Record<News["kind"], string> = {
    spun: `${name} spun a ${number}.`,
    tied: "It is a tie! Spin again.",
    starts: `${does(game, id, "go", "goes")} first, with a ${number}.`,
    placed: `${name} put ${listNames(tiles.map((tile) => `“${tile.text}”`))} in ${column}.`,
    kept: `${name} put down no tiles.`,
    cleared: `${name} found a mistake and cleared ${column}.`,
    no_clash: "That is not a mistake.",
    shelved: `${name} won a star!`,
    fell: "The tiles went back.",
    missed_turn: `${does(game, id, "miss", "misses")} a turn.`,
    skipped: `${does(game, id, "were", "was")} skipped.`,
    swept: "Everyone is stuck, so we tidy up.",
    last_round: "Last round!",
    time_up: "Time is up!",
  };
  return sentences[kind];
}

function advice(game: Game, hint: Hint): string {
  const { view } = game;
  const tiles = [...(holder(game)?.hand ?? []), ...view.columns.flat()];
  const text = tiles.find((tile) => tile.id === hint.tile)?.text;
  const column = `column ${(hint.column ?? 0) + 1}`;
  return {
    place: `Try “${text}” in ${column}.`,
    take_back: `“${text}” does not fit. Tap it to take it back.`,
    clear: `There is a mistake in ${column}. Tap Mistake.`,
    done: view.placed.length ? "That looks good. Tap Done." : "No tile fits. Keep your tiles.",
  }[hint.advice];
}

function turnedBack(game: Game, { tile, slot, fault }: TurnBack): Omit<Prompt, "player"> {
  const { label } = PALETTES[game.view.settings.palette][slot];
  if (!fault) return { headline: "Try another space", detail: `“${tile.text}” is not ${label}.` };
  const headline = fault.tiles.includes(tile.slot) ? "Not that tile" : "This column has a mistake";
  return { headline, detail: fault.reason };
}

function placingPrompt(game: Game, lifted: boolean, small: boolean): Omit<Prompt, "player"> {
  const { view } = game;
  const [column = 0, another] = view.open_columns;
  const more = offered(view, "place").length > 0;
  const learning = holder(game)?.shelf.length === 0;
  if (lifted) return { headline: "Now tap a space", detail: "Pick one that glows." };
  if (view.turn_back) return turnedBack(game, view.turn_back);
  if (view.hint) return { headline: "Here is a hint", detail: advice(game, view.hint) };
  if (view.placed.length && view.columns[column]?.length === 4) {
    return { headline: "A sentence! Is it right?", detail: "Read it. Then tap Done." };
  }
  if (view.placed.length) {
    const headline = more ? "Add a tile, or tap Done" : "Now tap Done";
    return { headline, detail: "To take a tile back, tap it." };
  }
  const missed = view.news.slice(-1)[0]?.kind === "no_clash" ? "That is not a mistake." : undefined;
  if (!more)
    return { headline: "No tile fits this time", detail: missed ?? "Keep them for later." };
  if (another !== undefined) {
    const how = small ? "Tap a column. Then tap a tile." : "Tap a tile. Then tap a space.";
    return { headline: "Play in any column", detail: missed ?? how };
  }
  const tip = learning ? "Finish a column to win a star." : "Do the words go together?";
  return { headline: `Tap a tile for column ${column + 1}`, detail: missed ?? tip };
}

function claim(game: Game, { player, reason }: Challenge): string {
  return reason ? `${does(game, player, "say")} ${REASONS[reason].claim}.` : "";
}

function verdictPrompt(game: Game): Prompt {
  const { active, review } = game.view;
  const argued = review?.challenges.filter((challenge) => challenge.reason) ?? [];
  const catcher = argued.find((challenge) => challenge.outcome === "won")?.player;
  const overruled = review?.explanation?.overruled ? "The judge has the last word. " : "";
  if (catcher) {
    const detail = `${overruled}The tiles go back. ${does(game, active, "miss", "misses")} a turn.`;
    return { player: catcher, headline: `Well spotted, ${game.player(catcher).name}!`, detail };
  }
  const detail = `${overruled}${does(game, active, "win")} a star.`;
  if (review?.explanation?.faults.length) {
    const headline = argued.length ? "There was a different mistake" : "A mistake got past!";
    return { player: active, headline, detail: `It still counts. ${detail}` };
  }
  const judged = argued.some((challenge) => challenge.judged);
  return { player: active, headline: judged ? "It counts!" : "The sentence is right!", detail };
}

function challengePrompt(game: Game): Prompt {
  const { active, phase, review, judge } = game.view;
  const me = mover(game);
  const last = review?.challenges.slice(-1)[0];
  if (phase === "reason" && last) {
    return me
      ? { player: me, headline: "What is wrong?", detail: "Tap two tiles. Then tap why." }
      : { player: last.player, headline: `${nameOf(game, last.player)} sees a mistake!` };
  }
  if (phase === "ruling" && last) {
    const mine = offered(game.view, "rule").length > 0;
    const headline = mine ? "You are the judge" : "The judge is thinking";
    const detail = claim(game, last) + (mine ? " Does it count?" : "");
    return { player: judge ?? last.player, headline, detail };
  }
  const failed = last?.outcome === "lost" ? `${claim(game, last)} That is not it. ` : "";
  const made = `${nameOf(game, active)} made a sentence!`;
  const barred = review?.barred.some((id) => isOnlySeat(game, id)) ? "You sit this one out. " : "";
  return me
    ? { player: active, headline: "Is this sentence right?", detail: failed || made }
    : { player: active, headline: made, detail: failed + barred + waitingFor(game) };
}

export function promptFor(game: Game, lifted: boolean, small: boolean): Prompt {
  const { view } = game;
  if (view.review) return view.phase === "verdict" ? verdictPrompt(game) : challengePrompt(game);
  const me = mover(game);
  const together = view.phase === "opening" || view.phase === "return";
  const player = me ?? (together ? view.awaited[0] : undefined) ?? view.active;
  const { name } = game.player(player);
  const latest = view.news.slice(-1)[0];
  const first = view.phase === "opening" ? "The top number goes first." : undefined;
  const news = latest ? tell(game, latest) : first;
  if (!me) {
    const headline = together ? waitingFor(game) : `${name}’s turn`;
    return { player, headline, detail: news };
  }
  const shared = game.seats.length > 1;
  if (view.must_peek === me) return { player, headline: `Pass it to ${name}`, detail: news };
  switch (view.phase) {
    case "opening": {
      const headline = shared ? `${name}, spin!` : "Spin to see who starts";
      return { player, headline, detail: news };
    }
    case "spin":
      return {
        player,
        headline: shared ? `${name}’s turn. Spin!` : "Your turn. Spin!",
        detail: news,
      };
    case "draw":
      return { player, headline: "Pick one new tile", detail: "Tap one of the two piles." };
    case "return":
      return { player, headline: "Pick two tiles to put back", detail: news };
    default:
      return { player, ...placingPrompt(game, lifted, small) };
  }
}

/** What the buttons under a new sentence say. */
function choices({ view }: Game): string[] {
  if (offered(view, "challenge").length)
    return ["Tap the tick if it is right, or the flag if not."];
  const reasons = new Set(offered(view, "reason").map(({ move }) => REASONS[move.reason].label));
  return [...reasons].map((label) => `${label}?`);
}

/** The prompt, and the words on the table that go with it, for a child who cannot read them. */
export function aloud(game: Game, { headline, detail = "" }: Prompt, column: number): string {
  const { review, columns } = game.view;
  const said = [/[.!?]$/.test(headline) ? headline : `${headline}.`, detail];
  if (review) {
    said.push(textOf(review.tiles), ...(review.explanation?.faults ?? []).map((f) => f.reason));
    said.push(...choices(game));
    const mended = review.explanation?.mended;
    if (mended) said.push(`We can say: ${textOf(tilesOf(mended))}`);
  } else if (offered(game.view, "confirm").length) {
    const down = columns[column] ?? [];
    if (down.length) said.push(`Column ${column + 1} says: ${textOf(down)}`);
  }
  return said.join(" ");
}

/** Others may be listening, so this is spoken only on request. */
export function handAloud(game: Game): string {
  const tiles = game.view.review ? [] : (holder(game)?.hand ?? []);
  return tiles.length ? `Your tiles say: ${tiles.map((tile) => tile.text).join(". ")}.` : "";
}
