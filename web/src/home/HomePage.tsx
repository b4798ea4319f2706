import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameEntry } from "../games/contract";
import { GAME_PAGES, GAMES } from "../games/registry";
import { CodeForm } from "../room/CodeForm";
import { lastRoom } from "../room/RoomPage";
import { Button, LinkButton } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { Picture } from "../ui/Picture";
import pencil from "../ui/pencil.svg";
import { shaded } from "../ui/Swatch";
import { Instruction } from "../ui/speech";
import { useTask } from "../ui/tasks";
import "./home.css";
import { atComputer } from "../net/api";
import { OPENING, openRoom } from "../net/openRoom";

const A_WEEK_MS = 7 * 24 * 3600 * 1000;

interface BoxProps {
  game: GameEntry;
  busy: boolean;
  status: ComponentChildren;
  open(how: "together" | "alone"): void;
}

function GameBox({ game, busy, status, open }: BoxProps) {
  return (
    <section class="game-box card" aria-label={game.title}>
      <img src={game.lid} alt="" style={shaded(game.colour)} />
      <div class="stack tight centred">
        <h2>{game.title}</h2>
        <Instruction
          onRequest
          text={`${game.title}. ${game.tagline} Play together, or play alone?`}
        >
          <p>{game.tagline}</p>
        </Instruction>
        <div class="row">
          <Button class="grow" tone="go" disabled={busy} onClick={() => open("together")}>
            Play together
          </Button>
          <Button class="grow" disabled={busy} onClick={() => open("alone")}>
            Play alone
          </Button>
        </div>
        {status}
      </div>
    </section>
  );
}

/** One game opens at a time, since each would take the page to its own room. */
function Games() {
  const { busy, status, runCancellable } = useTask();
  const [picked, setPicked] = useState("");
  return (
    <div class="shelf-of-games">
      {Object.entries(GAMES).map(([name, game]) => (
        <GameBox
          key={name}
          {...{ game, busy }}
          status={name === picked && status}
          open={(how) => {
            setPicked(name);
            runCancellable(OPENING, (work) => openRoom({ game: name }, how, work));
          }}
        />
      ))}
    </div>
  );
}

/** Plain words with no pictures, so that nothing here looks like a toy. */
function ForGrownUps() {
  return (
    <nav class="for-grown-ups" aria-labelledby="for-grown-ups">
      <h2 id="for-grown-ups">For grown-ups</h2>
      <a href="#/teach">Teach a class</a>
      <a href="#/packs">Your own words</a>
      <a href="#/records">Records</a>
      {atComputer.value && <a href="#/computer">This computer</a>}
    </nav>
  );
}

export function HomePage({ shelf }: { shelf: ComponentChildren }) {
  useTitle("Pencilbox");
  const last = lastRoom.value;
  return (
    <div class="home">
      <main class="page-column stack">
        <h1 class="logo">
          <img src={pencil} alt="" />
          Pencilbox
        </h1>
        <CodeForm />
        {last && Date.now() - last.at < A_WEEK_MS && (
          <p class="centred">
            <LinkButton tone="sunny" icon="play" href={`#/room/${last.code}`}>
              Back to your game
            </LinkButton>
          </p>
        )}
        <Games />
        <nav class="row centred" aria-label="More to play">
          {GAME_PAGES.map(({ name, picture, label }) => (
            <LinkButton key={name} href={`#/${name}`}>
              <Picture emoji={picture} /> {label}
            </LinkButton>
          ))}
        </nav>
        {shelf}
      </main>
      <ForGrownUps />
      <footer class="centred quiet credits">
        Pictures by OpenMoji (CC BY-SA 4.0). Type: Andika. <a href="_api/notices.txt">Licences</a>
      </footer>
    </div>
  );
}
