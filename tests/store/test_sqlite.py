import sqlite3
from contextlib import aclosing, closing

import pytest

from pencilbox._store import schema
from pencilbox._store.database import StoreError
from pencilbox._store.rows import Document
from pencilbox._store.sqlite import FILE_NAME, SqliteDatabase
from pencilbox._store.store import Store

NOTE = Document("note", "1", "teacher", b"keep me")


@pytest.fixture
async def folder(tmp_path):
    async with aclosing(Store(SqliteDatabase(tmp_path))) as store:
        await store.documents.put(NOTE)
    return tmp_path


def test_a_newer_format_is_refused_untouched(folder):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("UPDATE format SET version = version + 1")
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="upgrade Pencilbox"):
        SqliteDatabase(folder)
    assert (folder / FILE_NAME).read_bytes() == before


async def test_a_migration_runs_once_and_one_that_fails_changes_nothing(folder, monkeypatch):
    steps, add = schema._STEPS, "ALTER TABLE documents ADD COLUMN extra TEXT"
    monkeypatch.setattr(schema, "_STEPS", (*steps, (add, "DELETE FROM documents", "NONSENSE")))
    with pytest.raises(StoreError):
        SqliteDatabase(folder)
    monkeypatch.setattr(schema, "_STEPS", (*steps, (add,)))
    for _ in range(2):
        database = SqliteDatabase(folder)
        assert await database.read("SELECT body, extra FROM documents") == [(NOTE.body, None)]
        await database.close()


def test_a_damaged_file_is_named_and_left_as_it_is(folder):
    (folder / FILE_NAME).write_bytes(b"rubbish" * 999)
    with pytest.raises(StoreError, match=f"{FILE_NAME} is damaged"):
        SqliteDatabase(folder)
    assert (folder / FILE_NAME).read_bytes() == b"rubbish" * 999


async def test_damage_that_is_met_while_serving_is_named_too(folder):
    sound = (folder / FILE_NAME).read_bytes()
    page = sound.index(NOTE.body) // 4096 * 4096
    (folder / FILE_NAME).write_bytes(sound[:page] + b"\xff" * 4096 + sound[page + 4096 :])
    async with aclosing(Store(SqliteDatabase(folder))) as store:
        with pytest.raises(StoreError, match="is damaged"):
            await store.documents.get("note", "1")


async def test_a_full_disk_fails_the_write_and_later_writes_work(folder):
    database, large = SqliteDatabase(folder), Document("note", "2", "teacher", bytes(100_000))
    async with aclosing(Store(database)) as store:
        database._writer.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="is full"):
            await store.documents.put(large)
        assert await store.documents.owned_by("note", "teacher") == [NOTE]
        database._writer.execute("PRAGMA max_page_count = 9999")
        await store.documents.put(large)
        assert await store.documents.owned_by("note", "teacher") == [NOTE, large]
