"""What a route asks for, to learn whose request it is. The guard has refused all who have no token."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from fastapi import Depends, params
from starlette.requests import HTTPConnection

from aceydeucey.app.friend import agreed
from aceydeucey.server.sharing.visitor import Forbidden, Visitor
from aceydeucey.store import Store
from aceydeucey.table import saved_tables

LIVE_MINUTES = 30


async def caller(request: HTTPConnection) -> Visitor:
    visitor: Visitor = request.state.visitor
    return visitor


Caller = Annotated[Visitor, Depends(caller)]


async def viewer(visitor: Caller) -> int:
    return visitor.profile


async def no_guests(visitor: Caller) -> None:
    visitor.must_be_at_home()


Viewer = Annotated[int, Depends(viewer)]
NO_GUESTS = [Depends(no_guests)]


def engine_is_fair(store: Store) -> list[params.Depends]:
    """Return the checks for a route that judges any position, which could be that of a game in play."""

    def no_live_game(profile: Viewer) -> None:
        lately = datetime.now(UTC) - timedelta(minutes=LIVE_MINUTES)
        for table in saved_tables(store, profile, since=lately):
            live = table.setup.apart and not table.standing.finished
            if live and not agreed(store.wishes(table.id)):
                raise Forbidden(
                    f"you are playing a friend in game {table.id}, so the engine is off until that is over, "
                    f"both of you allow hints, or nobody has moved for {LIVE_MINUTES} minutes"
                )

    return [*NO_GUESTS, Depends(no_live_game)]
