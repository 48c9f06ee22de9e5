"""Positions and plays as people type them."""

import pytest

from aceydeucey.rules import (
    AmbiguousPlayError,
    ImpossiblePositionError,
    NotationError,
    Position,
    RuleError,
    printable,
    read_chain,
    write_chain,
)

SIX_THREE = "13@res,24,20:15@res:w:63"
MIDDLE = "14@res,20:14@res,10"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" 20, 1@24 ,13@RES:15@res:W:36\n", SIX_THREE),
        (f"{SIX_THREE}:rules=european:match=3:score=0-0", f"{SIX_THREE}:match=3"),
        (
            f"{SIX_THREE}:crawford:score=2-0:match=3:cube=1:rules=home-moves,european,doubles-again",
            f"{SIX_THREE}:rules=european,doubles-again,home-moves:cube=1:match=3:score=2-0:crawford",
        ),
    ],
)
def test_positions_are_read_in_any_order_and_written_in_one(typed, written):
    assert str(Position.parse(typed)) == written


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("16@res:15@res:w:roll", "White has 16 checkers"),
        ("14@res,20:14@res,5:w:roll", "both sides stand on one point"),
        ("15@res:15@res:w:roll:rules=backgammon", "no reserve"),
        ("15@6:15@6:w:name:rules=backgammon", "no double is named"),
        (f"{MIDDLE}:w:c22:rules=american", "no complements"),
        (f"{MIDDLE}:w:roll:rules=american:cube=1", "without the cube"),
        (f"{MIDDLE}:w:won", "has not won"),
        ("15@off:15@6:b:roll", "must say w:won"),
        (f"{MIDDLE}:w:doubled", "no cube"),
        (f"{MIDDLE}:w:dropped:cube=2b", "Black owns the cube"),
        (f"{MIDDLE}:w:roll:cube=3w", "never 3"),
        (f"{MIDDLE}:w:roll:cube=2", "has an owner"),
        (f"{MIDDLE}:w:roll:cube=1w", "centred"),
        (f"{MIDDLE}:w:roll:match=0", "at least 1"),
        (f"{MIDDLE}:w:roll:match=3:score=0-3", "match is over"),
        (f"{MIDDLE}:w:roll:match=3:crawford", "one point from the match"),
        (f"{MIDDLE}:w:roll:cube=2w:match=3:score=2-0:crawford", "Crawford"),
        ("bar,2@6,2@5,2@4,2@3,2@2,4@1:bar,2@6,2@5,2@4,2@3,2@2,4@1:w:roll", "closed homes"),
    ],
)
def test_impossible_positions(text, reason):
    with pytest.raises(ImpossiblePositionError, match=reason):
        Position.parse(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("nonsense", "not a position"),
        ("15@25:15@res:w:roll", "not a place"),
        ("١٥@res:15@res:w:roll", "not a place"),
        (f"{MIDDLE}:x:roll", "w or b"),
        (f"{MIDDLE}:w:n65", "not a stage"),
        (f"{MIDDLE}:w:n55r", "not a stage"),
        (f"{MIDDLE}:w:6²", "not a stage"),
        (f"{MIDDLE}:w:roll:score=1-0", "needs a match"),
        (f"{MIDDLE}:w:roll:cube=1:cube=1", "twice"),
        (f"{MIDDLE}:w:roll:jacoby", "no key"),
        (f"{'9' * 5000}@res:15@res:w:roll", "too long"),
    ],
    ids=lambda value: value[:50],
)
def test_unreadable_positions(text, reason):
    with pytest.raises(NotationError, match=reason):
        Position.parse(text)


@pytest.mark.parametrize(
    "typed",
    [
        "20/17 res/19",
        "RES/19, 20/17",
        "  res / 19 \t 20 / 17 ",
        "in/19 20/17",
        "25/19 20/17",
        "bar/19\u00a020/17",
        "res-19 20–17",
        "36: res/19 20/17",
        "6-3: res/19 20/17",
        "63 res/19 20/17;",
        "reserve/19(1) 20/17×1",
    ],
)
def test_one_play_typed_many_ways(typed):
    assert str(Position.parse(SIX_THREE).apply(typed)) == "12@res,24,19,17:15@res:b:roll"


@pytest.mark.parametrize(
    ("position", "typed", "result"),
    [
        (SIX_THREE, "18/15 24/18", "13@res,20,15:15@res:b:roll"),
        ("13@res,24,20:14@res,7:w:63", "24/15", "13@res,20,15:14@res,7:b:roll"),
        ("13@res,24,20:14@res,7:w:63", "24/18/15", "13@res,20,15:14@res,bar:b:roll"),
        ("13@res,24,20:12@res,7,2@4:w:63", "24/15", "13@res,20,15:12@res,bar,2@4:b:roll"),
        ("12@res,bar,2@13:15@res:w:64", "in/21 in/19", "11@res,21,19,2@13:15@res:b:roll"),
        ("10,14@2:15@res:w:41", "10/6 6/5", "5,14@2:15@res:b:roll"),
        ("6,3,2,12@off:15@res:w:63", "6-0 3-0", "2,14@off:15@res:b:roll"),
        ("6,14@1:15@res:w:21:rules=home-moves", "6-3", "3,14@1:15@res:w:name:rules=european,home-moves"),
        ("6,14@1:15@res:w:61:rules=american", "6/off", "14@1,off:15@res:b:roll:rules=american"),
        ("15@res:14@res,5:w:55", "res/20*x4; res/23(4)", "7@res,4@23,4@20:14@res,bar:b:roll"),
        ("15@res:13@res,2@6:w:66", "-; 11: res/24(4)", "11@res,4@24:13@res,2@6:b:roll"),
        ("15@6:15@res:w:31", "", "15@6:15@res:b:roll"),
        ("15@6:15@res:w:roll", "31: pass", "15@6:15@res:b:roll"),
        ("15@6:15@res:w:roll", "31", "15@6:15@res:w:31"),
        ("15@6:15@res:w:name", "33", "15@6:15@res:w:n33"),
        ("15@6:15@res:w:name", "33: -", "15@6:15@res:w:c44"),
    ],
)
def test_typed_plays(position, typed, result):
    assert str(Position.parse(position).apply(typed)) == result


@pytest.mark.parametrize(
    ("position", "typed", "reason"),
    [
        (SIX_THREE, "24/18", "both dice can be played, so both must be"),
        (SIX_THREE, "23/17 20/17", "no checker on the 23 point"),
        (SIX_THREE, "24/19 20/17", "24/19 is 5 pips, and you have a 6 and a 3"),
        (SIX_THREE, "18/24 17/20", "only move forward"),
        (SIX_THREE, "pass", "cannot pass"),
        (SIX_THREE, "63", "cannot pass"),
        (SIX_THREE, "64: 24/14", "the dice are 63, not 64"),
        (SIX_THREE, "24/18* 20/17", "no checker to hit"),
        (SIX_THREE, "24/18(99999999999)", "more moves than the dice"),
        (SIX_THREE, "24/15 20/17", "more moves than the dice"),
        (SIX_THREE, "24/15(0)", "moves no checker"),
        (SIX_THREE, "31/25", "no point"),
        (SIX_THREE, "24/١٥", "not a move"),
        (SIX_THREE, "24/15; 43: res/18", "past the next throw"),
        (SIX_THREE, "take", "no double to take"),
        ("13@res,24,20:13@res,2@7:w:63", "24/18/15", "18 point is held"),
        ("12@res,bar,2@13:15@res:w:64", "13/7 13/9", "your checker on the bar must enter first"),
        ("24,9,13@1:11@res,2@22,2@7:w:64", "9/5", "wastes the 6"),
        ("24,14@1:13@res,2@12:w:65", "24/19", "must be the higher"),
        ("10,14@2:14@res,16:w:41", "10/6 6/5", "freezes the rest"),
        ("6,3,2,12@off:15@res:w:41", "6/2 3/2", "none may move forward"),
        ("3,2,13@off:15@res:w:65", "3/off 2/off", "exact number"),
        ("20,14@6:15@res:w:65", "6/off 20/15", "one is on the 15 point"),
        ("15@res:15@res:w:55", "res/20(3)", "four 5s can be played"),
        ("15@res:15@res:w:55", "res/20(4); 33: res/22(4)", "the complement of 55 is 22"),
        ("15@res:15@res:w:name", "65", "name a double"),
        ("15@res:15@res:w:roll", "res/14", "put them in front"),
        ("15@res:15@res:w:roll", "73: res/15", "no die shows 7"),
    ],
)
def test_refusals_name_their_cause(position, typed, reason):
    with pytest.raises(RuleError, match=reason):
        Position.parse(position).apply(typed)


def test_two_routes_that_hit_different_checkers_are_ambiguous():
    with pytest.raises(AmbiguousPlayError, match=r"24/18\* 18/15 or 24/21\* 21/15"):
        Position.parse("13@res,24,20:13@res,7,4:w:63").apply("24/15")


def test_a_chain_is_written_as_it_was_typed():
    text = "res/24 res/23; 66: res/19(4); 11: res/24(3) 24/23"
    start, plays, _ = read_chain(Position.start(), f"21: {text}")
    assert write_chain(start, plays) == text
    assert write_chain(start, plays[:2], dice=True) == "21: res/24 res/23; 66"


def test_printable_keeps_letters_and_drops_controls():
    assert printable("Zoë\x1b[2J\n\u202e\x9b") == "Zoë\ufffd[2J \ufffd\ufffd"
