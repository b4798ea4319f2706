"""Teachers' packs in the store.

The edit key is derived from the host key, and the play key from the edit key. None is stored.
A pack's id is the digest of its first play key. Each further key of its host derives another pair,
and an alias leads from that play key's digest to the pack.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import astuple, replace

from pencilbox._errors import Code, Refusal
from pencilbox._packs.base import PackKind
from pencilbox._packs.encoded import EncodedPack, Summary, decode_pack_in_steps, summary_of
from pencilbox._people.keys import derive, digest
from pencilbox._store import photos
from pencilbox._store.database import Conflict
from pencilbox._store.documents import Documents
from pencilbox._store.rows import Document

MOST_PACKS = 500
MOST_MEGABYTES = 64
"""Each is for one host. A pack is stored twice: as written, and as played."""
_DRAFT_DOCUMENT = "pack-draft"
_PLAYABLE_DOCUMENT = "pack"
_HEADING_DOCUMENT = "pack-heading"
_ALIAS_DOCUMENT = "pack-alias"
"""Its body is a pack's id."""


class Shelved(msgspec.Struct, frozen=True):
    """Part of the saved format."""

    salt: str
    """With a host key, this gives the edit key again."""
    revision: int
    saved_at: float
    draft: msgspec.Raw
    """A `WrittenPack`."""


class Heading(msgspec.Struct, frozen=True):
    """All that a list needs of a pack. Part of the saved format."""

    salt: str
    saved_at: float
    game: str
    kind: PackKind
    title: str
    size: int


Pay = Callable[[int], None]
"""Is told how many bytes are about to be added to the store, and may refuse."""
_Read = Callable[[str, str], Awaitable[Document | None]]


def _heading(shelved: Shelved, summary: Summary) -> Heading:
    return Heading(shelved.salt, shelved.saved_at, *astuple(summary))


async def _heading_of_old(shelved: Shelved) -> Heading:
    pack = msgspec.json.decode(shelved.draft, type=dict[str, msgspec.Raw])["pack"]
    return _heading(shelved, summary_of(await decode_pack_in_steps(bytes(pack))))


def play_key(edit_key: str) -> str:
    return derive(edit_key, "play")


def _id_from(edit_key: str) -> str:
    return digest(play_key(edit_key))


def shelved_in(document: Document) -> Shelved:
    return msgspec.json.decode(document.body, type=Shelved)


def _documents(pack_id: str, owner: str, shelved: Shelved, pack: EncodedPack) -> list[Document]:
    heading = _heading(shelved, pack.summary)
    return [
        Document(_DRAFT_DOCUMENT, pack_id, owner, msgspec.json.encode(shelved)),
        Document(_PLAYABLE_DOCUMENT, pack_id, owner, pack.playable),
        Document(_HEADING_DOCUMENT, pack_id, owner, msgspec.json.encode(heading)),
    ]


class PackShelf:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._adding = asyncio.Lock()

    async def by_id(self, host: str, *, may_write: bool = False) -> dict[str, Heading]:
        """The last changed first. A pack from format 1 has no heading until one may be written."""
        ids = await self._documents.sizes(_DRAFT_DOCUMENT, host)
        headings = {
            document.id: msgspec.json.decode(document.body, type=Heading)
            for document in await self._documents.owned_by(_HEADING_DOCUMENT, host)
            if document.id in ids
        }
        for pack_id in sorted(ids.keys() - headings.keys()):
            if document := await self._documents.get(_DRAFT_DOCUMENT, pack_id):
                headings[pack_id] = await _heading_of_old(shelved_in(document))
                if may_write:
                    body = msgspec.json.encode(headings[pack_id])
                    await self._documents.add_companion(document, _HEADING_DOCUMENT, body)
        return dict(sorted(headings.items(), key=lambda each: (-each[1].saved_at, each[0])))

    async def by_edit_key(self, host: str, host_key: str) -> dict[str, Heading]:
        """The last changed first. Stores the aliases that this key does not have yet."""
        packs = await self.by_id(host, may_write=True)
        edit_keys = {pack_id: derive(host_key, pack.salt) for pack_id, pack in packs.items()}
        known = {*packs, *(alias.id for alias in await self._aliases(host))}
        if missing := [
            Document(_ALIAS_DOCUMENT, _id_from(edit_key), host, pack_id.encode())
            for pack_id, edit_key in edit_keys.items()
            if _id_from(edit_key) not in known
        ]:
            await self._documents.put(*missing)
        return {edit_keys[pack_id]: pack for pack_id, pack in packs.items()}

    async def ids(self, host: str) -> dict[str, list[str]]:
        """For each id of a pack, all of them: the digest of each of its play keys."""
        ids: dict[str, list[str]] = {}
        for alias in await self._aliases(host):
            pack_id = alias.body.decode()
            ids[alias.id] = ids.setdefault(pack_id, [pack_id])
            ids[pack_id].append(alias.id)
        return ids

    async def playable(self, key: str) -> bytes | None:
        """The pack that a play key opens, as JSON. Only the American one is stored."""
        document = await self._find(_PLAYABLE_DOCUMENT, digest(key))
        return document and document.body

    async def written(self, key: str) -> bytes | None:
        """The `WrittenPack` behind a play key, as JSON."""
        document = await self._find(_DRAFT_DOCUMENT, digest(key))
        return document and bytes(shelved_in(document).draft)

    async def id_of(self, key: str) -> str | None:
        """Of the pack that a play key opens."""
        document = await self._find(_PLAYABLE_DOCUMENT, digest(key), self._documents.locate)
        return document and document.id

    async def add(
        self, host: str, host_key: str, pack: EncodedPack, date: float, pay: Pay
    ) -> tuple[str, Heading]:
        """Gives the edit key too."""
        salt = secrets.token_hex(16)
        edit_key = derive(host_key, salt)
        async with self._adding:
            if len(await self._documents.sizes(_DRAFT_DOCUMENT, host)) >= MOST_PACKS:
                raise Refusal(
                    Code.TOO_MANY, f"You have {MOST_PACKS} packs. Delete one to make room."
                )
            shelved = Shelved(salt, 1, date, msgspec.Raw(pack.written))
            pack_id = _id_from(edit_key)
            documents = _documents(pack_id, host, shelved, pack)
            await self._check_space(documents, pay)
            await self._documents.put(*documents, also=photos.holding(pack_id, pack.photos, date))
        return edit_key, _heading(shelved, pack.summary)

    async def change(
        self, edit_key: str, pack: EncodedPack, revision: int, date: float, pay: Pay
    ) -> int:
        """`revision` is the one that was edited, so that nobody's work is written over unseen.

        Gives the new one.
        """
        draft = msgspec.Raw(pack.written)
        while True:
            document = await self.document(edit_key)
            old = shelved_in(document)
            # The same draft again is a retry whose answer was lost.
            if revision != old.revision and draft != old.draft:
                raise Refusal(Code.CHANGED, "This pack was changed somewhere else.")
            new = replace(
                old, revision=old.revision + (draft != old.draft), saved_at=date, draft=draft
            )
            documents = _documents(document.id, document.owner, new, pack)
            if draft != old.draft:
                await self._check_space(documents, pay)
            with suppress(Conflict):  # Another change came between, perhaps on another server.
                await self._documents.replace(
                    document, *documents, also=photos.holding(document.id, pack.photos, date)
                )
                return new.revision

    async def _check_space(self, documents: Sequence[Document], pay: Pay) -> None:
        """A host who is past the share can still make a pack smaller."""
        stored = growth = 0
        for document in documents:
            sizes = await self._documents.sizes(document.kind, document.owner)
            stored += sum(sizes.values())
            growth += len(document.body) - sizes.get(document.id, 0)
        if growth > 0:
            if stored + growth > MOST_MEGABYTES * 2**20:
                raise Refusal(
                    Code.TOO_MANY,
                    f"Your packs may take {MOST_MEGABYTES} MB. Delete a large one to make room.",
                )
            pay(growth)

    async def delete(self, edit_key: str) -> None:
        document = await self.locate(edit_key)
        await self._documents.delete(
            _DRAFT_DOCUMENT,
            document.id,
            _PLAYABLE_DOCUMENT,
            _HEADING_DOCUMENT,
            also=photos.letting_go(document.id),
        )
        for alias in await self._aliases(document.owner):
            if alias.body.decode() == document.id:
                await self._documents.delete(_ALIAS_DOCUMENT, alias.id)

    async def _aliases(self, host: str) -> list[Document]:
        return await self._documents.owned_by(_ALIAS_DOCUMENT, host)

    async def _find(
        self, kind: str, id_or_alias: str, read: _Read | None = None
    ) -> Document | None:
        read = read or self._documents.get
        if document := await read(kind, id_or_alias):
            return document
        alias = await self._documents.get(_ALIAS_DOCUMENT, id_or_alias)
        return alias and await read(kind, alias.body.decode())

    async def document(self, edit_key: str) -> Document:
        return _found(await self._find(_DRAFT_DOCUMENT, _id_from(edit_key)))

    async def locate(self, edit_key: str) -> Document:
        """Its id and owner, with no body."""
        return _found(await self._find(_DRAFT_DOCUMENT, _id_from(edit_key), self._documents.locate))


def _found(document: Document | None) -> Document:
    if document is None:
        raise Refusal(Code.NOT_FOUND, "There is no pack to edit at this link.")
    return document
