"""Sketch Race by keyboard and screen reader, and on the smallest screen."""

from playwright.sync_api import expect

from tests.browser.devices import add_players, button, check_screen
from tests.browser.sketching import count_in, set_up

SMALL_PHONE = (320, 568)
MOST_TABS = 40


def go_on(page, name):
    """The next step must already have the focus."""
    expect(button(page, name)).to_be_focused()
    page.keyboard.press("Enter")


def tab_to(page, name):
    wanted = button(page, name).last
    expect(wanted).to_be_enabled()
    target = wanted.element_handle()
    for _ in range(MOST_TABS):
        if target.evaluate("(target) => target === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {name}.")


def tells(page, text):
    expect(page.get_by_role("status").filter(has_text=text)).to_be_attached()


def board_shape(page):
    return page.locator(".sketch-verge").get_attribute("points")


def test_everything_but_the_drawing_is_played_by_keyboard_and_announced(devices, live):
    page, code = set_up(devices, "One tablet for all", size=SMALL_PHONE)
    check_screen(page)
    add_players(page, "Ann", "Cy", "Bob", "Di")
    tab_to(page, "Start")
    tells(page, "Who goes first?")
    check_screen(page)
    shape = board_shape(page)
    while len({team.opening_roll for team in live.match(code).state.teams} - {None}) < 2:
        go_on(page, "Roll for orange team")
        tells(page, "Orange team rolled")
        go_on(page, "Roll for teal team")
        tells(page, "Teal team rolled")
    go_on(page, "Take a card")

    tells(page, "All Play!")
    tab_to(page, "Pick who draws")
    expect(page.get_by_role("dialog")).to_be_focused()
    check_screen(page)
    tab_to(page, "Bob")
    for artist in ("Bob", "Cy"):
        tells(page, f"{artist}, you draw!")
        go_on(page, "Hold to peek")
        word = page.locator("[aria-live] .sketch-word").inner_text()
        assert board_shape(page) == shape
        check_screen(page)
        tab_to(page, "I am ready!")
    tells(page, "Get ready!")
    check_screen(page)
    count_in(live, page)
    tells(page, "Draw, ")

    tab_to(page, "Foul")
    expect(page.get_by_role("dialog")).to_be_focused()
    check_screen(page)
    tab_to(page, "Talking")
    tells(page, "calls a foul")
    check_screen(page)
    tab_to(page, "Play on")
    live.advance(55)
    tab_to(page, "Di got it!")
    tells(page, "Di got it!")
    check_screen(page)
    tab_to(page, "Oops, not yet")
    tells(page, "The time is nearly up!")
    go_on(page, "Di got it!")
    go_on(page, "Roll the die")
    tells(page, f"It was {word}.")
    tells(page, "Teal team is on a ")
    expect(button(page, "Take a card")).to_be_focused()
    check_screen(page)
    assert board_shape(page) == shape
    tab_to(page, "How to play")
    expect(page.get_by_role("dialog")).to_be_focused()
    check_screen(page)
