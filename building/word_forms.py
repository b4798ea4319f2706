"""Writes tables of word forms, so that no verdict or guess need load lemminflect and numpy."""

from pathlib import Path

LEMMINFLECT_REQUIREMENT = "lemminflect>=0.2.3,<0.3"

# The Penn Treebank tag of each kind's plain form, then the tags of the forms to list.
_KINDS = {
    "noun": ("NN", "NNS"),
    "adj": ("JJ", "JJR", "JJS"),
    "adv": ("RB",),
    "verb": ("VB", "VBD", "VBN", "VBG", "VBZ"),
}


def write_word_forms(words: set[str], target: Path) -> None:
    """For the referee. A line a word and kind, usual spelling first: `leaf,noun,leaves/leafs`."""
    # Hatch installs this only after it has imported the hook.
    from lemminflect import getAllInflections

    def is_unlisted(spelling: str) -> bool:
        return spelling not in words

    with target.open("w", encoding="utf-8", newline="\n") as table:
        for word in sorted(words):
            forms = getAllInflections(word)
            for kind, (plain, *others) in _KINDS.items():
                if plain in forms:
                    spellings = (
                        "/".join(sorted(forms.get(tag, ()), key=is_unlisted)) for tag in others
                    )
                    table.write(",".join([word, kind, *spellings]) + "\n")


def write_inflections(target: Path) -> None:
    """For guesses. One sorted line a word, with the fields of `_words.inflections.Inflections`."""
    from lemminflect import config, getAllInflections, getAllLemmas
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
    from lemminflect.codecs.OverridesCodec import OverridesCodec

    lemmatised = {
        *LemmaLUCodec.load(config.lemma_lu_fn),
        *OverridesCodec.load(config.lemma_overrides_fn),
    }
    inflected = {
        *InflectionLUCodec.load(config.inflection_lu_fn),
        *OverridesCodec.load(config.infl_overrides_fn),
    }
    with target.open("w", encoding="utf-8", newline="\n") as table:
        for word in sorted(filter(str.islower, lemmatised | inflected)):
            lemmas = getAllLemmas(word)
            forms = getAllInflections(word) if word in inflected else {}
            fields = [lemmas, lemmas.get("NOUN", ()), lemmas.get("VERB", ())]
            fields += (
                sorted({form for tag in forms if tag.startswith(kind) for form in forms[tag]})
                for kind in ("NN", "VB")
            )
            table.write("\t".join([word, *map("/".join, fields)]) + "\n")
