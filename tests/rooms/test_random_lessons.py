"""Seeded walks through all that a teacher and pupils can ask, in any order."""

from random import Random

import pytest

from tests.support.classroom import NAMES


def some_command(random, room):
    players = [player["id"] for player in room["players"] if not player["left"]] or ["p1"]
    player, other, at = (
        random.choice(players),
        random.choice(players),
        random.choice(room["tables"]),
    )
    table, match = {"table": at["id"]}, {"match": at["match"] or 1}
    game = {"game": random.choice(["sentence", "sketch"])}
    lineup = random.choice(["two_teams", "one_artist", "one_team"])
    place = random.choice([None, None, "red", "teal", "artist"])
    return random.choice(
        [
            *((name, {}) for name in ("deal", "start_lesson", "end_lesson", "gather_again")),
            *((name, table) for name in ("start", "clear_table", "add_computer", "look_in")),
            *((name, match) for name in ("stop", "rematch", "last_round")),
            *((name, {"player": player}) for name in ("remove", "claim_seat", "hand_to_computer")),
            ("start_lesson", {}),
            ("choose_lesson_game", game),
            ("choose_game", table | game),
            ("change_settings", table | {"settings": {"lineup": lineup}}),
            ("set_table_size", {"size": random.choice([None, 2, 3, 6])}),
            ("move_to_table", table | {"player": player, "place": place}),
            ("move_to_table", {"player": player, "table": None}),
            ("swap_pupils", {"player": player, "other": other}),
            ("answer_claim", {"player": player, "allow": True}),
            ("skip", match | {"player": player}),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_faults_and_every_player_of_a_match_sits_at_its_table(classroom, seed):
    await classroom.open("sentence", *NAMES[:7], start=False)
    random, teacher = Random(seed), classroom.host
    room = (await classroom.server.rooms.find(classroom.code)).state
    for _ in range(250):
        pupil = random.choice(list(classroom.players.values()))
        if random.random() < 0.1:
            newcomers = [{"name": name} for name in random.sample(NAMES, random.randint(1, 2))]
            await pupil.ask("join", newcomers=newcomers, one_pawn=random.random() < 0.3)
        else:
            action, fields = some_command(random, (await teacher.catch_up()).room)
            asker = pupil if action == "claim_seat" else teacher
            await asker.ask(action, **fields)
        assert room.services.counters.faults == 0
        for table in room.roster.tables:
            if (match := room.matches.get(table.match)) and not match.over:
                seated = {player.id for player in room.roster.players_at(table.id)}
                assert set(filter(match.includes, match.players)) <= seated
        await classroom.server.advance(0.1)
    assert room.roster.matches_made > 0
    assert (await classroom.call("GET", f"records/{classroom.code}"))[0] == 200
