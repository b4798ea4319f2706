"""Packs as JSON. The process that relays keeps them so, since a large one is slow to unpack."""

import asyncio

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from pencilbox._packs.base import PackKind
from pencilbox._packs.cards.pack import Card, CardPack
from pencilbox._packs.kinds import Pack
from pencilbox._packs.own import WrittenPack, playable
from pencilbox._packs.photos import photos_in
from pencilbox._words.dialects import Dialect

_CARDS_AT_ONCE = 100
_decode_card = json.Decoder(Card).decode
_decode_pack = json.Decoder(Pack).decode


class Summary(Struct, frozen=True):
    game: str
    kind: PackKind
    title: str
    size: int


class EncodedPack(Struct, frozen=True):
    """All that is stored of a teacher's pack."""

    written: bytes
    playable: bytes
    summary: Summary
    photos: set[str]


def summary_of(pack: Pack) -> Summary:
    return Summary(pack.tag, pack.kind, pack.title, pack.size)


def encoded(draft: WrittenPack) -> EncodedPack:
    written = json.encode(draft)
    return EncodedPack(
        written, json.encode(playable(draft)), summary_of(draft.pack), photos_in(written)
    )


def playable_json(written: bytes, dialect: Dialect) -> bytes:
    return json.encode(playable(json.decode(written, type=WrittenPack), dialect))


def decode_pack(content: bytes) -> Pack:
    pack: Pack = _decode_pack(content)
    return pack


async def decode_pack_in_steps(content: bytes) -> Pack:
    """Lets the games go on between steps. Cards, with their other names, are what takes long."""
    fields = json.decode(content, type=dict[str, Raw])
    await asyncio.sleep(0)
    if "cards" not in fields:
        return decode_pack(content)
    waiting, cards = json.decode(fields["cards"], type=list[Raw]), list[Card]()
    for start in range(0, len(waiting), _CARDS_AT_ONCE):
        await asyncio.sleep(0)
        cards += map(_decode_card, waiting[start : start + _CARDS_AT_ONCE])
    empty = json.decode(json.encode(fields | {"cards": ()}), type=CardPack)
    return replace(empty, cards=tuple(cards))
