import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Artist } from "./artist";
import { Easel } from "./easel";
import { Glyph } from "./Glyph";
import { Kit } from "./kit";
import { chooseLayout, paperHeight } from "./layout";
import type { InkLog } from "./log";
import { Pad } from "./Pad";
import { cssColour } from "./painter";
import { Surface } from "./Surface";
import { ToolButton } from "./ToolButton";
import {
  type Bench,
  CrayonChoices,
  HistoryButton,
  SheetButtons,
  SizeChoices,
  ToolChoices,
} from "./Tools";
import { useBoxSize } from "./useBoxSize";
import "./desk.css";

type Props = {
  log: InkLog;
  label?: string;
  /** Folds most tools into a tray wherever that makes the paper larger. */
  compact?: boolean;
  disabled?: boolean;
};

/** A paper to draw on, with its tools. Fills its box. */
export function Desk({ log, label = "Your paper", compact = false, disabled = false }: Props) {
  const easel = useMemo(() => new Easel(), []);
  const kit = useMemo(() => new Kit(), []);
  const artist = useMemo(() => new Artist(easel, log), [easel, log]);
  useLayoutEffect(() => artist.sitDown(), [artist]);

  const box = useRef<HTMLDivElement>(null);
  const room = useBoxSize(box);
  const layout = chooseLayout(room.width, room.height, compact);
  const [trayOpen, setTrayOpen] = useState(false);
  const showTray = trayOpen && layout.folded && !disabled;

  const closeTray = () => {
    // Focus would otherwise vanish with the tray.
    if (box.current?.querySelector(".ink-tray :focus")) {
      box.current.querySelector<HTMLElement>("[aria-expanded]")?.focus();
    }
    setTrayOpen(false);
  };

  const bench: Bench = {
    kit,
    easel,
    perform: (operation) => artist.perform(operation),
    handle: (action) => () => {
      // A touch on the tools in mid-stroke is the side of the drawing hand.
      if (disabled || artist.busy) return;
      action();
      closeTray();
    },
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") closeTray();
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    bench.handle(() => artist.perform({ kind: event.shiftKey ? "redo" : "undo" }))();
  };

  return (
    <div class="ink-box" ref={box}>
      <fieldset
        class={`ink-desk ink-${layout.name}`}
        aria-label={`${label} and crayons`}
        disabled={disabled}
        // A click on the paper gives it focus, so that the keys for undo reach it.
        tabIndex={-1}
        onKeyDown={onKeyDown}
        style={{
          "--button": `${layout.button}px`,
          "--paper-width": `${layout.paper}px`,
          "--paper-height": `${paperHeight(layout.paper)}px`,
          "--paint": cssColour(kit.crayon.value.colour),
        }}
      >
        <Surface easel={easel} label={label}>
          {!disabled && <Pad artist={artist} easel={easel} kit={kit} onTouch={closeTray} />}
          <p class="ink-note" role="status">
            {artist.full.value && "What a lot of drawing! This paper is full."}
          </p>
        </Surface>
        {layout.folded ? (
          <div class="ink-tools">
            <ToolButton name="More" expanded={showTray} onPress={() => setTrayOpen(!showTray)}>
              <Glyph name="box" />
            </ToolButton>
            <ToolChoices {...bench} />
            <HistoryButton kind="undo" {...bench} />
          </div>
        ) : (
          <AllTools {...bench} />
        )}
        {showTray && (
          <div class="ink-tray">
            <CrayonChoices from={layout.crayonsOut} {...bench} />
            <SizeChoices {...bench} />
            <HistoryButton kind="redo" {...bench} />
            <ToolButton name="Close" onPress={closeTray}>
              <Glyph name="close" />
            </ToolButton>
            <SheetButtons {...bench} />
            <HistoryButton kind="clear" {...bench} />
          </div>
        )}
        {layout.crayonsOut > 0 && (
          <div class="ink-crayons">
            <CrayonChoices to={layout.crayonsOut} {...bench} />
          </div>
        )}
      </fieldset>
    </div>
  );
}

function AllTools(bench: Bench) {
  return (
    <>
      <div class="ink-tools">
        <ToolChoices {...bench} />
        <SizeChoices {...bench} />
      </div>
      <div class="ink-crayons">
        <CrayonChoices {...bench} />
      </div>
      <div class="ink-history">
        <HistoryButton kind="undo" {...bench} />
        <HistoryButton kind="redo" {...bench} />
        <SheetButtons {...bench} />
        <HistoryButton kind="clear" {...bench} />
      </div>
    </>
  );
}
