"""Who is asking, and the token that says so."""

import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from aceydeucey.app.ports import Visitor
from aceydeucey.server.policy import DAY
from aceydeucey.server.sharing import as_address
from aceydeucey.store import LOCAL_PROFILE, Store

COOKIE_SETTING = "server.cookie"
KEY_HEADER = "Aceydeucey-Key"
COOKIE_SECONDS = 400 * DAY  # the most that browsers allow; every visit renews it
_DEVICES = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Windows": "Windows",
            "Macintosh": "Mac", "CrOS": "Chromebook", "Linux": "Linux"}  # fmt: skip


class Tokens:
    """Tells visitors by their token. Where a request comes from counts for nothing.

    A cookie goes to every port of its host, and on loopback any account can listen at one. So there it holds
    half of the token. The page keeps the other half, the key, in storage that only its own port can read.
    """

    def __init__(self, store: Store) -> None:
        self._store, self.cookie = store, _cookie_name(store)

    def token(self, request: HTTPConnection) -> str:
        cookie, key = self._shown(request)
        return cookie.removesuffix(key) + key

    def _shown(self, request: HTTPConnection) -> tuple[str, str]:
        return request.cookies.get(self.cookie, ""), request.query_params.get("key", "")

    def visitor(self, request: HTTPConnection, in_a_club: bool) -> Visitor | None:
        if not ((token := self.token(request)) and (device := self._store.device(token))):
            return None
        if device.profile == LOCAL_PROFILE:
            return Visitor(device.profile, "owner", device.id)
        return Visitor(device.profile, "member" if in_a_club else "guest", device.id)

    def hand_over(self, token: str, request: HTTPConnection, response: Response) -> Response:
        # Only the public address passes the guard with an https origin, whatever a proxy forwards.
        secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
        cut = len(token) // 2 if _is_loopback(request.url.hostname or "") else len(token)
        response.headers[KEY_HEADER] = token[cut:]
        # A whole cookie is cut only once the page shows the key, which a reload would lose on its way.
        cookie, key = self._shown(request)
        kept = token if cookie == token and key != token[cut:] else token[:cut]
        response.set_cookie(
            self.cookie, kept, COOKIE_SECONDS, secure=secure, httponly=True, samesite="strict"
        )
        return response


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
