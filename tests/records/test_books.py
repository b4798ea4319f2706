"""What a book holds, who may open it, and what takes its pages away."""

import json

import pytest

from pencilbox._games.sentence.moves import WriteStory
from tests.printing.reading import page_texts, pages
from tests.support.books import Reader, finish, path_of, shelved, texts_on
from tests.support.records import A_STROKE, on_disk

ADAS, BENS = "Ada’s cat sings in a box at noon.", "Ben’s cat sings in a box at noon."
A_DAY = 24 * 3600


@pytest.fixture
async def family(classroom, party):
    await party.open("sentence", "Ada", "Ben")
    party.book, party.call = f"{party.code}-1", classroom.call
    return party


async def lesson(classroom, listed, *names, devices=None, **drawn):
    """Each pupil is on the device of their own name, unless others are given."""
    await classroom.open("sentence", start=False, class_list=listed)
    for name, device in zip(names, devices or names, strict=True):
        await (await classroom.visit(device)).do("join", newcomers=[{"name": name}])
    await classroom.host.do("set_table_size", size=2)
    await classroom.host.do("start_lesson")
    await finish(classroom.server, classroom.code, **drawn)
    return classroom.code


async def test_only_a_finished_games_players_and_host_have_its_book(family):
    assert await Reader(family, "Ada").shelf() == []
    await finish(family.server, family.code, shown=True)
    await family.visit("TV", screen=True)
    await family.join("Late")
    for name in ("Ada", "Ben", None):
        assert await Reader(family, name).shelf() == [family.book]
        assert await Reader(family, name).texts(family.book) == [ADAS, BENS]
    page = path_of(family.book, (await Reader(family).pages(family.book))[0])
    assert await Reader(family, "Ben").call("GET", f"{page}/ink") == (200, A_STROKE)
    assert (await Reader(family, "Ben").call("DELETE", page))[0] == 403
    for stranger in (Reader(family, "TV"), Reader(family, "Late")):
        assert await stranger.shelf() == []
        unknown = await stranger.call("GET", "/BCDFG")
        for path in (f"/{family.book}", f"/{family.code}", f"{page}/ink", "/%00", "/pupil-x"):
            assert await stranger.call("GET", path) == unknown
        assert await stranger.call("POST", f"/{family.book}/pdf", {}) == unknown


async def test_a_sentence_with_a_fault_is_mended(family):
    wrong = shelved("the cats", "sings", "in a box", "every day")
    await finish(family.server, family.code, lambda name: [wrong] * (name == "Ada"))
    assert await Reader(family).texts(family.book) == ["The cats sing in a box every day."]


async def test_a_story_is_its_authors_and_the_hosts_until_it_is_done(family):
    await finish(family.server, family.code, lambda name: [])
    ada = await family.players["Ada"].catch_up()
    (blank,) = await Reader(family, "Ada").pages(family.book)
    assert (blank["story"], blank["finish_as"]) == ("", ada.seats[0])
    await ada.move(WriteStory("Once"))
    assert [await Reader(family, n).texts(family.book) for n in ("Ben", None)] == [[], ["Once"]]
    await ada.move(WriteStory("Once.", done=True))
    assert await Reader(family, "Ben").texts(family.book) == ["Once."]


async def test_a_picture_waits_for_its_show_unless_none_is_coming(family):
    await finish(family.server, family.code, shown=False)
    ben = Reader(family, "Ben")
    assert (await ben.drawn(family.book), await Reader(family).drawn(family.book)) == (["Ben"], [])
    hidden = path_of(family.book, (await ben.pages(family.book))[0])
    assert (await ben.call("GET", f"{hidden}/ink"))[0] == 404
    family.server.clock.stand_still(3601, counted=False)
    assert await ben.drawn(family.book) == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("drawn", "pupil_sees", "teacher_sees"),
    [({"shown": True}, 4, 4), ({"shown": False}, 1, 4), ({"shown": True, "left_out": True}, 0, 0)],
)
async def test_a_class_book_has_the_drawings_that_the_teacher_let_through(
    classroom, drawn, pupil_sees, teacher_sees
):
    listed = await classroom.add_class_list("Ada", "Ben", "Cy", "Di")
    code = await lesson(classroom, listed, "Ada", "Ben", "Cy", "Di", **drawn)
    ada, own = Reader(classroom, "Ada"), f"pupil-{listed['pupils'][0]['id']}"
    assert await ada.shelf() == [code, own]
    assert len(await ada.texts(code)) == 4
    assert len(await ada.drawn(code)) == pupil_sees
    assert len(await Reader(classroom).drawn(code)) == teacher_sees
    assert await ada.drawn(own) == await Reader(classroom).drawn(own) == ["Ada"]
    assert await Reader(classroom, "Ben").pages(own) is None


async def test_a_pupils_book_spans_lessons_but_a_name_alone_opens_none_of_it(classroom):
    listed = await classroom.add_class_list("Ada", "Ben")
    own = f"pupil-{listed['pupils'][0]['id']}"
    for devices in (("Ada", "Ben"), ("Ada", "Ben"), ("Joker", "Ben")):
        code = await lesson(classroom, listed, "Ada", "Ben", devices=devices)
    classroom.server.clock.stand_still(A_DAY / 2, counted=False)
    assert await Reader(classroom).texts(own) == [ADAS] * 3
    assert await Reader(classroom, "Ada").texts(own) == [ADAS] * 2
    assert {page["room"] for page in await Reader(classroom, "Joker").pages(own)} == {code}


async def test_a_school_tablet_has_only_the_books_of_the_child_who_holds_it(classroom):
    listed = await classroom.add_class_list("Ada", "Ben", "Cy")
    adas, _, cys = (f"pupil-{pupil['id']}" for pupil in listed["pupils"])
    tablet = Reader(classroom, "tablet")
    first = await lesson(classroom, listed, "Ada", "Ben", devices=("tablet", "Ben"))
    classroom.server.clock.stand_still(1, counted=False)
    second = await lesson(classroom, listed, "Cy", "Ben", devices=("tablet", "Ben"))
    assert await tablet.shelf() == [second, cys]
    assert [await tablet.pages(book) for book in (first, f"{first}-1", adas)] == [None] * 3
    classroom.server.clock.stand_still(A_DAY / 2, counted=False)
    assert await tablet.shelf() == []
    third = await lesson(classroom, listed, "Ada", "Ben", devices=("tablet", "Ben"))
    assert set(await tablet.shelf()) == {first, third, adas}


async def test_a_page_that_is_taken_out_leaves_every_copy_screen_and_the_disk(family):
    await finish(family.server, family.code, ink=A_STROKE * 9, shown=True)
    ada = await family.visit("Ada")
    await ada.move(WriteStory("Something unkind", done=True))
    host, ben = Reader(family), Reader(family, "Ben")
    edition = (await ben.call("GET", f"/{family.book}"))[1]["edition"]
    assert await ben.call("GET", f"/{family.book}?have={edition}") == (200, None)
    for page in await host.pages(family.book):
        assert (await host.call("DELETE", path_of(family.book, page)))[0] == 200
        assert (await host.call("DELETE", path_of(family.book, page)))[0] == 404
    newer = (await ben.call("GET", f"/{family.book}?have={edition}"))[1]
    assert [text for page in newer["pages"] for text in texts_on(page)] == []
    assert len(pages(await host.pdf(family.code))) == 1
    view = (await family.visit("Ada")).match["view"]
    assert "’s cat" not in json.dumps(view, ensure_ascii=False)
    assert [len(player["shelf"]) for player in view["players"]] == [1, 1]
    assert not any(made in on_disk(family.server) for made in (A_STROKE * 9, b"Something unkind"))


async def test_erasing_a_pupil_and_deleting_a_game_take_the_pages_too(classroom):
    listed = await classroom.add_class_list("Ada", "Ben")
    code = await lesson(classroom, listed, "Ada", "Ben", shown=True)
    ben, ada = Reader(classroom, "Ben"), listed["pupils"][0]["id"]
    await classroom.call("DELETE", f"pupils/{ada}")
    assert await ben.texts(code) == [BENS]
    assert "Ada" not in str(await ben.call("GET", f"/{code}"))
    assert await Reader(classroom, "Ada").shelf() == []
    await classroom.call("DELETE", f"records/{code}/1")
    assert await ben.shelf() == await Reader(classroom).shelf() == []


async def test_a_sketch_has_its_word_and_its_teams_wrong_guesses(party):
    await party.open("sketch", "Ada", "Ben", "Cy", "Di")
    artist, paper = await party.play_until_drawing()
    await artist.draw(paper, 0, A_STROKE)
    word, room = artist.match["view"]["play"]["word"]["text"], artist.room["players"]
    team = next(player["place"] for player in room if player["mine"])
    names = [player["name"] for player in room if player["place"] == team and not player["mine"]]
    mate = party.players[names[0]]
    state = (await party.server.rooms.find(party.code)).state.matches[1].state
    artists = state.current.artists
    rival = next(d for d in party.players.values() if d is not mate and d.seats[0] not in artists)
    for device, text in ((rival, "quagmire"), (mate, "zigzag"), (mate, "ZIGZAG"), (mate, word)):
        assert await (await device.catch_up()).move({"type": "guess", "text": text}) is None
    await party.host.do("stop", match=1)
    (page,) = await Reader(party).pages(party.code)
    assert (texts_on(page), page["guesser"]) == ([word], names[0])
    assert [guess.lower() for guess in page["wrong_guesses"]] == ["zigzag"]
    assert f"{names[0]} got it!" in page_texts(await Reader(party).pdf(party.code))[1]
    await Reader(party).call("DELETE", path_of(party.code, page))
    assert await Reader(party).pages(party.code) == []


async def test_a_sprint_shows_a_pupil_no_classmates_sentences_and_the_class_book_no_names(
    classroom,
):
    await classroom.open("sprint", "Ada", "Ben")
    await classroom.wait(4)
    for device in classroom.players.values():
        await device.move(device.plausible_move(classroom.random))
    await classroom.host.do("end_lesson")
    everyones = await Reader(classroom).pages(classroom.code)
    assert [(page["authors"], len(page["lines"])) for page in everyones] == [([], 1)] * 2
    (own,) = await Reader(classroom, "Ada").pages(classroom.code)
    assert own["id"] == classroom.players["Ada"].seats[0]
    printed = page_texts(await Reader(classroom).pdf(classroom.code))[1:]
    assert all(texts_on(page)[0] in text for page, text in zip(everyones, printed, strict=True))


async def test_a_book_that_takes_too_long_ends_its_progress_with_the_reason(family, monkeypatch):
    def too_slow(printout):
        raise TimeoutError

    await finish(family.server, family.code)
    monkeypatch.setattr("pencilbox._records.books.pdf.book_pdf", too_slow)
    _, body = await Reader(family, "Ben").call("POST", f"/{family.book}/pdf", {})
    assert b"took over 10 minutes" in body.splitlines()[-1]


@pytest.mark.parametrize("blank_frames", [False, True])
async def test_the_pdf_has_a_cover_each_sentence_and_all_of_a_long_story(family, blank_frames):
    await finish(family.server, family.code)
    words = [f"<b>{number}</b>" for number in range(330)]
    await (await family.players["Ada"].catch_up()).move(WriteStory(" ".join(words), done=True))
    pdf = await Reader(family, "Ben").pdf(family.book, blank_frames=blank_frames, paper="letter")
    cover, first, second, *story = page_texts(pdf)
    assert all(part in cover for part in ("Our Sentence Race book", "Ada", "Ben"))
    assert (ADAS in first, BENS in second, len(story) > 1) == (True, True, True)
    assert [word for word in " ".join(story).split() if word.startswith("<")] == words
    assert (max(image.image.width for image in pages(pdf)[1].images) < 400) == blank_frames
