"""Each picture's moment. Players on bare sockets get there, and then browsers look in."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from pencilbox._games.sketch.moves import Guess
from tests.browser.devices import TABLET, button
from tests.browser.sentence_play import position
from tests.browser.sketching import shows_ink
from tests.browser.test_packs import upload
from tests.screenshots import sailboat
from tests.screenshots.framing import framed, side_by_side
from tests.support.books import finish, shelved
from tests.support.classroom import NAMES
from tests.support.device import HOST_KEY, Party, key_of

TV, PHONE = (1280, 720), (375, 724)
FAMILY = ("Ada", "Ben", "Noor", "Kai")
TILES = """Who,What,Where,When
The ducks,ate my sandwich,at the pond,last week
Our teacher,is building a rocket,on the bus,right now
Grandma,will bake a cake,in the garden,tomorrow
The twins,sing loudly,under the table,every day
A dragon,lost a tooth,at school,yesterday
"""


def open_as(devices, address, size, key, value):
    """A browser that holds a player's "device-key", or the "host-key"."""
    kept = {"name": f"pencilbox.{key}", "value": json.dumps(value)}
    origin = {"origin": devices.url.rstrip("/"), "localStorage": [kept]}
    return devices.open(address, size, storage_state={"origins": [origin]})


def as_host(devices, address):
    return open_as(devices, address, TABLET, "host-key", HOST_KEY)


def tv_and_phone(devices, party, player):
    name = next(name for name, device in party.players.items() if player in device.seats)
    tv = devices.open(f"#/screen/{party.code}", TV)
    phone = open_as(devices, f"#/room/{party.code}", PHONE, "device-key", key_of(name))
    for page in (tv, phone):
        # Their sand timers then agree, however long a screenshot takes.
        page.add_init_script("performance.now = () => 0")
        page.reload()
    return tv, phone


def family_game(live, crowd, game, names, **options):
    return live.run(Party.open(crowd, game, *names, **options))


def play_until(live, party, moment):
    room = live.run(live.server.rooms.find(party.code))
    live.run(party.play_until(lambda: moment(room.state.matches[1].state)))
    return room.state.matches[1].state


def sentence_race(devices, live, crowd):
    def about_to_finish_a_sentence(state):
        if state.phase != "place" or state.turn.placed or len(state.active.hand) < 3:
            return False
        view = crowd.host.match["view"]
        column, *others = (state.columns[at] for at in view["open_columns"])
        kinds = {tile.slot for tile in (*column, *state.active.hand)}
        busy = sum(map(len, state.columns)) >= 12 and all(each.shelf for each in state.players)
        return busy and not others and len(column) >= 2 and len(kinds) == 4

    family_game(live, crowd, "sentence", FAMILY[:3])
    state = play_until(live, crowd, about_to_finish_a_sentence)
    pages = tv_and_phone(devices, crowd, state.turn.player)
    for page in pages:
        expect(page.get_by_role("region", name="The board")).to_be_visible()
    return side_by_side(*pages)


def explanation(devices, live, crowd):
    family_game(live, crowd, "sentence", FAMILY[:3])
    play_until(live, crowd, lambda state: state.turn.number > 12 and state.phase == "spin")
    pack = live.match(crowd.code).pinned.pack
    with position(live, crowd.code, pack) as (table, (maker, challenger, _)):
        table.finish(("The dragons", "has fun", "on a cupcake", "at noon"), maker)
        table.challenge(challenger)
    pages = tv_and_phone(devices, crowd, challenger)
    for page in pages:
        expect(page.get_by_text("Well spotted").first).to_be_visible()
    return side_by_side(*pages)


def sketch_race(devices, live, crowd):
    def well_under_way(state):
        spread = all(team.square > 2 for team in state.teams)
        return state.phase == "drawing" and len(state.play.sides) == 1 and spread

    async def draw_a_sailboat():
        room = await live.server.rooms.find(crowd.code)
        match = room.state.matches[1]
        card, word = next(
            (card, word)
            for card, each in enumerate(match.pinned.pack.cards)
            for word, written in enumerate(each.words)
            if written.text == "sailboat"
        )
        room.state.matches[1] = replace(match, state=match.state.with_play(card=card, word=word))
        artist, paper = await crowd.play_until_drawing()
        await artist.draw(paper, 0, sailboat.ink())
        [guesser] = match.state.guessers(side)
        for device in crowd.players.values():
            for text in ("hat", "pirate ship") if guesser in device.seats else ():
                await crowd.wait(9)
                assert await device.move(Guess(text)) is None

    family_game(live, crowd, "sketch", FAMILY)
    [side] = play_until(live, crowd, well_under_way).play.sides
    live.run(draw_a_sailboat())
    pages = tv_and_phone(devices, crowd, side.artist)
    for page in pages:
        shows_ink(page)
    return side_by_side(*pages)


def sentence_sprint(devices, live, crowd):
    async def run_for_a_while():
        for lap in range(12):
            await crowd.wait(5)
            for number, device in enumerate(crowd.players.values()):
                # Each runner sits out a different share of the laps, which spreads them out.
                if lap >= (number + 2) % 8 and (move := device.plausible_move(crowd.random)):
                    assert await device.move(move) is None
                    await crowd.catch_up()

    family_game(live, crowd, "sprint", NAMES[:8])
    live.run(run_for_a_while())
    pages = tv_and_phone(devices, crowd, "p1")
    for page in pages:
        expect(page.get_by_role("region", name="The track")).to_be_visible()
    expect(pages[1].get_by_role("heading", name="Which one fits?")).to_be_visible()
    return side_by_side(*pages)


def home(devices, live, crowd):
    page = devices.open(size=(1024, 680))
    expect(page.get_by_role("navigation", name="For grown-ups")).to_be_visible()
    return framed(page)


def book(devices, live, crowd):
    sentence = shelved("The pirates", "sailed a boat", "on the pond", "yesterday")
    family_game(live, crowd, "sentence", FAMILY[:3])
    live.run(finish(live.server, crowd.code, lambda _: [sentence], sailboat.ink(), shown=True))
    host = as_host(devices, f"#/room/{crowd.code}")
    host.get_by_role("link", name="Our book").click()
    button(host, "Next page").click()
    shows_ink(host.get_by_role("article"))
    return framed(host)


def lobby(devices, live, crowd):
    family_game(live, crowd, "sentence", FAMILY[:3], start=False)
    host = as_host(devices, f"#/room/{crowd.code}")
    expect(host.get_by_alt_text("QR code")).to_be_visible()
    expect(host.get_by_label("Sentences to win")).to_be_visible()
    return framed(host)


def pack_editor(devices, live, crowd):
    page = devices.open("#/packs", TABLET)
    upload(page, "Week 12.csv", TILES.encode())
    button(page, "Make the pack").click()
    expect(page.get_by_role("button", name="the reading of tomorrow")).to_be_visible()
    return framed(page)


def lesson(devices, live, crowd):
    live.run(crowd.open("sentence", *NAMES[:24]))
    live.run(crowd.play(rounds=45))
    teacher = as_host(devices, f"#/room/{crowd.code}")
    expect(teacher.get_by_role("region", name="Table 6")).to_contain_text("of 5")
    return framed(teacher)


def record(devices, live, crowd):
    live.run(crowd.open("sentence", *NAMES[:8], skills=["verb-s", "is-are"], target=10))
    live.run(crowd.play())
    teacher = as_host(devices, f"#/records/{crowd.code}")
    expect(teacher.get_by_role("heading", name="Pupils by skills")).to_be_visible()
    return framed(teacher)


SCENES = {
    scene.__name__.replace("_", "-"): scene
    for scene in (
        home,
        sentence_race,
        explanation,
        sketch_race,
        sentence_sprint,
        book,
        lobby,
        pack_editor,
        lesson,
        record,
    )
}
