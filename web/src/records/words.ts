export function dayOf(at: number): string {
  return new Date(at * 1000).toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}

export function timeOf(at: number): string {
  return new Date(at * 1000).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
}

export function gamesPlayed(count: number): string {
  return count === 1 ? "1 game" : `${count || "No"} games`;
}

export function someNames(names: string[]): string {
  const shown = names.length > 6 ? names.slice(0, 4) : names;
  const more = names.length - shown.length;
  return shown.join(", ") + (more ? ` and ${more} more` : "");
}
