/** What each screen says. It is also read aloud, so it never holds a word that is still secret. */

import type { Foul, PlayView, SideView } from "../../generated/sketch";
import { listNames } from "../../ui/Winners";
import {
  isOurs,
  membersOf,
  offers,
  preparingHere,
  type SketchTable,
  type TeamId,
  teamName,
} from "./sketch";

export type Prompt = {
  team: TeamId | null;
  /** The players that it is about, for a child who knows them by their pictures. */
  players?: string[];
  title: string;
  hint: string;
};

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
  if (phase === "preparing") return sayingWhoIsAway(table, play, preparing(table, play));
  if (phase === "reveal") return sayingWhoIsAway(table, play, afterWord(table, play));
  return phase === "claimed" ? afterWord(table, play) : drawing(table, play);
}

function sayingWhoIsAway(table: SketchTable, { passed_over }: PlayView, prompt: Prompt): Prompt {
  if (passed_over === null) return prompt;
  return { ...prompt, hint: `${table.player(passed_over).name} cannot draw now. ${prompt.hint}` };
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

function artistsOf(table: SketchTable, sides: SideView[]): { players: string[]; names: string } {
  const players = [...new Set(sides.map(({ artist }) => artist))];
  return { players, names: listNames(players.map((player) => table.player(player).name)) };
}

function opening(table: SketchTable): Prompt {
  const { view } = table;
  if (!view.rollers.length) {
    const hint = offers(table, "take_card").length ? "Take the first card." : "They take a card.";
    return { team: view.turn, title: `${teamName(view, view.turn)} goes first!`, hint };
  }
  if (view.opening_tied) return { team: null, title: "The same!", hint: "Both teams roll again." };
  const forBoth = table.seats.length === 1 && table.seats[0] === view.artist_for_both;
  const hint = forBoth ? "You will draw for both teams." : "The big number wins.";
  return { team: null, title: "Who goes first?", hint };
}

function preparing(table: SketchTable, play: PlayView): Prompt {
  const side = preparingHere({ table, play });
  const { players, names } = artistsOf(table, side ? [side] : play.sides);
  if (side) {
    const team = side.artist === table.view.artist_for_both ? null : side.team;
    return { team, players, title: `${names}, you draw!`, hint: artistsHint(table, play, side) };
  }
  const title = `${names} will draw`;
  if (play.all_play) return { team: null, players, title, hint: "Both teams get ready to guess!" };
  const guessing = membersOf(table.view, play.team).some((member) => table.seats.includes(member));
  const hint = guessing ? "Get ready to guess!" : `${teamName(table.view, play.team)} guesses.`;
  return { team: play.team, players, title, hint };
}

function artistsHint(table: SketchTable, play: PlayView, side: SideView): string {
  if (side.stage === "proposed") {
    return table.seats.length > 1 ? "Others, look away!" : "Keep your word secret.";
  }
  return play.word_changed ? "Look: a new word!" : "No talking, no writing!";
}

function drawing(table: SketchTable, play: PlayView): Prompt {
  const mine = play.sides.filter(({ artist }) => table.seats.includes(artist));
  const ours = play.sides.filter((side) => isOurs(table, side));
  const about = [mine, ours].find((sides) => sides.length) ?? play.sides;
  const team = (about.length === 1 && about[0]?.team) || null;
  const { players, names } = artistsOf(table, about);
  if (about.every(({ out }) => out)) {
    return { team, title: "Your team is out", hint: "It was a foul. Wait a bit." };
  }
  const rival = play.sides.find(({ out }) => out);
  const news = rival && `Foul! ${teamName(table.view, rival.team)} is out.`;
  const isComputer = (player: string) => table.player(player).computer !== null;
  if (mine.length) {
    const guessers = mine.flatMap((side) => membersOf(table.view, side.team));
    const heard = guessers.some((player) => !players.includes(player) && !isComputer(player));
    const hint = heard ? "Tap who says it." : "The computer will guess.";
    return { team, players, title: `Draw, ${names}!`, hint: news ?? hint };
  }
  const title = `${names} ${players.length > 1 ? "are" : "is"} drawing`;
  if (ours.length) {
    const how = players.every(isComputer) ? "Type it or pick it!" : "Say it or type it!";
    return { team, players, title, hint: news ?? `What is it? ${how}` };
  }
  const hint = team ? `${teamName(table.view, team)} guesses.` : "Who will guess it first?";
  return { team, players, title, hint: news ?? hint };
}

function foulCalled(table: SketchTable, play: PlayView, foul: Foul): Prompt {
  const accused = play.sides.filter(({ team }) => team === foul.against);
  const { players, names } = artistsOf(table, accused);
  if (foul.caller === null) {
    const ask = table.host ? "You decide." : "The host will take a look.";
    const mine = players.some((player) => table.seats.includes(player));
    const title = mine ? `Just pictures, please, ${names}!` : `Did ${names} write?`;
    return { team: null, players, title, hint: `That looks like letters or numbers. ${ask}` };
  }
  const call = `${table.player(foul.caller).name} calls a foul on ${names}`;
  return {
    team: null,
    players,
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
    const hint = view.rollers.length ? `${name} rolls.` : "That word wins the game!";
    const { guesser } = success;
    return { team, players: [guesser], title: `${table.player(guesser).name} got it!`, hint };
  }
  const title = `Hop ${view.die.pips} ${view.die.pips > 1 ? "squares" : "square"}!`;
  if (view.turn !== team) return { team, title, hint: `Three in a row! ${next}` };
  const arrived = view.die.origin + view.die.pips >= view.board.finish;
  return {
    team,
    title,
    hint: arrived ? "Guess a word on FINISH to win!" : `${name} goes again.`,
  };
}
