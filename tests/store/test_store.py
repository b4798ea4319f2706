"""All that the store promises, on each database."""

import asyncio
from contextlib import aclosing

import pytest

from pencilbox._store.database import Conflict, StoreError
from pencilbox._store.postgres_owners import open_store
from pencilbox._store.rows import Change, Document, SavedInk, SavedMatch, SavedRoom
from pencilbox._store.sqlite import SqliteDatabase
from pencilbox._store.store import Store

EVERY_BYTE = bytes(range(256))
AWKWARD_TEXT = "Zoë's 100% %s ? \\'; -- 🐱"
ROOM = SavedRoom("BBBBB", 0, "teacher", 1_800_000_000.123456, b"[]", EVERY_BYTE)
NOTE = Document("note", AWKWARD_TEXT, "teacher", EVERY_BYTE)


@pytest.fixture(params=["sqlite", "postgres"])
def where(request, tmp_path):
    return tmp_path if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture
def opening(where, tmp_path):
    async def open_it():
        return Store(SqliteDatabase(where)) if where is tmp_path else await open_store(where)

    return open_it


@pytest.fixture
async def store(opening):
    async with aclosing(await opening()) as opened:
        await opened.add_room(ROOM)
        yield opened


def match(number=1, room=ROOM.code, pack="cats", at=100.0, finished=0, state=b"begun"):
    return SavedMatch(room, number, "sketch", pack, at, finished, b'["p1"]', state)


def step(version, room=ROOM.code, at=200.0, **parts):
    packs = {each.pack: each.pack.encode() for each in parts.get("matches", ())}
    return Change(
        room=room, expected_version=version, at=at, countdowns=b"[1]", packs=packs, **parts
    )


def whole_step(version, **details):
    played = match(**details)
    return step(
        version,
        played.room,
        played.started_at,
        request=f"r{version}",
        matches=[played],
        facts={played.number: b"[fact]"},
        ink=[SavedInk(played.number, 1, 0, EVERY_BYTE)],
    )


async def rows_in(store, *tables):
    counts = [await store._database.read(f"SELECT COUNT(*) FROM {table}") for table in tables]
    return [count for ((count,),) in counts]


async def test_all_that_was_saved_is_there_when_the_store_opens_again(opening):
    async with aclosing(await opening()) as store:
        await store.add_room(ROOM)
        await store.append(whole_step(0))
        await store.documents.put(NOTE)
    async with aclosing(await opening()) as store:
        stepped = ROOM._replace(version=1, touched_at=100, countdowns=b"[1]")
        assert await store.room(ROOM.code) == stepped
        assert await store.match(ROOM.code, 1) == match()
        assert await store.pinned_pack("cats") == b"cats"
        assert await store.latest_requests(ROOM.code, 9) == ["r0"]
        assert await store.facts(ROOM.code, 1) == [b"[fact]"]
        assert await store.paper(ROOM.code, 1, 1) == EVERY_BYTE
        assert await store.documents.get("note", AWKWARD_TEXT) == NOTE


@pytest.mark.parametrize("name", ["ZZZZZ", "bbbbb", "", "B\0", AWKWARD_TEXT])
async def test_what_was_never_saved_is_not_found(store, name):
    assert await store.room(name) is None
    assert await store.match(name, 2**40) is None
    assert await store.paper(name, 1, 2**40) == b""
    assert await store.documents.get("note", name) is None
    assert await store.records.rooms_of(name) == []


async def test_a_code_is_given_out_once(store):
    with pytest.raises(Conflict):
        await store.add_room(ROOM._replace(host="another"))
    assert await store.room(ROOM.code) == ROOM


async def test_a_step_changes_only_what_it_holds(store):
    await store.append(step(0, roster=b"new", matches=[match()]))
    await store.append(step(1, matches=[match(at=999, finished=1, state=b"won")]))
    assert (await store.room(ROOM.code)).roster == b"new"
    assert await store.match(ROOM.code, 1) == match(finished=1, state=b"won")


@pytest.mark.parametrize("stale", [whole_step(1), whole_step(0, room="ZZZZZ")])
async def test_a_step_at_the_wrong_version_saves_nothing(store, stale):
    with pytest.raises(Conflict):
        await store.append(stale)
    assert await store.room(ROOM.code) == ROOM
    assert await rows_in(store, "requests", "pinned_packs", "matches") == [0, 0, 0]


async def test_of_many_steps_at_one_version_exactly_one_is_saved(store):
    steps = [store.append(step(0, request=f"r{n}")) for n in range(20)]
    results = await asyncio.gather(*steps, return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 19
    assert await store.latest_requests(ROOM.code, 99) == [f"r{results.index(None)}"]


async def test_a_step_that_fails_half_way_saves_nothing_and_spoils_no_other(store):
    await store.add_room(ROOM._replace(code="CCCCC"))
    faulty = step(0, request="r", facts={7: b"of no match"})
    steps = store.append(faulty), store.append(whole_step(0, room="CCCCC"))
    failure, success = await asyncio.gather(*steps, return_exceptions=True)
    assert (type(failure), success) == (StoreError, None)
    assert await store.room(ROOM.code) == ROOM
    assert await store.latest_requests(ROOM.code, 9) == []
    assert await store.match("CCCCC", 1)


async def test_requests_facts_and_ink_come_back_in_order(store):
    await store.append(step(0, matches=[match()]))
    for n in range(1, 13):
        ink = [SavedInk(1, paper, n, bytes([n])) for paper in (3, 1, 2)]
        request = f"device-{int(n > 1)}:{n}"
        await store.append(step(n, request=request, facts={1: bytes([n])}, ink=ink))
    latest = await store.latest_requests(ROOM.code, 2)
    assert latest == ["device-0:1", "device-1:11", "device-1:12"]
    assert b"".join(await store.facts(ROOM.code, 1)) == bytes(range(1, 13))
    assert await store.paper(ROOM.code, 1, 2) == bytes(range(1, 13))
    assert await store.latest_ink(ROOM.code, 1, papers=2) == [
        SavedInk(1, paper, n, bytes([n])) for paper in (2, 3) for n in range(1, 13)
    ]
    assert await store.latest_ink(ROOM.code, 2, papers=2) == []


async def test_documents_are_listed_by_kind_and_owner_in_order_of_id(store):
    mine = [NOTE._replace(id=name) for name in ("B", "a", "é")]
    for document in (*reversed(mine), NOTE._replace(owner="another"), NOTE._replace(kind="list")):
        await store.documents.put(document)
    assert await store.documents.owned_by("note", "teacher") == mine


async def test_only_its_owner_writes_over_a_document(store):
    await store.documents.put(NOTE)
    with pytest.raises(Conflict):
        await store.documents.put(NOTE._replace(owner="another"), NOTE._replace(kind="twin"))
    await store.documents.put(changed := NOTE._replace(body=b"changed"))
    assert await store.documents.get("note", NOTE.id) == changed
    assert await rows_in(store, "documents") == [1]


async def test_of_many_edits_of_a_pack_at_once_one_is_saved_with_its_companion(store):
    await store.documents.put(NOTE)
    edits = [
        [NOTE._replace(kind=kind, body=bytes([n])) for kind in ("note", "twin")] for n in range(9)
    ]
    tries = [store.documents.replace(NOTE, *edit) for edit in edits]
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 8
    saved = [await store.documents.get(kind, NOTE.id) for kind in ("note", "twin")]
    assert saved == edits[results.index(None)]


async def test_a_deleted_document_takes_its_companion_and_no_edit_brings_it_back(store):
    kept = NOTE._replace(kind="list")
    await store.documents.put(NOTE, NOTE._replace(kind="twin"), kept)
    await store.documents.delete("note", NOTE.id, "twin")
    with pytest.raises(Conflict):
        await store.documents.replace(NOTE, NOTE)
    assert await rows_in(store, "documents") == [1]
    assert await store.documents.get("list", NOTE.id) == kept


async def test_records_are_those_of_one_host_oldest_first(store):
    await store.add_room(ROOM._replace(code="CCCCC", host="another"))
    await store.append(whole_step(0, room="CCCCC"))
    await store.append(step(0, matches=[match(1, at=30), match(2, at=10)]))
    assert [room.code for room in await store.records.rooms_of("teacher")] == [ROOM.code]
    assert await store.records.matches_of("teacher") == [match(2, at=10)[:-1], match(1, at=30)[:-1]]


async def test_a_deleted_match_leaves_nothing_and_its_room_goes_with_the_last(store):
    await store.append(whole_step(0, number=1, pack="cats"))
    await store.append(whole_step(1, number=2, pack="dogs"))
    await store.records.delete_match(ROOM.code, 1)
    assert await rows_in(store, "rooms", "matches", "facts", "ink", "pinned_packs") == [1] * 5
    with pytest.raises(Conflict):
        await store.append(whole_step(2, number=1))
    await store.records.delete_match(ROOM.code, 2)
    assert await rows_in(store, "rooms", "requests", "facts", "ink", "pinned_packs") == [0] * 5


async def test_a_deleted_room_leaves_only_the_packs_that_others_use(store):
    await store.add_room(ROOM._replace(code="CCCCC"))
    await store.append(step(0, "CCCCC", matches=[match(room="CCCCC", pack="cats")]))
    await store.append(whole_step(0, number=1, pack="cats"))
    await store.append(whole_step(1, number=2, pack="dogs"))
    await store.records.delete_room(ROOM.code)
    assert await rows_in(store, "requests", "facts", "ink") == [0, 0, 0]
    assert await rows_in(store, "rooms", "matches", "pinned_packs") == [1, 1, 1]
    assert await store.pinned_pack("cats") == b"cats"


async def test_an_empty_room_expires_only_when_it_is_old(store):
    for code in ("CCCCC", "DDDDD"):
        await store.add_room(ROOM._replace(code=code, touched_at=1))
    await store.append(whole_step(0, room="DDDDD", at=1))
    assert await store.expiry.delete_empty_rooms(untouched_since=50) == 1
    assert {room.code for room in await store.records.rooms_of("teacher")} == {ROOM.code, "DDDDD"}


async def test_old_matches_expire_unless_they_are_still_being_played(store):
    await store.add_room(ROOM._replace(code="CCCCC"))
    await store.append(whole_step(0, room="CCCCC", pack="abandoned", at=1))
    played = [match(1, pack="old", at=1, finished=1), match(2, at=1), match(3, at=99, finished=1)]
    await store.append(step(0, at=99, matches=played))
    assert await store.expiry.delete_matches(before=50) == 2
    assert [each.number for each in await store.records.matches_of("teacher")] == [2, 3]
    assert await rows_in(store, "rooms", "pinned_packs", "ink") == [1, 1, 0]
    with pytest.raises(Conflict):
        await store.append(step(1, matches=played))
    assert await store.expiry.delete_matches(before=50) == 0


async def test_a_step_that_meets_the_deletion_of_its_match_does_not_bring_it_back(store):
    await store.append(step(0, matches=[match(1), match(2)]))
    writes = store.records.delete_match(ROOM.code, 1), store.append(whole_step(1, number=1))
    await asyncio.gather(*writes, return_exceptions=True)
    assert await store.match(ROOM.code, 1) is None
