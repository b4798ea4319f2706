import { expect, test } from "vitest";
import { findPictures } from "./pictureSearch";

const PICTURES = [
  { emoji: "🎭", name: "theatre", group: "", tags: [] },
  { emoji: "🐤", name: "baby chick", group: "", tags: ["duck"] },
  { emoji: "🦆", name: "duck", group: "", tags: [] },
  { emoji: "🐶", name: "dog face", group: "", tags: ["puppy"] },
];
const found = (text: string) => findPictures(PICTURES, text).map((picture) => picture.emoji);

test("a whole tile finds the pictures of its nouns, names before tags", () => {
  expect(found("feeds the ducks")).toEqual(["🦆", "🐤"]);
  expect(found("Two puppies")).toEqual(["🐶"]);
});

test("a half-typed word or the emoji itself finds its picture", () => {
  expect(found("thea")).toEqual(["🎭"]);
  expect(found("🐶")).toEqual(["🐶"]);
});
