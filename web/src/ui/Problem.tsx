export function Problem({ children }: { children?: string | null }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}
