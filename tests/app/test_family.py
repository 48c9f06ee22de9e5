"""A family's rules: the questions, keeping them, and teaching them."""

import random
from itertools import combinations

import pytest
from app.client import next_action

from aceydeucey.app.lesson import chapters
from aceydeucey.app.views.family import family_questions
from aceydeucey.app.views.rules import rules_told
from aceydeucey.rules import SWITCHES, RuleError, Rules

KITCHEN = {"preset": "european", "switches": ["doubles-again", "forfeit-complement", "forfeit-throw"]}


def every_rule_set():
    for preset in "european", "american":
        for count in range(len(SWITCHES)):
            for switches in combinations(SWITCHES, count):
                try:
                    yield Rules(preset, switches)
                except RuleError:
                    continue


def test_the_answers_reach_every_rule_set_and_each_shows_a_difference():
    reached, waiting = set(), {Rules()}
    while waiting:
        reached.add(rules := waiting.pop())
        for question in family_questions(rules).questions:
            assert [answer.chosen for answer in question.answers].count(True) == 1
            assert len({repr(answer.example) for answer in question.answers}) == len(question.answers)
            waiting |= {Rules(answer.preset, answer.switches) for answer in question.answers} - reached
    assert reached == {it for it in every_rule_set() if it.complements or "per-checker" not in it.switches}


def test_the_rules_page_marks_just_what_a_house_rule_changes():
    for rules in every_rule_set():
        marks = [each.mark for section in rules_told(rules).sections for each in section.paragraphs]
        assert ("house" in marks) == bool(
            set(rules.switches) - ({"per-checker"} if not rules.complements else set())
        )
    told = repr(rules_told(Rules(**KITCHEN)))
    assert "you lose the complement" in told and "changes that" not in told


@pytest.mark.parametrize(
    "rules",
    [
        "european",
        "american,doubles-again",
        "home-moves,no-gammons",
        "standard-bearoff,per-checker",
        ",".join(KITCHEN["switches"]),
    ],
)
def test_the_lesson_teaches_the_chosen_rules_and_can_be_passed(page, rules):
    rules = Rules.parse(rules)
    page.request("settings", changes={"setup": {"preset": rules.preset, "switches": rules.switches}})
    for number, _ in enumerate(chapters(rules), 1):
        view = page.request("lesson", chapter=number)["view"]
        while (lesson := view["lesson"])["state"] == "playing":
            assert lesson["text"]
            if lesson["arrows"]:
                view = page.act("move", moves=lesson["arrows"][:1])["view"]
            elif view["phase"] == "name":
                view = page.act("name", double=6)["view"]
            else:
                view = page.act(**next_action(view, random.Random(1)))["view"]
        assert (lesson["state"], bool(lesson["text"])) == ("passed", True)
        assert bool(view["result"]) == (number >= len(lesson["titles"]) - 1)
    assert view["result"]["points"] == {"gammons": 2, "single": 1, "per-checker": 15}[rules.scoring]


def test_named_rules_are_kept_and_impossible_ones_refused(board, page):
    kept = [KITCHEN | {"name": "Nana's"}]
    page.request("settings", changes={"rule_sets": kept})
    refused = page.request("settings", changes={"rule_sets": [kept[0] | {"preset": "american"}]})
    assert "forfeit-complement" in refused["reason"]
    assert board.page().receive("welcome")["settings"]["rule_sets"] == kept
