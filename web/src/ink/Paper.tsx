import { useLayoutEffect, useMemo } from "preact/hooks";
import { Easel } from "./easel";
import type { InkLog } from "./log";
import { Surface } from "./Surface";

/** Someone else's drawing, as it grows. `label` names it for a screen reader. */
export function Paper({ log, label }: { log: InkLog; label: string }) {
  const easel = useMemo(() => new Easel(), []);
  useLayoutEffect(() => easel.follow(log), [easel, log]);
  return <Surface easel={easel} label={label} />;
}
