"""What only a shared database must do."""

import asyncio
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace
from functools import partial

import psycopg
import pytest

from pencilbox._store import schema
from pencilbox._store.database import Conflict, StoreError
from pencilbox._store.owners import OwnedElsewhere
from pencilbox._store.postgres import MOST_CONNECTIONS, PostgresDatabase
from pencilbox._store.postgres_owners import open_store
from pencilbox._store.rows import Change, SavedMatch, SavedRoom
from tests.support.waiting import eventually
from tests.support.wire import wire_to

ROOM = SavedRoom("BBBBB", 0, "teacher", 0, b"[]", b"Ada and Ben")


@pytest.fixture
async def opened(postgres):
    """Opens one more server's store."""
    async with AsyncExitStack() as stores:

        async def open_one(**changes):
            store = await open_store(replace(postgres, **changes))
            return await stores.enter_async_context(aclosing(store))

        yield open_one


@pytest.fixture
async def store(opened):
    first = await opened()
    await first.add_room(ROOM)
    return first


def step(version, **parts):
    return Change(room=ROOM.code, expected_version=version, at=0, countdowns=b"[]", **parts)


async def claims(store):
    try:
        return await store.owners.claim(ROOM.code)
    except OwnedElsewhere:
        return False


async def test_of_servers_that_claim_a_room_at_once_one_gets_it(opened, store):
    rivals = [await opened() for _ in range(4)]
    assert sum(await asyncio.gather(*map(claims, rivals))) == 1
    assert (await store.room(ROOM.code)).version == 1
    assert await store.owners.claim("ZZZZZ") is False


async def test_a_released_room_is_free_unless_its_server_has_claimed_it_again(opened, store):
    other = await opened()
    assert await claims(store)
    store.owners.release(ROOM.code)
    assert await claims(store)
    assert not await claims(other)
    store.owners.release(ROOM.code)
    await eventually(lambda: claims(other))


async def test_a_silent_server_loses_its_room_and_its_write_is_refused(opened, store):
    silent = await eventually(lambda: opened(lease=0.3), despite=StoreError)

    async def claims_and_falls_silent():
        # On a busy machine, so short a lease can lapse by itself first.
        return await claims(silent) and silent.owners._keeping.cancel()

    await eventually(claims_and_falls_silent, despite=StoreError)
    version = (await store.room(ROOM.code)).version
    await eventually(lambda: claims(store))
    with pytest.raises(Conflict):
        await store.append(step(version))  # All that the silent one could send.
    await store.append(step(version + 1))


async def test_a_server_that_freezes_in_mid_write_does_not_keep_the_room_locked(postgres, store):
    frozen = await replace(postgres, lease=0.3).connect()
    await frozen.execute("BEGIN; UPDATE rooms SET roster = 'half-saved'")
    assert await claims(store)
    assert (await store.room(ROOM.code)).roster == ROOM.roster
    await frozen.close()


async def test_calls_to_a_silent_database_all_time_out(postgres):
    async with wire_to(postgres.url) as wire:
        database = PostgresDatabase(replace(postgres, url=wire.url))
        assert await database.read("SELECT 1") == [(1,)]
        database._postgres, wire.silent = replace(database._postgres, patience=0.2), True
        calls = [database.read("SELECT 1") for _ in range(3 * MOST_CONNECTIONS)]
        results = await asyncio.wait_for(asyncio.gather(*calls, return_exceptions=True), 60)
        assert {type(result) for result in results} == {StoreError}
        database._postgres, wire.silent = postgres, False
        assert await database.read("SELECT 2") == [(2,)]
        await database.close()


async def test_a_server_that_hears_nothing_from_the_database_gives_up_its_lease(postgres, opened):
    async with wire_to(postgres.url) as wire:
        hasty = partial(opened, url=wire.url, lease=1, patience=1)
        owners = (await eventually(hasty, despite=StoreError)).owners
        wire.silent = True
        await eventually(lambda: not owners.has_lease)
        with pytest.raises(StoreError):
            await owners.claim(ROOM.code)
        await owners.leave()


async def test_the_first_call_after_a_restart_of_the_database_works(cluster, store):
    await asyncio.gather(*(store.room(ROOM.code) for _ in range(MOST_CONNECTIONS)))
    cluster.crash()
    cluster.start()
    await store.append(step(0))
    assert (await store.room(ROOM.code)).version == 1


async def test_a_match_starts_though_another_server_unpins_its_pack_meanwhile(postgres, store):
    async def someone_waits():
        return await store._database.read("SELECT 1 FROM pg_locks WHERE NOT granted")

    await store.append(step(0, packs={"cats": b"cats"}))
    match = SavedMatch(ROOM.code, 1, "sketch", "cats", 0, 0, b"[]", b"")
    async with await postgres.connect() as other:
        await other.execute("BEGIN; SELECT FROM pinned_packs FOR UPDATE")
        start = asyncio.create_task(store.append(step(1, packs={"cats": b"cats"}, matches=[match])))
        await eventually(someone_waits)
        await other.execute("DELETE FROM pinned_packs; COMMIT")
        await start
    assert await store.pinned_pack("cats") == b"cats"


async def test_an_error_quotes_nothing_that_was_being_saved(store):
    with pytest.raises(StoreError) as failure:
        await store.add_room(ROOM._replace(code="CCCCC", countdowns=None))
    assert "teacher" not in str(failure.value)
    assert "\n" not in str(failure.value)


async def test_commits_wait_for_the_disk_whatever_the_database_prefers(postgres, opened):
    store = await opened(url=f"{postgres.url}?options=-csynchronous_commit%3Doff")
    assert await store._database.read("SHOW synchronous_commit") == [("on",)]


async def test_servers_that_start_at_once_make_the_tables_once_and_upgrade_them_once(
    opened, monkeypatch
):
    stores = await asyncio.gather(*(opened() for _ in range(4)))
    await stores[0].add_room(ROOM)
    monkeypatch.setattr(
        schema, "_STEPS", (*schema._STEPS, ("UPDATE rooms SET version = version + 1",))
    )
    with pytest.raises(StoreError, match="stop them all"):
        await opened()
    for store in stores:
        await store.owners.leave()

    async def none_runs():
        held = "SELECT 1 FROM pg_locks JOIN pg_database ON oid = database"
        mine = "WHERE locktype = 'advisory' AND datname = current_database()"
        return not await stores[0]._database.read(f"{held} {mine}")

    await eventually(none_runs)
    stores = await asyncio.gather(*(opened() for _ in range(4)))
    assert (await stores[0].room(ROOM.code)).version == 1


async def test_a_newer_format_is_refused_untouched(postgres, opened, store):
    with psycopg.connect(postgres.url) as connection:
        connection.execute("UPDATE format SET version = 999")
    with pytest.raises(StoreError, match="upgrade Pencilbox"):
        await opened()
    assert await store._database.read("SELECT version FROM format") == [(999,)]
