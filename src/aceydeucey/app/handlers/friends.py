"""Letting others in, and sending them out again: invitations, pairings and moving a seat."""

from datetime import UTC, datetime, timedelta

from aceydeucey.app import granted, joining
from aceydeucey.app.application import Application
from aceydeucey.app.friend import side_and_friend, sides_of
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
    Share,
    SharingChanged,
    TakeSeatBack,
    Withdraw,
)
from aceydeucey.app.settings import NAME_SETTING, start_of
from aceydeucey.narration.narrator import terms
from aceydeucey.rules.wording import printable, visible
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
    request: PairDevice | MoveSeat | LinkFriendsSeat,
    kind: LinkKind,
    details: Json,
    maker: int | None = None,
    lasts: LinkKind | None = None,
) -> Link:
    """Return the link that the page has, while it has half of its time left. A new one ends no other."""
    store, device, now = app.store, page.visitor.device, datetime.now(UTC)
    life, maker = LASTS[lasts or kind], maker or page.profile
    table = None if isinstance(request, PairDevice) else request.table
    with store.together():  # nothing is kept if the network refuses
        token = store.token_for(device, request.id)
        old, wanted = store.link(request.have), (kind, maker, table, device, None)
        alike = old and (old.kind, old.maker, old.table, old.made_on, old.taker) == wanted
        if old and alike and old.expires > now + life / 2:
            return app.network.link(old, request.have)
        if made := store.link(token):
            return app.network.link(made, token)
        app.policy.cap(
            "links", sum(it.kind != "invitation" for it in store.waiting_links(page.profile) if it.made_on)
        )
        return app.network.link(*store.add_link(kind, maker, now + life, details, table, device, token))


@handles("member")
def invite(app: Application, page: Page, request: Invite) -> Link:
    store, device = app.store, page.visitor.device
    name = joining.named_seat(request.name, page.profile).name
    details = {"name": name, "start": str(start_of(request.setup)), "coach": request.coach}
    details["to"] = " ".join(printable(request.to).split()) if visible(request.to) else ""
    with store.together():
        if made := store.link(token := store.token_for(device, request.id)):
            return app.network.link(made, token)
        app.policy.cap("invitations", sum(not link.taker for link in store.invitations(page.profile)))
        app.policy.spend(page.profile, "tables")
        store.save_settings(page.profile, {NAME_SETTING: name})
        expires = datetime.now(UTC) + LASTS["invitation"]
        return app.network.link(
            *store.add_link("invitation", page.profile, expires, details, None, device, token)
        )


@handles("owner")
async def share(app: Application, page: Page, request: Share) -> None:
    await app.network.share(request.on)
    for each in list(app.pages):
        each.send(SharingChanged(app.network.reach, app.network.shared_from_page))


@handles("member")
def list_invitations(app: Application, page: Page, request: ListInvitations) -> Invitations:
    def shown(link: LinkRow) -> Invitation:
        setup = joining.offered(link)
        return Invitation(
            link.id,
            link.details.get("to", ""),
            terms(setup.start, manual_dice=setup.manual_dice),
            (link.expires - LASTS["invitation"]).isoformat(),
            link.expires.isoformat(),
            link.table,
        )

    return Invitations([shown(link) for link in app.store.invitations(page.profile)])


@handles("member")
def withdraw(app: Application, page: Page, request: Withdraw) -> None:
    app.store.withdraw_link(page.profile, request.link)


@handles("member")
def pair_device(app: Application, page: Page, request: PairDevice) -> Link:
    app.policy.cap("devices", len(app.store.devices(page.profile)))
    return _link(app, page, request, "pairing", {})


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
        return _link(app, page, request, "seat", {"lent": page.visitor.role != "guest"})


@handles("owner")
def link_friends_seat(app: Application, page: Page, request: LinkFriendsSeat) -> Link:
    """For a guest who has lost their token. The owner gains nothing by it, who has the database."""
    with app.store.together():
        setup = Setup.from_row(app.store.table(page.profile, request.table))
        _, friend = side_and_friend(setup, page.profile)
        return _link(app, page, request, "seat", {"opposite": page.profile}, maker=friend, lasts="invitation")
