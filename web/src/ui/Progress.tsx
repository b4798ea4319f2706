import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import "./progress.css";
import type { Work } from "./work";

interface Props {
  work: Work;
  /** Left out where it is too late to stop, or where the page's own arrow is the way out. */
  onCancel?: () => void;
}

/** Whole seconds since it was first shown. */
function useSeconds(): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const interval = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(interval);
  }, []);
  return seconds;
}

/** Shows nothing for the first second, which is all that most work takes. */
export function Progress({ work, onCancel }: Props) {
  const seconds = useSeconds();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [seconds > 0]);
  if (seconds === 0) return null;
  const share = work.share.value;
  return (
    <div class="progress row" ref={box}>
      <div class="grow">
        <b aria-live="polite">{work.doing}…</b> <span>{share?.words ?? `${seconds} s`}</span>
        <progress
          // A bar that once had a value cannot be made to lose it.
          key={share === null}
          aria-label={work.doing}
          {...(share && { value: share.done, max: share.total })}
        />
      </div>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}
