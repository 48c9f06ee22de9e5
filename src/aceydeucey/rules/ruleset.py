"""A rule set: a preset plus house-rule switches."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .board import ALL_IN_RESERVE, BACKGAMMON_START, CHECKERS, Checkers
from .errors import NotationError, RuleError
from .wording import phrase, quoted

Scoring = Literal["gammons", "single", "per-checker"]


class Switch(NamedTuple):
    presets: tuple[str, ...]
    excludes: str | None = None


PRESETS = ("european", "american", "backgammon")
SWITCHES = {
    "doubles-again": Switch(("european", "american")),
    "forfeit-complement": Switch(("european",)),
    "forfeit-throw": Switch(("european",)),
    "home-moves": Switch(("european",), excludes="standard-bearoff"),
    "standard-bearoff": Switch(("european",), excludes="home-moves"),
    "no-gammons": Switch(PRESETS, excludes="per-checker"),
    "per-checker": Switch(("european", "american"), excludes="no-gammons"),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """What is played. The fields after `switches` follow from the first two."""

    preset: str = "european"
    switches: tuple[str, ...] = ()

    acey_deucey: bool = field(init=False, repr=False, compare=False)
    opening_dice_played: bool = field(init=False, repr=False, compare=False)
    complements: bool = field(init=False, repr=False, compare=False)
    doubles_again: bool = field(init=False, repr=False, compare=False)
    forfeit_complement: bool = field(init=False, repr=False, compare=False)
    forfeit_throw: bool = field(init=False, repr=False, compare=False)
    frozen_home: bool = field(init=False, repr=False, compare=False)
    exact_bearoff: bool = field(init=False, repr=False, compare=False)
    scoring: Scoring = field(init=False, repr=False, compare=False)
    cube_allowed: bool = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        switches = tuple(sorted(set(self.switches)))
        _check(self.preset, switches)
        exact = self.preset == "european" and "standard-bearoff" not in switches
        per_checker = self.preset == "american" or "per-checker" in switches
        derived = {
            "switches": switches,
            "acey_deucey": self.preset != "backgammon",
            "opening_dice_played": self.preset == "backgammon",
            "complements": self.preset == "european",
            "doubles_again": "doubles-again" in switches,
            "forfeit_complement": "forfeit-complement" in switches,
            "forfeit_throw": "forfeit-throw" in switches,
            "frozen_home": exact and "home-moves" not in switches,
            "exact_bearoff": exact,
            "scoring": "single" if "no-gammons" in switches else "per-checker" if per_checker else "gammons",
            "cube_allowed": not per_checker,
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read `european,doubles-again`, in any order and case. The default preset may be left out."""
        words = text.lower().replace(",", " ").split()
        if not words:
            raise NotationError(phrase("ruleset.missing", presets=", ".join(PRESETS)))
        presets = sorted(set(words) & set(PRESETS))
        if len(presets) > 1:
            raise NotationError(phrase("ruleset.two_presets", presets=presets))
        return cls(presets[0] if presets else "european", tuple(set(words) - set(PRESETS)))

    def __str__(self) -> str:
        return ",".join((self.preset, *self.switches))

    @property
    def starting_checkers(self) -> Checkers:
        return ALL_IN_RESERVE if self.acey_deucey else BACKGAMMON_START

    @property
    def win_scores(self) -> range:
        """What a win can score before the cube, and so what a player may resign for."""
        return range(1, {"single": 1, "gammons": 3, "per-checker": CHECKERS}[self.scoring] + 1)


def _check(preset: str, switches: tuple[str, ...]) -> None:
    if preset not in PRESETS:
        raise NotationError(phrase("ruleset.no_preset", preset=quoted(preset), presets=", ".join(PRESETS)))
    for name in switches:
        if name not in SWITCHES:
            raise NotationError(
                phrase(
                    "ruleset.no_switch",
                    name=quoted(name),
                    presets=", ".join(PRESETS),
                    switches=", ".join(SWITCHES),
                )
            )
        switch = SWITCHES[name]
        if preset not in switch.presets:
            raise RuleError(
                phrase("ruleset.wrong_preset", name=name, preset=preset, presets=list(switch.presets))
            )
        if switch.excludes in switches:
            raise RuleError(phrase("ruleset.excluded", name=name, excludes=switch.excludes))


EUROPEAN = Rules()
