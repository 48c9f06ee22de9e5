"""What a player has chosen on the page, kept in the store."""

from contextlib import suppress
from typing import Literal

from pydantic import Field, ValidationError

from aceydeucey.app.fields import Strict, Word
from aceydeucey.engine.levels import LEVELS, level_named
from aceydeucey.rules import PRESETS, SWITCHES, Position, Rules
from aceydeucey.store import Json, Store
from aceydeucey.table import Seat, Setup
from aceydeucey.table.setup import LONGEST_NAME

PREFIX = "board."


class NewGame(Strict):
    opponent: Literal["computer", "person"] = "computer"
    level: Word = "club"
    white: Word = "White"
    black: Word = "Black"
    preset: Word = "european"
    switches: list[Word] = Field(default=[], max_length=len(SWITCHES))
    match: int = Field(default=0, ge=0, le=99)
    cube: bool = False
    manual_dice: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(self.preset, tuple(self.switches))

    @property
    def start(self) -> Position:
        return Position.start(self.rules, cube=self.cube, match=self.match or None)

    def setup(self, profile: int) -> Setup:
        level_named(self.level)
        if self.opponent == "computer":
            white, black = Seat.person("You", profile), Seat.computer(self.level)
        else:
            white = Seat.person(self.white.strip() or "White", profile)
            black = Seat.person(self.black.strip() or "Black", profile)
        return Setup(white, black, self.start, manual_dice=self.manual_dice)


class Settings(Strict):
    setup: NewGame = NewGame()
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sound: bool = True
    mirrored: bool = False
    face_to_face: bool = False
    tap_chooses: bool = False
    auto_throw: bool = False
    auto_forced: bool = True
    tutor: bool = False
    letter_keys: bool = True
    tips_seen: list[Word] = Field(default=[], max_length=50)


def load_settings(store: Store, profile: int) -> Settings:
    """A value that this version cannot use gives way to its default, and the rest are kept."""
    stored, usable = store.settings(profile), {}
    for name in Settings.model_fields:
        with suppress(KeyError, ValidationError):
            usable[name] = getattr(Settings.model_validate({name: stored[PREFIX + name]}), name)
    return Settings(**usable)


def plays_forced_moves(store: Store | None, profile: int) -> bool:
    """Read this one setting, which is asked for too often to check all the others. A lesson has no store."""
    return store is not None and store.settings(profile).get(PREFIX + "auto_forced") is not False


def save_settings(store: Store, profile: int, changes: Settings) -> Json:
    """Save the fields that were given, and return them."""
    given = changes.model_dump(include=changes.model_fields_set)
    store.save_settings(profile, {PREFIX + name: value for name, value in given.items()})
    return given


def catalogue() -> Json:
    """All that a new game can be set up with."""
    every = {name: Rules.parse(name) for name in (*PRESETS, *SWITCHES)}
    return {
        "levels": list(LEVELS),
        "presets": PRESETS,
        "switches": {name: switch._asdict() for name, switch in SWITCHES.items()},
        "cubeless": [name for name, rules in every.items() if not rules.cube_allowed],
        "longest_name": LONGEST_NAME,
    }
