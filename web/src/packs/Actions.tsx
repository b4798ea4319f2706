import type { Work } from "../ui/work";
/** What can be done with any pack: play, print, download, share. */

import { useState } from "preact/hooks";
import { FULL, ShapeField } from "../games/ShapeField";
import type { Export, Print } from "../generated/packs";
import { useAddresses } from "../net/addresses";
import { OPENING, openRoom } from "../net/openRoom";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { DialogButton } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { MakePdf } from "../ui/MakePdf";
import { isPhoto } from "../ui/photos";
import { Problem, useTask } from "../ui/tasks";
import { counted } from "../ui/text";
import { downloadPack, downloadPdf, editAddress, type Pack, playAddress } from "./calls";
import { gamesOf, kindOf } from "./kinds";

interface Props {
  pack: Pack;
  /** A built-in pack's name, or a play key. */
  playKey: string;
  editKey?: string;
  playable: boolean;
  /** Fails unless the server has the pack as it is shown. */
  ready?: () => Promise<void>;
}

const hasPhotos = (pack: Pack) =>
  kindOf(pack)
    .listsOf(pack)
    .some(({ entries }) => entries.some((each) => isPhoto(each.picture ?? "")));

export function Actions(props: Props) {
  const { pack, playKey, playable, ready } = props;
  const { busy, status, runCancellable } = useTask();
  const games = gamesOf(kindOf(pack));
  const play = (game: string) =>
    runCancellable(OPENING, async (work) => {
      await ready?.();
      await openRoom({ game, pack: playKey }, "together", work);
    });
  return (
    <>
      <div class="row">
        {games.map(([name, { title }], n) => (
          <Button
            key={name}
            tone={n ? "plain" : "go"}
            icon="play"
            disabled={busy || !playable}
            onClick={() => play(name)}
          >
            {games.length > 1 ? `Play ${title}` : "Play"}
          </Button>
        ))}
        <DialogButton label="Print" title="Print" icon="print">
          {() => <PrintForm {...props} />}
        </DialogButton>
        <DialogButton label="Share" title="Share this pack" icon="next">
          {() => <Links {...props} />}
        </DialogButton>
        <DialogButton label="Download" title="Download" icon="download">
          {() => <DownloadForm pack={pack} />}
        </DialogButton>
      </div>
      {status}
    </>
  );
}

function PrintForm({ pack, playKey, ready }: Props) {
  const games = gamesOf(kindOf(pack)).filter(([, game]) => game.printouts.length > 0);
  const printouts = games.flatMap(([game, { title, printouts, palettes }]) =>
    printouts.map((each) => ({
      ...each,
      game,
      palettes,
      label: games.length > 1 ? `${title}: ${each.label}` : each.label,
    })),
  );
  const [chosen, choose] = useState(0);
  const [palette, setPalette] = useState<Print["palette"]>("standard");
  const [shape, setShape] = useState(FULL);
  const [unprintable, setUnprintable] = useState(0);
  const printout = printouts[chosen];
  if (!printout) return <p>There is nothing to print from this pack.</p>;
  const { game, sheet, label, hint, palettes } = printout;
  const print = async (paper: Print["paper"], work: Work) => {
    await ready?.();
    const options = { game, sheet, paper, palette, shape };
    setUnprintable(await downloadPdf(playKey, options, pack.title, work));
  };
  return (
    <>
      {printouts.length > 1 ? (
        <Choice
          label="What to print"
          value={chosen}
          onChange={choose}
          options={printouts.map((each, value) => ({ ...each, value }))}
        />
      ) : (
        <p>{`${label}: ${hint}.`}</p>
      )}
      {palettes && (
        <Choice label="Colours" value={palette} onChange={setPalette} options={palettes} />
      )}
      {kindOf(pack).name === "tiles" && <ShapeField value={shape} onChange={setShape} />}
      <MakePdf make={print} />
      {unprintable > 0 && (
        <Problem>
          {`Some letters cannot be printed, in ${counted(unprintable, "place")}. They are marked, so that you can write them in.`}
        </Problem>
      )}
    </>
  );
}

function DownloadForm({ pack }: { pack: Pack }) {
  const { status, runCancellable } = useTask();
  const save = (form: Export["form"]) => () =>
    runCancellable("Making the file", (work) => downloadPack({ pack, form }, pack.title, work));
  return (
    <>
      <p>Keep a copy, change it in a spreadsheet, or take it to another Pencilbox.</p>
      {hasPhotos(pack) && <p>Your photos are not in the file.</p>}
      <Button tone="go" icon="download" onClick={save("xlsx")}>
        Spreadsheet (.xlsx)
      </Button>
      <Button icon="download" onClick={save("csv")}>
        CSV
      </Button>
      {status}
    </>
  );
}

function Links({ pack, playKey, editKey }: Props) {
  const base = useAddresses()?.address;
  if (!base) return null;
  return (
    <>
      <Link label="Link to play" link={base + playAddress(playKey)}>
        Anyone with it can play, print and copy the pack, but not change it.
      </Link>
      {hasPhotos(pack) && (
        <p>
          <b>Whoever has a link can see and print the photos.</b> Another host’s copy has none.
        </p>
      )}
      {editKey && (
        <Link label="Link to edit" link={base + editAddress(editKey)}>
          Anyone with it can change or delete the pack. Keep it from the children.
        </Link>
      )}
    </>
  );
}

function Link({ label, link, children }: { label: string; link: string; children: string }) {
  return (
    <div class="stack tight">
      <h3>{label}</h3>
      <CopyLink label={label} link={link} />
      <p class="quiet">{children}</p>
    </div>
  );
}
