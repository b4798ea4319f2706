import { useEffect, useMemo, useState } from "preact/hooks";
import type { Layout, Preview } from "../generated/lists";
import { api } from "../net/api";
import { inDialect } from "../net/dialect";
import { Work } from "../ui/work";
import { withChoice } from "./layout";

export type Source = File | string;

export interface Reading<Reply> {
  /** The latest answer. While `waiting`, it is for an earlier source or layout. */
  reply?: Reply;
  waiting: boolean;
  /** Whether she has overruled a guess. */
  corrected: boolean;
  /** Why the server could not be asked. */
  failure?: string;
  choose: (choice: Partial<Layout>) => void;
  /** The latest reading. A change of source or layout cancels it. */
  work: Work;
}

interface Options {
  headers?: Record<string, string>;
  /** Milliseconds to wait for more typing. */
  pause?: number;
}

/** Has the server read a file or text, and read it again whenever the teacher corrects a guess. */
export function useReading<Reply extends { preview: Preview }>(
  route: string,
  source: Source | null,
  { headers, pause = 0 }: Options = {},
): Reading<Reply> {
  const [choices, setChoices] = useState({ source, chosen: {} as Partial<Layout> });
  const chosen = choices.source === source ? choices.chosen : {};
  const layout = JSON.stringify(chosen);
  const [answer, setAnswer] = useState<{
    source?: Source;
    layout?: string;
    reply?: Reply;
    failure?: string;
  }>({});

  const work = useMemo(() => new Work("Reading"), [source, layout]);
  useEffect(() => {
    if (source === null) return setAnswer({});
    const isText = typeof source === "string";
    const ask = () =>
      api<Reply>(`${inDialect(route)}&layout=${encodeURIComponent(layout)}`, {
        body: isText ? new Blob([source]) : source,
        headers: { "X-File-Name": encodeURIComponent(isText ? "" : source.name), ...headers },
        work,
      }).then(
        (reply) => work.signal.aborted || setAnswer({ source, layout, reply }),
        (error: Error) =>
          work.signal.aborted || setAnswer({ source, layout, failure: error.message }),
      );
    const timeout = setTimeout(ask, layout === "{}" ? pause : 0);
    return () => {
      work.cancel();
      clearTimeout(timeout);
    };
  }, [work]);

  /** Roles show as chosen at once, so that a second change builds on the first. */
  function withRoles(reply?: Reply): Reply | undefined {
    if (!reply || !chosen.roles) return reply;
    const { preview } = reply;
    return {
      ...reply,
      preview: { ...preview, layout: { ...preview.layout, roles: chosen.roles } },
    };
  }

  return {
    ...(source === null ? {} : { reply: withRoles(answer.reply), failure: answer.failure }),
    waiting: source !== null && (answer.source !== source || answer.layout !== layout),
    work,
    corrected: layout !== "{}",
    choose: (choice) => setChoices({ source, chosen: withChoice(chosen, choice) }),
  };
}
