import type { ComponentChildren } from "preact";
import type { Review } from "../../generated/sentence";
import { Button } from "../../ui/Button";
import { ClashPicker } from "./ClashPicker";
import { Faults, Mended } from "./Explanation";
import { classes } from "./kinds";
import { type Game, make, offered } from "./offers";
import { TileRow } from "./Tile";

function Answers({ game }: { game: Game }) {
  const { view } = game;
  const challenges = offered(view, "challenge");
  const carryOns = offered(view, "carry_on");
  const rulings = offered(view, "rule");
  const next = { tone: "go", big: true, "data-next": 1 } as const;
  if (challenges.length + carryOns.length + rulings.length === 0) return null;
  return (
    <div class="sen-answers" key={view.phase}>
      {challenges.length > 0 && (
        <Button {...next} icon="check" onClick={() => make(game, ...offered(view, "pass"))}>
          Looks right
        </Button>
      )}
      {challenges.map((offer) => (
        <Button key={offer.player} big tone="sunny" icon="flag" onClick={() => make(game, offer)}>
          {game.seats.length > 1 && offer.player && (
            <span class="sen-challenger">{game.player(offer.player).name}: </span>
          )}
          Challenge!
        </Button>
      ))}
      {rulings.map((offer) =>
        offer.move.stands ? (
          <Button key="stands" {...next} icon="check" onClick={() => make(game, offer)}>
            It counts
          </Button>
        ) : (
          <Button key="falls" big tone="sunny" icon="close" onClick={() => make(game, offer)}>
            Send it back
          </Button>
        ),
      )}
      {carryOns.length > 0 && (
        <Button {...next} icon="next" onClick={() => make(game, ...carryOns)}>
          Next
        </Button>
      )}
    </div>
  );
}

function Overruling({ game, review }: { game: Game; review: Review }) {
  const [overrule] = offered(game.view, "overrule");
  if (!overrule || !review.explanation) return null;
  const { counts, overruled } = review.explanation;
  const argued = review.challenges.some((challenge) => challenge.reason);
  const ruling = counts && argued ? "the challenge was right" : "the sentence was right";
  return (
    <details class="sen-overrule">
      <summary>For the judge</summary>
      <Button onClick={() => make(game, overrule)}>
        {overruled ? "Undo my ruling" : `Overrule: ${ruling}`}
      </Button>
    </details>
  );
}

interface Props {
  game: Game;
  review: Review;
  children: ComponentChildren;
}

/** A finished sentence, from the first chance to challenge it until its verdict has been read. */
export function ReviewCard({ game, review, children }: Props) {
  const { tiles, explanation } = review;
  const claims = offered(game.view, "reason");
  const [withdraw] = offered(game.view, "withdraw");
  const open = review.challenges.find((challenge) => challenge.outcome === "open");
  return (
    <section
      class={classes("sen-review card stack", explanation && "is-explaining")}
      aria-label="The new sentence"
    >
      {children}
      {withdraw ? (
        <>
          <ClashPicker
            key={withdraw.player}
            tiles={tiles}
            claims={claims}
            onClaim={(claim) => make(game, claim)}
          />
          <Button tone="quiet" icon="back" onClick={() => make(game, withdraw)}>
            Never mind
          </Button>
        </>
      ) : (
        <TileRow tiles={tiles} faults={explanation?.faults} pointed={open?.tiles} />
      )}
      {explanation && <Faults faults={explanation.faults} />}
      {explanation?.mended && <Mended tiles={tiles} mended={explanation.mended} />}
      <Answers game={game} />
      <Overruling game={game} review={review} />
    </section>
  );
}
