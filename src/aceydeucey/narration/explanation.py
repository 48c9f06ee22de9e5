"""Which rules to tell a player of a rule set."""

from dataclasses import asdict

from aceydeucey.rules import Rules
from aceydeucey.text import say


def described(name: str) -> str:
    """Return what a preset or a switch is."""
    return say(f"rules.described.{name}")


def explain(rules: Rules) -> dict[str, list[str]]:
    """Return headings, each with its paragraphs."""
    sections = {say(f"rules.{topic}.heading"): texts for topic, texts in topics(rules).items()}
    if rules.switches:
        sections[say("rules.in_force")] = [f"{name}: {described(name)}" for name in rules.switches]
    return sections


def rulings(rules: Rules) -> dict[str, list[str]]:
    """Return, by topic, the names of what the published rules leave open and no house rule has settled."""
    complements = rules.complements
    return {
        "moving": ["bar"],
        "doubles": ["compulsory", *["short_double"] * (not rules.forfeit_complement), "one_stage"]
        * complements,
        "acey_deucey": ["naming", *["short_complement"] * (complements and not rules.forfeit_throw)],
        "bearing_off": ["freeze"] * rules.frozen_home,
        "winning": [*["reserve"] * (rules.scoring == "gammons"), *["extra_throw"] * rules.cube_allowed],
    }


def topics(rules: Rules) -> dict[str, list[str]]:
    """Return each topic's paragraphs. They say only what holds under `rules`."""
    acey_deucey, complements = rules.acey_deucey, rules.complements
    holding = {
        "start": ["aim", "set_up", "first_throw"],
        "moving": ["landing", "entering", *["reserve"] * acey_deucey, "all_dice"],
        "doubles": [
            *(["complement", "short"] if complements else ["four"]),
            *["again"] * rules.doubles_again,
        ],
        "acey_deucey": ["naming", "short"] * acey_deucey,
        "bearing_off": [
            "home",
            "frozen" if rules.frozen_home else "free",
            "exact" if rules.exact_bearoff else "high",
        ],
        "winning": [rules.scoring, "cube" if rules.cube_allowed else "no_cube", "resigning"],
    }
    return {
        topic: [say(f"rules.{topic}.{name}", **asdict(rules)) for name in names]
        for topic, names in holding.items()
        if names
    }
