import { expect, test } from "vitest";
import { pastedNames } from "./pastedNames";

test.each([
  ["Ada\r\n\r\n Mary-Jo \n", ["Ada", "Mary-Jo"]],
  ["Ada, Ben B; Cy\n", ["Ada", "Ben B", "Cy"]],
  ["1. Ada\n2) Ben\n• Cy\n4\tDi", ["Ada", "Ben", "Cy", "Di"]],
  ["Ada\tLee\nOkafor, Ben,", ["Ada Lee", "Okafor Ben"]],
])("%j is read as a list of names", (text, names) => {
  expect(pastedNames(text)).toEqual(names);
});
