"""Making links. The token stands after the `#`, which a browser sends to no server, log or link preview."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from aceydeucey.server.sharing.options import Reach, Sharing
from aceydeucey.store import LOCAL_PROFILE, Json, LinkKind, LinkRow, Store

LASTS: dict[LinkKind, timedelta] = {
    "invitation": timedelta(days=7),
    "pairing": timedelta(minutes=10),
    "seat": timedelta(minutes=10),
}
OWNERS_LINK_LASTS = timedelta(hours=1)
JOIN = "#/join/"
QUIET_ZONE = 4


def owners_link(store: Store) -> str:
    expires = datetime.now(UTC) + OWNERS_LINK_LASTS
    return JOIN + store.add_link("pairing", LOCAL_PROFILE, expires, {"owners": True})[1]


def where_it_works(sharing: Sharing, url: str, reach: Reach) -> tuple[str, bool]:
    """Return the end of "It works ...", and whether that is a warning."""
    if reach == "network":
        return "on the same Wi-Fi only, since the server has no public address", False
    if reach == "machine" and ip_address(sharing.host).is_loopback:
        return f"on this computer only, since the server was started with --host {sharing.host}", True
    if reach == "machine":
        return "on this computer only, since the server is on no network", True
    anywhere = "from anywhere, while the server is running"
    if url.startswith("https:"):
        return anywhere, False
    return f"{anywhere}, but is not encrypted: anybody along the way could read it and take a seat", True


def link_view(link: LinkRow, token: str, sharing: Sharing, port: int) -> Json:
    base, reach = sharing.friends_url(port)
    where, warns = where_it_works(sharing, base, reach)
    url = base + JOIN + token
    return {
        "id": link.id,
        "url": url,
        "qr": qr_code(url),
        "expires": link.expires.isoformat(),
        "reach": reach,
        "note": f"This link works {where}.",
        "warns": warns,
    }


def qr_code(text: str) -> Json:
    """Return the dark modules as an SVG path, in a square of `size`."""
    import segno  # only now, so that the command starts sooner

    rows = list(segno.make_qr(text, error="m").matrix_iter(border=QUIET_ZONE))
    squares = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"size": len(rows), "path": "".join(squares)}
