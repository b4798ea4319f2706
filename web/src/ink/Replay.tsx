import { useLayoutEffect, useMemo } from "preact/hooks";
import { prefersReducedMotion } from "../ui/screen";
import { finishedPictures } from "./finished";
import { Glyph } from "./Glyph";
import type { InkLog } from "./log";
import { Surface } from "./Paper";
import { toSteps } from "./playback";
import { Renderer } from "./renderer";
import { decode, type Operation } from "./wire";

const LONGEST_REPLAY = 10_000;
const SLOWEST_SPEED = 1.5;

/** Thinking time is cut short, and a picture lingers before it is taken away. */
function waitBefore(operation: Operation): number {
  if ("pause" in operation) return Math.min(operation.pause, 250);
  if (operation.kind === "clear" || operation.kind === "turnTo") return 1200;
  return operation.kind === "lift" ? 0 : 300;
}

/** Without a last clear or turn, which would flash a blank sheet before the finished one. */
function upToLastMark(operations: Operation[]): Operation[] {
  const marking = operations.map(({ kind }) => kind !== "clear" && kind !== "turnTo");
  return operations.slice(0, marking.lastIndexOf(true) + 1);
}

/** Draws the picture again, every sheet of it, and then offers to do so once more. */
export function Replay({ log, label = "The drawing" }: { log: InkLog; label?: string }) {
  const renderer = useMemo(() => new Renderer(), []);
  const showAll = () => renderer.showFinished(finishedPictures(decode(log.bytes)));
  const play = () => {
    const steps = toSteps(upToLastMark(decode(log.bytes)), waitBefore);
    const length = steps.reduce((sum, step) => sum + step.wait, 0);
    renderer.replay(steps, Math.max(SLOWEST_SPEED, length / LONGEST_REPLAY));
  };

  useLayoutEffect(() => {
    const start = prefersReducedMotion() ? showAll : play;
    start();
    const unsubscribe = log.subscribe(start);
    return () => {
      unsubscribe();
      renderer.stop();
    };
  }, [log]);

  const playing = renderer.playing.value;
  useLayoutEffect(() => {
    if (!renderer.playing.peek()) showAll();
  }, [playing]);
  const action = playing ? "Skip to the end" : "Watch again";
  return (
    <Surface renderer={renderer} label={label}>
      <button
        type="button"
        class="ink-again"
        aria-label={action}
        title={action}
        onClick={playing ? showAll : play}
      >
        <Glyph name={playing ? "skip" : "play"} />
      </button>
    </Surface>
  );
}
