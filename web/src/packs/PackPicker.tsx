import { useState } from "preact/hooks";
import { GAMES } from "../games/registry";
import type { TableView } from "../generated/room";
import { about } from "../net/api";
import { Button, LinkButton } from "../ui/Button";
import { DialogButton } from "../ui/Dialog";
import { type Option, Select, TextField } from "../ui/fields";
import { Problem, useLoaded } from "../ui/tasks";
import { ownPacks, packAt } from "./calls";

interface Props {
  table: TableView;
  /** Gets a built-in pack's name, or the play key of a teacher's. */
  onChoose: (pack: string) => Promise<boolean>;
}

function LinkForm({ onPack }: { onPack: (pack: string) => void }) {
  const [link, setLink] = useState("");
  const [problem, setProblem] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    const pack = packAt(link);
    setProblem(
      pack ? "" : "That is not a link to play. Copy it whole, from the pack’s Share button.",
    );
    if (pack) onPack(pack);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <TextField label="Link to play" value={link} onText={setLink} data-focus />
      <Problem>{problem}</Problem>
      <Button type="submit" tone="go">
        Use these words
      </Button>
    </form>
  );
}

export function PackPicker({ table, onChoose }: Props) {
  const builtIn = useLoaded("about", about).value?.packs;
  const own = useLoaded("own", ownPacks).value ?? [];
  if (!builtIn) return null;
  const fits = ({ kind }: { kind: string }) => kind === GAMES[table.game]?.packKind;
  const ownForGame = own.filter(fits);
  const options: Option<string | undefined>[] = [
    ...ownForGame.map((pack) => ({ value: pack.play_key, label: `${pack.title} (yours)` })),
    ...builtIn.filter(fits).map((pack) => ({ value: pack.name, label: pack.title })),
  ];
  const inUse = ownForGame.find(({ ids }) => ids.includes(table.pack_id ?? ""));
  const value = table.pack ?? inUse?.play_key;
  if (!value) options.unshift({ value, label: table.pack_title || "Pick a pack" });
  return (
    <div class="stack tight">
      <Select
        label="Words"
        options={options}
        value={value}
        onChange={(pack) => pack && onChoose(pack)}
      />
      <div class="row">
        <LinkButton tone="quiet" icon="pencil" href="#/packs">
          Write your own words
        </LinkButton>
        <DialogButton label="Use a link" title="Play a shared pack" icon="next" tone="quiet">
          {(close) => <LinkForm onPack={async (pack) => (await onChoose(pack)) && close()} />}
        </DialogButton>
      </div>
    </div>
  );
}
