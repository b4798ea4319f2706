import { remembered } from "../net/remembered";
import { Choice } from "./fields";

type Paper = "a4" | "letter";

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);
export const paper = remembered<Paper>("paper", usesLetter ? "letter" : "a4");

export function PaperChoice() {
  return (
    <Choice<Paper>
      label="Paper"
      value={paper.value}
      onChange={(size) => {
        paper.value = size;
      }}
      options={[
        { value: "a4", label: "A4" },
        { value: "letter", label: "Letter" },
      ]}
    />
  );
}
