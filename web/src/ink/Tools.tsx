import type { Easel } from "./easel";
import { Glyph } from "./Glyph";
import { CRAYONS, type Kit, MOST_SHEETS, SIZES, type Tool } from "./kit";
import { cssColour } from "./painter";
import { ToolButton } from "./ToolButton";
import type { Operation } from "./wire";
import "./tools.css";

export type Bench = {
  kit: Kit;
  easel: Easel;
  perform: (operation: Operation) => void;
  /** Wraps what a button does, so that the desk can hold it back or follow it up. */
  handle: (action: () => void) => () => void;
};

const TOOL_NAMES: Record<Tool, string> = { crayon: "Draw", fill: "Fill", eraser: "Erase" };

export function ToolChoices({ kit, handle }: Bench) {
  return (
    <>
      {(Object.keys(TOOL_NAMES) as Tool[]).map((tool) => (
        <ToolButton
          key={tool}
          name={TOOL_NAMES[tool]}
          pressed={kit.tool.value === tool}
          onPress={handle(() => {
            kit.tool.value = tool;
          })}
        >
          <Glyph name={tool} />
        </ToolButton>
      ))}
    </>
  );
}

export function SizeChoices({ kit, handle }: Bench) {
  const erasing = kit.tool.value === "eraser";
  return (
    <>
      {SIZES.map((size) => (
        <ToolButton
          key={size.name}
          name={size.name}
          class="ink-tool ink-size"
          pressed={kit.size.value === size}
          onPress={handle(() => kit.pickSize(size))}
        >
          <Glyph>
            <circle class={erasing ? "" : "ink-paint"} cx="24" cy="24" r={size.dot} />
          </Glyph>
        </ToolButton>
      ))}
    </>
  );
}

export function CrayonChoices({ kit, handle, from, to }: Bench & { from?: number; to?: number }) {
  return (
    <>
      {CRAYONS.slice(from, to).map((crayon) => (
        <ToolButton
          key={crayon.name}
          name={crayon.name}
          class="ink-crayon"
          pressed={kit.crayon.value === crayon}
          onPress={handle(() => kit.pickCrayon(crayon))}
        >
          <Glyph>
            <g fill={cssColour(crayon.colour)}>
              <path d="m16 19 5.5-16.5q2.5-2 5 0L32 19z" />
              <rect x="13" y="19" width="22" height="44" rx="1.5" />
            </g>
            <path fill="#fff" fill-opacity="0.4" d="M13 24h22v39H13z" />
            <path
              stroke-width="3"
              stroke-linecap="butt"
              d="M13 30q2.75-3 5.5 0t5.5 0 5.5 0 5.5 0"
            />
          </Glyph>
        </ToolButton>
      ))}
    </>
  );
}

const HISTORY_NAMES = { undo: "Undo", redo: "Redo", clear: "Clear" };

export function HistoryButton(props: Bench & { kind: keyof typeof HISTORY_NAMES }) {
  const { kind, easel, perform, handle } = props;
  return (
    <ToolButton
      name={HISTORY_NAMES[kind]}
      unavailable={!easel.standing.value[kind]}
      onPress={handle(() => perform({ kind }))}
    >
      <Glyph name={kind} />
    </ToolButton>
  );
}

export function SheetButtons({ easel, perform, handle }: Bench) {
  const { sheet, sheets, clear: used } = easel.standing.value;
  const last = sheet === sheets - 1;
  const turn = (by: number) => handle(() => perform({ kind: "turnTo", sheet: sheet + by }));
  return (
    <>
      <ToolButton name="Back" label="Back a sheet" unavailable={sheet === 0} onPress={turn(-1)}>
        <Glyph name="back" />
      </ToolButton>
      <span class="ink-count" role="status">
        <Glyph name="sheet" />
        <span class="ink-name">{`${sheet + 1} of ${sheets}`}</span>
      </span>
      <ToolButton
        name={last ? "New" : "Next"}
        label={last ? "New sheet" : "Next sheet"}
        unavailable={last && (!used || sheets >= MOST_SHEETS)}
        onPress={turn(1)}
      >
        <Glyph name={last ? "add" : "next"} />
      </ToolButton>
    </>
  );
}
