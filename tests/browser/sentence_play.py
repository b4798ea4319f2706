"""Steps that the browser tests of Sentence Race share."""

from contextlib import contextmanager
from dataclasses import replace

from msgspec import structs
from playwright.sync_api import expect

from tests.browser.devices import button
from tests.games.sentence.table import PACK, Table


def start(host):
    button(host, "Start").click()
    expect(host.get_by_role("region", name="The board")).to_be_visible()


def tile(within, text):
    return within.get_by_role("button").filter(has=within.page.get_by_text(text, exact=True)).first


def hand(page):
    return page.get_by_role("list", name="’s tiles")


def review(page):
    return page.get_by_role("region", name="The new sentence")


def heading(page, text):
    return page.get_by_role("heading", name=text, exact=True)


@contextmanager
def position(live, code, pack=PACK, **settings):
    """Sets the game up as the block leaves it. Also gives the players' ids."""
    match = live.match(code)
    table = Table(pack=pack)
    table.state = structs.replace(
        match.state, settings=structs.replace(match.state.settings, **settings)
    )
    yield table, [player.id for player in match.state.players]

    async def install():
        room = await live.server.rooms.find(code)
        pinned = replace(match.pinned, pack=table.pack)
        room.state.matches[match.number] = replace(match, pinned=pinned, state=table.state)
        room.announce()

    live.run(install())
