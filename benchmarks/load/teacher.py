"""A room's host, who changes the photos of her pack and prints books while her room plays."""

from io import BytesIO
from itertools import cycle
from random import Random

import msgspec
from msgspec.structs import replace
from PIL import Image

from benchmarks.load.caller import Caller, CallRefused
from benchmarks.load.party import Party, must_succeed
from pencilbox._games.registry import GAMES
from pencilbox._packs.cards.pack import CardPack
from pencilbox._packs.kinds import Pack, builtin_packs
from pencilbox._packs.own import WrittenPack, cleaned
from pencilbox._records.books.model import Book, BookPage, Cover
from pencilbox._server.pack_jobs import Edit, Saved
from pencilbox._server.packs import OwnPack
from pencilbox._server.photos import MOST_PHOTOS, AddedPhoto

PHOTOS = "packs/photos"
_PHOTOS_IN_A_PACK = 3
_CARDS_IN_A_PACK = 12


class Teacher:
    _pack: OwnPack

    def __init__(self, party: Party) -> None:
        assert party.host.hello.host_key
        self.party = party
        self.caller = Caller(party.context.port, {"X-Host-Key": party.host.hello.host_key})
        self.uploads: dict[str, bytes] = {}
        """Each acknowledged file, by its photo's name."""
        self.drafts: list[WrittenPack] = []
        """Each acknowledged revision."""
        self.books_printed = 0
        self._random = party.context.random

    @property
    def edit_key(self) -> str:
        return self._pack.edit_key

    async def choose_own_pack(self) -> None:
        pack = builtin_packs()[GAMES[self.party.setup.game].default_pack]
        if isinstance(pack, CardPack):
            pack = replace(pack, cards=pack.cards[:_CARDS_IN_A_PACK])
        draft = cleaned(WrittenPack(pack))
        added = await self.caller.call("POST", "packs", msgspec.json.encode(draft))
        self._pack, self.drafts = msgspec.json.decode(added, type=OwnPack), [draft]
        await self._change_a_photo()
        await must_succeed(self.party.host.ask("choose_pack", table="t1", pack=self._pack.play_key))

    async def edit_her_pack(self) -> None:
        if len(self.uploads) + self.caller.cut_short[PHOTOS] < MOST_PHOTOS - 10:
            await self._change_a_photo()

    async def _change_a_photo(self) -> None:
        file = _noise(self._random)
        added = await self.caller.call("POST", PHOTOS, file, Edit_Key=self.edit_key)
        self.uploads[msgspec.json.decode(added, type=AddedPhoto).picture] = file
        latest = list(self.uploads)[-_PHOTOS_IN_A_PACK:]
        edit = Edit(WrittenPack(_pictured(self.drafts[0].pack, latest)), len(self.drafts))
        saved = await self.caller.call(
            "PUT", "packs/draft", msgspec.json.encode(edit), Edit_Key=self.edit_key
        )
        self.drafts.append(edit.draft)
        if (revision := msgspec.json.decode(saved, type=Saved).revision) != len(self.drafts):
            raise CallRefused(f"Save {len(self.drafts)} of a pack made revision {revision}.")

    async def print_a_book(self) -> None:
        """Opens one from the shelf first, with its drawings."""
        covers = msgspec.json.decode(await self.caller.call("GET", "books"), type=list[Cover])
        if covers:
            cover = self._random.choice(covers)
            for page in (await open_book(self.caller, cover.id)).pages:
                await ink_on(self.caller, page)
            await print_book(self.caller, cover.id)
            self.books_printed += 1


async def open_book(caller: Caller, book: str) -> Book:
    return msgspec.json.decode(await caller.call("GET", f"books/{book}"), type=Book)


async def ink_on(caller: Caller, page: BookPage) -> bytes:
    path = f"books/{page.room}-{page.match}/pages/{page.room}/{page.match}/{page.id}/ink"
    return await caller.call("GET", path) if page.ink_bytes else b""


async def print_book(caller: Caller, book: str) -> bytes:
    _progress, _, pdf = (await caller.call("POST", f"books/{book}/pdf", b"{}")).partition(b"\n\n")
    if not (pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF")):
        raise CallRefused(f"The book {book} was answered in full, but with no whole PDF.")
    return pdf


def _noise(random: Random) -> bytes:
    """A file that is like no other, and whose JPEG is as large as a real photo's."""
    file = BytesIO()
    Image.frombytes("RGB", (64, 48), random.randbytes(64 * 48 * 3)).resize((640, 480)).save(
        file, "JPEG"
    )
    return file.getvalue()


def _pictured(pack: Pack, photos: list[str]) -> Pack:
    """With a photo on every word, or on every WHO."""
    turns = cycle(photos)
    if isinstance(pack, CardPack):
        cards = (
            replace(card, words=tuple(replace(word, picture=next(turns)) for word in card.words))
            for card in pack.cards
        )
        return replace(pack, cards=tuple(cards))
    who = tuple(replace(tile, picture=next(turns)) for tile in pack.tiles["who"])
    return replace(pack, tiles={**pack.tiles, "who": who})
