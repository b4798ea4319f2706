"""Sketch Race with a device each."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import TV, button, check_screen
from tests.browser.sketching import (
    count_in,
    draw_circle,
    get_ready,
    roll,
    roll_to_begin,
    says,
    set_up,
    shows_ink,
    take_card,
    type_guess,
)

TEAMS = {"orange": ("Ann", "Bob"), "teal": ("Cy", "Di")}

FAKE_VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ localService: true, lang: "en-GB" }],
    speak: ({ text }) => window.spoken.push(text),
    cancel() {},
} });
"""


def begin(devices, live):
    """Four phones and the host's television, with the first card taken."""
    tv, code = set_up(devices, "A device each", size=TV)
    phones = {name: devices.join(code, name) for name in ("Ann", "Cy", "Bob", "Di")}
    button(tv, "Start").click()
    roll_to_begin(live, code, phones["Ann"], phones["Cy"])
    return tv, code, phones


def start_drawing(live, phones):
    """Gets whoever is asked to draw ready. Gives the word, and the artists' names."""
    artists = []
    for name, phone in phones.items():
        expect(phone.locator(".sketch-card")).to_be_visible()
        if button(phone, "See my word").count():
            artists.append(name)
    words = {get_ready(phones[name]) for name in artists}
    count_in(live, phones[artists[0]])
    (word,) = words
    return word, artists


def test_a_game_is_played_to_its_winner_and_ends_in_the_gallery(devices, live):
    tv, code, phones = begin(devices, live)
    team = "teal" if live.match(code).state.turn == "orange" else "orange"
    artist, guesser = (phones[name] for name in TEAMS[team])
    check_screen(artist)

    # START is an All Play, and the team whose turn it is not will take it.
    word, _ = start_drawing(live, phones)
    draw_circle(artist)
    shows_ink(guesser)
    expect(tv.get_by_text("Each team sees only its own paper")).to_be_visible()
    for page in (artist, guesser):
        page.reload()
        shows_ink(page)
    type_guess(guesser, "zigzag")
    expect(artist.get_by_role("log")).to_contain_text("zigzag")
    for page in (artist, guesser):
        check_screen(page)
    type_guess(guesser, f"is it a {word.upper()}?")
    expect(tv.locator(".sketch-answer")).to_contain_text(word)
    expect(tv.get_by_role("figure")).to_have_count(2)
    check_screen(guesser)

    while live.match(code).rules.winners(live.match(code).state) is None:
        roll(guesser)
        take_card(guesser)
        word, artists = start_drawing(live, phones)
        (guesser,) = (phones[name] for name in TEAMS[team] if name not in artists)
        type_guess(guesser, word)
        expect(guesser.locator(".sketch-answer")).to_contain_text(word)

    for page in (tv, guesser):
        says(page, f"{team.title()} team wins!")
    check_screen(guesser)
    tv.get_by_role("region", name="Gallery").get_by_text(TEAMS[team][0], exact=True).first.click()
    shows_ink(tv.get_by_role("dialog"))
    with tv.expect_download() as saved:
        button(tv, "Save picture").click()
    with Image.open(saved.value.path()) as picture:
        assert picture.convert("L").getextrema()[0] < 100
    button(guesser, "Play again").click()
    says(tv, "Who goes first?")


def test_a_foul_hides_the_papers_until_the_host_rules_and_time_runs_out(devices, live):
    tv, code, phones = begin(devices, live)
    start_drawing(live, phones)
    draw_circle(phones["Ann"])
    button(phones["Di"], "Foul").click()
    button(phones["Di"], "Letters or numbers").click()
    expect(phones["Bob"].get_by_role("img", name="The paper is hidden")).to_be_attached()
    button(tv, "See the paper").click()
    shows_ink(tv.locator(".sketch-notice"))
    check_screen(tv)
    button(tv, "It is a foul").click()
    says(phones["Bob"], "Your team is out")

    late = devices.join(code, "Eve")
    says(late, "Your team is out")
    live.advance(60)
    says(late, "Time is up!")


def seat_together(devices):
    """Ann hosts, and will draw first. Bob guesses."""
    ann, code = set_up(devices, "All one team")
    button(ann, "Player on this device").click()
    ann.get_by_label("Name", exact=True).fill("Ann")
    button(ann, "Add").click()
    expect(ann.get_by_role("dialog")).to_be_hidden()
    return ann, devices.join(code, "Bob")


def begin_together(devices):
    ann, bob = seat_together(devices)
    button(ann, "Start").click()
    says(ann, "Ann, you draw!")
    return ann, bob


def test_a_secret_theme_and_no_timer_for_one_artist_who_gives_up(devices, live):
    ann, bob = seat_together(devices)
    ann.get_by_label("Keep the theme secret").click()
    ann.get_by_text("Help one player").click()
    ann.get_by_role("group", name="Ann").get_by_label("Time to draw").select_option("No timer")
    check_screen(ann)
    button(ann, "Start").click()
    word = get_ready(ann)
    count_in(live, bob)
    expect(bob.get_by_text("Secret theme")).to_be_visible()
    expect(ann.get_by_text("Secret theme")).to_be_hidden()
    expect(bob.get_by_role("timer")).to_be_hidden()
    button(ann, "Give up").click()
    button(ann, "Yes").click()
    expect(bob.locator(".sketch-answer")).to_contain_text(word)


def test_rule_15_an_artist_may_use_more_than_one_sheet(devices, live):
    ann, bob = begin_together(devices)
    get_ready(ann)
    count_in(live, ann)
    draw_circle(ann)
    shows_ink(bob)
    button(ann, "New sheet").click()
    shows_ink(bob, inked=False)
    button(ann, "Back a sheet").click()
    shows_ink(bob)


def test_a_swapped_word_is_spoken_only_on_request_after_a_warning(devices, live):
    ann, _ = begin_together(devices)
    ann.add_init_script(FAKE_VOICE)
    ann.reload()
    button(ann, "See my word").click()
    word = ann.locator(".sketch-word")
    first = word.inner_text()
    button(ann, "Swap").click()
    expect(word).not_to_have_text(first)
    button(ann, "Read aloud").click()
    button(ann, "Hear my word").click()
    assert "cover your ears" in ann.evaluate("spoken.pop()")
    assert [text for text in ann.evaluate("spoken") if text] == ["Ann, you draw! Look: a new word!"]
    button(ann, "Say my word").click()
    ann.wait_for_function("(word) => spoken.includes(word)", arg=word.inner_text())


def test_one_team_sees_paper_and_guess_box_above_the_keyboard_and_counts_its_words(devices, live):
    ann, bob = begin_together(devices)
    word = get_ready(ann)
    count_in(live, bob)
    bob.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 340 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    expect(bob.locator(".sketch-typing")).to_be_visible()
    paper, box = bob.locator(".ink-sheet"), bob.get_by_label("Your guess")
    bob.wait_for_function("(paper) => paper.offsetHeight < 200", arg=paper.element_handle())
    assert paper.bounding_box()["height"] > 150
    assert box.bounding_box()["y"] + box.bounding_box()["height"] <= 340
    box.fill(word)
    box.press("Enter")
    expect(ann.get_by_text("Words so far: 1")).to_be_visible()
