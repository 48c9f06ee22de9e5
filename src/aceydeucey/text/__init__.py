"""Every sentence for a person, as templates in `en/`. Another language is another such folder.

A key is `file.name` or `file.section.name`. `rules/wording.py` says how one is written.
"""

from functools import cache
from pathlib import Path

from aceydeucey.rules.wording import LANGUAGE, YOU, fill, read_catalogue

__all__ = ["YOU", "Message", "has", "say"]

_FOLDER = Path(__file__).with_name(LANGUAGE)


@cache
def _template(key: str) -> str | None:
    file, *sections, name = key.split(".")
    entries = read_catalogue(_FOLDER / f"{file}.toml")
    for section in sections:
        entries = entries[section]
    return entries.get(name)


def has(key: str) -> bool:
    return _template(key) is not None


def say(key: str, /, **fields: object) -> str:
    if (template := _template(key)) is None:
        raise KeyError(key)
    return fill(template, fields)


class Message:
    """Something to be said, as a value. It is worded only when it is shown, and may be a field of another."""

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key, self.fields = key, fields

    def __str__(self) -> str:
        return say(self.key, **self.fields)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.fields!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.fields) == (other.key, other.fields)

    def __hash__(self) -> int:
        return hash(self.key)
