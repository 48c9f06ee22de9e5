"""Links that work once: invitations, pairings and moved seats. Only the hash of a token is kept."""

import hmac
import json
from base64 import urlsafe_b64encode
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from aceydeucey.store.database import TOKEN_BYTES, Database, Json, hashed, new_token, timestamp
from aceydeucey.store.errors import NotFound
from aceydeucey.text import Message

LinkKind = Literal["invitation", "pairing", "seat"]

# The command's links name no device, and nor do those from version 2.
_WAITING = """taker IS NULL AND (
    made_on IN (SELECT id FROM devices WHERE profile = ?)
    OR made_on IS NULL AND ? IN (maker, (SELECT owner FROM tables WHERE id = table_id))
)"""


class LinkRow(NamedTuple):
    """`maker` is the profile that it speaks for, and `made_on` the device that asked for it.

    `taker` is the profile that used it, `device` the one that it let in, and `table` where it leads.
    """

    id: int
    kind: LinkKind
    maker: int
    table: int | None
    taker: int | None
    made_on: int | None
    device: int | None
    expires: datetime
    details: Json

    @property
    def expired(self) -> bool:
        return self.expires <= datetime.now(UTC)


class Links(Database):
    def add_link(
        self,
        kind: LinkKind,
        maker: int,
        expires: datetime,
        details: Json,
        table: int | None = None,
        made_on: int | None = None,
        token: str = "",
    ) -> tuple[LinkRow, str]:
        """Return a new link and its token."""
        token = token or new_token()
        with self._writing() as db:
            db.execute("DELETE FROM links WHERE expires <= ? AND taker IS NULL", (timestamp(),))
            if made_on and not db.execute("SELECT 1 FROM devices WHERE id = ?", (made_on,)).fetchall():
                raise NotFound(Message("store.unpaired"))
            db.execute(
                "INSERT INTO links (token_hash, kind, maker, expires, details, table_id, made_on)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (hashed(token), kind, maker, timestamp(expires), json.dumps(details), table, made_on),
            )
            return self._links("token_hash = ?", hashed(token))[0], token

    def token_for(self, device: int, request: str | None) -> str:
        """Return a token that is the same when a request is repeated. Its id is random, and not kept."""
        with self._reading() as db:
            key = db.execute("SELECT token_hash FROM devices WHERE id = ?", (device,)).fetchone()
        if not (key and request):
            return new_token()
        return (
            urlsafe_b64encode(hmac.digest(key[0], request.encode(), "sha256")[:TOKEN_BYTES])
            .decode()
            .rstrip("=")
        )

    def move_invitations(self, maker: int, to: int, device: int | None) -> None:
        sql = """UPDATE links SET maker = ?, made_on = ?
            WHERE maker = ? AND kind = 'invitation' AND taker IS NULL"""
        with self._writing() as db:
            db.execute(sql, (to, device, maker))

    def link(self, token: str) -> LinkRow | None:
        return next(iter(self._links("token_hash = ?", hashed(token))), None)

    def invitations(self, maker: int) -> list[LinkRow]:
        """Return those that have not expired, used or not."""
        return self._links("maker = ? AND kind = 'invitation' AND expires > ?", maker, timestamp())

    def waiting_links(self, profile: int) -> list[LinkRow]:
        """Return the unused links that a profile's devices may have made."""
        return self._links(f"{_WAITING} AND expires > ?", profile, profile, timestamp())

    def withdraw_link(self, profile: int, link: int) -> None:
        sql = f"DELETE FROM links WHERE {_WAITING} AND id = ?"
        with self._writing() as db:
            if not db.execute(sql, (profile, profile, str(link))).rowcount:
                raise NotFound(Message("store.no_link"))

    def paired_by(self, device: int) -> list[int]:
        """Return the devices that came in by this one's pairing links."""
        return [it.device for it in self._links("made_on = ? AND kind = 'pairing'", device) if it.device]

    def use_link(self, link: int, taker: int, table: int | None, device: int | None, claim: str) -> None:
        """`device` is the one that the link has let in, if any, and `claim` a secret of its browser."""
        with self._writing() as db:
            db.execute(
                "UPDATE links SET taker = ?, table_id = ?, device = ?, claim_hash = ? WHERE id = ?",
                (taker, table, device, hashed(claim) if claim else None, link),
            )

    def claimed_device(self, link: int, claim: str) -> int | None:
        """Return the device that used a link with this claim, unless it has been revoked since."""
        sql = "SELECT device FROM links WHERE id = ? AND claim_hash = ?"
        with self._reading() as db:
            return next((device for (device,) in db.execute(sql, (link, hashed(claim)))), None)

    def _links(self, condition: str, *values: object) -> list[LinkRow]:
        columns = "id, kind, maker, table_id, taker, made_on, device, expires, details"
        sql = f"SELECT {columns} FROM links WHERE {condition}"
        with self._reading() as db:
            return [
                LinkRow._make((*row, datetime.fromisoformat(expires), json.loads(details)))
                for *row, expires, details in db.execute(f"{sql} ORDER BY id", values)
            ]
