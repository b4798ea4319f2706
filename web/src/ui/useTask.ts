import { useState } from "preact/hooks";

/** Runs one slow thing at a time, and keeps the reason if it fails. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  async function run(task: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await task().catch((error: Error) => setProblem(error.message));
    setBusy(false);
  }
  return { busy, problem, run };
}
