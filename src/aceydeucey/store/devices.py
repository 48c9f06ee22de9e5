"""The browsers that may act for a profile. Each holds a token, of which only the hash is kept."""

from datetime import datetime
from typing import NamedTuple

from aceydeucey.store.database import Database, hashed, insert, new_token, timestamp
from aceydeucey.store.errors import NotFound


class DeviceRow(NamedTuple):
    id: int
    profile: int
    name: str
    created: datetime
    seen: datetime


class Devices(Database):
    def add_device(self, profile: int, name: str) -> tuple[int, str]:
        """Return the new device's number and its token."""
        token, now = new_token(), timestamp()
        sql = "INSERT INTO devices (token_hash, profile, name, created, seen) VALUES (?, ?, ?, ?, ?)"
        with self._writing() as db:
            return insert(db, sql, hashed(token), profile, name, now, now), token

    def renew_device(self, device: int) -> str:
        """Return a new token for a device, in place of its old one."""
        token = new_token()
        with self._writing() as db:
            db.execute("UPDATE devices SET token_hash = ? WHERE id = ?", (hashed(token), device))
        return token

    def see_device(self, device: int) -> None:
        with self._writing() as db:
            db.execute("UPDATE devices SET seen = ? WHERE id = ?", (timestamp(), device))

    def revoke_device(self, profile: int, device: int) -> None:
        """The profile's unused pairing and seat links go too, since that device may have made them."""
        with self._writing() as db:
            sql = "DELETE FROM devices WHERE profile = ? AND id = ?"
            if not db.execute(sql, (profile, str(device))).rowcount:
                raise NotFound("there is no such device")
            db.execute(
                "DELETE FROM links WHERE maker = ? AND kind != 'invitation' AND taker IS NULL", (profile,)
            )

    def device(self, token: str) -> DeviceRow | None:
        return next(iter(self._devices("token_hash", hashed(token))), None)

    def devices(self, profile: int) -> list[DeviceRow]:
        return self._devices("profile", profile)

    def _devices(self, column: str, value: object) -> list[DeviceRow]:
        sql = f"SELECT id, profile, name, created, seen FROM devices WHERE {column} = ? ORDER BY id"
        with self._reading() as db:
            return [
                DeviceRow(device, profile, name, *map(datetime.fromisoformat, times))
                for device, profile, name, *times in db.execute(sql, (value,))
            ]
