import asyncio

import pytest
from playwright.sync_api import expect

from pencilbox._games.sketch.cards import word_of
from pencilbox._ink.wire import stroke_ends
from tests.browser import sketching
from tests.browser.devices import PHONE, add_players, button, check_screen, viewport
from tests.ink.recognition.doodles import DRAWINGS, moved, written


@pytest.fixture
def let_pass(live, monkeypatch):
    """Computer players keep the server's still clock, so that no button goes while it is tapped."""
    server = live.server
    clock, ink_worker = server.clock, server.rooms.services.ink_worker
    think, thoughts = ink_worker.compute, []

    def tracked(work):
        thoughts.append(asyncio.ensure_future(think(work)))
        return thoughts[-1]

    async def sleep(seconds):
        rung = asyncio.Event()
        clock.call_later(seconds, rung.set)
        await rung.wait()

    async def settle():
        for _ in range(8):
            await asyncio.sleep(0)
            while thoughts:
                await asyncio.wait([thoughts.pop()])
            await server.settle()

    ink_worker.compute, clock.sleep = tracked, sleep
    # The test's seconds are not the processor's, so the watch never has to wait for its share.
    monkeypatch.setattr("time.thread_time", lambda: 0)
    return lambda seconds: live.run(clock.advance(seconds, settle))


def draw(page, strokes):
    box = page.locator(".ink-sheet").bounding_box()
    for xs, ys in strokes:
        for step, spot in enumerate(zip(xs, ys, strict=True)):
            x, y = ((value + 12) * box["height"] / 125 for value in spot)
            page.mouse.move(box["x"] + x, box["y"] + y, steps=3)
            if step == 0:
                page.mouse.down()
        page.mouse.up()


class Child:
    """Does whatever the game waits for, and never types."""

    def __init__(self, page, live, code, let_pass):
        self.page, self.live, self.code, self.let_pass = page, live, code, let_pass
        self.done = set()

    def play_on(self):
        match = self.live.match(self.code)
        state, play = match.state, match.state.play
        if "p1" not in match.awaited:
            self.let_pass(1)
            return
        if state.phase == "preparing":
            sketching.get_ready(self.page)
        elif state.phase != "drawing":
            self.page.locator(".sketch-next button").click()
        elif "p1" in play.artists:
            self.draw(match)
        else:
            self.guess(word_of(match.pinned.pack, play).text, state)
        self.wait_for(lambda: self.live.match(self.code).state != state)
        self.shows(self.live.match(self.code).state)

    def draw(self, match):
        self.shows(match.state)
        draw(self.page, DRAWINGS["house"])
        for _ in range(40):
            state = self.live.match(self.code).state
            if state.phase != "drawing":
                return
            if state.current.side("orange").guesses:
                self.check("drew")
                self.page.get_by_role("log").get_by_role("button").first.click()
                self.wait_for(lambda: self.live.match(self.code).state.phase == "claimed")
                return
            self.let_pass(1)
        self.let_pass(20)

    def guess(self, word, state):
        self.let_pass(4)
        if self.live.match(self.code).state is state:
            sketching.shows_ink(self.page)
            button(self.page, "I know it! Pick a picture").click()
            expect(button(self.page, word)).to_be_enabled()
            self.check("picked")
            button(self.page, word).click()
            self.wait_for(lambda: self.live.match(self.code).state.phase != "drawing")

    def check(self, what):
        if what not in self.done:
            check_screen(self.page)
        self.done.add(what)

    def shows(self, state):
        if state.phase == "drawing":
            expect(self.page.locator(".sketch-drawing")).to_be_visible()
            expect(self.page.locator(".sketch-count-in")).to_be_hidden()
        elif state.phase == "reveal" and state.die:
            expect(button(self.page, "Roll the die")).to_be_hidden()

    def wait_for(self, condition):
        for _ in range(3000):
            if condition():
                return
            self.page.wait_for_timeout(15)
        raise AssertionError("The server never got the move.")


def test_one_child_and_three_computer_players_reach_a_winner(devices, live, let_pass):
    page, code = sketching.set_up(devices, "A device each", size=PHONE)
    add_players(page, "Mia")
    for seated in range(1, 4):
        button(page, "Computer player").click()
        expect(page.get_by_text("gentle", exact=True)).to_have_count(seated)
    expect(page.get_by_text("only words that it can draw or guess")).to_be_visible()
    button(page, "Start").click()
    sketching.says(page, "Who goes first?")
    mia = Child(page, live, code, let_pass)
    while mia.done != {"drew", "picked"}:
        assert not live.match(code).over
        mia.play_on()
    sketching.put_near_the_finish(live, code)
    while not live.match(code).over:
        mia.play_on()
    sketching.says(page, f"{live.match(code).state.winners[0].title()} team wins!")


def test_a_child_alone_picks_easy_words_and_hears_why_her_team_is_out(devices, live, let_pass):
    page = devices.open()
    button(page.get_by_role("region", name="Sketch Race"), "Play alone").click()
    for option in ("Easy words", "Short board"):
        page.get_by_label(option).click()
        expect(page.get_by_label(option)).to_be_checked()
    check_screen(page)
    expect(button(page, "Play")).to_be_in_viewport()
    code = page.url.split("/")[-2]
    button(page, "Play").click()
    sketching.says(page, "Who goes first?")
    settings = live.match(code).state.settings
    assert (settings.level, settings.board) == ("easy", "short")

    child = Child(page, live, code, let_pass)
    while live.match(code).state.phase != "preparing":
        child.play_on()
    button(page, "Pick who draws").click()
    page.get_by_role("dialog").locator(".sketch-people button").click()
    child.wait_for(lambda: "p1" not in live.match(code).state.play.artists)
    while live.match(code).state.phase != "drawing":
        let_pass(1)
    page.set_viewport_size(viewport(PHONE[::-1]))
    button(page, "I know it! Pick a picture").click()
    expect(page.get_by_text("Which one is it?")).to_be_visible()
    match = live.match(code)
    word = word_of(match.pinned.pack, match.state.play).text
    choices = match.state.play.side("orange").choices
    for wrong in [choice.text for choice in choices if choice.text != word][:2]:
        button(page, wrong).click()
    expect(page.get_by_text("Orange team is out. Two wrong pictures.")).to_be_visible()
    expect(button(page, "Show on TV")).to_have_count(0)
    check_screen(page)


def test_an_artist_who_writes_gets_a_reminder_and_the_host_decides(devices, live, let_pass):
    host, code = sketching.set_up(devices, "All one team")
    mia = devices.join(code, "Mia")
    button(host, "Computer player").click()
    button(host, "Start").click()
    sketching.get_ready(mia)
    sketching.count_in(live, mia)
    draw(mia, moved(written("CAT"), 4))
    child = Child(mia, live, code, let_pass)
    room = live.run(live.server.rooms.find(code))
    child.wait_for(lambda: len(stroke_ends(room.state.ink.log(1, 2))) == len(written("CAT")))
    let_pass(5)
    sketching.says(mia.locator(".sketch-notice"), "Just pictures, please, Mia!")
    check_screen(mia)
    button(host, "See the paper").click()
    button(host, "Play on").click()
    sketching.says(mia, "Draw, Mia!")


def test_the_practice_page_guesses_as_a_child_draws(devices):
    page = devices.open()
    page.get_by_role("link", name="Draw, and I’ll guess").click()
    said = page.locator(".practice-bubble")
    expect(said).to_have_text("Draw, and I’ll guess!")
    draw(page, DRAWINGS["house"])
    expect(said.get_by_role("status")).to_contain_text("house")
    check_screen(page)
