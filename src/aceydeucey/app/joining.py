"""Following a link. Looking at one changes nothing, and using one is a single transaction."""

from typing import NamedTuple
from unicodedata import normalize

from msgspec.structs import replace

from aceydeucey.app.application import Application
from aceydeucey.app.friend import sides_of
from aceydeucey.app.ports import Visitor
from aceydeucey.app.protocol.friends import LinkPreview, LinkState, LinkUse, Paired, RuleText, Seated
from aceydeucey.app.settings import NAME_SETTING
from aceydeucey.app.views.narration import terms
from aceydeucey.rules import PRESETS, SWITCHES, Position, Side
from aceydeucey.store import LinkRow, NotFound, Store, Wishes
from aceydeucey.table import Dice, Refused, Seat, Setup, Table


class Arrival(NamedTuple):
    """`token` is the browser's new one, if it needs one. `used` is the link, if it was used only now."""

    table: int | None
    token: str = ""
    used: LinkRow | None = None


def named_seat(name: str, profile: int, host: str = "") -> Seat:
    seat = Seat.person(name, profile)
    if _plain(seat.name) == "you":
        raise Refused("give the name by which your friend knows you")
    if _plain(seat.name) == _plain(host):
        raise Refused(f"your host is called {host} too: add an initial, or give another name")
    return seat


def _plain(name: str) -> str:
    return "".join(normalize("NFKC", name).casefold().split())


def offered(link: LinkRow) -> Setup:
    """Return an invitation's game, with nobody yet in the second seat."""
    host = Seat.person(link.details["name"], link.maker)
    return Setup(host, Seat("Guest"), Position.parse(link.details["start"]))


def look(store: Store, visitor: Visitor | None, token: str) -> LinkPreview:
    link = _found(store, token)
    name = store.settings(visitor.profile).get(NAME_SETTING, "") if visitor else ""
    shown = LinkPreview(link.kind, _state(link, visitor), link.table, name, link.details.get("coach", False))
    if shown.state == "done":
        return shown
    if link.kind == "pairing":
        warning = "This device has games of its own here. Once paired it can no longer open them."
        return (
            replace(shown, warning=warning) if visitor and store.tables(visitor.profile, limit=1) else shown
        )
    setup, side = (offered(link), Side.BLACK) if link.kind == "invitation" else _seat(store, link, visitor)
    rules = setup.start.rules
    texts = {rules.preset: PRESETS[rules.preset]} | {it: SWITCHES[it].description for it in rules.switches}
    if setup.start.cube:
        texts["doubling cube"] = "Either side may offer to double the stake before a throw."
    told = tuple(RuleText(name.replace("-", " ").capitalize(), text) for name, text in texts.items())
    return replace(
        shown, host=setup.seat(side.other).name, terms=terms(setup, setup.start, False), rules=told
    )


async def use(app: Application, visitor: Visitor | None, taken: LinkUse, device_name: str) -> Arrival:
    """Come in by a link, and tell its maker's pages."""
    table, _, used = arrival = await app.storage.run(_use, app.store, visitor, taken, device_name, app.dice)
    if used and used.kind == "pairing":
        app.tell(used.maker, Paired())
    elif used and table and used.kind == "invitation":
        app.tell(used.maker, Seated(used.id, table, Seat.person(taken.name).name))
    elif used and table:
        await app.unseat(table, used.maker)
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
            raise Refused("this link is your own: it is for another device")
        if state == "done":
            if link.details.get("owners") and not link.taker:
                # This browser was in already. The link must not stay alive in the terminal and its file.
                store.use_link(link.id, link.maker, None, None, "")
            return Arrival(link.table)
        if link.kind == "pairing":
            profile = link.maker
        else:
            profile = visitor.profile if visitor else store.add_profile("guest")
        table = link.table
        if link.kind == "invitation":
            guest = named_seat(taken.name, profile, host=link.details["name"])
            table = _sit_down(store, link, guest, taken.coach, dice)
        elif table:
            side = _seat(store, link, visitor)[1]
            if link.details.get("lent"):
                store.mark_lent(table, side, link.made_on)
            store.move_seat(table, side, profile)
        known = visitor and visitor.profile == profile
        device, token = (None, "") if known else store.add_device(profile, device_name)
        store.use_link(link.id, profile, table, device, taken.claim or "")
        return Arrival(table, token, link._replace(table=table, taker=profile))


def _found(store: Store, token: str) -> LinkRow:
    if not (link := store.link(token)):
        raise NotFound("this link is incomplete, has expired or was withdrawn: ask for a new one")
    return link


def _state(link: LinkRow, visitor: Visitor | None) -> LinkState:
    profile = visitor.profile if visitor else 0
    if profile == link.taker or (profile == link.maker and link.kind == "pairing"):
        return "done"
    if link.details.get("owners") and (link.taker or link.expired):
        raise NotFound("this link works once, and within an hour. Run aceydeucey again for a new one")
    if link.taker:
        if profile == link.maker and link.kind == "invitation":
            return "done"
        advice = (
            "To pair this device, make a new one with “Open on my phone” on a device that is paired"
            if link.kind == "pairing"
            else "If that was you, open it in the same browser"
        )
        raise NotFound(f"this link has been used, and works only once. {advice}")
    if link.expired:
        raise NotFound("this link has expired: ask for a new one")
    return "yours" if profile == link.maker else "open"


def _seat(store: Store, link: LinkRow, visitor: Visitor | None) -> tuple[Setup, Side]:
    """Return the table and the side that a seat link offers."""
    assert link.table
    setup = Setup.from_row(store.table(link.maker, link.table))
    (side,) = sides_of(setup, link.maker)
    if visitor and visitor.profile == setup.seat(side.other).profile:
        raise Refused("this device has the other seat at that table")
    return setup, side


def _sit_down(store: Store, link: LinkRow, guest: Seat, coach: bool, dice: Dice | None) -> int:
    assert guest.profile
    game = offered(link)
    table = Table.create(store, Setup(game.white, guest, game.start), owner=link.maker, dice=dice).id
    store.save_wishes(table, Side.WHITE, Wishes(link.details["coach"]))
    store.save_wishes(table, Side.BLACK, Wishes(coach))
    store.save_settings(guest.profile, {NAME_SETTING: guest.name})
    return table
