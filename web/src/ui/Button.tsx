import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

interface Look {
  /** "go" is the one obvious next step, so a screen has one at most. */
  tone?: "go" | "sunny" | "plain" | "quiet" | "danger";
  big?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

function dress<Rest>({ tone, big, icon, label, class: extra, children, ...rest }: Look & Rest) {
  const shape = [
    `button button-${tone ?? "plain"}`,
    big && "button-big",
    !children && "button-icon",
  ];
  return {
    class: [...shape, extra].filter(Boolean).join(" "),
    "aria-label": label,
    title: label,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {children && <span>{children}</span>}
      </>
    ),
    ...rest,
  };
}

export function Button(props: Look & Omit<ComponentProps<"button">, keyof Look>) {
  return <button type="button" {...dress(props)} />;
}

export function LinkButton(props: Look & { href: string; target?: "_blank"; download?: string }) {
  return <a {...dress(props)} />;
}
