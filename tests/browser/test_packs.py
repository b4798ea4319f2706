from playwright.sync_api import expect

from pencilbox._packs.importing import read_pack
from tests.browser.devices import PHONE, TABLET, add_players, button, check_screen

TILES = (
    "Class 3B;;;\r\nWho?;What doing?;Where?;When?\r\n"
    "Zoë;fed the ducks;at the café;last week\r\nThe twins;built a boat;on the bus;tomorrow\r\n"
)


def upload(page, name, content):
    button(page, "Paste or upload").click()
    page.get_by_label("Choose a file").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def links(page):
    button(page, "Share").click()
    found = [page.get_by_label(f"Link to {use}").input_value() for use in ("play", "edit")]
    button(page, "Close").click()
    return ["#" + link.partition("#")[2] for link in found]


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
        if name == "Make the PDF":  # Over plain http it is offered to open first.
            button(page, "Save it").click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def cancel_a_print(page):
    page.route("**/packs/print*", lambda _never_answered: None, times=1)
    with page.expect_request("**/packs/print*"):
        button(page, "Make the PDF").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_event("requestfailed", lambda request: "packs/print" in request.url):
        button(page, "Cancel").click()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.locator(".problem")).to_be_hidden()


def test_a_teacher_uploads_corrects_exports_prints_and_plays(devices, live):
    page = devices.open("#/packs", TABLET)
    upload(page, "Week 12.csv", TILES.encode("cp1252"))
    expect(page.get_by_text("Row 1: “Class 3B” was read as a title")).to_be_visible()
    button(page, "Make the pack").click()

    misfit = page.get_by_text("“tomorrow” fits no sentence")
    expect(misfit).to_be_visible()
    check_screen(page)
    page.get_by_role("button", name="the reading of tomorrow").click()
    page.get_by_role("radio", name="Any time").check()
    button(page, "Done").click()
    expect(misfit).to_be_hidden()
    button(page, "Picture for fed the ducks").click()
    button(page, "duck").click()

    button(page, "Download").click()
    name, content = downloaded(page, "Spreadsheet (.xlsx)")
    tiles = read_pack(content).pack.tiles
    assert name == "Class 3B.xlsx"
    assert (tiles["what"][0].picture, tiles["when"][1].reading) == ("🦆", "any")
    button(page, "Close").click()
    button(page, "Print").click()
    cancel_a_print(page)
    assert downloaded(page, "Make the PDF")[1].startswith(b"%PDF")
    button(page, "Close").click()

    _, edit_link = links(page)
    button(page, "Play Sentence Race").click()
    code = page.locator(".invite-code").inner_text()
    expect(page.get_by_label("Words").locator(":checked")).to_have_text("Class 3B (yours)")
    add_players(page, "Ana", "Ben")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".invite-code")).to_be_hidden()

    colleague = devices.open(edit_link)
    colleague.get_by_label("WHO tile 1").fill("Somebody else")
    saved(colleague)
    live.run(live.server.restart())
    assert live.match(code).pinned.pack.tiles == tiles


def test_words_are_typed_and_pasted_on_a_phone_and_shared_for_play(devices):
    page = devices.open("#/packs", (320, 568))
    button(page, "Type Sketch Race cards").click()
    page.get_by_label("Card 1 word 1").click()
    page.keyboard.type("cat\ndog\nfish\nowl\n<b>bee</b>\nCat")
    expect(page.get_by_label("Card 2 word 1")).to_have_value("Cat")
    expect(page.get_by_text("“Cat” is a repeat")).to_be_visible()
    check_screen(page)
    button(page, "Remove dog").click()
    button(page, "Undo").click()

    button(page, "Paste or upload").click()
    page.get_by_label("Paste from a spreadsheet").fill('kite, "drum')
    button(page, "Read this").click()
    expect(page.get_by_text("Row 1: a quotation mark opens")).to_be_visible()
    page.get_by_label("Paste from a spreadsheet").fill("1. kite\n2. drum")
    button(page, "Read this").click()
    button(page, "Add them").click()
    saved(page)

    pupil = devices.open(links(page)[0])
    words = ["cat", "dog", "fish", "owl", "<b>bee</b>", "Cat", "kite", "drum"]
    expect(pupil.get_by_role("listitem")).to_have_text(words)
    check_screen(pupil)


def test_no_edit_is_lost_to_a_dropped_line_or_a_second_editor(devices):
    page = devices.open("#/packs")
    upload(page, "pets.txt", b"cat")
    button(page, "Make the pack").click()
    other = devices.open(links(page)[1])
    expect(other.get_by_label("Card 1 word 1")).to_have_value("cat")

    page.context.set_offline(True)
    page.get_by_label("Card 1 word 2").fill("dog")
    expect(page.get_by_text("Not saved", exact=True)).to_be_visible()
    other.get_by_label("Card 1 word 2").fill("rat")
    saved(other)
    page.context.set_offline(False)
    button(page, "Keep mine").click()
    saved(page)

    other.get_by_label("Card 1 word 3").fill("bat")
    button(other, "Use theirs").click()
    expect(other.get_by_label("Card 1 word 2")).to_have_value("dog")


def test_a_lesson_plays_a_colleagues_pack_from_its_link(devices):
    colleague = devices.open("#/packs")
    upload(colleague, "Week 12.csv", TILES.encode())
    button(colleague, "Make the pack").click()
    to_play, to_edit = links(colleague)

    teacher = devices.open("#/teach", (320, 568))
    teacher.get_by_role("button", name="Sentence Race").click()
    button(teacher, "Use a link").click()
    teacher.get_by_label("Link to play").fill(to_edit)
    button(teacher, "Use these words").click()
    expect(teacher.get_by_text("That is not a link to play")).to_be_visible()
    check_screen(teacher)
    teacher.get_by_label("Link to play").fill(f"Here it is: http://school/{to_play}.")
    button(teacher, "Use these words").click()
    expect(teacher.get_by_label("Words").locator(":checked")).to_have_text("Class 3B")


def test_a_pack_keeps_the_language_that_was_chosen(devices):
    page = devices.open("#/packs", PHONE)
    upload(page, "Animales.csv", b"Word,Language\ngato,es\nperro,es\n")
    button(page, "Make the pack").click()
    language = page.get_by_label("Language of the words")
    expect(language.locator("option:checked")).to_have_text("Spanish")
    language.select_option(label="Italian")
    saved(page)
    page.reload()
    expect(language.locator("option:checked")).to_have_text("Italian")
    check_screen(page)
