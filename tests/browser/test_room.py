from playwright.sync_api import expect

from tests.browser.devices import TV, add_players, button, check_screen, viewport


def test_a_child_joins_by_code_over_plain_http_and_a_wrong_code_is_explained(devices):
    host, code = devices.host("Sentence Race")
    page = devices.open(size=(320, 568))
    assert page.evaluate("isSecureContext") is False
    page.get_by_label("Got a code?").fill("AEIOU")
    check_screen(page)
    button(page, "Join").click()
    expect(page.get_by_role("heading", name="no room with that code")).to_be_visible()
    page.get_by_label("Got a code?").fill(f" {code.lower()}")
    button(page, "Join").click()
    page.get_by_label("Name", exact=True).fill("<i>Ada</i>")
    page.get_by_role("radio", name="Owl").check()
    check_screen(page)
    button(page, "Join").click()
    button(page, "Sit here: Red").click()
    expect(host.get_by_role("listitem").filter(has_text="Red")).to_contain_text("<i>Ada</i>")
    host.get_by_text("help with joining").click()
    expect(host.get_by_text("firewall")).to_be_visible()
    check_screen(page)
    check_screen(host)


def test_devices_come_back_by_themselves_and_a_tap_made_offline_counts_once(devices, live):
    host, code = devices.host("Sentence Race")
    ada = devices.join(code, "Ada")
    screen = devices.open(f"#/screen/{code}", TV)
    expect(screen.get_by_text("Ada")).to_be_visible()
    live.run(live.server.stop())
    expect(ada.get_by_text("You are offline")).to_be_visible()
    button(host, "Computer player").click()
    live.run(live.server.start())
    expect(ada.get_by_text("You are offline")).to_be_hidden()
    button(host, "Start").click()
    button(host, "Pause").click()
    for page in (ada, screen):
        expect(page.get_by_text("The game is paused.")).to_be_visible()
    check_screen(ada)
    button(host, "Play on").click()
    expect(ada.get_by_text("The game is paused.")).to_be_hidden()
    assert len(live.match(code).players) == 2


def test_a_lost_seat_and_the_hosts_role_are_recovered_on_new_devices(devices):
    host, code = devices.host("Sentence Race")
    ada = devices.join(code, "Ada")
    button(host, "Computer player").click()
    button(host, "Start").click()
    button(host, "Menu").click()
    host.get_by_text("Host from another device").click()
    link = host.get_by_label("Host link").input_value()
    check_screen(host)
    host.context.close()
    ada.context.close()

    laptop = devices.open(link.removeprefix(devices.url))
    button(laptop, "Yes, be the host").click()
    borrowed = devices.open(f"#/room/{code}")
    button(borrowed, "I am Ada").click()
    button(laptop, "Yes").click()
    expect(button(borrowed, "Spin")).to_be_visible()


def test_a_paste_too_long_to_send_is_refused_and_the_room_goes_on(devices):
    host, _ = devices.host("Sentence Race")
    button(host, "Player on this device").click()
    host.get_by_label("Name", exact=True).fill("é" * 33_000)
    button(host, "Add").click()
    expect(host.get_by_text("That is too much to send at once.")).to_be_visible()
    host.get_by_label("Name", exact=True).fill("Ada")
    button(host, "Add").click()
    expect(host.get_by_role("button", name="Ada")).to_be_visible()


def test_only_the_top_dialog_is_in_reach(devices):
    page, _ = devices.host("Sentence Race")
    add_players(page, "Ann")

    def in_reach(selector):
        return page.locator(selector).first.evaluate("each => !each.closest('[inert]')")

    chip = page.locator("button.chip")
    chip.click()
    button(page, "Take out").click()
    question = page.get_by_role("dialog", name="Take Ann out of the game?")
    expect(question).to_be_focused()
    assert [in_reach(each) for each in (".bar", ".dialog-top", ".toasts")] == [False, False, True]
    page.keyboard.press("Shift+Tab")
    expect(button(question, "Yes")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Take out")).to_be_focused()
    assert not in_reach(".bar")
    page.keyboard.press("Escape")
    expect(chip).to_be_focused()
    expect(page.locator("[inert]")).to_have_count(0)
    expect(button(page, "Menu")).to_be_visible()


def test_a_host_on_a_new_phone_gets_her_seat_and_role_from_the_family(devices, live):
    host, code = devices.host("Sentence Race")
    add_players(host, "Mum")
    ada = devices.join(code, "Ada")
    button(host, "Computer player").click()
    button(host, "Start").click()
    expect(button(ada, "Spin")).to_be_visible()
    host.context.close()
    button(ada, "Spin").click()
    expect(ada.get_by_text("Waiting for Mum, who is offline.")).to_be_visible()
    live.advance(25)
    expect(button(ada, "Be the host")).to_be_visible()
    check_screen(ada)
    mum = devices.open(f"#/room/{code}")
    expect(mum.get_by_role("button", name="I am")).to_have_text(["I am Mum"])
    button(mum, "I am Mum").click()
    ada.set_viewport_size(viewport(TV))
    button(ada, "No").click()
    expect(mum.get_by_text("The answer was no")).to_be_visible()
    check_screen(mum)
    button(mum, "I am Mum").click()
    expect(mum.get_by_text("Ask another player to say yes")).to_be_visible()
    check_screen(ada)
    button(ada, "Yes").click()
    button(mum, "Menu").click()
    expect(button(mum, "End the game")).to_be_visible()
    expect(mum.get_by_text("See the record")).to_have_count(0)
    check_screen(mum)


def test_the_fifth_knocks_is_let_in_and_shares_a_pawn_in_a_quick_game(devices, live):
    host, code = devices.host("Sentence Race", TV)
    add_players(host, "Ada", "Ben", "Cy", "Di")
    button(host, "Menu").click()
    host.get_by_label("Lock the room").click()
    expect(host.get_by_label("Lock the room")).to_be_checked()
    host.keyboard.press("Escape")
    eve = devices.open(f"#/room/{code}")
    expect(eve.get_by_role("heading", name="Wait here for the host")).to_be_visible()
    expect(eve.get_by_label("Got a code?")).to_have_count(0)
    check_screen(eve)
    check_screen(host)
    button(host, "Let them in").click()
    eve.get_by_label("Name", exact=True).fill("Eve")
    eve.get_by_role("radio", name="Ben").check()
    check_screen(eve)
    button(eve, "Join").click()
    host.get_by_role("radio", name="Quick game").click()
    expect(eve.get_by_text("This game takes about 10 minutes.")).to_be_visible()
    check_screen(eve)
    check_screen(host)
    button(host, "Start").click()
    button(eve, "Spin").click()
    expect(host.get_by_text("Ben & Eve").first).to_be_visible()
    on_the_strip = eve.locator(".sen-shelf").get_by_text("Ben & Eve")
    assert on_the_strip.evaluate("name => name.scrollWidth <= name.clientWidth")
    check_screen(eve)
    check_screen(host)


def test_a_game_that_is_slow_to_open_says_so_and_another_can_be_chosen_after_cancel(devices):
    page = devices.open()
    sketch, sprint = (page.get_by_role("region", name=name) for name in ("Sketch", "Sprint"))
    expect(page.get_by_role("navigation", name="For grown-ups").get_by_role("link")).to_have_text(
        ["Teach a class", "Your own words", "Records"]
    )
    page.route("**/_api/rooms", lambda _never_answered: None, times=1)
    button(sprint, "Play alone").click()
    expect(sprint.get_by_role("progressbar", name="Opening the game")).to_be_visible()
    expect(button(sketch, "Play alone")).to_be_disabled()
    button(sprint, "Cancel").click()
    button(sketch, "Play alone").click()
    expect(page.get_by_role("heading", name="Sketch Race", level=1)).to_be_visible()
