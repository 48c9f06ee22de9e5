"""A player's settings in a backup."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec import ValidationError, convert, to_builtins

from aceydeucey.app.backup.entries import Merging, Saving
from aceydeucey.app.backup.file import Entry
from aceydeucey.app.joining import named_seat
from aceydeucey.app.protocol.settings import Settings
from aceydeucey.app.settings import NAME_SETTING, PREFIX, setup_of
from aceydeucey.rules import RuleError


class Setting(Entry, frozen=True):
    key: str
    value: Any


def _usable(key: str, value: object) -> object:
    """Return a player's setting as it is stored. One of the server's, or of another version, gives None."""
    name = key.removeprefix(PREFIX)
    with suppress(ValidationError, RuleError):
        if key == NAME_SETTING:
            return named_seat(convert(value, str), 0).name
        if key != name:
            settings = convert({name: value}, Settings)
            setup_of(settings.setup, 0)
            return to_builtins(settings)[name]
    return None


def save_settings(saving: Saving) -> Iterable[Setting]:
    stored = saving.store.settings(saving.profile)
    yield from (Setting(key, value) for key, value in stored.items() if _usable(key, value) is not None)


def merge_setting(merging: Merging, setting: Setting) -> bool:
    """What has been chosen here stays, and a list gains what it lacks."""
    key, stored = setting.key, merging.store.settings(merging.profile)
    here, value = _usable(key, stored[key]) if key in stored else None, _usable(key, setting.value)
    if isinstance(here, list | tuple) and isinstance(value, list | tuple):
        value = _usable(key, [*here, *(each for each in value if each not in here)])
    elif here is not None:
        return False
    if changed := value not in (None, here):
        merging.store.save_settings(merging.profile, {key: value})
    return changed
