import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Book } from "../generated/books";
import type { ApiError } from "../net/api";
import { Work } from "../ui/work";
import { fetchBook } from "./calls";

const MS_BETWEEN_CHECKS = 10_000;

/** Keeps up with the server, so that a page that the host takes out leaves this screen too. */
export function useBook(id: string) {
  const [{ book, problem }, setState] = useState<{ book?: Book; problem?: string }>({});
  const latest = useRef({ asked: 0, edition: "" }).current;
  const work = useMemo(() => new Work("Opening the book"), []);

  async function check() {
    const asked = ++latest.asked;
    try {
      const newer = await fetchBook(id, latest.edition, work);
      if (!newer || asked !== latest.asked) return;
      latest.edition = newer.edition;
      setState({ book: newer });
    } catch (error) {
      // An open book can be read on while the Wi-Fi is away.
      if (latest.edition && (error as ApiError).code !== "not_found") return;
      latest.edition = "";
      setState({ problem: (error as Error).message });
    }
  }

  useEffect(() => {
    void check();
    // A slow first answer must not be overtaken for ever.
    const checkInSight = () => latest.edition && !document.hidden && void check();
    const interval = setInterval(checkInSight, MS_BETWEEN_CHECKS);
    document.addEventListener("visibilitychange", checkInSight);
    return () => {
      work.cancel();
      clearInterval(interval);
      document.removeEventListener("visibilitychange", checkInSight);
    };
  }, []);
  return { book, problem, check, work };
}
