export const playAddress = (nameOrKey: string) => `#/packs/play/${nameOrKey}`;
export const editAddress = (editKey: string) => `#/packs/edit/${editKey}`;

/** The name or key in a link to play. Its host is not compared, since a server has several. */
export function packAt(link: string): string | undefined {
  return link.split(playAddress(""))[1]?.match(/^[\w-]+/)?.[0];
}
