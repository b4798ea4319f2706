import type { Picture } from "../generated/packs";

const MOST_FOUND = 48;
const SMALL_WORDS = new Set(
  "a an the my our your his her their in on at to of by with and is are was were will".split(" "),
);

/** A word's likely stems, so that "ducks" and "baked" find "duck" and "bake". */
function stems(word: string): string[] {
  const bare = word.replace(/(es|ed|ing)$/, "");
  const forms = [word.replace(/s$/, ""), word.replace(/ies$/, "y"), `${bare}e`, bare];
  return [word, ...forms.filter((form) => form.length > 2)];
}

/** The pictures for some words, best first. The words may be a whole tile. */
export function findPictures(pictures: Picture[], text: string): Picture[] {
  const phrase = text.toLowerCase().trim();
  const words = phrase.split(/[^\p{L}]+/u).filter((word) => word && !SMALL_WORDS.has(word));
  const wanted = words.map(stems);
  const score = ({ name, tags, emoji }: Picture) => {
    const named = name.toLowerCase().split(" ");
    const points = wanted.map((forms) => {
      if (forms.some((form) => named.includes(form))) return 4 + 4 / named.length;
      if (forms.some((form) => tags.includes(form))) return 3;
      return named.some((part) => part.startsWith(forms[0] ?? "")) ? 1 : 0;
    });
    return points.reduce<number>((sum, each) => sum + each, phrase.includes(emoji) ? 20 : 0);
  };
  return pictures
    .map((picture) => ({ picture, score: score(picture) }))
    .filter((each) => each.score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_FOUND)
    .map((each) => each.picture);
}
