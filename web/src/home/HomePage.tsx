import { useState } from "preact/hooks";
import { GAMES, type GameEntry } from "../games/registry";
import { Button, LinkButton } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { Picture } from "../ui/Picture";
import pencil from "../ui/pencil.svg";
import { Instruction } from "../ui/speech";
import { CodeForm } from "./CodeForm";
import "./home.css";
import { lastRoom, openRoom } from "./opening";

const A_WEEK_MS = 7 * 24 * 3600 * 1000;

const MORE = [
  { href: "#/try", picture: "🧩", label: "Try a sentence" },
  { href: "#/draw", picture: "🖍", label: "Draw, and I’ll guess" },
  { href: "#/packs", picture: "📝", label: "Your own words" },
  { href: "#/teach", picture: "🏫", label: "Teach a class" },
  { href: "#/records", picture: "📊", label: "Records" },
];

function GameBox({ name, game }: { name: string; game: GameEntry }) {
  const [opening, setOpening] = useState(false);
  async function open(alone: boolean) {
    setOpening(true);
    await openRoom(name, { alone });
    setOpening(false);
  }
  return (
    <section class="game-box card" aria-label={game.title}>
      <img src={game.lid} alt="" style={{ background: `var(--${game.colour}-soft)` }} />
      <div class="stack tight centred">
        <h2>{game.title}</h2>
        <Instruction
          onRequest
          text={`${game.title}. ${game.tagline} Play together, or play alone?`}
        >
          <p>{game.tagline}</p>
        </Instruction>
        <div class="row">
          <Button class="grow" tone="go" disabled={opening} onClick={() => open(false)}>
            Play together
          </Button>
          <Button class="grow" disabled={opening} onClick={() => open(true)}>
            Play alone
          </Button>
        </div>
      </div>
    </section>
  );
}

export function HomePage() {
  useTitle("Pencilbox");
  const last = lastRoom.value;
  return (
    <main class="home page-column stack">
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
      <div class="shelf-of-games">
        {Object.entries(GAMES).map(([name, game]) => (
          <GameBox key={name} name={name} game={game} />
        ))}
      </div>
      <nav class="row centred" aria-label="More to do">
        {MORE.map(({ href, picture, label }) => (
          <LinkButton key={href} href={href}>
            <Picture emoji={picture} /> {label}
          </LinkButton>
        ))}
      </nav>
      <p class="centred quiet credits">
        Pictures by OpenMoji (CC BY-SA 4.0). Type: Andika. <a href="_api/notices.txt">Licences</a>
      </p>
    </main>
  );
}
