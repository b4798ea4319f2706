import { signal } from "@preact/signals";
import { remembered } from "../net/remembered";
import { Button } from "./Button";

const voices: SpeechSynthesis | undefined = window.speechSynthesis;

/** Only a voice on the device: the others send the text to an outside service. */
function localVoice(): SpeechSynthesisVoice | null {
  const english = voices?.getVoices().filter((v) => v.localService && /^en\b/i.test(v.lang)) ?? [];
  const nearest = english.filter((v) => v.lang.replace("_", "-") === navigator.language);
  return nearest.find((v) => v.default) ?? nearest[0] ?? english[0] ?? null;
}

export const voice = signal(localVoice());
if (voices) {
  voices.onvoiceschanged = () => {
    voice.value = localVoice();
  };
  // An iPad speaks only after it has been asked to within a tap.
  addEventListener("click", () => voices.speak(new SpeechSynthesisUtterance("")), { once: true });
}

/** Whether each new instruction is read without being asked for. */
export const readsAloud = remembered("reads-aloud", false);

/** Does nothing where there is no voice. */
export function speak(text: string): void {
  if (!voices || !voice.value) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice.value;
  utterance.lang = voice.value.lang;
  utterance.rate = 0.9;
  voices.cancel();
  voices.speak(utterance);
}

export function ReadAloud({ text, label = "Read aloud" }: { text: string; label?: string }) {
  if (!voice.value) return null;
  return <Button tone="quiet" icon="speak" label={label} onClick={() => speak(text)} />;
}
