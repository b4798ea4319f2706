/** What each screen says. It is also read aloud, so it never holds a word that is still secret. */

import type { Foul, PlayView, SideView } from "../../generated/sketch";
import { listNames } from "../../ui/Winners";
import {
  isOurs,
  offers,
  preparingHere,
  type SketchTable,
  sidesWithPaper,
  type TeamId,
  teamName,
} from "./sketch";

export type Prompt = { team: TeamId | null; title: string; hint: string };

export const FOULS: Record<Foul["reason"], { label: string; picture: string }> = {
  talking: { label: "Talking", picture: "🗣️" },
  signalling: { label: "Acting it out", picture: "👋" },
  writing: { label: "Letters or numbers", picture: "🔤" },
  not_guessed: { label: "Nobody said it", picture: "🤐" },
};

const MISSES = {
  time_up: "Time is up!",
  given_up: "That was a hard one!",
  foul: "Foul! Nobody rolls.",
  called_off: "We stopped that word.",
};

export function promptFor(table: SketchTable): Prompt {
  const { phase, play } = table.view;
  if (phase === "over") return { team: null, title: verdict(table), hint: "" };
  if (!play) return opening(table);
  if (play.foul) return foulCalled(table, play, play.foul);
  if (phase === "preparing") return preparing(table, play);
  if (phase === "reveal" || phase === "claimed") return afterWord(table, play);
  return drawing(table, play);
}

export function verdict({ view }: SketchTable): string {
  const [winner, ...others] = view.winners;
  if (view.teams.length === 1) {
    const words = `${view.words_played} ${view.words_played === 1 ? "word" : "words"}`;
    const finished = view.teams[0]?.square === view.board.finish && view.play?.success && !view.die;
    return finished ? `You did it in ${words}!` : `You played ${words} together!`;
  }
  return winner && !others.length ? `${teamName(view, winner)} wins!` : "A tie! You both win!";
}

function artistsOf(table: SketchTable, sides: SideView[]): string {
  return listNames([...new Set(sides.map(({ artist }) => table.player(artist).name))]);
}

function opening(table: SketchTable): Prompt {
  const { view } = table;
  if (!view.rollers.length) {
    const hint = offers(table, "take_card").length ? "Take the first card." : "They take a card.";
    return { team: view.turn, title: `${teamName(view, view.turn)} goes first!`, hint };
  }
  if (view.opening_tied) return { team: null, title: "The same!", hint: "Both teams roll again." };
  return { team: null, title: "Who goes first?", hint: "Each team rolls. The big number wins." };
}

function preparing(table: SketchTable, play: PlayView): Prompt {
  const side = preparingHere({ table, play });
  if (!side) {
    const waiting = play.sides.filter(({ stage }) => stage !== "ready");
    const title = `${artistsOf(table, waiting)} will draw`;
    if (play.all_play) return { team: null, title, hint: "Both teams play. Be first to guess!" };
    const guessing = play.sides.some((each) => isOurs(table, each));
    const hint = guessing ? "Get ready to guess!" : `${teamName(table.view, play.team)} guesses.`;
    return { team: play.team, title, hint };
  }
  const team = side.artist === table.view.artist_for_both ? null : side.team;
  const title = `${table.player(side.artist).name}, you draw!`;
  if (side.stage === "proposed") {
    const shared = table.seats.length > 1;
    return { team, title, hint: shared ? "Everyone else, look away!" : "Keep your word secret." };
  }
  if (play.sides.some(({ swapped }) => swapped)) return { team, title, hint: "Look: a new word!" };
  return { team, title, hint: "No talking. No letters or numbers." };
}

function drawing(table: SketchTable, play: PlayView): Prompt {
  const papers = sidesWithPaper(play);
  const mine = papers.filter(({ artist }) => table.seats.includes(artist));
  const ours = play.sides.filter((side) => isOurs(table, side));
  const team = (ours.length === 1 && ours[0]?.team) || (play.all_play ? null : play.team);
  if (ours.length && ours.every(({ out }) => out)) {
    return { team, title: "Your team is out", hint: "Wait for the next word." };
  }
  if (mine.length) {
    return { team, title: `Draw, ${artistsOf(table, mine)}!`, hint: "Tap who says your word." };
  }
  if (ours.length) {
    const title = `What is ${artistsOf(table, ours)} drawing?`;
    return { team, title, hint: "Say it out loud, or type it." };
  }
  return {
    team,
    title: `${artistsOf(table, papers)} ${papers.length > 1 ? "are" : "is"} drawing`,
    hint: play.all_play
      ? "The first team to guess rolls."
      : `${teamName(table.view, play.team)} is guessing.`,
  };
}

function foulCalled(table: SketchTable, play: PlayView, foul: Foul): Prompt {
  const accused = play.sides.filter(({ team }) => team === foul.against);
  const call = `${table.player(foul.caller).name} calls a foul on ${artistsOf(table, accused)}`;
  return {
    team: null,
    title: `Foul? ${FOULS[foul.reason].label}!`,
    hint: `${call}. ${table.host ? "You decide." : "The host decides."}`,
  };
}

function afterWord(table: SketchTable, { success, ending }: PlayView): Prompt {
  const { view } = table;
  const next = `${teamName(view, view.turn)} goes next.`;
  if (!success) {
    const title = ending && ending !== "guessed" ? MISSES[ending] : "";
    return { team: view.turn, title, hint: next };
  }
  const [team, name] = [success.team, teamName(view, success.team)];
  if (!view.die) {
    const hint = view.rollers.length ? `${name} rolls the die.` : "That word wins the game!";
    return { team, title: `${table.player(success.guesser).name} got it!`, hint };
  }
  const title = `${name} moves ${view.die.pips}!`;
  if (view.turn !== team) return { team, title, hint: `Three in a row! ${next}` };
  const arrived = view.die.origin + view.die.pips >= view.board.finish;
  return { team, title, hint: arrived ? "Guess a word on FINISH to win!" : `${name} goes again.` };
}
