"""An example of each rule and each switch."""

import pytest

from aceydeucey.narration.explanation import explain
from aceydeucey.rules import IllegalPlayError, Position, RuleError, Rules, Side

CLOSED = "3@res,2@6,2@5,2@4,2@3,2@2,2@1"
SHORT_FIVES = "20,14@1:13@res,2@15"  # one 5 can be played


def results(text):
    """Return each result of a stage, without its keys."""
    position = Position.parse(text)
    return sorted(":".join(str(position.apply(play)).split(":")[:4]) for play in position.plays())


RESULTS = {
    "R1 a lone checker is hit, and two hold a point": (
        "13,14@1:12@res,2@17,18:w:65",
        ["2,14@1:12@res,bar,2@17:b:roll"],
    ),
    "R3 the first throw enters": (
        "15@res:15@res:w:65",
        ["13@res,20,19:15@res:b:roll", "14@res,14:15@res:b:roll"],
    ),
    "R3 entering can be blocked": ("15@res:11@res,2@6,2@5:w:65", ["15@res:11@res,2@6,2@5:b:roll"]),
    "R4 one moves while others wait": (f"14@res,13:{CLOSED}:w:65", [f"14@res,2:{CLOSED}:b:roll"]),
    "R5 the bar comes first": ("11@res,2@bar,2@13:15@res:w:64", ["11@res,21,19,2@13:15@res:b:roll"]),
    "R5 shut out": ("12@res,bar,2@13:11@res,2@6,2@4:w:64", ["12@res,bar,2@13:11@res,2@6,2@4:b:roll"]),
    "R6 both dice": ("24,9,13@1:11@res,2@22,2@7:w:64", ["14,9,13@1:11@res,2@22,2@7:b:roll"]),
    "R6 the higher die": ("24,14@1:13@res,2@12:w:65", ["18,14@1:13@res,2@12:b:roll"]),
    "R6 the last checker off is a full play": (
        "6,14@off:14@res,20:w:61:rules=american",
        ["15@off:14@res,20:w:won", "15@off:14@res,bar:w:won"],
    ),
    "R7 the turn passes after a complement": (f"{SHORT_FIVES}:w:c55", ["15,14@1:13@res,2@15:b:roll"]),
    "R8 a short double keeps its complement": (f"{SHORT_FIVES}:w:55", ["15,14@1:13@res,2@15:w:c22"]),
    "R8 so does a blocked one": ("15@res:13@res,2@6:w:66", ["15@res:13@res,2@6:w:c11"]),
    "R9 a 1-2 names": ("15@res:15@res:w:21", ["13@res,24,23:15@res:w:name", "14@res,22:15@res:w:name"]),
    "R9 any double": (
        f"15@res:{CLOSED}:w:name",
        [f"15@res:{CLOSED}:w:n{die}{die}" for die in range(1, 7)],
    ),
    "R9 a full named double earns a throw": ("4@6,4@1,7@off:15@res:w:n66", ["4@1,11@off:15@res:w:c11r"]),
    "R10 half a 1-2": ("14@res,bar:11@res,2@3,2@1:w:21", ["14@res,23:11@res,2@3,2@1:b:roll"]),
    "R10 a short named double": (f"{SHORT_FIVES}:w:n55", ["15,14@1:13@res,2@15:w:c22"]),
    "R10 a short complement": (f"{SHORT_FIVES}:w:c55r", ["15,14@1:13@res,2@15:w:roll"]),
    "R11 frozen": ("5@6,5@5,5@4:15@res:w:31", ["5@6,5@5,5@4:15@res:b:roll"]),
    "R11 freezing may not waste a die": (
        "10,14@2:15@res:w:41",
        ["5,14@2:15@res:b:roll", "6,13@2,1:15@res:b:roll"],
    ),
    "R12 exact numbers": ("3,2,13@off:15@res:w:63", ["2,14@off:15@res:b:roll"]),
    "R12 the reserve is not home": (f"res,14@5:{CLOSED}:w:65", [f"res,14@5:{CLOSED}:b:roll"]),
    "R13 a hit thaws the home": (
        "bar,6,13@off:13@res,2@7:w:52",
        ["20,4,13@off:13@res,2@7:b:roll", "23,1,13@off:13@res,2@7:b:roll"],
    ),
    "R14 the game ends at once": ("2,1,13@off:15@res:w:21", ["15@off:15@res:w:won"]),
    "doubles-again": ("4@6,4@1,7@off:15@res:w:66:rules=doubles-again", ["4@1,11@off:15@res:w:c11r"]),
    "forfeit-complement": (f"{SHORT_FIVES}:w:n55:rules=forfeit-complement", ["15,14@1:13@res,2@15:b:roll"]),
    "forfeit-throw": (f"{SHORT_FIVES}:w:c55r:rules=forfeit-throw", ["15,14@1:13@res,2@15:b:roll"]),
    "home-moves": ("6,3,13@off:15@res:w:54:rules=home-moves", ["3,1,13@off:15@res:b:roll"]),
    "standard-bearoff": ("3,2,1,12@off:15@res:w:65:rules=standard-bearoff", ["1,14@off:15@res:b:roll"]),
    "american double": ("4@6,4@1,7@off:15@res:w:66:rules=american", ["4@1,11@off:15@res:b:roll"]),
    "american named double": ("4@6,4@1,7@off:15@res:w:n66:rules=american", ["4@1,11@off:15@res:w:roll"]),
    "american short named double": (f"{SHORT_FIVES}:w:n55:rules=american", ["15,14@1:13@res,2@15:b:roll"]),
    "backgammon 1-2": ("3@1,12@off:15@6:w:21:rules=backgammon", ["1,14@off:15@6:b:roll"]),
}


@pytest.mark.parametrize(("position", "expected"), RESULTS.values(), ids=RESULTS)
def test_results(position, expected):
    assert results(position) == expected


def test_the_opening_acey_deucey_has_1324_results():
    reached, ends = {Position.start().throw(2, 1)}, set()
    while reached:
        after = {position.apply(play) for position in reached for play in position.plays()}
        ends |= {position for position in after if not position.plays()}
        reached = after - ends
    assert len(ends) == 1324


@pytest.mark.parametrize(
    ("position", "points"),
    [
        ("15@off:14@6,off:w:won", 1),
        ("15@off:bar,13@6,off:w:won", 1),
        ("15@off:18,14@6:w:won", 2),
        ("15@off:19,14@6:w:won", 3),
        ("15@off:bar,14@6:w:won", 3),
        ("res,14@6:15@off:b:won", 3),
        ("15@off:15@6:w:won:cube=4b", 8),
        ("15@1:15@6:w:dropped:cube=2w", 2),
        ("15@off:15@res:w:won:rules=no-gammons", 1),
        ("15@off:res,bar,3@6,10@off:w:won:rules=per-checker", 5),
        ("15@off:15@6:w:won:rules=american", 15),
        ("15@off:15@6:w:won:rules=american,no-gammons", 1),
        ("15@res:15@res:w:roll", 0),
    ],
)
def test_points(position, points):
    assert Position.parse(position).points == points


MIDDLE = "14@res,20:14@res,10"


def test_a_taken_cube_doubles_and_changes_hands():
    taken = Position.parse(f"{MIDDLE}:w:roll:cube=2w:match=9:score=1-2").apply("double").apply("take")
    assert str(taken) == f"{MIDDLE}:w:roll:cube=4b:match=9:score=1-2"


def test_a_drop_loses_the_old_stake():
    dropped = Position.parse(f"{MIDDLE}:b:doubled:cube=2b").apply("drop")
    assert (dropped.winner, dropped.points) == (Side.BLACK, 2)


def test_the_cube_may_be_turned_before_an_extra_throw():
    assert Position.start(cube=True).apply("21: res/22; 66: res/19(4); 11: res/24(4)").can_double


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (f"{MIDDLE}:w:roll", "no cube"),
        (f"{MIDDLE}:w:roll:cube=2b", "Black owns the cube"),
        (f"{MIDDLE}:w:roll:cube=1:match=5:score=4-1:crawford", "Crawford"),
        (f"{MIDDLE}:w:63:cube=1", "before throwing"),
        ("15@res:15@res:w:roll:cube=1", "first throw"),
    ],
)
def test_no_double(position, reason):
    assert not Position.parse(position).can_double
    with pytest.raises(IllegalPlayError, match=reason):
        Position.parse(position).apply("double")


def test_there_is_one_crawford_game():
    position, seen = Position.start(cube=True, match=5), []
    for winner, points in (Side.WHITE, 2), (Side.WHITE, 2), (Side.BLACK, 2), (Side.BLACK, 2):
        position = position.next_game(winner, points)
        seen.append((position.match.score, position.match.crawford))
    assert seen == [((2, 0), False), ((4, 0), True), ((4, 2), False), ((4, 4), False)]
    assert position.next_game(Side.BLACK, 1) is None


@pytest.mark.parametrize(("rules", "most"), [("european", 3), ("no-gammons", 1), ("american", 15)])
def test_one_may_resign_for_what_a_win_can_score(rules, most):
    position = Position.start(rules)
    assert position.resignation_points(most) == most
    for score in 0, most + 1:
        with pytest.raises(IllegalPlayError, match="nobody can resign"):
            position.resignation_points(score)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("backgammon,doubles-again", "does not apply"),
        ("american,home-moves", "does not apply"),
        ("european,no-gammons,per-checker", "together"),
        ("european,home-moves,standard-bearoff", "together"),
        ("european,american", "one preset"),
        ("greek", "no preset or switch"),
        ("", "missing"),
    ],
)
def test_refused_rule_sets(text, reason):
    with pytest.raises(RuleError, match=reason):
        Rules.parse(text)


def test_the_explanation_follows_the_rule_set():
    european, american = (str(explain(Rules(preset))) for preset in ("european", "american"))
    assert "complement" in european
    assert "complement" not in american
    assert "reserve" not in str(explain(Rules("backgammon")))
    assert "you lose the complement" in str(explain(Rules.parse("forfeit-complement")))
