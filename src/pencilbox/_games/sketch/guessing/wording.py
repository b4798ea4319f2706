"""The guess inside what was typed: "um, is it a big dog?" says "dog"."""

import re

from pencilbox._games.sketch.guessing.knowledge import Phrase
from pencilbox._words.lexicon import is_real
from pencilbox._words.text import plain_words

_LEAD_IN = re.compile(
    r"""(?:
        u+[hm]+ | e+r+m* | h+m+ | o+h+ | oo+h* | a+h+ | ok(?:ay)? | wait | well | so | hey | yes
      | maybe | mabye | mayb[ei]? | perhaps | probably | definitely | just | like | then | or | easy
      | i\ (?:think|thi[nk]|fink|know|no|guess|bet|reckon|say|see|got\ it|mean)(?:\ that)?
      | (?:my|the)\ (?:guess|answer|word)\ is | (?:do\ you\ mean) | (?:how|what)\ about
      | i[sz]\ ?(?:it|that|this|he|she) | are\ (?:they|those|these) | (?:is|are)\ there
      | (?:could|can|might|would)\ (?:it|that|this)\ be | (?:are\ you|you\ are|youre)\ drawing
      | (?:it|that|this|he|she)\ (?:is|must\ be|might\ be|could\ be|has\ to\ be)
      | (?:they|those|these)\ are | it[sz] | thats | theyre | hes | shes
      | (?:(?:it|that|this)\ )?looks?\ like | (?:picture|drawing)\ of
      | (?:pair|bunch|slice|piece|lot|lots)\ of | an? | the | some | to | my | your | two | three
      | someone | somebody
    )\ """,
    re.VERBOSE,
)
_SIZE = re.compile(r"(?:big|little|small|tiny|huge|cute) ")
_CHANGED_BY_SIZE = re.compile(
    r"big (?:ben|cat|top|wheel|foot|apple|bird|toe)|little (?:finger|toe)"
)
_TAIL = re.compile(
    r"(?<= )(?:maybe|perhaps|i think|i guess|right|please|lol|(?:ha)+|is it|isnt it|again) $"
)
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
)
_NUMBER_WORDS = {str(number): word for number, word in enumerate(_NUMBERS.split())}


def words_of(text: str) -> Phrase:
    return tuple(_NUMBER_WORDS.get(word, word) for word in plain_words(text))


def readings(typed: Phrase) -> list[Phrase]:
    """With ever less of its lead-in, since the word itself may start like one: "big top"."""
    found = [text := " ".join(typed) + " "]
    while (shorter := _TAIL.sub("", text)) != text:
        found.append(text := shorter)
    while lead_in := _LEAD_IN.match(text) or (
        not _CHANGED_BY_SIZE.match(text) and _SIZE.match(text)
    ):
        found.append(text := text[lead_in.end() :])
    *longer, shortest = (tuple(text.split()) for text in found)
    if len(shortest) > 1 and len(set(shortest)) == 1:
        return [*longer, shortest, shortest[:1]]
    # "A corn" is no acorn.
    is_a_word = len(shortest) == 1 and len(shortest[0]) > 2 and is_real(shortest[0])
    return [*(way for way in longer if not (is_a_word and way == ("a", *shortest))), shortest]
