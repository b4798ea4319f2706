/** Hands a file to the browser to save. */
export function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the address only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
