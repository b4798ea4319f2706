import { useState } from "preact/hooks";
import type { TableView } from "../generated/room";
import { about } from "../net/api";
import { LinkButton } from "../ui/Button";
import { type Option, Select } from "../ui/fields";
import { useLoaded } from "../ui/useLoaded";
import { ownPacks } from "./calls";

interface Props {
  table: TableView;
  /** Gets a built-in pack's name, or the play key of a teacher's. */
  onChoose: (pack: string) => void;
}

export function PackPicker({ table, onChoose }: Props) {
  const builtIn = useLoaded("about", about).value?.packs;
  const own = useLoaded("own", ownPacks).value ?? [];
  const [chosen, setChosen] = useState("");
  if (!builtIn) return null;
  const ownForGame = own.filter((pack) => pack.game === table.game);
  const options: Option<string | undefined>[] = [
    ...ownForGame.map((pack) => ({ value: pack.play_key, label: `${pack.title} (yours)` })),
    ...builtIn
      .filter((pack) => pack.game === table.game)
      .map((pack) => ({ value: pack.name, label: pack.title })),
  ];
  // A room never tells a play key, so a teacher's pack is known here only by its title.
  const namesakes = ownForGame.filter((pack) => pack.title === table.pack_title);
  const inUse = namesakes.find((pack) => pack.play_key === chosen) ?? namesakes[0];
  const value = table.pack ?? inUse?.play_key;
  if (!value) options.unshift({ value, label: table.pack_title });
  const choose = (pack?: string) => {
    if (!pack) return;
    setChosen(pack);
    onChoose(pack);
  };
  return (
    <div class="stack tight">
      <Select label="Words" options={options} value={value} onChange={choose} />
      <div>
        <LinkButton tone="quiet" icon="pencil" href="#/packs">
          Write your own words
        </LinkButton>
      </div>
    </div>
  );
}
