"""A request's JSON. Child processes read it too, so this needs no aiohttp."""

from typing import TypeVar

import msgspec

from pencilbox._errors import Code, Refusal

_T = TypeVar("_T")


def decoded(body: bytes, shape: type[_T]) -> _T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (ValueError, RecursionError) as error:
        raise Refusal(Code.MALFORMED, f"That request cannot be read: {error}.") from None
