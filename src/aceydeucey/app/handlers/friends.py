"""Letting others in, and sending them out again: invitations, pairings and moving a seat."""

from datetime import UTC, datetime, timedelta

from aceydeucey.app import granted, joining
from aceydeucey.app.application import Application
from aceydeucey.app.friend import sides_of
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.friends import (
    Granted,
    Invitation,
    Invitations,
    Invite,
    Link,
    LinkFriendsSeat,
    ListGranted,
    ListInvitations,
    MoveSeat,
    PairDevice,
    Revoke,
    TakeSeatBack,
    Withdraw,
)
from aceydeucey.app.settings import NAME_SETTING, start_of
from aceydeucey.narration.narrator import terms
from aceydeucey.store import Json, LinkKind, LinkRow
from aceydeucey.table import Refused, Setup
from aceydeucey.text import say

LASTS: dict[LinkKind, timedelta] = {
    "invitation": timedelta(days=7),
    "pairing": timedelta(minutes=10),
    "seat": timedelta(minutes=10),
}


def _link(
    app: Application,
    page: Page,
    kind: LinkKind,
    details: Json,
    table: int | None = None,
    maker: int | None = None,
    lasts: LinkKind | None = None,
) -> Link:
    expires = datetime.now(UTC) + LASTS[lasts or kind]
    with app.store.together():  # nothing is kept if the network refuses
        made = app.store.add_link(kind, maker or page.profile, expires, details, table, page.visitor.device)
        return app.network.link(*made)


@handles("member")
def invite(app: Application, page: Page, request: Invite) -> Link:
    name = joining.named_seat(request.name, page.profile).name
    details = {"name": name, "start": str(start_of(request.setup)), "coach": request.coach}
    with app.store.together():
        app.policy.cap("invitations", sum(not link.taker for link in app.store.invitations(page.profile)))
        app.policy.spend(page.profile, "tables")
        app.store.save_settings(page.profile, {NAME_SETTING: name})
        return _link(app, page, "invitation", details)


@handles("member")
def list_invitations(app: Application, page: Page, request: ListInvitations) -> Invitations:
    def shown(link: LinkRow) -> Invitation:
        setup = joining.offered(link)
        return Invitation(
            link.id, terms(setup.start, manual_dice=setup.manual_dice), link.expires.isoformat(), link.table
        )

    return Invitations([shown(link) for link in app.store.invitations(page.profile)])


@handles("member")
def withdraw(app: Application, page: Page, request: Withdraw) -> None:
    app.store.withdraw_link(page.profile, request.link)


@handles("member")
def pair_device(app: Application, page: Page, request: PairDevice) -> Link:
    app.policy.cap("devices", len(app.store.devices(page.profile)))
    return _link(app, page, "pairing", {})


@handles("member")
def list_granted(app: Application, page: Page, request: ListGranted) -> Granted:
    return granted.listing(app.store, page.visitor)


@handles("member")
async def revoke(app: Application, page: Page, request: Revoke) -> None:
    devices, seats = await app.storage.run(granted.revoke, app.store, page.visitor, request.device)
    for each in app.pages_of(page.profile):
        if each.visitor.device in devices:
            each.revoke()
    for seat in seats:
        await app.unseat(seat.table, seat.holder)


@handles("member")
async def take_seat_back(app: Application, page: Page, request: TakeSeatBack) -> None:
    seat = await app.storage.run(app.store.take_seat_back, page.profile, request.table)
    await app.unseat(seat.table, seat.holder)


@handles("guest")
def move_seat(app: Application, page: Page, request: MoveSeat) -> Link:
    """A guest gives their seat away. Anybody else lends it, and can take it back from their list."""
    with app.store.together():
        setup = Setup.from_row(app.store.table(page.profile, request.table))
        if not (setup.apart and sides_of(setup, page.profile)):
            raise Refused(say("app.not_your_seat"))
        return _link(app, page, "seat", {"lent": page.visitor.role != "guest"}, request.table)


@handles("owner")
def link_friends_seat(app: Application, page: Page, request: LinkFriendsSeat) -> Link:
    """For a guest who has lost their token. The owner gains nothing by it, who has the database."""
    with app.store.together():
        setup = Setup.from_row(app.store.table(page.profile, request.table))
        mine = sides_of(setup, page.profile)
        if not (setup.apart and mine and (friend := setup.seat(mine[0].other).profile)):
            raise Refused(say("app.no_friend"))
        return _link(app, page, "seat", {}, request.table, maker=friend, lasts="invitation")
