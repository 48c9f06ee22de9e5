"""Each sentence is read back, and every claim in it is checked against the two boards."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from coach.games import reviewed

from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.reasons import chain_reason, hint_reason
from aceydeucey.coach.shots import shots
from aceydeucey.engine import expected_turns
from aceydeucey.rules import BAR, OFF, RESERVE, Position, Side, read_chain

LIST = r"\d+(?:(?:, | and )\d+)*"


class Board:
    def __init__(self, option):
        self.side, self.end, self.start = option.side, option.end, option.start
        self.mine, self.theirs = self.end.checkers(self.side), self.end.checkers(self.side.other)
        before = self.start.checkers(self.side.other)
        self.hit = {25 - point for point in range(1, 25) if before[point] > self.theirs[point]}
        self.held = {point for point in range(1, 25) if self.mine[point] > 1}
        self.in_their_way = [point for point in range(1, 25) if any(self.theirs[26 - point :])]
        self.contact = any(self.mine[point] for point in self.in_their_way) or bool(
            any(self.mine[BAR:]) and any(self.theirs[1:])
        )
        self.lead = self.end.pips(self.side.other) - self.end.pips(self.side)
        self.outside = sum(self.mine[7:])

    def wall(self):
        row = "".join("x" if point in self.held else " " for point in self.in_their_way)
        return max(map(len, row.split()), default=0)

    def lowest_blot(self):
        return min(point for point in self.in_their_way if self.mine[point] == 1)


def numbers(text):
    return set(map(int, re.findall(r"\d+", text)))


def count(text):
    return 0 if text in ("no", "none") else int(text)


# The better play's words, what must hold of it (a) and of the other (b), and the other's words if it has any.
CLAIMS = {
    r"wins the game at once": (lambda a, b: a.end.winner and not b.end.winner, lambda b: ""),
    r"earns another throw": (lambda a, b: a.end.turn == a.side != b.end.turn, lambda b: ""),
    rf"hits on ({LIST})": (
        lambda a, b, points: a.hit == numbers(points) != b.hit,
        lambda b: f"hits (only )?on {'(, | and )'.join(map(str, sorted(b.hit)[::-1]))}" if b.hit else "",
    ),
    r"leaves (\w+) shots?(?: in 36)?": (
        lambda a, b, n: a.end.turn == b.end.turn != a.side and shots(a.end) == count(n) < shots(b.end),
        lambda b: f"leaves {shots(b.end)}( in 36)?",
    ),
    r"exposes no blot below the (\d+) point": (
        lambda a, b, point: a.lowest_blot() == int(point),
        lambda b: f"exposes one on the {b.lowest_blot()}",
    ),
    rf"(makes|keeps|holds) the ({LIST}) points?": (
        lambda a, b, verb, points: (
            a.held - b.held == numbers(points)
            and {a.start.checkers(a.side)[point] > 1 for point in numbers(points)}
            == {"makes": {False}, "keeps": {True}, "holds": {False, True}}[verb]
        ),
        None,
    ),
    r"closes (\d) home points? against the bar": (
        lambda a, b, n: a.theirs[BAR] and len(a.held & set(range(7))) == int(n),
        lambda b: f"closes {len(b.held & set(range(7))) or 'none'}",
    ),
    r"blocks (\d) points in a row": (
        lambda a, b, n: a.wall() == int(n) > b.wall(),
        lambda b: f"blocks {b.wall()}" if b.wall() > 1 else "",
    ),
    r"has (?:only )?(\w+) checkers? buried on the 1 and 2 points": (
        lambda a, b, n: sum(a.mine[1:3]) == count(n),
        lambda b: f"has {sum(b.mine[1:3])} buried",
    ),
    r"breaks contact while (\d+) pips? ahead": (
        lambda a, b, n: b.contact and not a.contact and a.lead == int(n),
        lambda b: "",
    ),
    r"stays back for a shot while (\d+) pips? behind": (
        lambda a, b, n: a.contact and not b.contact and a.lead == -int(n),
        lambda b: "",
    ),
    r"moves (\d+) pips? further": (
        lambda a, b, n: b.end.pips(a.side) - a.end.pips(a.side) == int(n),
        lambda b: "",
    ),
    r"(?:brings the reserve down to (\d+)|empties the reserve)": (
        lambda a, b, n: a.mine[RESERVE] == int(n or 0),
        lambda b: f"keeps {b.mine[RESERVE]} there",
    ),
    r"keeps (\d+) safe in reserve": (
        lambda a, b, n: (a.mine[RESERVE], b.mine[RESERVE]) == (int(n), 0),
        lambda b: "keeps none",
    ),
    r"has (\w+) checkers? still to leave the far home": (
        lambda a, b, n: sum(a.mine[19:]) == count(n),
        lambda b: f"has {sum(b.mine[19:])} back there",
    ),
    r"has (\d+) checkers? off": (
        lambda a, b, n: a.mine[OFF] == int(n),
        lambda b: f"has {b.mine[OFF] or 'none'} off",
    ),
    r"needs ([\d.]+) more turns on average to bear off": (
        lambda a, b, n: f"{expected_turns(a.end, a.side):.1f}" == n,
        lambda b: f"needs {expected_turns(b.end, b.side):.1f}",
    ),
    r"brings the last checker home": (lambda a, b: b.outside and not a.outside, lambda b: ""),
    r"stays outside so that the rest can still move": (
        lambda a, b: a.outside and not b.outside and a.end.rules.frozen_home,
        lambda b: "freezes the home board",
    ),
    r"has (\d+) checkers? to bring home": (
        lambda a, b, n: a.outside == int(n),
        lambda b: f"has {b.outside} outside",
    ),
    r"stacks at most (\d+) on a home point": (
        lambda a, b, n: max(a.mine[1:7]) == int(n),
        lambda b: f"stacks {max(b.mine[1:7])}",
    ),
}


def check(reason, better, other):
    """Return the kinds of claim that the reason makes, after checking each."""
    if naming := re.match(r"It names (\d)-\1, not (\d)-\2\. ", reason):
        assert (better.named, other.named) == tuple(map(int, naming.groups()))
        reason = reason[naming.end() :]
    if reason.startswith("Nothing simple explains it"):
        if wins := re.search(r"it wins ([\d.]+%) of games, against ([\d.]+%)", reason):
            assert wins.groups() == (f"{better.win:.1%}", f"{other.win:.1%}")
        return ["nothing"]
    a, b = Board(better), Board(other)
    does, instead = re.fullmatch(r"It (.*); the play made (.*)\.", reason).groups()
    kinds, contrasts = [], []
    while does:
        pattern = next(pattern for pattern in CLAIMS if re.match(pattern, does))
        found, (holds, contrast) = re.match(pattern, does), CLAIMS[pattern]
        assert holds(a, b, *found.groups()), (reason, better.start)
        ceded = "(, | and )".join(map(str, sorted(b.held - a.held)[::-1]))
        contrasts.append(contrast(b) if contrast else ceded and f"holds the {ceded} instead")
        kinds.append(pattern)
        does = does[found.end() :].removeprefix(" and ")
    assert re.fullmatch(" and ".join(filter(None, contrasts)) or "does (not|neither)", instead), reason
    return kinds


def test_every_claim_in_whole_games_is_true():
    made = Counter()
    for seed, rules in [*((seed, "european") for seed in range(1, 7)), (1, "american"), (1, "backgammon")]:
        for decision in reviewed(seed, rules).decisions:
            verdict = decision.verdict
            if verdict.loss:
                made.update(check(str(verdict.made.reason), verdict.best, verdict.made))
    assert len(made) >= 14
    assert made["nothing"] < 0.3 * made.total()


@pytest.mark.parametrize(
    ("position", "better", "other", "reason"),
    [
        (
            "24,2@13,12@6:7,14@3:w:61:rules=backgammon",
            "24/18* 18/17",
            "13/7 13/12",
            r"It hits on 18.*; yours .*",
        ),
        ("2,1,13@off:15@6:w:name", "11: 1/off; 66: -", "33: -; 44: -", r"It names 1-1, not 3-3\. It .*"),
        (
            "2@1,13@off:15@6:w:name",
            "11: 1/off(2)",
            "22: -; 55: -",
            r"It wins the game at once; yours does not\.",
        ),
        (
            "8,7,13@6:24,14@3:w:21:rules=backgammon",
            "8/6 7/6",
            "8/7 6/4",
            r"It .*leaves no shot; yours .*leaves 14 in 36\.",
        ),
    ],
)
def test_reasons_for_set_plays(position, better, other, reason):
    position = Position.parse(position)
    options = (
        coach_at("expert").valued(position, read_chain(position, play).plays) for play in (better, other)
    )
    assert re.fullmatch(reason, str(chain_reason(*options, "yours")))


def option(position, play):
    position = Position.parse(position)
    return coach_at("expert").valued(position, read_chain(position, play).plays)


def test_a_close_hint_tells_what_the_play_does():
    best = option("24,19,13@6:7,14@3:w:61:rules=backgammon", "24/18* 19/18")
    assert str(hint_reason(best, best, close=True)) == (
        "It hits on 18, and makes the 18 point. "
        "Nothing simple sets it apart from the next best, which is nearly as good."
    )
    assert "nearly as good" not in str(hint_reason(best, best, close=False))


def test_a_play_that_wins_less_often_but_more_points_is_not_called_the_same():
    play = option("15@res:15@res:w:65:rules=american", "res/14")
    better, other = replace(play, win=0.4, worth=1.5), replace(play, win=0.5, worth=0.25)
    assert str(chain_reason(better, other, "yours")).endswith(
        "it is worth +1.50 points, against +0.25 for yours."
    )


@pytest.mark.parametrize("turn", ["w", "b"])
def test_the_cube_counts_a_side_at_home_in_turns(turn):
    position = Position.parse(f"9,7,3@5,10@off:3@1,3@4,9@off:{turn}:roll:cube=1")
    reason = str(coach_at("expert").hint(position)[0].reason)
    assert f"a bear-off that needs {expected_turns(position, Side.BLACK):.1f} turns" in reason
    assert "31 pips to go" in reason
