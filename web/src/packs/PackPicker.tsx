import type { TableView } from "../generated/room";
import { about } from "../net/api";
import { Select } from "../ui/fields";
import { useLoaded } from "../ui/useLoaded";

interface Props {
  table: TableView;
  /** Gets a built-in pack's name, or the play key of a teacher's. */
  onChoose: (pack: string) => void;
}

export function PackPicker({ table, onChoose }: Props) {
  const offered = useLoaded("about", about).value?.packs.filter((pack) => pack.game === table.game);
  if (!offered) return null;
  const options = offered.map((pack) => ({ value: pack.name as string | null, label: pack.title }));
  if (table.pack === null) options.unshift({ value: null, label: table.pack_title });
  return (
    <Select
      label="Words"
      options={options}
      value={table.pack}
      onChange={(pack) => pack && onChoose(pack)}
    />
  );
}
