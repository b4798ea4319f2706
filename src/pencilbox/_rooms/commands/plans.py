"""Commands that say what a table will play."""

from typing import Any

import msgspec
from msgspec import structs

from pencilbox._games.base import Refusal
from pencilbox._games.registry import GAMES
from pencilbox._rooms import seating
from pencilbox._rooms.commands.base import Asker, HostCommand
from pencilbox._rooms.draft import Draft, settings_of
from pencilbox._rooms.limits import SETTINGS_BYTES
from pencilbox._rooms.roster import Plan, Roster, TableId


def new_plan(game: str, pack: str | None = None) -> Plan:
    if game not in GAMES:
        raise Refusal("no_game", f"The games are {' and '.join(GAMES)}.")
    return Plan(game, pack or GAMES[game].default_pack)


def change_plan(draft: Draft, table: TableId, plan: Plan) -> None:
    if draft.running_at(table):
        raise Refusal("under_way", "That can be changed before the next game.")
    if plan.rules.computer is None:
        for player in draft.roster.players_at(table):
            if player.computer:
                seating.remove_player(draft, player.id)
    draft.change_table(table, plan=plan)
    seating.fit_places(draft, table)


class ChooseGame(HostCommand, frozen=True):
    table: TableId
    game: str

    def packs_needed(self, roster: Roster) -> list[str]:
        return [new_plan(self.game).pack]

    def apply(self, draft: Draft, asker: Asker) -> None:
        change_plan(draft, self.table, new_plan(self.game))
        draft.change_table(self.table, match=None)


class ChoosePack(HostCommand, frozen=True):
    table: TableId
    pack: str
    """A built-in pack's name, or the play key of a teacher's."""

    def packs_needed(self, roster: Roster) -> list[str]:
        return [self.pack]

    def apply(self, draft: Draft, asker: Asker) -> None:
        plan = structs.replace(draft.roster.table(self.table).plan, pack=self.pack)
        draft.pack_for(plan)
        change_plan(draft, self.table, plan)


class ChangeSettings(HostCommand, frozen=True):
    table: TableId
    settings: dict[str, Any]
    """Only those that change."""

    def apply(self, draft: Draft, asker: Asker) -> None:
        plan = draft.roster.table(self.table).plan
        plan = structs.replace(plan, settings=plan.settings | self.settings)
        try:
            settings_of(plan)
        except msgspec.ValidationError as error:
            raise Refusal("bad_setting", f"That setting does not fit: {error}.") from None
        if unknown := self.settings.keys() - set(plan.rules.settings_type.__struct_fields__):
            raise Refusal("bad_setting", f"This game has no setting called {min(unknown)}.")
        if len(msgspec.json.encode(plan.settings)) > SETTINGS_BYTES:
            raise Refusal("bad_setting", "Those settings are too long.")
        change_plan(draft, self.table, plan)
