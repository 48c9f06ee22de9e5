"""Links that work once: invitations, pairings and moved seats. Only the hash of a token is kept."""

import json
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from aceydeucey.store.database import Database, Json, hashed, new_token, timestamp
from aceydeucey.store.errors import NotFound

LinkKind = Literal["invitation", "pairing", "seat"]


class LinkRow(NamedTuple):
    """`taker` is the profile that used it, and `table` where it leads."""

    id: int
    kind: LinkKind
    maker: int
    table: int | None
    taker: int | None
    expires: datetime
    details: Json

    @property
    def expired(self) -> bool:
        return self.expires <= datetime.now(UTC)


class Links(Database):
    def add_link(
        self, kind: LinkKind, maker: int, expires: datetime, details: Json, table: int | None = None
    ) -> tuple[LinkRow, str]:
        """Return a new link and its token. A pairing or seat link takes the place of an unused like one."""
        token = new_token()
        with self._writing() as db:
            db.execute("DELETE FROM links WHERE expires <= ? AND taker IS NULL", (timestamp(),))
            if kind != "invitation":
                sql = "DELETE FROM links WHERE maker = ? AND kind = ? AND table_id IS ? AND taker IS NULL"
                db.execute(sql, (maker, kind, table))
            db.execute(
                "INSERT INTO links (token_hash, kind, maker, expires, details, table_id)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                (hashed(token), kind, maker, timestamp(expires), json.dumps(details), table),
            )
            return self._links("token_hash = ?", hashed(token))[0], token

    def link(self, token: str) -> LinkRow | None:
        return next(iter(self._links("token_hash = ?", hashed(token))), None)

    def invitations(self, maker: int) -> list[LinkRow]:
        """Return those that have not expired, used or not."""
        return self._links("maker = ? AND kind = 'invitation' AND expires > ?", maker, timestamp())

    def withdraw_invitation(self, maker: int, link: int) -> None:
        sql = "DELETE FROM links WHERE maker = ? AND id = ? AND kind = 'invitation' AND taker IS NULL"
        with self._writing() as db:
            if not db.execute(sql, (maker, str(link))).rowcount:
                raise NotFound("there is no such invitation waiting")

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
        sql = f"SELECT id, kind, maker, table_id, taker, expires, details FROM links WHERE {condition}"
        with self._reading() as db:
            return [
                LinkRow._make((*row, datetime.fromisoformat(expires), json.loads(details)))
                for *row, expires, details in db.execute(f"{sql} ORDER BY id", values)
            ]
