"""The browsers that may act for a profile. Each holds a token, of which only the hash is kept."""

from datetime import datetime
from typing import NamedTuple

from aceydeucey.store.database import Database, hashed, insert, new_token, timestamp


class DeviceRow(NamedTuple):
    id: int
    profile: int
    name: str
    created: datetime
    seen: datetime


class Devices(Database):
    def add_device(self, profile: int, name: str) -> tuple[int, str]:
        """Return the new device's number and its token."""
        token, now = _device_token(), timestamp()
        sql = "INSERT INTO devices (token_hash, profile, name, created, seen) VALUES (?, ?, ?, ?, ?)"
        with self._writing() as db:
            return insert(db, sql, hashed(token), profile, name, now, now), token

    def renew_device(self, device: int) -> str:
        """Return a new token for a device, in place of its old one."""
        token = _device_token()
        with self._writing() as db:
            db.execute("UPDATE devices SET token_hash = ? WHERE id = ?", (hashed(token), device))
        return token

    def see_device(self, device: int) -> None:
        with self._writing() as db:
            db.execute("UPDATE devices SET seen = ? WHERE id = ?", (timestamp(), device))

    def remove_device(self, device: int) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM devices WHERE id = ?", (device,))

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


def _device_token() -> str:
    """Twice as long as a link's, since a browser may keep each half in a place of its own."""
    return new_token() + new_token()
