import { useRef } from "preact/hooks";
import { Button } from "./Button";
import { toast } from "./toast";

export function CopyLink({ label, link }: { label: string; link: string }) {
  const box = useRef<HTMLInputElement>(null);
  function copy() {
    box.current?.select();
    // The clipboard API does not exist over plain http.
    toast(document.execCommand("copy") ? "Copied." : "Copy the marked link.");
  }
  return (
    <div class="row">
      <input class="input grow" aria-label={label} value={link} readOnly ref={box} />
      <Button onClick={copy}>Copy</Button>
    </div>
  );
}
