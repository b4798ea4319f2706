import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Newcomer } from "../generated/room";
import { openRoom, type Wish } from "../net/openRoom";
import { Button, LinkButton } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { remembered } from "../ui/remembered";
import { Instruction } from "../ui/speech";
import { Problem } from "../ui/tasks";
import type { Work } from "../ui/work";
import { NameForm } from "./NameForm";
import { usePartner } from "./Partners";
import type { AtTable, InRoom } from "./props";
import { SettingsAlone } from "./SettingsAlone";

const lastName = remembered<Newcomer | null>("last-name", null);

function OwnNameForm({
  room,
  action,
  send,
  children,
}: InRoom & {
  action: string;
  send: (who: Newcomer) => Promise<boolean>;
  children?: ComponentChildren;
}) {
  async function submit(newcomer: Newcomer) {
    if (await send(newcomer)) lastName.value = newcomer;
  }
  return (
    <section class="card stack narrow">
      <Instruction
        text={`Who are you? Type your name, or just pick a picture. Then tap ${action}.`}
      >
        <h2>Who are you?</h2>
      </Instruction>
      <NameForm
        action={action}
        others={room.players}
        initial={lastName.value ?? undefined}
        offersListening={!room.has_pupils}
        onSubmit={submit}
      >
        {children}
      </NameForm>
    </section>
  );
}

function whomToAsk({ room }: InRoom, name: string): string {
  if (room.lesson) return `Ask your teacher to say yes, ${name}.`;
  if (room.has_pupils)
    return `Ask the host to say yes, ${name}. If you are the host, open your host link on this device.`;
  if (room.host_online) return `Ask the host to say yes, ${name}.`;
  return room.players.some((player) => player.online && !player.robot)
    ? `Ask another player to say yes, ${name}.`
    : `Nobody is here to say yes, ${name}. Wait for another player, or join as someone new.`;
}

/** For a player whose own device is lost or flat. */
export function LostSeats({ visit, room }: InRoom) {
  const asked = room.players.find((player) => player.claimed);
  if (asked) {
    return (
      <p class="card centred narrow" role="status">
        {whomToAsk({ visit, room }, asked.name)}
      </p>
    );
  }
  const lost = room.players.filter((p) => !p.left && !p.robot && (!p.online || p.computer));
  const refused = room.players.find((player) => player.claim_refused && !player.left);
  const refusal = refused && `The answer was no: you cannot play as ${refused.name}.`;
  if (lost.length === 0 && !refused) return null;
  return (
    <section class="card stack tight narrow">
      <h2>Were you playing?</h2>
      {refusal && (
        <Instruction text={refusal}>
          <Problem>{refusal}</Problem>
        </Instruction>
      )}
      <div class="row">
        {lost.map(({ id, name, picture }) => (
          <Button key={id} onClick={() => visit.ask({ type: "claim_seat", player: id })}>
            <Picture emoji={picture} /> I am {name}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function Arrival({ visit, room, table }: AtTable) {
  const { partner, question } = usePartner({ visit, room, table });
  const join = (newcomer: Newcomer) =>
    visit.ask({ type: "join", newcomers: [newcomer], may_share: true, share_with: partner });
  return (
    <>
      <LostSeats visit={visit} room={room} />
      <OwnNameForm visit={visit} room={room} action="Join" send={join}>
        {question}
      </OwnNameForm>
      <p class="centred">
        <LinkButton tone="quiet" icon="eye" href={`#/screen/${room.code}`}>
          Use as the big screen
        </LinkButton>
      </p>
    </>
  );
}

let expected: { code: string; name: string } | undefined;

/** Opens a room in which a pupil is already playing, with their help, and goes there. */
export async function playWithPupil(wish: Wish, name: string, work: Work) {
  expected = { code: await openRoom(wish, "alone", work), name };
}

export function ArrivalAlone({ visit, room, table }: AtTable) {
  const play = (newcomer: Newcomer) => visit.ask({ type: "play_alone", table: table.id, newcomer });
  const name = expected?.code === room.code && expected.name;
  useEffect(() => {
    if (name) play({ name });
    expected = undefined;
  }, []);
  if (name) return null;
  return (
    <OwnNameForm visit={visit} room={room} action="Play" send={play}>
      <SettingsAlone visit={visit} room={room} table={table} />
    </OwnNameForm>
  );
}
