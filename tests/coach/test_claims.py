"""Every claim that can be made of two plays is true of their boards, whether or not it would be told."""

import random
import re
from functools import cache

import pytest
from coach.claim_checks import CHECKS, Board

import aceydeucey
from aceydeucey.coach.advice import Option
from aceydeucey.coach.claims.end import End
from aceydeucey.coach.claims.weights import IDEAS, shipped, situation, weigh
from aceydeucey.rules import Position, read_chain
from aceydeucey.text import _FOLDER, Message, read_catalogue

RULES = (
    "european",
    "american",
    "backgammon",
    "home-moves,forfeit-complement",
    "standard-bearoff,doubles-again",
)
RARE = [
    ("24,10,13@6:4,18,13@3:w:33:rules=backgammon", "24/21* 10/7* 6/3(2)", "24/21* 6/3(3)"),
    ("24,10,13@6:4,18,13@3:w:33:rules=backgammon", "24/21* 6/3(3)", "10/7* 6/3(3)"),
    ("bar,14@13:2@3,2@4,11@9:w:name", "55: bar/20 13/8(3); 22: 13/11(4)", "33: -; 44: -"),
]


def option(start, plays, end, gammons=0.0):
    return Option(start, tuple(plays), end, 0.5, (gammons, 0.2), 0.0)


def random_chain(start, chance):
    position, plays, player = start, [], aceydeucey.random_player(chance.randrange(10**6))
    while position.stage.in_chain:
        plays.append(player(position))
        position = position.apply(plays[-1])
    return option(start, plays, position)


@cache
def pairs():
    """The heuristic's plays beside random ones, and some that such games seldom give."""
    chance, found = random.Random(1), []
    for seed, rules in enumerate(RULES * 2):
        for line in (
            aceydeucey.play(aceydeucey.heuristic, aceydeucey.heuristic, rules=rules, seed=seed).games[0].lines
        ):
            found.append(
                (option(line.position, line.plays, line.end, 0.1), random_chain(line.position, chance))
            )
    for text, *plays in RARE:
        start = Position.parse(text)
        found.append(tuple(option(start, *read_chain(start, play)[1:]) for play in plays))
    return [
        (one, other)
        for one, other in found
        if one.end != other.end and not (one.end.winner or other.end.winner)
    ]


def check(claim, better, other):
    sentence = str(claim.sentence(Message("coach.play.it"), Message("coach.play.yours")))
    holds, *numbers = CHECKS[claim.name](Board(better), Board(other), claim.fields)
    where = f"{sentence} {better.start}: {better.text} against {other.text}"
    assert holds, where
    assert list(map(int, re.findall(r"\d+", sentence))) == [number for number in numbers if number], where
    assert all(0 <= place <= 26 for places in claim.marks for place in places), where
    assert {*claim.marks.opposing} <= {*Board(better).opposing, *Board(other).opposing}, where


def test_every_claim_is_true_of_the_boards():
    made = set()
    for one, other in pairs():
        ends = End(one), End(other)
        for better, worse in ends, ends[::-1]:
            for claim in filter(None, (idea.claim(better, worse) for idea in IDEAS.values())):
                check(claim, better.option, worse.option)
                made.add(claim.name)
    sentences = {name for name, it in read_catalogue(_FOLDER / "claims.toml").items() if isinstance(it, str)}
    assert sentences - made == set()


def test_the_weights_are_for_these_counts():
    end, weights = End(pairs()[0][0]), shipped()
    again = "fit them again with `python scripts/fit_reasons.py fit`"
    counts = {name: len(idea.counts(end)) for name, idea in IDEAS.items()}
    assert {name: len(rows) for name, rows in weights.counts.items()} == counts, again
    assert {len(row) for row in weights.blends} == {len(situation(end, end)) + 1}, again


def test_the_weighing_does_not_know_which_play_is_the_better():
    for one, other in pairs()[::20]:
        there, back = weigh(End(one), End(other)), weigh(End(other), End(one))
        for mine, theirs in zip(there, back[::-1], strict=True):
            assert [each.claim.name for each in mine] == [each.claim.name for each in theirs]
            assert [each.worth for each in mine] == pytest.approx([each.worth for each in theirs])
