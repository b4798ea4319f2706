import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Progress } from "./Progress";
import { Work } from "./work";

export interface Loaded<Value> {
  value?: Value;
  /** A sentence to show, if loading failed. */
  problem?: string;
}

/**
 * Loads again whenever the key changes, and never gives a value that belongs to an older key.
 * Loading is cancelled once nobody wants it.
 */
export function useLoaded<Value>(key: string, load: (work: Work) => Promise<Value>) {
  const [result, setResult] = useState<Loaded<Value> & { work?: Work }>({});
  const work = useMemo(() => new Work("Opening"), [key]);
  useEffect(() => {
    load(work).then(
      (value) => work.signal.aborted || setResult({ work, value }),
      (error: Error) => work.signal.aborted || setResult({ work, problem: error.message }),
    );
    return work.cancel;
  }, [work]);
  const loaded: Loaded<Value> = result.work === work ? result : {};
  return { ...loaded, progress: result.work !== work && <Progress key={key} work={work} /> };
}

type Task = (work: Work) => Promise<unknown>;

/** Runs one slow thing at a time. `status` shows its progress, and then the reason if it failed. */
export function useTask() {
  const [current, setCurrent] = useState<{ work: Work; cancel?: () => void } | null>(null);
  const [problem, setProblem] = useState("");
  const latest = useRef(current);
  useEffect(() => () => latest.current?.cancel?.(), []);

  async function start(work: Work, task: Task, canCancel: boolean): Promise<void> {
    if (latest.current) return;
    const finish = () => {
      latest.current = null;
      setCurrent(null);
    };
    work.signal.addEventListener("abort", finish);
    latest.current = { work, cancel: canCancel ? work.cancel : undefined };
    setCurrent(latest.current);
    setProblem("");
    await task(work).catch((error: Error) => work.signal.aborted || setProblem(error.message));
    if (!work.signal.aborted) finish();
  }

  const progress = current && <Progress work={current.work} onCancel={current.cancel} />;
  return {
    busy: current !== null,
    problem,
    progress,
    status: progress ?? <Problem>{problem}</Problem>,
    /** For a change, which the server finishes whether or not anyone waits. */
    run: (task: Task, doing = "Saving") => start(new Work(doing), task, false),
    /** For work that can be dropped with nothing lost. Leaving its screen cancels it too. */
    runCancellable: (doing: string, task: Task) => start(new Work(doing), task, true),
  };
}

export function Problem({ children }: { children?: string | null }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** True once `ms` have passed with `counting` true all the while. */
export function useElapsed(ms: number, counting = true): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    if (!counting) return setElapsed(false);
    const timeout = setTimeout(() => setElapsed(true), ms);
    return () => clearTimeout(timeout);
  }, [ms, counting]);
  return elapsed;
}
