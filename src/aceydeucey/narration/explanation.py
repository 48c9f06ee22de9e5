"""Which rules to tell a player of a rule set. The terminal and the page both tell them from here."""

from dataclasses import asdict
from typing import Literal, NamedTuple

from aceydeucey.rules import PRESETS, Rules
from aceydeucey.text import say

_RULINGS = {
    "no_return", "compulsory", "short_double", "one_stage", "any_double", "short_complement", "at_once",
    "in_reserve", "extra_throw",
}  # fmt: skip
_SWITCHES = {
    "doubles-again": ("doubles", ["again"]),
    "forfeit-complement": ("doubles", ["forfeit"]),
    "forfeit-throw": ("acey_deucey", ["forfeit"]),
    "home-moves": ("bearing_off", ["free", "exact"]),
    "standard-bearoff": ("bearing_off", ["standard", "free", "high"]),
    "no-gammons": ("winning", ["single"]),
    "per-checker": ("winning", ["per-checker", "no_cube"]),
}


class Rule(NamedTuple):
    """A `ruling` settles what the published rules leave open. A `house` rule is there because of a switch."""

    text: str
    mark: Literal["ruling", "house"] | None

    def __str__(self) -> str:
        return say(f"rules.marked.{self.mark}", text=self.text) if self.mark else self.text


class Topic(NamedTuple):
    name: str
    heading: str
    rules: list[Rule]


def described(name: str) -> str:
    """Return what a preset is, or the rules that a switch brings."""
    if name in PRESETS:
        return say(f"rules.preset.{name}")
    topic, names = _SWITCHES[name]
    return " ".join(_worded(topic, each, Rules()) for each in names)


def topics(rules: Rules) -> list[Topic]:
    """Return what holds under `rules`, and nothing else."""
    usual = _holding(Rules(rules.preset))

    def rule(topic: str, name: str) -> Rule:
        text = _worded(topic, name, rules)
        return Rule(text, "ruling" if name in _RULINGS else None if name in usual[topic] else "house")

    return [
        Topic(topic, say(f"rules.{topic}.heading"), [rule(topic, name) for name in names])
        for topic, names in _holding(rules).items()
        if names
    ]


def explain(rules: Rules) -> dict[str, list[str]]:
    """Return the topics as plain text: headings, each with its paragraphs."""
    sections = {topic.heading: list(map(str, topic.rules)) for topic in topics(rules)}
    if rules.switches:
        sections[say("rules.in_force")] = [f"{name}: {described(name)}" for name in rules.switches]
    return sections


def _worded(topic: str, name: str, rules: Rules) -> str:
    return say(f"rules.{topic}.{name}", **asdict(rules))


def _holding(rules: Rules) -> dict[str, list[str]]:
    acey_deucey, complements = rules.acey_deucey, rules.complements
    short_double = "forfeit" if rules.forfeit_complement else "short_double"
    short_complement = "forfeit" if rules.forfeit_throw else "short_complement"
    return {
        "start": ["aim", "set_up", "first_throw"],
        "moving": ["landing", "entering", *["no_return", "reserve"] * acey_deucey, "all_dice"],
        "doubles": [
            *(["complement", "compulsory", short_double] if complements else ["four"]),
            *["again"] * rules.doubles_again,
            *["one_stage"] * complements,
        ],
        "acey_deucey": ["naming", "any_double", "short", *[short_complement] * complements] * acey_deucey,
        "bearing_off": [
            "home",
            *(["frozen", "at_once"] if rules.frozen_home else ["free"]),
            *(["exact"] if rules.exact_bearoff else ["own_point", "high"]),
        ],
        "winning": [
            rules.scoring,
            *["in_reserve"] * (acey_deucey and rules.scoring == "gammons"),
            *(["cube", *["extra_throw"] * acey_deucey] if rules.cube_allowed else ["no_cube"]),
            "resigning",
        ],
    }
