"""The routes for coming in, and for letting others in: invitations, pairings and moving a seat."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from fastapi import APIRouter, HTTPException, Request, Response

from aceydeucey.app.fields import Strict, Word
from aceydeucey.app.friend import sides_of
from aceydeucey.app.settings import NewGame
from aceydeucey.app.views.narration import terms
from aceydeucey.server.house import House
from aceydeucey.server.routes.viewer import NO_GUESTS, Caller, Viewer
from aceydeucey.server.sharing import granted, joining
from aceydeucey.server.sharing.limits import TooMuch
from aceydeucey.server.sharing.links import LASTS, link_view
from aceydeucey.server.sharing.visitor import (
    NAME_SETTING,
    NEEDS_A_LINK,
    Forbidden,
    address_of,
    device_name,
    port_of,
)
from aceydeucey.server.visits.wire import REVOKED
from aceydeucey.store import Json, LinkKind, LinkRow, StoreError
from aceydeucey.table import Refused, Seat, Setup

NOT_SHARED = "This board is not shared. Stop it, and start it with: aceydeucey serve --share"


class Invitation(Strict):
    name: Word
    setup: NewGame = NewGame()
    coach: bool = False


def sharing_routes(house: House) -> APIRouter:
    routes, store, door = APIRouter(prefix="/api"), house.store, house.door

    def make(
        request: Request,
        kind: LinkKind,
        maker: int,
        details: Json,
        table: int | None = None,
        lasts: LinkKind | None = None,
    ) -> Json:
        if not house.sharing:
            raise HTTPException(409, NOT_SHARED)
        expires = datetime.now(UTC) + LASTS[lasts or kind]
        link, token = store.add_link(kind, maker, expires, details, table, request.state.visitor.device)
        return link_view(link, token, house.sharing, port_of(request))

    @routes.post("/enter")
    def enter(request: Request, response: Response) -> Json:
        token, visitor = door.token(request), request.state.visitor
        if not visitor and house.sharing and house.sharing.club:
            house.limits.profiles.spend(address_of(request))
            with store.together():
                _, token = store.add_device(store.add_profile("member"), device_name(request))
            visitor = door.visitor(token)
        if not visitor:
            raise HTTPException(401, NEEDS_A_LINK)
        with suppress(StoreError):  # a full disk is no reason to turn anybody away
            store.see_device(visitor.device)
        door.hand_over(token, request, response)
        return door.describe(visitor, request)

    @routes.post("/links/look")
    def look(shown: joining.Shown, request: Request) -> Json:
        return joining.look(store, request.state.visitor, shown.token)

    @routes.post("/links/use")
    async def use(taken: joining.Taken, request: Request, response: Response) -> Json:
        table, token, used = await asyncio.to_thread(
            joining.use, store, request.state.visitor, taken, device_name(request), house.dice
        )
        if token:
            door.hand_over(token, request, response)
        if used and used.kind == "invitation":
            name = Seat.person(taken.name).name
            house.tell(used.maker, {"type": "seated", "invitation": used.id, "table": table, "name": name})
        elif used and used.kind == "pairing":
            house.tell(used.maker, {"type": "paired"})
        elif used and table:
            await unseat(table, used.maker)
        return {"table": table}

    async def unseat(table: int, profile: int) -> None:
        if room := house.rooms.get(table):
            news = {"type": "unseated", "table": table, "reason": "Your seat has moved to another device."}
            for visit in house.visits_of(profile):
                if visit.room is room:
                    visit.leave()
                    visit.send(news)
            await room.change(room.sitting.read_seats)

    @routes.post("/invitations", dependencies=NO_GUESTS)
    def invite(wanted: Invitation, profile: Viewer, request: Request) -> Json:
        name, most = joining.named_seat(wanted.name, profile).name, house.limits.invitations
        details = {"name": name, "start": str(wanted.setup.start), "coach": wanted.coach}
        with store.together():
            if sum(not link.taker for link in store.invitations(profile)) >= most:
                raise TooMuch(f"you have {most} invitations waiting: withdraw one first")
            house.limits.tables.spend(profile)
            store.save_settings(profile, {NAME_SETTING: name})
            return make(request, "invitation", profile, details)

    @routes.get("/invitations", dependencies=NO_GUESTS)
    def invitations(profile: Viewer) -> Json:
        def shown(link: LinkRow) -> Json:
            setup = joining.offered(link)
            return {"id": link.id, "terms": terms(setup, setup.start, False), "table": link.table}

        found = store.invitations(profile)
        return {"invitations": [shown(link) | {"expires": link.expires.isoformat()} for link in found]}

    @routes.delete("/invitations/{number}", dependencies=NO_GUESTS)
    def withdraw(number: int, profile: Viewer) -> Json:
        store.withdraw_link(profile, number)
        return {}

    @routes.post("/pairings", dependencies=NO_GUESTS)
    def pair(profile: Viewer, request: Request) -> Json:
        if len(store.devices(profile)) >= (most := house.limits.devices):
            raise TooMuch(f"you have {most} devices paired: remove one first")
        return make(request, "pairing", profile, {})

    @routes.get("/pairings", dependencies=NO_GUESTS)
    def pairings(visitor: Caller) -> Json:
        return granted.listing(store, visitor)

    @routes.delete("/pairings/{number}", dependencies=NO_GUESTS)
    async def revoke(number: int, visitor: Caller) -> Json:
        devices, seats = await asyncio.to_thread(granted.revoke, store, visitor, number)
        for visit in house.visits_of(visitor.profile):
            if visit.visitor.device in devices:
                visit.wire.cut(REVOKED, "This device is no longer paired.")
        for seat in seats:
            await unseat(seat.table, seat.holder)
        return {}

    @routes.delete("/games/{number}/seat", dependencies=NO_GUESTS)
    async def take_seat_back(number: int, profile: Viewer) -> Json:
        seat = await asyncio.to_thread(store.take_seat_back, profile, number)
        await unseat(seat.table, seat.holder)
        return {}

    @routes.post("/games/{number}/seat")
    def move_seat(number: int, visitor: Caller, request: Request) -> Json:
        """A guest gives their seat away. Anybody else lends it, and can take it back from their list."""
        profile = visitor.profile
        with store.together():
            setup = Setup.from_row(store.table(profile, number))
            if not (setup.apart and sides_of(setup, profile)):
                raise Refused("only your own seat in a game with a friend can be moved")
            return make(request, "seat", profile, {"lent": visitor.role != "guest"}, number)

    @routes.post("/games/{number}/friends-seat")
    def let_friend_back(number: int, visitor: Caller, request: Request) -> Json:
        """For a guest who has lost their token. The owner gains nothing by it, who has the database."""
        if visitor.role != "owner":
            raise Forbidden("only the server's owner can give a friend a new link to their seat")
        with store.together():
            setup = Setup.from_row(store.table(visitor.profile, number))
            mine = sides_of(setup, visitor.profile)
            if not (setup.apart and mine and (friend := setup.seat(mine[0].other).profile)):
                raise Refused("you have no friend at that table")
            return make(request, "seat", friend, {}, number, lasts="invitation")

    return routes
