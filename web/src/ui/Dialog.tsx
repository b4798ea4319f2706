import { inertOthers } from "aria-hidden";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import "./overlays.css";
import { lightsUp } from "./lights";
import { useListensFirst } from "./listening";
import { Instruction, SpokenButton, useSpoken } from "./speech";

const FOCUSABLE =
  "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";

/** Puts all but the dialog out of reach, and gives the function that undoes that. */
function shutOffAround(dialog: HTMLElement): () => void {
  // Toasts still speak, and what is always hidden must stay so afterwards.
  const spared = [...document.querySelectorAll(".toasts, [aria-hidden]:not([inert])")];
  const beside = spared.filter((each) => each.parentElement?.contains(dialog));
  // The marker is aria-hidden because the oldest browsers lack inert.
  return inertOthers([dialog, ...beside], document.body, "aria-hidden");
}

/** A component, so that it is spoken before what follows it. */
function Title({ id, text }: { id: string; text: string }) {
  useSpoken(useListensFirst() ? text : "");
  return (
    <h2 id={id} {...lightsUp(text)}>
      {text}
    </h2>
  );
}

interface Props {
  title: string;
  onClose: () => void;
  /** A touch beside it does not close it, since another child may be drawing there. */
  sticky?: boolean;
  children: ComponentChildren;
}

/** Takes the keyboard's focus, keeps it, and gives it back. The oldest browsers lack <dialog>. */
export function Dialog({ title, onClose, sticky, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const before = document.activeElement;
    const restorePage = shutOffAround(box.current as HTMLElement);
    (box.current?.querySelector<HTMLElement>("[data-focus]") ?? box.current)?.focus();
    return () => {
      restorePage();
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);

  function onPointerDown(event: PointerEvent) {
    // Closing cancels any work, which a stray touch must not do.
    const stays = sticky || box.current?.querySelector("progress");
    if (!stays && event.target === event.currentTarget) onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab" || !box.current) return;
    const stops = [...box.current.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const shown = stops.filter((stop) => stop.offsetParent !== null);
    const [from, to] = event.shiftKey ? [shown[0], shown.pop()] : [shown.slice(-1)[0], shown[0]];
    const atEdge = event.target === from || (event.target === box.current && event.shiftKey);
    if (atEdge || !from) {
      event.preventDefault();
      to?.focus();
    }
  }

  return (
    <div class="veil" onPointerDown={onPointerDown} data-tappable>
      <div
        class="dialog card stack"
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        tabIndex={-1}
        ref={box}
        onKeyDown={onKeyDown}
      >
        <div class="dialog-top">
          <Title id={titleId} text={title} />
          <Button tone="quiet" icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </div>
  );
}

interface DialogButtonProps extends Pick<ComponentProps<typeof Button>, "icon" | "tone"> {
  title: string;
  label: string;
  sticky?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ title, label, sticky, children, ...look }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close} sticky={sticky}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmProps {
  question: string;
  /** What cannot be taken back. */
  warning?: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog(props: ConfirmProps & { onClose: () => void }) {
  const { question, warning, onConfirm, onClose } = props;
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={question} onClose={onClose} sticky>
      {warning && <Instruction text={warning} own />}
      <div class="row">
        <SpokenButton class="grow" onClick={onClose}>
          No
        </SpokenButton>
        <SpokenButton class="grow" tone="danger" onClick={confirm}>
          Yes
        </SpokenButton>
      </div>
    </Dialog>
  );
}

export function ConfirmButton({ children, ...asked }: ConfirmProps & { children: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="danger" onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && <ConfirmDialog {...asked} onClose={() => setOpen(false)} />}
    </>
  );
}
