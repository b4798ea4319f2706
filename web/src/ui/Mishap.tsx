import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Page } from "./Page";
import { Picture } from "./Picture";

interface Props {
  reason: string;
  /** Offers a reload. */
  again?: boolean;
  children?: ComponentChildren;
}

/** A whole screen that says why the wanted one cannot be shown. */
export function Mishap({ reason, again, children }: Props) {
  return (
    <Page title="Pencilbox">
      <section class="card stack centred narrow">
        <p class="large-picture">
          <Picture emoji="🙈" />
        </p>
        <div role="alert">
          <h2>{reason}</h2>
        </div>
        {again && (
          <Button tone="go" big icon="again" onClick={() => location.reload()}>
            Try again
          </Button>
        )}
        {children}
      </section>
    </Page>
  );
}
