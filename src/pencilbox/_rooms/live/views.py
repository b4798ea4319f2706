"""Builds what each device may see, and sends it when it differs from the last time."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import structs

from pencilbox._errors import Refusal
from pencilbox._games.base import PaperAccess, Viewer
from pencilbox._packs.cards.pack import CardPack
from pencilbox._packs.kinds import builtin_packs
from pencilbox._people.keys import digest
from pencilbox._rooms.commands.base import Asker
from pencilbox._rooms.live.state import RoomState
from pencilbox._rooms.messages import (
    ChildView,
    ClosingView,
    DoorView,
    LengthView,
    LessonView,
    MatchView,
    PlayerView,
    RoomView,
    TableView,
    TimerView,
)
from pencilbox._rooms.tables.children import children_in, still_to_come
from pencilbox._rooms.tables.door import knock_id
from pencilbox._rooms.tables.draft import Draft
from pencilbox._rooms.tables.match import Match
from pencilbox._rooms.tables.roster import (
    EVERY_TABLE,
    DeviceId,
    Plan,
    Player,
    Roster,
    Table,
    TableId,
)
from pencilbox._words.languages import ENGLISH


def send_room_views(room: RoomState) -> None:
    roster, draft = room.roster, room.draft()
    tables = [_table_view(draft, table) for table in roster.tables]
    public_tables = tables
    if roster.has_pupils:
        public_tables = [
            view
            if (plan := table.plan.without_help()) == table.plan
            else _table_view(draft, structs.replace(table, plan=plan))
            for view, table in zip(tables, roster.tables, strict=True)
        ]
    timer = _lesson_timer(draft)
    knocking = [device for device in room.attendance.door.waiting() if not roster.may_join(device)]
    for connection in room.connections:
        asker, table = connection.asker(roster), connection.table(roster)
        # A pupil hears only of their own table, or each arrival would be sent to the whole class.
        is_pupil = roster.lesson is not None and not (asker.host or connection.screen)
        behind = room.match_behind(connection)
        players = _seen_by_pupil(draft, asker, table, behind) if is_pupil else roster.players
        shown = tables if asker.host else public_tables
        keeps_the_door = asker.keeps_the_door(draft)
        view = RoomView(
            code=room.code,
            host=asker.host,
            has_host_key=asker.has_key,
            host_online=not room.attendance.host_is_offline,
            host_absent=not roster.has_pupils and room.attendance.host_is_absent,
            keeps_the_door=keeps_the_door,
            has_pupils=roster.has_pupils,
            locked=roster.locked,
            door=_door_view(draft, asker, knocking),
            knocks=list(map(knock_id, knocking)) if keeps_the_door else [],
            paused=roster.paused,
            dialect=roster.dialect,
            players=[_player_view(draft, player, asker, keeps_the_door) for player in players],
            tables=[each for each in shown if each.id == table] if is_pupil else shown,
            table=table,
            lesson=_lesson_view(draft, asker, timer and structs.replace(timer, remaining=0)),
        )
        encoded = msgspec.json.encode(view)
        if connection.last_sent.get(None) != encoded:
            connection.last_sent[None] = encoded
            if timer:
                timed = structs.replace(view, lesson=_lesson_view(draft, asker, timer))
                encoded = msgspec.json.encode(timed)
            connection.outbox.send_text(encoded)


def send_match_views(room: RoomState, changed: set[int] | None = None) -> None:
    """Each device gets the match in front of it, any that it looks back at and any that is on show.

    The host follows every table as well, but gets their ink only in a closing round.
    """
    roster, held = room.roster, room.matches | room.earlier
    in_front = {connection: room.match_in_front_of(connection) for connection in room.connections}
    if changed is None:
        for connection in room.connections:
            connection.papers = {}
            for gone in connection.last_sent.keys() - {None, *held}:
                del connection.last_sent[gone]
    for match in held.values():
        if changed is not None and match.number not in changed:
            continue
        view_for = _match_viewing(room, match)
        for_host = match.number in room.matches or match.number in roster.in_closing_round()
        for connection, its_match in in_front.items():
            in_sight = (
                its_match is match
                or match.number == roster.on_show
                or room.match_behind(connection) is match
            )
            if not (in_sight or (for_host and connection.asker(roster).host)):
                connection.last_sent.pop(match.number, None)
                continue
            view, timeless = view_for(connection.viewer(roster, match))
            if in_sight or roster.closing:
                connection.papers[match.number] = view.papers
            # Sending an unchanged view would betray that something secret had happened.
            if connection.last_sent.get(match.number) != timeless:
                connection.last_sent[match.number] = timeless
                connection.send(view)


def _match_viewing(room: RoomState, match: Match) -> Callable[[Viewer], tuple[MatchView, bytes]]:
    """Gives a viewer's view, and to compare, its bytes without the time remaining."""
    winners = match.rules.winners(match.state)
    shared = MatchView(
        match=match.number,
        game=match.rules.name,
        turn=match.turn,
        seats=[],
        secrets_of=None,
        awaited=list(match.awaited),
        winners=None if winners is None else list(winners),
        pauses=room.pauses(match.number),
        timers=[],
        papers=[],
        view=None,
    )
    closing = room.roster.closing
    pens_down = closing and closing.pens_down and match.number in room.roster.in_closing_round()
    timers = [(timer, room.countdowns.view(match.number, timer)) for timer in match.timers]
    built: dict[Viewer, tuple[MatchView, bytes]] = {}

    def view_for(viewer: Viewer) -> tuple[MatchView, bytes]:
        if known := built.get(viewer):
            return known
        papers = match.rules.papers(match.state, viewer)
        helps = [room.draft().help_of(room.roster.player(guest)) for guest in viewer.guests]
        seen = match.view(structs.replace(viewer, guests_help=tuple(helps)) if helps else viewer)
        view = structs.replace(
            shared,
            timers=[shown for timer, shown in timers if timer.is_shown_to(viewer)],
            seats=list(viewer.seats),
            secrets_of=viewer.secrets_of,
            papers=[PaperAccess(each.paper) for each in papers] if pens_down else papers,
            view=msgspec.Raw(msgspec.json.encode(seen)),
        )
        timeless = [structs.replace(timer, remaining=0) for timer in view.timers]
        built[viewer] = known = view, msgspec.json.encode(structs.replace(view, timers=timeless))
        return known

    return view_for


def _door_view(draft: Draft, asker: Asker, knocking: list[DeviceId]) -> DoorView:
    if asker.host or draft.roster.may_join(asker.device):
        return "open"
    if draft.attendance.door.has_refused(asker.device):
        return "refused"
    return "knocked" if asker.device in knocking else "locked"


def _player_view(draft: Draft, player: Player, asker: Asker, keeps_the_door: bool) -> PlayerView:
    claimed_by = player.claimed_by
    listed = draft.class_list.everyone() if draft.class_list and asker.host else {}
    return PlayerView(
        id=player.id,
        name=player.name,
        picture=player.picture,
        table=player.table,
        place=player.place,
        computer=player.computer,
        online=bool(player.computer) or draft.attendance.is_online(player.device),
        left=player.left,
        mine=player.is_held_by(asker.device),
        was_mine=bool(player.computer)
        and any(each.belongs_to(asker.device) for each in draft.roster.pawn_of(player)),
        claimed=claimed_by is not None and (keeps_the_door or claimed_by == asker.device),
        claim_refused=player.refused_to is not None and player.refused_to == asker.device,
        robot=player.is_robot,
        shares=player.shares,
        shared_in=player.shared_in,
        help=draft.help_of(player) if asker.host or player.is_held_by(asker.device) else None,
        children=[
            ChildView(child.name, child.picture, child.id if child.id in listed else None)
            for child in (player.as_children() if asker.host and player.device else ())
        ],
    )


def _table_view(draft: Draft, table: Table) -> TableView:
    plan, needs, match = table.plan, None, draft.matches.get(table.match or 0)
    seated = {player.id for player in draft.roster.players_at(table.id)}
    settings, pinned = plan.all_settings(), draft.packs.get(plan.pack)
    played = match.pinned if match else pinned
    fitted = settings if pinned is None else plan.rules.fitted(settings, pinned.pack)
    try:
        if table.id != EVERY_TABLE and not draft.running_at(table.id):
            draft.check_ready(table.id)
    except Refusal as refusal:
        needs = refusal.reason
    return TableView(
        id=table.id,
        game=plan.game,
        pack=plan.pack if plan.pack in builtin_packs() else None,
        pack_id=None if plan.pack in builtin_packs() else digest(plan.pack),
        pack_title="" if pinned is None else pinned.pack.title,
        pack_skills=[] if pinned is None else list(plan.rules.skills_in(pinned.pack, settings)),
        settings=settings,
        fitted_settings=fitted,
        places=list(plan.rules.places(settings)),
        computer_plays=plan.rules.computer is not None,
        needs=needs,
        length=_length_view(plan, fitted, len(draft.roster.seats_at(table.id))),
        match=table.match,
        reseated=match is not None and seated != set(filter(match.includes, match.players)),
        pack_language=played.pack.language
        if played and isinstance(played.pack, CardPack)
        else ENGLISH,
    )


def _length_view(plan: Plan, settings: Any, seats: int) -> LengthView:
    rules, defaults = plan.rules, plan.rules.settings_type()
    quick = dict(rules.quick_settings)
    usual = {name: getattr(defaults, name) for name in quick}

    def minutes(changes: dict[str, Any]) -> int:
        """Rounded, so as to promise no more than is known."""
        players = max(seats, rules.player_counts.start)
        estimate = rules.minutes(structs.replace(settings, **changes), players)
        return max(1, round(estimate)) if estimate < 10 else 5 * round(estimate / 5)

    return LengthView(minutes({}), quick, minutes(quick), usual, minutes(usual))


def _seen_by_pupil(
    draft: Draft, asker: Asker, table: TableId | None, behind: Match | None
) -> list[Player]:
    """Those at their table, or on a device with no seat, those whose seat might be theirs."""
    roster, match = draft.roster, draft.match_at(table)
    on_show = draft.matches.get(roster.on_show or 0)
    if not any(player.device == asker.device for player in roster.players):
        gone = {pupil.id for pupil in draft.class_list.taken_off} if draft.class_list else set()
        offline = [p for p in roster.present() if not draft.attendance.is_online(p.device)]
        return [p for p in offline if p.device and gone.isdisjoint(c.id for c in p.children)]
    return [
        player
        for player in roster.players
        if player.device == asker.device
        or (table and player.table == table)
        or (match and player.id in match.players)
        or (behind and player.id in behind.players)
        or (on_show and player.id in on_show.players)
    ]


def _lesson_timer(draft: Draft) -> TimerView | None:
    lesson = draft.roster.lesson
    if lesson is None or lesson.ends_at is None or lesson.minutes is None:
        return None
    remaining = max(0.0, lesson.ends_at - draft.date)
    return TimerView("lesson", int(lesson.ends_at), lesson.minutes * 60, remaining, running=True)


def _closing_view(roster: Roster) -> ClosingView | None:
    if roster.closing is None:
        return None
    return ClosingView(roster.closing.pens_down, roster.on_show, roster.in_closing_round())


def _lesson_view(draft: Draft, asker: Asker, timer: TimerView | None) -> LessonView | None:
    roster, lesson = draft.roster, draft.roster.lesson
    if lesson is None:
        return None
    choosing = asker.device and not any(p.device == asker.device for p in roster.players)
    return LessonView(
        stage=lesson.stage,
        title=(draft.class_list or lesson).title,
        game=lesson.plan.game,
        friendly_names=lesson.friendly_names,
        table_size=lesson.table_size,
        minutes=lesson.minutes,
        timer=timer,
        joined=len(children_in([p for p in roster.players if p.device])) if asker.host else None,
        has_class_list=bool(draft.pupils),
        to_come=[pupil.view() for pupil in still_to_come(draft)] if asker.host or choosing else [],
        every_table=_table_view(draft, Table(EVERY_TABLE, lesson.plan)) if asker.host else None,
        closing=_closing_view(roster),
    )
