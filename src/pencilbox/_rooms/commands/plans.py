"""Commands that say what a table will play."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import structs

from pencilbox._errors import Code, Refusal
from pencilbox._games.registry import game_named
from pencilbox._grammar import Skill
from pencilbox._grammar.slots import Shape, widenings
from pencilbox._packs.tiles.practice import best_builtin_pack
from pencilbox._rooms.commands.base import Asker, HostCommand
from pencilbox._rooms.limits import SETTINGS_BYTES
from pencilbox._rooms.preparing import Preparer
from pencilbox._rooms.tables import lessons, seating
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.roster import EVERY_TABLE, Plan, Roster, TableId
from pencilbox._words.dialects import Dialect


def new_plan(game: str, pack: str | None = None, *, in_lesson: bool = False) -> Plan:
    rules = game_named(game)
    return Plan(game, pack or rules.default_pack, dict(rules.lesson_settings) if in_lesson else {})


async def practising(
    preparer: Preparer,
    plan: Plan,
    skills: Sequence[Skill],
    shape: Shape,
    *,
    keep_pack: bool = False,
) -> Plan:
    """Set to these skills, on the built-in pack that suits them best, in as few parts as asked.

    Sentences are longer only if those parts cannot show every skill.
    """
    if not (skills and plan.rules.practises_skills):
        return plan
    plan = structs.replace(plan, settings=plan.settings | {"skills": list(dict.fromkeys(skills))})
    if keep_pack:
        return plan
    pack = best_builtin_pack(skills)
    plan = structs.replace(plan, pack=pack.name)
    for each in widenings(shape)[:-1]:
        short = structs.replace(plan, settings=plan.settings | {"shape": each})
        await preparer.prepare(short, pack)
        if set(skills) <= set(plan.rules.skills_in(pack, short.all_settings())):
            return short
    return plan


def packs_for_game(plan: Plan, game: str) -> list[str]:
    return [each.pack for each in (new_plan(game), plan.for_game(game)) if each]


def turned_to(draft: Draft, plan: Plan, game: str) -> Plan:
    """With the pack and settings that it last had for that game."""
    fresh = new_plan(game, in_lesson=bool(draft.roster.lesson))
    kept = plan.for_game(game) or fresh
    pack = kept.pack if kept.pack in draft.packs else fresh.pack  # It may have been deleted.
    plans = (structs.replace(plan, set_aside=()), *plan.set_aside)
    return Plan(game, pack, kept.settings, tuple(each for each in plans if each.game != game))


def change_plan(draft: Draft, table: TableId, plan: Plan) -> None:
    if draft.running_at(table):
        raise Refusal(Code.UNDER_WAY, "That can be changed before the next game.")
    if plan.rules.computer is None:
        for player in draft.roster.players_at(table):
            if player.computer:
                seating.remove_player(draft, player.id)
    draft.change_table(table, plan=plan)
    seating.fit_places(draft, table)


class _PlanCommand(HostCommand, frozen=True, kw_only=True):
    table: TableId
    alike: bool = False
    """Also at every other table that plays the same game."""

    def changed(self, draft: Draft, plan: Plan) -> Plan:
        raise NotImplementedError

    def apply(self, draft: Draft, asker: Asker) -> None:
        lesson, for_all = draft.roster.lesson, self.alike or self.table == EVERY_TABLE
        named = lesson if lesson and self.table == EVERY_TABLE else draft.roster.table(self.table)
        for table in draft.roster.tables:
            if table.plan.game == named.plan.game and (for_all or table.id == self.table):
                change_plan(draft, table.id, self.changed(draft, table.plan))
        if for_all and lesson and lesson.plan.game == named.plan.game:
            lessons.change_lesson(draft, plan=self.changed(draft, lesson.plan))


class ChooseGame(HostCommand, frozen=True):
    table: TableId
    game: str

    def packs_needed(self, roster: Roster) -> list[str]:
        return packs_for_game(roster.table(self.table).plan, self.game)

    def apply(self, draft: Draft, asker: Asker) -> None:
        plan = draft.roster.table(self.table).plan
        change_plan(draft, self.table, turned_to(draft, plan, self.game))
        draft.change_table(self.table, match=None)


class ChoosePack(_PlanCommand, frozen=True):
    pack: str
    """A built-in pack's name, or the play key of a teacher's."""

    def packs_needed(self, roster: Roster) -> list[str]:
        return [self.pack]

    def changed(self, draft: Draft, plan: Plan) -> Plan:
        plan = structs.replace(plan, pack=self.pack)
        draft.pack_for(plan)
        return plan


class ChooseDialect(HostCommand, frozen=True):
    """For the whole room. Each start finds its packs afresh, and so in this dialect."""

    dialect: Dialect

    def apply(self, draft: Draft, asker: Asker) -> None:
        roster = draft.roster
        is_mid_lesson = roster.lesson is not None and roster.lesson.stage == "playing"
        if is_mid_lesson or any(draft.running_at(table.id) for table in roster.tables):
            raise Refusal(Code.UNDER_WAY, "That can be changed before the next game.")
        draft.change_roster(dialect=self.dialect)


class ChangeSettings(_PlanCommand, frozen=True):
    settings: dict[str, Any]
    """Only those that change."""

    def changed(self, draft: Draft, plan: Plan) -> Plan:
        plan = structs.replace(plan, settings=plan.settings | self.settings)
        try:
            plan.all_settings()
        except msgspec.ValidationError as error:
            raise Refusal(Code.BAD_SETTING, f"That setting does not fit: {error}.") from None
        if unknown := self.settings.keys() - set(plan.rules.settings_type.__struct_fields__):
            raise Refusal(Code.BAD_SETTING, f"This game has no setting called {min(unknown)}.")
        if len(msgspec.json.encode(plan.settings)) > SETTINGS_BYTES:
            raise Refusal(Code.BAD_SETTING, "Those settings are too long.")
        return plan
