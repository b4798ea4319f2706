import type { ComponentChildren } from "preact";

type Props = {
  name: string;
  /** A fuller name for a screen reader, which holds `name`. */
  label?: string;
  class?: string;
  pressed?: boolean;
  expanded?: boolean;
  /** The button keeps its focus, so that a keyboard can undo to the very start. */
  unavailable?: boolean;
  onPress: () => void;
  children: ComponentChildren;
};

/** A picture over its name. */
export function ToolButton(props: Props) {
  const press = () => props.unavailable || props.onPress();

  // Browsers send no click while a finger is down elsewhere, as it is when two children draw.
  const lift = (event: TouchEvent) => {
    if (!event.cancelable) return;
    event.preventDefault();
    const touch = event.changedTouches[0];
    const under = touch && document.elementFromPoint(touch.clientX, touch.clientY);
    if (under?.closest("button") === event.currentTarget) press();
  };

  return (
    <button
      type="button"
      class={props.class ?? "ink-tool"}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      aria-disabled={props.unavailable}
      onClick={press}
      onTouchEnd={lift}
    >
      {props.children}
      <span class="ink-name">{props.name}</span>
    </button>
  );
}
