import { useRef, useState } from "preact/hooks";
import type { GameTile } from "../../generated/sentence";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { Picture } from "../../ui/Picture";
import { listNames, Winners } from "../../ui/Winners";
import "./ending.css";
import { tint } from "./kinds";
import type { Game } from "./offers";
import { Sentences, Stars } from "./Shelves";
import { Story } from "./Story";
import { TileRow } from "./Tile";

function Stories({ game }: { game: Game }) {
  const writers = game.view.players.filter((player) => player.story);
  const [chosen, choose] = useState(writers[0]?.id);
  const writer = writers.find((player) => player.id === chosen) ?? writers[0];
  if (!writer?.story) return null;
  return (
    <section class="sen-stories card stack" aria-label="Write a story">
      <h2>
        <Picture emoji="✏️" /> Write a story
      </h2>
      {writers.length > 1 && (
        <Choice
          label="Who is writing?"
          options={writers.map(({ id }) => {
            const { name, picture } = game.player(id);
            return { value: id, label: name, picture };
          })}
          value={writer.id}
          onChange={choose}
        />
      )}
      <Story key={writer.id} game={game} player={writer} story={writer.story} />
    </section>
  );
}

/** A new game would close the stories on other devices. */
function stillWriting(game: Game): string | undefined {
  const names = game.view.players
    .filter(({ id, writing }) => writing && !game.seats.includes(id) && game.player(id).online)
    .map(({ id }) => game.player(id).name);
  if (names.length === 0) return undefined;
  return `${listNames(names)} ${names.length > 1 ? "are" : "is"} still writing a story.`;
}

/** The sentence that ended the game. One with a mistake is shown off in its mended form. */
function lastSentence({ view }: Game): GameTile[] | undefined {
  const latest = view.news.slice(-1)[0];
  const maker = view.players.find(({ id }) => latest?.kind === "shelved" && id === latest.player);
  const { tiles, mended } = maker?.shelf.slice(-1)[0] ?? {};
  return tiles?.map((tile) => ({ ...tile, text: mended?.[tile.slot] ?? tile.text }));
}

export function Ending({ game }: { game: Game }) {
  const page = useRef<HTMLDivElement>(null);
  const sentence = lastSentence(game);
  const ranked = [...game.view.players].sort((a, b) => b.shelf.length - a.shelf.length);
  return (
    <div class="sen-ending page-column stack" ref={page}>
      <Winners table={game} unfinished={stillWriting(game)}>
        {sentence && <TileRow tiles={sentence} />}
        {game.view.players.some((player) => player.story) && (
          <p>
            <Button
              tone="sunny"
              icon="pencil"
              onClick={() => page.current?.querySelector("textarea")?.focus()}
            >
              Write a story
            </Button>
          </p>
        )}
      </Winners>
      <Stories game={game} />
      <div class="sen-final-shelves">
        {ranked.map((player) => (
          <section key={player.id} class="card stack tight" style={tint(player.corner)}>
            <h3>
              <Picture emoji={game.player(player.id).picture} /> {game.player(player.id).name}
            </h3>
            <Stars player={player} />
            <Sentences shelf={player.shelf} />
          </section>
        ))}
      </div>
    </div>
  );
}
