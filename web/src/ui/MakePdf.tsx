import { Button } from "./Button";
import { bindSignal, Choice } from "./fields";
import { remembered } from "./remembered";
import { useTask } from "./tasks";
import type { Work } from "./work";

type PrintSize = "a4" | "letter";

const SIZES = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
] as const;

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
const printSize = remembered<PrintSize>("paper", usesLetter ? "letter" : "a4");

/** The choice of paper, and the button that makes a PDF on it. */
export function MakePdf({ make }: { make: (size: PrintSize, work: Work) => Promise<void> }) {
  const { busy, status, runCancellable } = useTask();
  return (
    <>
      <Choice label="Paper" options={SIZES} {...bindSignal(printSize)} />
      <Button
        tone="go"
        icon="print"
        aria-busy={busy}
        onClick={() => runCancellable("Drawing the pages", (work) => make(printSize.value, work))}
      >
        {busy ? "Making the PDF…" : "Make the PDF"}
      </Button>
      {status}
    </>
  );
}
