/**
 * Names as a teacher pastes them: a column or two of a spreadsheet, a numbered list, or one line
 * with commas. Among several lines, a comma or a tab is within one name.
 */
export function pastedNames(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const parts = lines.length === 1 ? text.split(/[,;\t]/) : lines;
  return parts
    .map((part) =>
      part
        .replace(/^\s*(\d+[.)\t]|[-*•])\s*/, "")
        .replace(/[,;\s]+/g, " ")
        .trim(),
    )
    .filter(Boolean);
}
