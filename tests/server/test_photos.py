"""Who sees a teacher's photo, and how long it is kept."""

import asyncio

import pytest
from typer.testing import CliRunner

from pencilbox._cli import app
from pencilbox._people.keys import digest
from pencilbox._server import photos
from pencilbox._server.housekeeping import sweep
from pencilbox._store.sqlite import FILE_NAME
from tests.printing.reading import pages
from tests.support.books import Reader
from tests.support.computer import finish_restore, put_on_a_computer
from tests.support.device import HOST_KEY, Party, key_of
from tests.support.photos import image_file, upload
from tests.support.records import on_disk

COLLEAGUE = "c" * 32
DAY = 24 * 3600
on_each_database = pytest.mark.parametrize("shelf", ["sqlite", "postgres"], indirect=True)


def cards(picture=None):
    words = [{"text": text, "picture": picture} for text in ("Nan", "Rex", "Mum", "Dad", "Bo")]
    return {
        "game": "sketch",
        "name": "",
        "title": "Home",
        "cards": [{"theme": "Us", "words": words}],
    }


def tiles(picture=None):
    who = [{"text": "Nan", "picture": picture}, {"text": "We", "picture": picture}]
    parts = {"who": who, "what": [{"text": "sings"}, {"text": "dance"}]}
    return {"game": "sentence", "name": "", "title": "Home", "tiles": parts}


def image_sizes(pdf):
    images = (page["/Resources"].get("/XObject", {}).values() for page in pages(pdf))
    return {(each.get("/Width"), each.get("/Height")) for some in images for each in some}


class Shelf:
    """A host with one pack, which has one photo."""

    def __init__(self, http, server):
        self.http, self.server = http, server

    async def call(self, method, path, body=None, **headers):
        named = {f"X-{name.replace('_', '-')}": value for name, value in headers.items()}
        url = f"{self.server.url}_api/{path}"
        async with self.http.request(method, url, json=body, headers=named) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def add(self, pack, host=HOST_KEY):
        return (await self.call("POST", "packs", {"pack": pack}, host_key=host))[1]

    async def fill(self, kind=cards):
        self.kind, added = kind, await self.add(kind())
        self.edit_key, self.play_key = added["edit_key"], added["play_key"]
        self.photo = (await upload(self.http, self.server, self.edit_key))[1]["picture"]
        await self.show(self.photo)

    async def show(self, picture):
        _, opened = await self.call("GET", "packs/draft", edit_key=self.edit_key)
        edit = {"draft": {"pack": self.kind(picture)}, "revision": opened["saved"]["revision"]}
        assert (await self.call("PUT", "packs/draft", edit, edit_key=self.edit_key))[0] == 200

    async def delete(self, edit_key=None):
        await self.call("DELETE", "packs/draft", edit_key=edit_key or self.edit_key)

    async def play(self, pack=None):
        party = Party(self.http, self.server)
        await party.open("sketch", "Ada", "Ben", "Cy", "Di", start=False)
        await party.host.do("choose_pack", table="t1", pack=pack or self.play_key)
        await party.host.do("start", table="t1")
        await party.catch_up()
        return party

    async def shows_to(self, **headers):
        return (await self.call("GET", "photo", photo=self.photo, **headers))[0] == 200

    async def stored(self):
        return await self.server.store.photos.owned_by(digest(HOST_KEY))

    async def sweep_after(self, seconds, keep_days=None):
        await sweep(self.server.store.expiry, self.server.clock.date() + seconds, keep_days)


@pytest.fixture
async def shelf(request, http, server):
    if getattr(request, "param", None) == "postgres":
        server.postgres = request.getfixturevalue("postgres")
        await server.restart()
    shelf = Shelf(http, server)
    await shelf.fill()
    return shelf


@on_each_database
async def test_it_is_seen_by_its_host_with_the_packs_link_and_in_its_games_alone(shelf):
    game, another = await shelf.play(), await shelf.play("classic")
    assert await shelf.shows_to(host_key=HOST_KEY)
    assert await shelf.shows_to(pack=shelf.play_key)
    assert await shelf.shows_to(room=game.code, device_key=key_of("host"))
    assert await shelf.shows_to(device_key=key_of("Ada"))  # In her book.
    another.players["Eve"] = await another.visit("Eve")
    assert not await shelf.shows_to()
    assert not await shelf.shows_to(host_key=COLLEAGUE, pack=(await shelf.add(cards()))["play_key"])
    assert not await shelf.shows_to(room=game.code, device_key=key_of("stranger"))
    assert not await shelf.shows_to(room=another.code, device_key=key_of("Eve"))


async def test_only_the_artist_is_told_which_photo_goes_with_the_secret_word(shelf):
    game = await shelf.play()
    await game.play_until_drawing()
    told = [device for device in game.devices if shelf.photo in str(device.messages)]
    artists = [d for d in game.devices if any(each["may_draw"] for each in d.match["papers"])]
    assert told == artists != []


@on_each_database
async def test_it_outlasts_its_pack_for_a_game_and_goes_with_the_last_of_them(shelf):
    first, second = await shelf.play(), await shelf.play()
    await shelf.show(None)
    await shelf.delete()
    await shelf.sweep_after(2 * DAY)
    await shelf.call("DELETE", f"records/{first.code}", host_key=HOST_KEY)
    assert await shelf.shows_to(room=second.code, device_key=key_of("Ada"))
    await shelf.call("DELETE", f"records/{second.code}/1", host_key=HOST_KEY)
    assert await shelf.stored() == set()


async def test_it_goes_with_a_game_that_grows_old_and_leaves_no_trace_on_disk(shelf):
    _, jpeg = await shelf.call("GET", "photo", photo=shelf.photo, host_key=HOST_KEY)
    await shelf.play()
    await shelf.delete()
    assert jpeg[-100:] in on_disk(shelf.server)
    await shelf.sweep_after(2 * DAY, keep_days=1)
    assert jpeg[-100:] not in on_disk(shelf.server)


@on_each_database
async def test_one_that_is_taken_off_or_never_used_can_be_put_back_for_a_day(shelf):
    _, spare = await upload(shelf.http, shelf.server, shelf.edit_key)
    await shelf.show(None)
    assert not await shelf.shows_to(pack=shelf.play_key)
    await shelf.sweep_after(DAY - 1)
    assert await shelf.stored() == {shelf.photo, spare["picture"]}
    await shelf.show(shelf.photo)
    await shelf.sweep_after(DAY + 1)
    assert await shelf.stored() == {shelf.photo}


async def test_the_hosts_own_copy_keeps_it_and_nobody_elses_does(shelf):
    own, theirs = (
        await shelf.add(cards(shelf.photo)),
        await shelf.add(cards(shelf.photo), COLLEAGUE),
    )
    await shelf.delete()
    assert await shelf.shows_to(pack=own["play_key"])
    assert "photo:" not in str(await shelf.call("GET", "packs/shared", pack=theirs["play_key"]))
    await shelf.delete(own["edit_key"])
    assert await shelf.stored() == set()


async def test_it_stays_with_its_pack_when_two_hosts_become_one(shelf):
    await shelf.server.store.host_keys.join(digest(HOST_KEY), digest(COLLEAGUE))
    await shelf.show(shelf.photo)
    assert await shelf.shows_to(host_key=COLLEAGUE)
    assert await shelf.shows_to(pack=shelf.play_key)


async def command(*arguments):
    result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)))
    assert result.exit_code == 0, result.output


async def by_the_command(shelf, request):
    server = shelf.server
    copy = server.folder.with_name("copy")
    await command("backup", copy / FILE_NAME, "--data", server.folder)
    server.folder = copy
    await server.restart()
    return HOST_KEY


async def by_the_app_to_a_new_computer(shelf, request):
    server = shelf.server
    await put_on_a_computer(server)
    _, backup = await shelf.call("GET", "computer/backup", host_key=HOST_KEY)
    server.folder = server.folder.with_name("new")
    await put_on_a_computer(server, COLLEAGUE)
    url, headers = f"{server.url}_api/computer/restore", {"X-Host-Key": COLLEAGUE}
    async with shelf.http.post(url, data=backup, headers=headers) as response:
        assert response.status == 202
    await finish_restore(server)
    return COLLEAGUE


async def to_postgres(shelf, request):
    server, postgres = shelf.server, request.getfixturevalue("postgres")
    await server.stop()
    await command("move-to-postgres", "--data", server.folder, "--database", postgres.url)
    server.postgres = postgres
    await server.start()
    return HOST_KEY


@pytest.mark.parametrize("carry", [by_the_command, by_the_app_to_a_new_computer, to_postgres])
async def test_it_is_carried_whole_with_its_owner_its_pack_and_its_game(shelf, request, carry):
    game = await shelf.play()
    before = await shelf.call("GET", "photo", photo=shelf.photo, host_key=HOST_KEY)
    key = await carry(shelf, request)
    _, (pack,) = await shelf.call("GET", "packs", host_key=key)
    shelf.edit_key = pack["edit_key"]
    await shelf.show(shelf.photo)  # A save keeps only the photos that are its host's.
    for onlooker in ({"host_key": key}, {"pack": shelf.play_key}, {"device_key": key_of("Ada")}):
        assert await shelf.call("GET", "photo", photo=shelf.photo, **onlooker) == before
    await shelf.delete()
    assert await shelf.shows_to(device_key=key_of("Ada"))
    await shelf.call("DELETE", f"records/{game.code}", host_key=key)
    assert await shelf.server.store.photos.named([shelf.photo]) == {}


@pytest.mark.parametrize(
    ("kind", "sheet"), [(cards, "game"), (tiles, "game"), (tiles, "worksheet")]
)
async def test_it_prints_in_its_own_shape(shelf, kind, sheet):
    await shelf.fill(kind)
    _, pdf = await shelf.call(
        "POST", "packs/print", {"sheet": sheet, "seed": 1}, pack=shelf.play_key
    )
    assert (80, 40) in image_sizes(pdf)


async def test_it_prints_in_the_book_of_a_game_whose_pack_is_gone(shelf):
    await shelf.fill(tiles)
    game = await Party(shelf.http, shelf.server).open(
        "sentence", "Ada", "Ben", start=False, target=1
    )
    await game.host.do("choose_pack", table="t1", pack=shelf.play_key)
    await game.host.do("start", table="t1")
    await game.catch_up()
    await game.play_until(lambda: game.host.match["winners"])
    await shelf.delete()
    assert (80, 40) in image_sizes(await Reader(game, "Ada").pdf(game.code))


async def test_a_spreadsheet_leaves_it_out(shelf):
    _, file = await shelf.call("POST", "packs/export", {"pack": cards(shelf.photo), "form": "csv"})
    assert b"Nan" in file
    assert b"photo" not in file


@on_each_database
async def test_an_upload_needs_the_edit_link_a_real_photo_and_room_on_the_shelf(shelf, monkeypatch):
    async def refusal(key=shelf.edit_key, content=None):
        return (await upload(shelf.http, shelf.server, key, content))[1].get("code")

    monkeypatch.setattr(photos, "MOST_PHOTOS", 2)
    monkeypatch.setattr(photos, "MOST_MEGABYTES", 1)
    assert await refusal(key=shelf.play_key) == "not_found"
    assert await refusal(content=b"Dear parents") == "bad_photo"
    assert await refusal(content=image_file() + bytes(2**20)) == "too_large"
    assert [await refusal(), await refusal()] == [None, "too_many"]
