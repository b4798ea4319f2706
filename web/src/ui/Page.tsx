import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { LinkButton } from "./Button";
import "./page.css";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === "Pencilbox" ? title : `${title} · Pencilbox`;
  }, [title]);
}

interface Props {
  title: string;
  /** Where the arrow leads. Home, unless given. */
  back?: string;
  /** Buttons at the right of the bar. */
  tools?: ComponentChildren;
  /** Strips below the bar. */
  notices?: ComponentChildren;
  /** Gives the children a box that fills the screen, in place of a padded column. */
  fill?: boolean;
  children: ComponentChildren;
}

/** The frame of every screen but the first: a bar, and the rest scrolling below it. */
export function Page({ title, back, tools, notices, fill, children }: Props) {
  useTitle(title);
  return (
    <div class="page">
      <header>
        <div class="bar">
          <LinkButton
            tone="quiet"
            icon={back ? "back" : "home"}
            label={back ? "Back" : "Home"}
            href={back ?? "#/"}
          />
          <h1>{title}</h1>
          {tools}
        </div>
        {notices}
      </header>
      <main>
        <div class={fill ? "page-fill" : "page-column stack"}>{children}</div>
      </main>
    </div>
  );
}
