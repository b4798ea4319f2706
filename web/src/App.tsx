import { useErrorBoundary } from "preact/hooks";
import { PasswordDialog } from "./home/PasswordDialog";
import { address, PAGES } from "./routes";
import { Mishap } from "./ui/Mishap";
import { Toasts } from "./ui/toast";
import { useLoaded } from "./ui/useLoaded";

function CurrentPage() {
  const [name = "", ...path] = address.value;
  const load = Object.keys(PAGES).includes(name) ? PAGES[name] : undefined;
  const { value: Shown, problem } = useLoaded(name, async () => load?.());
  if (!load) return <Mishap reason="There is no page at this address." />;
  if (problem) return <Mishap reason="This page did not load." again />;
  return Shown ? <Shown path={path} /> : null;
}

export function App() {
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (fault) return <Mishap reason="Something went wrong here. Your game is saved." again />;
  return (
    <>
      <CurrentPage />
      <PasswordDialog />
      <Toasts />
    </>
  );
}
