"""Making links. The token stands after the `#`, which a browser sends to no server, log or link preview."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from aceydeucey.app.ports import Network
from aceydeucey.app.protocol.friends import Link, QrCode
from aceydeucey.app.protocol.settings import Reach
from aceydeucey.server.sharing import Sharing
from aceydeucey.store import LOCAL_PROFILE, LinkRow, Store
from aceydeucey.table import Refused
from aceydeucey.text import say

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
    def __init__(self, sharing: Sharing | None, port: int) -> None:
        self.sharing, self._port = sharing, port

    @property
    def club(self) -> bool:
        return bool(self.sharing and self.sharing.club)

    @property
    def reach(self) -> Reach:
        return self.sharing.friends_url(self._port)[1] if self.sharing else "none"

    def link(self, row: LinkRow, token: str) -> Link:
        if not self.sharing:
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
