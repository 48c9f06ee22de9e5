"""The whole store: profiles and their settings, and the parts that keep everything else."""

import json
from collections.abc import Mapping
from typing import Any

from aceydeucey.store.backups import Backups
from aceydeucey.store.daily import Dailies
from aceydeucey.store.database import Json, insert
from aceydeucey.store.devices import Devices
from aceydeucey.store.friends import Friends
from aceydeucey.store.links import Links
from aceydeucey.store.progress import Progress
from aceydeucey.store.reviews import Reviews
from aceydeucey.store.tables import Tables


class Store(Tables, Backups, Friends, Progress, Dailies, Reviews, Devices, Links):
    """One database, safe to share between threads and processes. With no path it lives in memory."""

    def add_profile(self, name: str) -> int:
        with self._writing() as db:
            return insert(db, "INSERT INTO profiles (name) VALUES (?)", name)

    def settings(self, profile: int) -> Json:
        with self._reading() as db:
            rows = db.execute("SELECT key, value FROM settings WHERE profile = ?", (profile,)).fetchall()
            return {key: json.loads(value) for key, value in rows}

    def save_settings(self, profile: int, changes: Mapping[str, Any]) -> None:
        """Set these keys and keep the others."""
        rows = [(profile, key, json.dumps(value)) for key, value in changes.items()]
        with self._writing() as db:
            db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)
