"""The terminal and the page explain the rules in the same sentences."""

import pytest

from aceydeucey.app.views.rules import rules_told
from aceydeucey.cli import run
from aceydeucey.narration.explanation import described, topics
from aceydeucey.rules import PRESETS, SWITCHES, Rules

MARKS = {None: "", "ruling": "Ruling: ", "house": "House rule: "}


@pytest.mark.parametrize("rules", [*PRESETS, *SWITCHES])
def test_the_command_prints_the_pages_paragraphs_in_order_with_their_marks(rules, capsys):
    page = []
    for section in rules_told(Rules.parse(rules)).sections:
        page += [section.title, *(f"- {MARKS[it.mark]}{it.text}" for it in section.paragraphs)]
    assert run(["rules", rules]) == 0
    assert " ".join(page) in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("switch", SWITCHES)
def test_a_switch_is_described_in_the_words_of_a_rule_that_it_brings(switch):
    rules = [rule for topic in topics(Rules.parse(switch)) for rule in topic.rules]
    assert next(rule.text for rule in rules if rule.mark == "house") in described(switch)


@pytest.mark.parametrize(("preset", "count"), [("european", 9), ("american", 2), ("backgammon", 0)])
def test_a_ruling_is_told_only_where_it_applies(preset, count):
    assert sum(rule.mark == "ruling" for topic in topics(Rules(preset)) for rule in topic.rules) == count


@pytest.mark.parametrize("preset", PRESETS)
def test_the_command_says_what_a_ruling_is_before_it_gives_one(preset, capsys):
    assert run(["rules", preset]) == 0
    before, ruling, _ = " ".join(capsys.readouterr().out.split()).partition(MARKS["ruling"])
    assert ("published rules leave open" in before) == bool(ruling)
