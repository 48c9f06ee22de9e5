"""Making links. The token stands after the `#`, which a browser sends to no server, log or link preview."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from typing import TYPE_CHECKING

from aceydeucey.app.ports import Network
from aceydeucey.app.protocol.friends import Link, QrCode
from aceydeucey.app.protocol.settings import Reach
from aceydeucey.server.sharing import Sharing, own_addresses, wifi_address
from aceydeucey.store import LOCAL_PROFILE, LinkRow, Store
from aceydeucey.table import Refused
from aceydeucey.text import say

if TYPE_CHECKING:
    import uvicorn

    from aceydeucey.server.wifi import SecondListener

OWNERS_LINK_LASTS = timedelta(hours=1)
JOIN = "#/join/"
QUIET_ZONE = 4


def owners_link(store: Store) -> str:
    expires = datetime.now(UTC) + OWNERS_LINK_LASTS
    return JOIN + store.add_link("pairing", LOCAL_PROFILE, expires, {"owners": True})[1]


def where_it_works(sharing: Sharing, url: str, reach: Reach) -> tuple[str, bool]:
    """Return the end of "It works ...", and whether that is a warning."""
    if reach == "network":
        return say("server.reach.wifi"), False
    if reach == "machine" and ip_address(sharing.host).is_loopback:
        return say("server.reach.host", host=sharing.host), True
    if reach == "machine":
        return say("server.reach.no_network"), True
    anywhere = say("server.reach.anywhere")
    if url.startswith("https:"):
        return anywhere, False
    return say("server.reach.unencrypted", anywhere=anywhere), True


class ServerNetwork(Network):
    """`config` is the running server's. `changed` is told whenever the page starts or stops sharing it."""

    config: "uvicorn.Config"

    def __init__(
        self, sharing: Sharing | None, port: int, changed: Callable[[bool], Awaitable[None]] | None = None
    ) -> None:
        self.sharing, self._port, self._changed = sharing, port, changed
        self._listener: SecondListener | None = None
        self._changing = asyncio.Lock()

    @property
    def shared_from_page(self) -> bool:
        return bool(self._listener)

    async def share(self, on: bool) -> None:
        from aceydeucey.server.wifi import SecondListener  # only now, so that the command starts sooner

        async with self._changing:
            if self.sharing and not self._listener:
                if on:
                    return
                raise Refused(say("server.shared_by_command"))
            if on and self.reach != "none":
                return
            address = wifi_address() if on else ""
            await self.close()
            if self._changed:
                await self._changed(on)
            if on:
                self._listener = SecondListener(self.config, address, self._port)
                self.sharing = Sharing(address)

    async def close(self) -> None:
        """End the sharing that the page began."""
        if listener := self._listener:
            self.sharing = self._listener = None
            await listener.close()

    @property
    def club(self) -> bool:
        return bool(self.sharing and self.sharing.club)

    @property
    def reach(self) -> Reach:
        """The page has shared one address. On another network it must ask again."""
        if not self.sharing or (self._listener and ip_address(self.sharing.host) not in own_addresses()):
            return "none"
        return self.sharing.friends_url(self._port)[1]

    def link(self, row: LinkRow, token: str) -> Link:
        if not self.sharing or self.reach == "none":
            raise Refused(say("server.not_shared"))
        base, reach = self.sharing.friends_url(self._port)
        url, (where, warns) = base + JOIN + token, where_it_works(self.sharing, base, reach)
        return Link(
            row.id,
            url,
            qr_code(url),
            row.expires.isoformat(),
            reach,
            say("server.link_works", where=where),
            warns,
        )


def qr_code(text: str) -> QrCode:
    import segno  # only now, so that the command starts sooner

    rows = list(segno.make_qr(text, error="m").matrix_iter(border=QUIET_ZONE))
    squares = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return QrCode(len(rows), "".join(squares))
