"""What a player has chosen on the page, kept in the store."""

from contextlib import suppress

from msgspec import ValidationError, convert, to_builtins

from aceydeucey.app.errors import decoding
from aceydeucey.app.protocol.settings import MOST_RULE_SETS, Catalogue, GameOptions, Settings, Switch
from aceydeucey.engine.levels import LEVELS, level_named
from aceydeucey.narration.explanation import described
from aceydeucey.rules import PRESETS, SWITCHES, Position, Rules
from aceydeucey.store import Json, Store
from aceydeucey.table import Refused, Seat, Setup
from aceydeucey.table.setup import LONGEST_NAME
from aceydeucey.text import say

PREFIX = "board."
NAME_SETTING = "friend.name"


def start_of(options: GameOptions) -> Position:
    rules = Rules(options.preset, options.switches)
    return Position.start(rules, cube=options.cube, match=options.match or None)


def setup_of(options: GameOptions, profile: int) -> Setup:
    level_named(options.level)
    if options.opponent == "computer":
        white, black = Seat.person(say("game.you"), profile), Seat.computer(options.level)
    else:
        white = Seat.person(options.white.strip() or "White", profile)
        black = Seat.person(options.black.strip() or "Black", profile)
        if white.is_called(black.name):
            raise Refused(say("table.same_names"))
    return Setup(white, black, start_of(options), manual_dice=options.manual_dice)


def load_settings(store: Store, profile: int) -> Settings:
    """A value that this version cannot use gives way to its default, and the rest are kept."""
    stored, usable = store.settings(profile), {}
    for name in Settings.__struct_fields__:
        with suppress(KeyError, ValidationError):
            usable[name] = getattr(convert({name: stored[PREFIX + name]}, Settings), name)
    return Settings(**usable)


def plays_forced_moves(store: Store, profile: int) -> bool:
    """Read this one setting, which is asked for too often to check all the others."""
    return store.settings(profile).get(PREFIX + "auto_forced") is not False


def save_settings(store: Store, profile: int, changes: Json) -> Json:
    """Check and save some of the fields of `Settings`, and return them in full."""
    with decoding():
        checked = to_builtins(convert(changes, Settings))
    store.save_settings(profile, {PREFIX + name: checked[name] for name in changes})
    return {name: checked[name] for name in changes}


def catalogue() -> Catalogue:
    switches = {name: Switch(described(name), it.presets, it.excludes) for name, it in SWITCHES.items()}
    cubeless = [name for name in (*PRESETS, *SWITCHES) if not Rules.parse(name).cube_allowed]
    return Catalogue(
        list(LEVELS),
        {name: described(name) for name in PRESETS},
        switches,
        cubeless,
        LONGEST_NAME,
        MOST_RULE_SETS,
    )
