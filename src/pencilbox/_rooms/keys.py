"""Room codes, which are short, and keys, which cannot be guessed and are stored only as digests."""

import secrets
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

# No vowels, so that no code spells a word, and no L or V, which children take for I and U.
_CODE_LETTERS = "BCDFGHJKMNPQRSTWXZ"
_CODE_LENGTH = 5

Key = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$", max_length=32)]
"""128 random bits."""


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == _CODE_LENGTH and all(letter in _CODE_LETTERS for letter in text)


def digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()[:32]
