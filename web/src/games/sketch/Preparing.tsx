import { useRef, useState } from "preact/hooks";
import type { SideView } from "../../generated/sketch";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Card } from "./Card";
import { NextStep } from "./NextStep";
import { Person, PlayerGrid } from "./People";
import { HearWord, PeekButton, useSecret } from "./Secret";
import {
  membersOf,
  offers,
  offerTo,
  type PlayProps,
  preparingHere,
  send,
  sidesWithPaper,
} from "./sketch";
import { useNextFocus } from "./useNextFocus";

/** A card is out, and its artists get ready. */
export function Preparing({ table, play }: PlayProps) {
  const side = preparingHere({ table, play });
  if (side) return <ArtistPrepares key={side.artist} table={table} play={play} side={side} />;
  return (
    <>
      <div class="sketch-stage">
        <Card view={table.view} play={play} word={table.seats.length > 1 ? null : play.word} />
      </div>
      <div class="sketch-actions">
        <div class="row centred">
          {sidesWithPaper(play).map(({ artist, team, stage }) => (
            <span key={artist} class={`sketch-tag sketch-${team}`}>
              <Person player={table.player(artist)}>{stage === "ready" ? " is ready" : ""}</Person>
              <Icon name={stage === "ready" ? "check" : "pencil"} />
            </span>
          ))}
          {play.sides.map((each) => (
            <OtherArtist key={each.team} table={table} play={play} side={each} />
          ))}
        </div>
      </div>
    </>
  );
}

type SideProps = PlayProps & { side: SideView };

function ArtistPrepares({ table, play, side }: SideProps) {
  const secret = useSecret({ table, play }, side.artist);
  const look = offerTo(table, "look", side.artist);
  const swap = offerTo(table, "swap", side.artist);
  const ready = offerTo(table, "ready", side.artist);
  const buttons = useRef<HTMLDivElement>(null);
  useNextFocus(buttons, secret.shared && !ready, table.view);
  return (
    <>
      <div class="sketch-stage">
        <Card view={table.view} play={play} word={secret.word} />
      </div>
      <div class="sketch-actions">
        <div class="row centred" ref={buttons}>
          {secret.shared && <PeekButton secret={secret} first={!ready} />}
          {ready && <HearWord secret={secret} />}
          {swap && (
            <Button icon="again" onClick={() => send(table, swap)}>
              Swap
            </Button>
          )}
          {!secret.shared && <OtherArtist table={table} play={play} side={side} />}
        </div>
        <div class="sketch-last-action">
          {secret.shared && <OtherArtist table={table} play={play} side={side} />}
          {look && !secret.shared && (
            <NextStep table={table} offer={look}>
              <Icon name="eye" />
              See my word
            </NextStep>
          )}
          {ready && (
            <NextStep table={table} offer={ready} wary>
              <Icon name="pencil" />I am ready!
            </NextStep>
          )}
        </div>
      </div>
    </>
  );
}

function OtherArtist({ table, side }: SideProps) {
  const [picking, setPicking] = useState(false);
  const members = membersOf(table.view, side.team);
  const choices = offers(table, "pick_artist")
    .filter(({ move }) => members.includes(move.artist))
    .map((offer) => ({ player: offer.move.artist, offer }));
  if (!choices.length) return null;
  return (
    <>
      <Button onClick={() => setPicking(true)}>Pick who draws</Button>
      {picking && (
        <Dialog title="Who will draw?" onClose={() => setPicking(false)}>
          <PlayerGrid
            table={table}
            choices={choices}
            onPick={(offer) => {
              setPicking(false);
              send(table, offer);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
