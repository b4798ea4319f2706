"""The two things on which tiles must agree."""

from typing import Literal

Person = Literal["I", "one", "many"]
"""Which verb a subject takes: am, is or are. "You" takes the verb for many."""

Persons = frozenset[Person]

NOBODY: Persons = frozenset()
SPEAKER: Persons = frozenset({"I"})
ONE: Persons = frozenset({"one"})
MANY: Persons = frozenset({"many"})
EITHER = ONE | MANY
ANYONE = SPEAKER | EITHER

Tense = Literal[
    "present",  # runs, is running, is going to run, can run
    "past",  # ran, was running, used to run
    "future",  # will run
    "perfect",  # has run
    "past perfect",  # had run
    "future perfect",  # will have run
    "conditional",  # could run, would run
    "modal perfect",  # should have run
]

Tenses = frozenset[Tense]


def tenses(*names: Tense) -> Tenses:
    return frozenset(names)


PAST_TENSES = tenses("past", "past perfect")
ALL_TENSES = PAST_TENSES | tenses(
    "present", "future", "perfect", "future perfect", "conditional", "modal perfect"
)
