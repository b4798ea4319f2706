"""Checks a teacher's pack and photos against what she was told was saved."""

from collections.abc import AsyncIterator

import msgspec

from benchmarks.load.caller import Caller, CallRefused
from benchmarks.load.teacher import PHOTOS, Teacher
from pencilbox._packs.own import playable
from pencilbox._packs.photo_files import as_small_jpeg
from pencilbox._packs.photos import photos_in
from pencilbox._people.keys import digest
from pencilbox._people.pack_shelf import play_key
from pencilbox._server.pack_jobs import Editing
from pencilbox._server.packs import OwnPack
from pencilbox._store.store import Store


async def audit_pack(store: Store, teacher: Teacher) -> AsyncIterator[str]:
    caller, host, code = teacher.caller, teacher.party.host, teacher.party.context.code
    assert host.hello.host_key
    assert host.match
    listed = msgspec.json.decode(await caller.call("GET", "packs"), type=list[OwnPack])
    if [pack.edit_key for pack in listed] != [teacher.edit_key]:
        yield f"her one pack is listed {len(listed)} times"
    opened = await caller.call("GET", "packs/draft", Edit_Key=teacher.edit_key)
    editing = msgspec.json.decode(opened, type=Editing)
    if (editing.draft, editing.saved.revision) != (teacher.drafts[-1], len(teacher.drafts)):
        yield "the pack is not as it was last saved"

    # An upload that was cut short may have left a photo that nothing shows. It expires.
    spare = await store.photos.owned_by(digest(host.hello.host_key)) - teacher.uploads.keys()
    if len(spare) > caller.cut_short[PHOTOS]:
        yield f"{len(spare)} photos were stored that nobody uploaded"

    revisions = [msgspec.json.encode(playable(draft)) for draft in teacher.drafts]
    pinned = set[str]()
    for number in range(1, host.match.match + 1):
        match = await store.match(code, number)
        content = await store.pinned_pack(match.pack) if match else b""
        if content not in revisions:
            yield f"game {number} has no pack that she saved"
        pinned |= photos_in(content)

    port, pupil = teacher.party.context.port, teacher.party.players[-1].hello.device_key
    for who, onlooker, names in (
        ("its owner", caller, set(teacher.uploads)),
        ("its pack", Caller(port, {"X-Pack": play_key(teacher.edit_key)}), photos_in(opened)),
        ("its game", Caller(port, {"X-Device-Key": pupil}), pinned),
    ):
        for name in names:
            try:
                jpeg = await onlooker.call("GET", "photo", Photo=name)
            except CallRefused:
                yield f"{name} is missing for {who}"
            else:
                if jpeg != as_small_jpeg(teacher.uploads[name]):
                    yield f"{name} is not the photo that was uploaded"
