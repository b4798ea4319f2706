"""How well a run of letters spells some sounds, as a child who sounds words out would write."""

import re
from functools import cache
from typing import NamedTuple

from pencilbox._words.lexicon import Sounds, is_vowel

# For each sound: the spellings that phonics allows, then the slips that beginners make. "-" is the
# slip of leaving the sound out.
_SPELLINGS = {
    "AA": ("o a ah al au ho", "u aw ar"),
    "AE": ("a", "e ai"),
    "AH": ("u o", "a ou oo"),
    "AO": ("o a au aw or oa oo ou al ough augh", "oar ore our ow"),
    "AW": ("ow ou ough", "aw au ao o"),
    "AY": ("i y ie igh ye uy eye ia", "ai iy ey ei"),
    "EH": ("e ea", "a i ai"),
    "ER": ("er ir ur r ear or ere ure", "re ar our ier eer u e"),
    "EY": ("a ai ay ae ey ei eigh aigh", "e ea"),
    "IH": ("i y", "e ee"),
    "IY": ("e ee ea ie ei y ey", "i"),
    "OW": ("o oa ow oe ough", "ou oo ao"),
    "OY": ("oi oy", "oe oiy"),
    "UH": ("oo u oul", "o ou"),
    "UW": ("oo u ew ue ui", "o ou oe uw ow"),
    "B": ("b", "d p"),
    "CH": ("ch tch", "sh c h t j dg"),
    "D": ("d ed", "b t"),
    "DH": ("th", "v d f"),
    "F": ("f ph gh", "th v"),
    "G": ("g gh gu", "k c"),
    "HH": ("h wh", "-"),
    "JH": ("j g dg dj", "ch d"),
    "K": ("c k ck ch q kc", "g"),
    "L": ("l", "w al el ul"),
    "M": ("m mb mn", "n"),
    "N": ("n kn gn", "m"),
    "NG": ("ng", "n g"),
    "P": ("p", "b"),
    "R": ("r wr rh", "w"),
    "S": ("s c sc", "z st"),
    "SH": ("sh ch ti ci si", "s c"),
    "T": ("t ed", "d"),
    "TH": ("th", "f t"),
    "V": ("v", "f b"),
    "W": ("w wh u", "o"),
    "Y": ("y i", "-"),
    "Z": ("z s", "c x"),
    "ZH": ("s z j g sh zh si", "ch"),
}
_WEAK_VOWEL = ("a e i o u y", "- er ar or ur ai ee ea ia ie io ou oo ah uh")
_WEAK = {"AH0": _WEAK_VOWEL, "IH0": _WEAK_VOWEL, "ER0": ("er ir ur or ar r re our ure a", "u e o")}
_BEFORE_R = {"EH": "a ai ay ei", "IH": "e ee ea ie", "AE": "e", "UH": "o ou"}
_RUNS = {
    ("K", "S"): "x xs kx",
    ("G", "Z"): "x",
    ("NG", "K"): "nk nc nck nq nch",
    ("NG", "G"): "ng",
    ("Y", "UW"): "u ew ue eau oo",
    ("Y", "AH"): "u",
    ("Y", "ER"): "ur",
    ("T", "R"): "chr",
    ("D", "R"): "jr",
    ("AH", "L"): "l le",
    ("AH", "N"): "n",
    ("AH", "M"): "m",
    ("AY", "ER"): "ire yre",
    ("CH", "ER"): "ture",
    ("W", "AH"): "wa wo",
}
# A child writes these only from memory of the word, so they are fair only where it has them.
_REMEMBERED = {
    *(
        "AA a",
        "AA al",
        "AY ia",
        "AA ho",
        "AO al",
        "AO ou",
        "AO oa",
        "AO oo",
        "AY uy",
        "EY ei",
        "IY ei",
        "ER ear",
        "ER or",
        "ER ere",
        "ER ure",
    ),
    *("UH oul", "UW ui", "D ed", "T ed", "F gh", "G gh", "G gu", "HH wh", "K ch", "K q", "M mb"),
    *("M mn", "N gn", "R rh", "S sc", "SH ch", "SH ti", "SH ci", "SH si", "W u"),
}
_SHORT_VOWELS = {"AA", "AE", "AH", "EH", "IH"}
_STOPS = {"B", "D", "G", "K", "M", "N", "P", "T"}
_HARD_C = re.compile("(?<!k)c(?![eiyhk]|le)")
_DOUBLED = re.compile(r"([^eo])\1+")


class _Option(NamedTuple):
    letters: str
    sounds: int
    slips: int
    needs: str = ""
    """Costs one more slip unless the word's right spelling holds this."""


def _is_easily_missed(before: str, sound: str, after: str) -> bool:
    """Beginners miss the quiet consonant of a cluster: "jup", "sake", "tiga"."""
    if is_vowel(sound):
        return not sound.endswith("1")
    if sound in ("M", "N", "NG", "L", "R") and not is_vowel(after):
        return bool(after) or sound == "R"
    return bool(before) and not is_vowel(before) and bool(after or sound in ("T", "D"))


@cache
def _options(before: str, sound: str, after: str) -> dict[str, list[_Option]]:
    """The ways to write a sound among its neighbours, by first letter."""
    plain = sound.rstrip("012")
    fair, slips = _WEAK.get(sound) or _SPELLINGS[plain]
    if after == "R":
        fair += " " + _BEFORE_R.get(plain, "")
    if sound in ("IY0", "IY2"):
        fair += " i"
    if _is_easily_missed(before, sound, after):
        slips += " -"
    options = [
        _Option(letters, 1, 0, letters if f"{plain} {letters}" in _REMEMBERED else "")
        for letters in fair.split()
    ]
    options += [_Option(letters.strip("-"), 1, 1) for letters in slips.split()]
    options += [_Option(run, 2, 0) for run in _RUNS.get((plain, after.rstrip("012")), "").split()]
    if not is_vowel(sound) or plain == "ER":
        cost = 0 if _takes_silent_e(before, sound, after) else 1
        options += [
            option._replace(letters=option.letters + "e", slips=option.slips + cost)
            for option in options
            if option.letters
        ]
    by_letter: dict[str, list[_Option]] = {}
    for option in options:
        by_letter.setdefault(option.letters[:1], []).append(option)
    return by_letter


def _takes_silent_e(before: str, sound: str, after: str) -> bool:
    """After a long vowel or at the end, but not where it would make a short vowel long."""
    if not before or is_vowel(after):
        return False
    if before[-1] in "12" and before[:-1] in _SHORT_VOWELS:
        return sound not in _STOPS
    return is_vowel(before) or sound in ("S", "Z", "JH", "V", "L") or not after


def count_slips(letters: str, spelling: str, sounds: Sounds, most: int) -> int | None:
    """The fewest slips with which `letters` spell a word; None if that is more than `most`."""
    letters = _HARD_C.sub("k", _DOUBLED.sub(r"\1", letters))
    padded = ("", *sounds, "")
    # For each number of sounds spelt: the letters that it can take, and with how few slips.
    reached: list[dict[int, int]] = [{} for _ in padded]
    reached[0][0] = 0
    for index, sound in enumerate(sounds):
        if not reached[index]:
            continue
        if sound == padded[index]:
            # Two words meet in one sound, as in "bus stop".
            reached[index + 1].update(reached[index])
        options = _options(*padded[index : index + 3])
        for at, so_far in reached[index].items():
            for option in (*options.get(letters[at : at + 1] or "$", ()), *options.get("", ())):
                if letters.startswith(option.letters, at):
                    slips = so_far + option.slips + (option.needs not in spelling)
                    end, further = at + len(option.letters), reached[index + option.sounds]
                    if slips < further.get(end, most + 1):
                        further[end] = slips
    return reached[len(sounds)].get(len(letters))


_SILENT = re.compile(r"^[kg](?=n)|^p(?=[nst])|(?<=m)b$|(?<=[aeiou])gh|t(?=ch)|d(?=ge)")
_SOFT_C = re.compile("c(?=[eiy])")
_ALIKE = str.maketrans({"c": "k", "q": "k", "x": "ks", "z": "s", "j": "g"})
_NO_SOUND_OF_ITS_OWN = str.maketrans("", "", "aeiouyhw")


def consonant_outline(letters: str) -> str:
    """The same for most spellings of one word, and so a quick way to find what might be meant."""
    heard = _SOFT_C.sub("s", _SILENT.sub("", letters)).replace("ph", "f").translate(_ALIKE)
    return _DOUBLED.sub(r"\1", heard.translate(_NO_SOUND_OF_ITS_OWN))
