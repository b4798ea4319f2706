import asyncio
import threading
from functools import cached_property, partial
from weakref import WeakValueDictionary

import pytest
from msgspec.structs import replace

from pencilbox import _slow
from pencilbox._askers import ASKER
from pencilbox._games.sentence.piles import check_pack, may_have_wrong_words
from pencilbox._packs.tiles.pack import Tile, TilePack
from pencilbox._rooms import preparing
from pencilbox._rooms.commands.plans import new_plan
from pencilbox._rooms.preparing import Preparer
from pencilbox._slow import slow
from pencilbox._workers import SteadyWorker
from tests.support.workers import InThisProcess


async def test_rooms_that_want_one_answer_share_one_job_and_then_only_read_it():
    jobs = []

    class Noting(InThisProcess):
        def run(self, work, on_progress):
            jobs.append(work)
            return super().run(work, on_progress)

    tiles = {"who": (Tile("The yak"),), "what": (Tile("is humming"), Tile("are humming"))}
    pack, plan, preparer = TilePack("yak", "Yak", tiles), new_plan("sentence"), Preparer(Noting)
    first, second = await asyncio.gather(*(preparer.prepare(plan, pack) for _ in range(2)))
    assert (first, len(jobs)) == (second, len(first))
    for need in first:
        need.work = None
    assert plan.rules.skills_in(pack, plan.all_settings()) == ("is-are",)
    check_pack(pack, tense=True)
    assert not may_have_wrong_words(pack)


async def test_only_a_large_pack_is_prepared_at_a_low_priority(monkeypatch):
    monkeypatch.setattr(preparing, "MOST_ENTRIES_OF_A_SMALL_PACK", 2)
    workers = []

    class Noting(InThisProcess):
        gives_way = False

        def __init__(self):
            workers.append(self)

        def give_way(self):
            self.gives_way = True

    preparer = Preparer(Noting)
    for name, whos in (("growing", ["Ann"]), ("own", ["Bob"]), ("own", ["Cal", "Dee"])):
        tiles = {"who": tuple(map(Tile, whos)), "what": (Tile("is yodelling"),)}
        await preparer.prepare(new_plan("sentence", name), TilePack(name, name, tiles))
    assert [worker.gives_way for worker in workers] == [False, False, True]


def pack_about(animal):
    return TilePack("", "", {"who": (Tile(f"The {animal}"),), "what": (Tile("is humming"),)})


OWN = replace(new_plan("sentence"), pack="a play key")


@pytest.mark.parametrize("queue", ["preparer", "worker"])
async def test_one_askers_many_jobs_do_not_hold_up_anothers(queue):
    preparer, worker, done = Preparer(InThisProcess), SteadyWorker(InThisProcess), []

    async def ask(asker, animal):
        ASKER.set(asker)
        if queue == "preparer":
            await preparer.prepare(OWN, pack_about(animal))
        else:
            await worker.run(partial(len, animal))
        done.append(asker)

    many = [ask("stranger", animal) for animal in ("gnu", "emu", "elk", "ox")]
    await asyncio.gather(*many, ask("teacher", "owl"))
    assert "teacher" in done[:2]


async def test_what_is_worked_out_for_somebodys_own_pack_goes_with_its_last_holder():
    def are_known():
        return {need.is_known for need in OWN.rules.prepare(pack_about("bat"), OWN.all_settings())}

    held = await Preparer(InThisProcess).prepare(OWN, pack_about("bat"))
    assert are_known() == {True}
    del held
    assert are_known() == {False}


def test_an_answer_is_kept_while_it_is_held_however_many_follow_it():
    held = slow(hex, -1)
    assert (held.answer, slow(hex, -2).answer) == ("-0x1", "-0x2")
    for number in range(100):
        assert slow(hex, number).answer
    assert (slow(hex, -1).is_known, slow(hex, -2).is_known) == (True, False)


@pytest.mark.parametrize("game", ["sprint", "sentence"])
async def test_a_pack_is_never_worked_out_on_the_event_loop(party, monkeypatch, game):
    made, on_the_loop = [], []

    class Watched(_slow.Slow):
        def __init__(self, work):
            super().__init__(work)
            made.append(work)

        @cached_property
        def answer(self):
            if threading.current_thread() is threading.main_thread():
                on_the_loop.append(self.work)
            return self.work()

    monkeypatch.setattr(_slow, "Slow", Watched)
    monkeypatch.setattr(_slow, "_held", WeakValueDictionary())
    await party.open(game, "Ada", "Ben", start=False)
    await party.host.do("choose_pack", table="t1", pack="is-and-are")
    await party.host.do("change_settings", table="t1", settings={"shape": "who-what"})
    await party.host.do("start", table="t1")
    await party.server.restart()
    _slow._held.clear()
    made.clear()
    await party.host.connect()
    assert made
    assert on_the_loop == []
