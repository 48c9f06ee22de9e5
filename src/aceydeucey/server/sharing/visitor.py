"""Who is asking, and the token that says so."""

import secrets
from typing import Literal, NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from aceydeucey.server.sharing.limits import DAY
from aceydeucey.server.sharing.options import Sharing, as_address
from aceydeucey.store import LOCAL_PROFILE, Json, Store
from aceydeucey.table import Refused

COOKIE_SETTING = "server.cookie"
KEY_HEADER = "Aceydeucey-Key"
NAME_SETTING = "friend.name"
COOKIE_SECONDS = 400 * DAY  # the most that browsers allow; every visit renews it
NEEDS_A_LINK = (
    "This board is private. Open an invitation or a pairing link. "
    "If it is your own, run aceydeucey again for a link of your own."
)
_DEVICES = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Windows": "Windows",
            "Macintosh": "Mac", "CrOS": "Chromebook", "Linux": "Linux"}  # fmt: skip


class Forbidden(Refused):
    """Something that this visitor may not do."""


class Visitor(NamedTuple):
    """A member is anybody but the owner in a club. Elsewhere they are a guest."""

    profile: int
    role: Literal["owner", "member", "guest"]
    device: int

    def must_be_at_home(self) -> None:
        if self.role == "guest":
            raise Forbidden("a guest can play only the games that they are invited to")


class Door:
    """Tells visitors by their token. Where a request comes from counts for nothing.

    A cookie goes to every port of its host, and on loopback any account can listen at one. So there it holds
    half of the token. The page keeps the other half, the key, in storage that only its own port can read.
    """

    def __init__(self, store: Store, sharing: Sharing | None) -> None:
        self._store, self._sharing = store, sharing
        self._cookie = _cookie_name(store)

    def token(self, request: HTTPConnection) -> str:
        return request.cookies.get(self._cookie, "") + request.query_params.get("key", "")

    def visitor(self, token: str) -> Visitor | None:
        if not (device := token and self._store.device(token)):
            return None
        if device.profile == LOCAL_PROFILE:
            return Visitor(device.profile, "owner", device.id)
        in_a_club = self._sharing and self._sharing.club
        return Visitor(device.profile, "member" if in_a_club else "guest", device.id)

    def hand_over(self, token: str, request: HTTPConnection, response: Response) -> None:
        # Only the public address passes the guard with an https origin, whatever a proxy forwards.
        secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
        cut = len(token) // 2 if _is_loopback(request.url.hostname or "") else len(token)
        response.headers[KEY_HEADER] = token[cut:]
        response.set_cookie(
            self._cookie, token[:cut], COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict"
        )

    def describe(self, visitor: Visitor, request: HTTPConnection) -> Json:
        sharing = self._sharing
        return {
            "role": visitor.role,
            "reach": sharing.friends_url(port_of(request))[1] if sharing else "none",
            "club": bool(sharing and sharing.club),
            "name": self._store.settings(visitor.profile).get(NAME_SETTING, ""),
        }


def port_of(request: HTTPConnection) -> int:
    return int(request.scope["server"][1])


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def device_name(request: HTTPConnection) -> str:
    agent = request.headers.get("user-agent", "")
    return next((name for word, name in _DEVICES.items() if word in agent), "Browser")


def _is_loopback(host: str) -> bool:
    return address.is_loopback if (address := as_address(host)) else host == "localhost"


def _cookie_name(store: Store) -> str:
    """Each database has its own, since two servers may have one address, on different ports or days."""
    if not (name := store.settings(LOCAL_PROFILE).get(COOKIE_SETTING)):
        name = f"aceydeucey-{secrets.token_hex(4)}"
        store.save_settings(LOCAL_PROFILE, {COOKIE_SETTING: name})
    return str(name)
