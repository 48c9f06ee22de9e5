"""Who the visitor is, what they have chosen, and what there is to choose."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from aceydeucey import __version__
from aceydeucey.app.protocol.base import Message, Request, Value, Word
from aceydeucey.rules import SWITCHES, Rules
from aceydeucey.table.setup import LONGEST_NAME

Role = Literal["owner", "member", "guest"]
Reach = Literal["none", "machine", "network", "internet"]
Switches = Annotated[tuple[Word, ...], Meta(max_length=len(SWITCHES))]
MOST_RULE_SETS = 12
SomeSettings = Annotated[dict[str, Any], Meta(extra={"typescript": "Partial<Settings>"})]


class GameOptions(Value, frozen=True):
    """A `match` of 0 means single games."""

    opponent: Literal["computer", "person"] = "computer"
    level: Word = "club"
    white: Word = "White"
    black: Word = "Black"
    preset: Word = "european"
    switches: Switches = ()
    match: Annotated[int, Meta(ge=0, le=99)] = 0
    cube: bool = False
    manual_dice: bool = False


class NamedRules(Value, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    preset: Word
    switches: Switches

    def __post_init__(self) -> None:
        Rules(self.preset, self.switches)


class Settings(Value, frozen=True):
    """`auto_throw` is None until it is chosen, or the page turns it on after a first game."""

    setup: GameOptions = GameOptions()
    rule_sets: Annotated[tuple[NamedRules, ...], Meta(max_length=MOST_RULE_SETS)] = ()
    board: Literal["felt", "inlaid", "midnight"] = "felt"
    theme: Literal["system", "light", "dark"] = "system"
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sound: bool = True
    mirrored: bool = False
    face_to_face: bool = False
    tap_chooses: bool = False
    auto_throw: bool | None = None
    auto_forced: bool = True
    tutor: bool = False
    mute_chat: bool = False
    letter_keys: bool = True
    tips_seen: Annotated[tuple[Word, ...], Meta(max_length=50)] = ()


class Switch(Value, frozen=True):
    description: str
    presets: tuple[str, ...]
    excludes: str | None


class Catalogue(Value, frozen=True):
    """All that a game can be set up with. `cubeless` are the presets and switches that rule out a cube."""

    levels: list[str]
    presets: dict[str, str]
    switches: dict[str, Switch]
    cubeless: list[str]
    longest_name: int
    most_rule_sets: int


class Me(Value, frozen=True):
    """`reach` says from where others can come, and `name` is the one last used with a friend."""

    role: Role
    reach: Reach
    club: bool
    name: str
    shared_from_page: bool = False


class FriendWaits(Message, frozen=True, tag="again"):
    """A friend has asked for the next game, at a table that this page does not show."""

    table: int
    name: str
    rematch: bool
    begun: bool


class Welcome(Message, frozen=True, tag="welcome"):
    """`asking` are friends who want another game, and `cut_off` those who cannot reach an unshared board."""

    me: Me
    settings: Settings
    catalogue: Catalogue
    unfinished: int | None
    asking: tuple[FriendWaits, ...] = ()
    cut_off: tuple[str, ...] = ()
    version: str = __version__


class ChangeSettings(Request, frozen=True, tag="settings"):
    changes: SomeSettings


class SettingsChanged(Message, frozen=True, tag="settings"):
    changes: SomeSettings
