"""Following a link. Looking at one changes nothing, and using one is a single transaction."""

from typing import NamedTuple

from msgspec.structs import replace

from aceydeucey.app.application import Application
from aceydeucey.app.friend import sides_of
from aceydeucey.app.ports import Visitor
from aceydeucey.app.protocol.friends import LinkPreview, LinkState, LinkUse, Paired, RuleText, Seated
from aceydeucey.app.settings import NAME_SETTING
from aceydeucey.narration.explanation import described
from aceydeucey.narration.narrator import terms
from aceydeucey.rules import Position, Side
from aceydeucey.store import LinkRow, NotFound, Store, Wishes
from aceydeucey.table import Dice, Refused, Seat, Setup, Table
from aceydeucey.text import say


class Arrival(NamedTuple):
    """`token` is the browser's new one, if it needs one. `used` is the link, if it was used only now.

    `moved` are the tables at which a seat has moved.
    """

    table: int | None
    token: str = ""
    used: LinkRow | None = None
    moved: tuple[int, ...] = ()


def named_seat(name: str, profile: int, host: str = "") -> Seat:
    seat = Seat.person(name, profile)
    if seat.is_you:
        raise Refused(say("app.link.no_name"))
    if seat.is_called(host):
        raise Refused(say("app.link.hosts_name", host=host))
    return seat


def offered(link: LinkRow) -> Setup:
    """Return an invitation's game, with nobody yet in the second seat."""
    host = Seat(link.details["name"], profile=link.maker)
    return Setup(host, Seat("Guest"), Position.parse(link.details["start"]))


def look(store: Store, visitor: Visitor | None, token: str) -> LinkPreview:
    link = _found(store, token)
    name = store.settings(visitor.profile).get(NAME_SETTING, "") if visitor else ""
    shown = LinkPreview(link.kind, _state(link, visitor), link.table, name, link.details.get("coach", False))
    if shown.state == "done":
        return shown
    if link.kind == "pairing":
        games, waiting = visitor and store.tables(visitor.profile, limit=1), _left_waiting(store, visitor)
        warnings = [say("app.link.loses_games")] * bool(games) + [say("app.link.takes_invitations")] * waiting
        return replace(shown, warning=" ".join(warnings))
    setup, side = (offered(link), Side.BLACK) if link.kind == "invitation" else _seat(store, link, visitor)
    rules = setup.start.rules
    texts = {name: described(name) for name in (rules.preset, *rules.switches)}
    if setup.start.cube:
        texts[say("app.link.cube")] = say("app.link.cube_described")
    told = tuple(RuleText(name.replace("-", " ").capitalize(), text) for name, text in texts.items())
    return replace(
        shown,
        host=setup.seat(side.other).name,
        terms=terms(setup.start, manual_dice=setup.manual_dice),
        rules=told,
    )


async def use(app: Application, visitor: Visitor | None, taken: LinkUse, device_name: str) -> Arrival:
    """Come in by a link, and tell its maker's pages."""
    table, _, used, moved = arrival = await app.storage.run(
        _use, app.store, visitor, taken, device_name, app.dice
    )
    if used and used.kind == "pairing":
        app.tell(used.maker, Paired())
    elif used and table and used.kind == "invitation":
        app.tell(used.maker, Seated(used.id, table, Seat.person(taken.name).name))
    elif used:
        for each in moved:
            await app.unseat(each, used.maker)
    return arrival


def _use(
    store: Store, visitor: Visitor | None, taken: LinkUse, device_name: str, dice: Dice | None
) -> Arrival:
    with store.together():
        link = _found(store, taken.token)
        outside = not (visitor and visitor.profile == link.taker) and not link.expired
        if outside and taken.claim and (claimed := store.claimed_device(link.id, taken.claim)):
            return Arrival(link.table, store.renew_device(claimed))
        state = _state(link, visitor)
        if state == "yours":
            raise Refused(say("app.link.own"))
        if state == "done":
            if link.details.get("owners") and not link.taker:
                # This browser was in already. The link must not stay alive in the terminal and its file.
                store.use_link(link.id, link.maker, None, None, "")
            return Arrival(link.table)
        if link.kind == "pairing":
            profile = link.maker
        else:
            profile = visitor.profile if visitor else store.add_profile("guest")
        table, moved = link.table, tuple[int, ...]()
        if link.kind == "invitation":
            guest = named_seat(taken.name, profile, host=link.details["name"])
            table = _sit_down(store, link, guest, taken.coach, dice)
        elif table:
            side = _seat(store, link, visitor)[1]
            if link.details.get("lent"):
                store.mark_lent(table, side, link.made_on)
            seats = {table: side} | _other_seats(store, link, profile)
            for each, seat in seats.items():
                store.move_seat(each, seat, profile)
            moved = tuple(seats)
        known = visitor and visitor.profile == profile
        device, token = (None, "") if known else store.add_device(profile, device_name)
        store.use_link(link.id, profile, table, device, taken.claim or "")
        if link.kind == "pairing" and visitor and visitor.role != "owner":
            if _left_waiting(store, visitor):
                store.move_invitations(visitor.profile, profile, device)
            store.remove_device(visitor.device)  # its token has just been replaced
        return Arrival(table, token, link._replace(table=table, taker=profile), moved)


def _left_waiting(store: Store, visitor: Visitor | None) -> bool:
    """Say whether pairing this browser would leave invitations with no device behind them."""
    if not visitor or visitor.role == "owner" or len(store.devices(visitor.profile)) > 1:
        return False
    return any(not link.taker for link in store.invitations(visitor.profile))


def _other_seats(store: Store, link: LinkRow, taker: int) -> dict[int, Side]:
    """A link that the owner sends a friend gives back all the seats that the friend has opposite them."""
    if not (host := link.details.get("opposite")):
        return {}
    return {table: Side(side) for table, side in store.seats_opposite(link.maker, host, taker).items()}


def _found(store: Store, token: str) -> LinkRow:
    if not (link := store.link(token)):
        raise NotFound(say("app.link.unknown"))
    return link


def _state(link: LinkRow, visitor: Visitor | None) -> LinkState:
    profile = visitor.profile if visitor else 0
    if profile == link.taker or (profile == link.maker and link.kind == "pairing"):
        return "done"
    if link.details.get("owners") and (link.taker or link.expired):
        raise NotFound(say("app.link.owners_used"))
    if link.taker:
        if profile == link.maker and link.kind == "invitation":
            return "done"
        advice = say("app.link.pair_again") if link.kind == "pairing" else say("app.link.same_browser")
        raise NotFound(say("app.link.used", advice=advice))
    if link.expired:
        raise NotFound(say("app.link.expired"))
    return "yours" if profile == link.maker else "open"


def _seat(store: Store, link: LinkRow, visitor: Visitor | None) -> tuple[Setup, Side]:
    """Return the table and the side that a seat link offers."""
    assert link.table
    setup = Setup.from_row(store.table(link.maker, link.table))
    (side,) = sides_of(setup, link.maker)
    if visitor and visitor.profile == setup.seat(side.other).profile:
        raise Refused(say("app.link.other_seat"))
    return setup, side


def _sit_down(store: Store, link: LinkRow, guest: Seat, coach: bool, dice: Dice | None) -> int:
    assert guest.profile
    game = offered(link)
    table = Table.create(store, Setup(game.white, guest, game.start), owner=link.maker, dice=dice).id
    store.save_wishes(table, Side.WHITE, Wishes(link.details["coach"]))
    store.save_wishes(table, Side.BLACK, Wishes(coach))
    store.save_settings(guest.profile, {NAME_SETTING: guest.name})
    return table
