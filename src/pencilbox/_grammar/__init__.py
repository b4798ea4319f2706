"""Two to four tiles of text in, a verdict out. Knows no game."""

from pencilbox._grammar.contrasts import Contrast, WrongTile, find_contrasts
from pencilbox._grammar.mending import clash_likeness
from pencilbox._grammar.readings import ON_PURPOSE, READINGS
from pencilbox._grammar.referee import (
    check_sentence,
    check_tiles,
    find_clashes,
    find_wrong_words,
    warm_up,
)
from pencilbox._grammar.skill_uses import SkillUse, find_skills, likeness, wrong_word_skills
from pencilbox._grammar.skills import SKILLS, Skill, SkillInfo
from pencilbox._grammar.slots import SLOTS, Slot
from pencilbox._grammar.summaries import read_tile
from pencilbox._grammar.verdict import (
    Clash,
    ClashKind,
    Correction,
    Fault,
    FaultKind,
    Mark,
    Sentence,
    TileReading,
    Verdict,
)

__all__ = [
    "ON_PURPOSE",
    "READINGS",
    "SKILLS",
    "SLOTS",
    "Clash",
    "ClashKind",
    "Contrast",
    "Correction",
    "Fault",
    "FaultKind",
    "Mark",
    "Sentence",
    "Skill",
    "SkillInfo",
    "SkillUse",
    "Slot",
    "TileReading",
    "Verdict",
    "WrongTile",
    "check_sentence",
    "check_tiles",
    "clash_likeness",
    "find_clashes",
    "find_contrasts",
    "find_skills",
    "find_wrong_words",
    "likeness",
    "read_tile",
    "warm_up",
    "wrong_word_skills",
]
