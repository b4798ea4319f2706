import type { Move, Review, View } from "../../generated/sentence";
import { Button } from "../../ui/Button";
import { SandTimer } from "../../ui/SandTimer";
import type { GameGlance, GlanceProps } from "../contract";
import { type Game, make, offered } from "./offers";

const DOUBTS = {
  agreement: "The referee is unsure whether the marked tiles agree.",
  tense: "The referee is unsure about the tense of the marked tiles.",
  sense: "Does it make sense?",
  truth: "Is it true?",
};

function status({ view, player, winners }: Game): string {
  if (winners) return "Finished.";
  const last = view.last_round ? " Last round." : "";
  if (view.phase === "opening") return "Spinning to start.";
  return `${player(view.active).name}${view.review ? " made a sentence." : "’s turn."}${last}`;
}

function Sentence({ game, review }: { game: Game; review: Review }) {
  const rulings = offered(game.view, "rule");
  const [overrule] = offered(game.view, "overrule");
  const open = review.challenges.find(({ outcome }) => outcome === "open");
  const { explanation } = review;
  return (
    <div class="stack tight">
      <p class="glance-quote">
        {review.tiles.map(({ slot, text }) => (
          <span key={slot}>{open?.tiles.includes(slot) ? <mark>{text}</mark> : text} </span>
        ))}
      </p>
      {rulings.length > 0 && open?.reason && (
        <>
          <p>
            {game.player(open.player).name} challenges it. {DOUBTS[open.reason]}
          </p>
          <div class="row">
            {rulings.map((offer) => (
              <Button key={offer.move.stands} class="grow" onClick={() => make(game, offer)}>
                {offer.move.stands ? "It counts" : "Send it back"}
              </Button>
            ))}
            <SandTimer countdown={game.timer("ruling")} />
          </div>
        </>
      )}
      {explanation && overrule && (
        <div class="row">
          <p class="grow">
            {explanation.counts ? "It counts." : "Sent back."} {explanation.faults[0]?.reason}
          </p>
          <Button onClick={() => make(game, overrule)}>
            {explanation.overruled ? "Undo my ruling" : "Overrule"}
          </Button>
        </div>
      )}
    </div>
  );
}

function Glance({ table: game, chip }: GlanceProps<View, Move>) {
  const { view } = game;
  return (
    <>
      <p>{status(game)}</p>
      {view.review && <Sentence game={game} review={view.review} />}
      <ul class="plain-list stack tight">
        {view.players.map(({ id, shelf, target }) => {
          const mark = offered(view, "prompted").find(({ move }) => move.player === id);
          return (
            <li key={id} class="glance-line">
              {chip(id)}
              {mark && (
                <Button
                  class="glance-mark"
                  tone={mark.move.prompted ? "plain" : "sunny"}
                  icon={mark.move.prompted ? undefined : "check"}
                  label={`Prompted ${game.player(id).name}`}
                  aria-pressed={!mark.move.prompted}
                  onClick={() => make(game, mark)}
                >
                  Prompted
                </Button>
              )}
              <b>
                {shelf.length} of {target}
              </b>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export default {
  Glance,
  needsRuling: (view) => offered(view, "rule").length > 0,
} satisfies GameGlance<View, Move>;
