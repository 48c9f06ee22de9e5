"""How did your family play? Questions in plain words, whose answers add up to a rule set."""

from collections.abc import Iterator

from aceydeucey.app.protocol.rules import FamilyAnswer, FamilyQuestion, FamilyQuestions
from aceydeucey.app.views.examples import example
from aceydeucey.rules import SWITCHES, Rules
from aceydeucey.text import say

Answers = dict[str, Rules]
"""By its name in the catalogue, the rules that each answer leads to."""

_EXAMPLES = {"complement": "doubles", "again": "doubles", "home": "bearing_off", "scoring": "winning"}


def family_questions(rules: Rules) -> FamilyQuestions:
    rules = _under(rules, rules.preset)
    return FamilyQuestions([_question(name, answers, rules) for name, answers in _open_questions(rules)])


def _question(name: str, answers: Answers, rules: Rules) -> FamilyQuestion:
    shown = [
        FamilyAnswer(
            say(f"family.{name}.{key}"),
            it == rules,
            it.preset,
            it.switches,
            example(_EXAMPLES.get(name, name), it),
        )
        for key, it in answers.items()
    ]
    return FamilyQuestion(name, say(f"family.{name}.question"), shown)


def _open_questions(rules: Rules) -> Iterator[tuple[str, Answers]]:
    yield "complement", {"yes": _under(rules, "european"), "no": _under(rules, "american")}
    yield "again", _one_of(rules, no=None, yes="doubles-again")
    if rules.complements:
        yield "short_double", _one_of(rules, kept=None, lost="forfeit-complement")
        yield "short_complement", _one_of(rules, kept=None, lost="forfeit-throw")
        yield "home", _one_of(rules, frozen=None, moves="home-moves", standard="standard-bearoff")
        yield "scoring", _one_of(rules, gammons=None, single="no-gammons", checkers="per-checker")
    else:
        yield "scoring", _one_of(rules, checkers=None, single="no-gammons")


def _one_of(rules: Rules, **switches: str | None) -> Answers:
    others = [name for name in rules.switches if name not in switches.values()]
    return {key: Rules(rules.preset, (*others, *filter(None, [name]))) for key, name in switches.items()}


def _under(rules: Rules, preset: str) -> Rules:
    """Return a preset with those of the switches that change anything in it."""
    idle = "per-checker" if Rules(preset).scoring == "per-checker" else None
    return Rules(preset, tuple(it for it in rules.switches if preset in SWITCHES[it].presets and it != idle))
