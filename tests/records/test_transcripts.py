"""Matches as people write them down, and as GNU Backgammon exports them."""

import re

import pytest

from aceydeucey.records import ProblemError, parse_record

OPENING = """\
  1) 31: 8/5 6/5                 62: 24/18 13/11
  2) 42: 8/4 6/4                 41: 13/9 24/23
"""
DROP = "  3)  Doubles => 2                Drops\n      Wins 1 point\n"
RIGHT = " " * 33
CLOSED_OUT = "; Set Pos=aBBBBBBC-----------n------/0\n"
LAST_CHECKERS = "; Set Pos=-B-----------------o------/0\n"


def game(rows, number=1, score=(0, 0)):
    return f"\n Game {number}\n Ada : {score[0]:<26}Bo : {score[1]}\n{rows}"


def match(*games, length=7):
    return f"{length} point match\n{''.join(games)}"


def read(text):
    record = parse_record(text, keep_going=True)
    results = " ".join(f"{game.winner or '-'}{game.points}" for game in record.games)
    return results, [problem.line for problem in record.problems]


CLEAN = match(
    game(OPENING + DROP), game(f"  1){RIGHT[4:]}65: 24/13\n  2) 31: 8/5 6/5     Resigns\n", 2, (1, 0))
)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("7 point match", "7-Point Match"),
        ("7 point match", "Match to 7"),
        ("7 point match", "+-----+\n| Club final, 1993 |\n7 points match"),
        ("7 point match", '; [MatchLength "7"]'),
        ("7 point match", '; [Player 1 "Bo"]\n; [Player 2 "Ada"]\n7 point match'),
        ("Doubles => 2", "Double"),
        ("Doubles => 2", "Doubles ==> 2"),
        ("Doubles => 2", "doubles to 2"),
        ("Drops", "Pass"),
        ("Drops", ""),
        ("Wins 1 point", ""),
        ("Wins 1 point", RIGHT + "Wins 1 point"),
        ("Wins 1 point", "Ada wins 1 point\nA quick game.\n-----"),
        ("Resigns", "Resign normal"),
        ("Resigns", "00: ????\n      Wins 1 point"),
        ("Resigns", "\n  3)  Resigned Game\n      Wins 1 point"),
        ("Resigns", "Losses 1 point"),
        (" Game 2", "GAME 2:"),
        (" Game 2", ""),
        (" Game 2", " Game 2\n Game 2"),
        ("( Game 2\n)(.*\n)", r"\2\1"),
        ("7 point match", "Ada: 7  Bo: 3\n7 point match"),
        ("13/11", "13/11\n     Resigns"),
        (" : ", ": "),
        (r"(\d)(\d):", r"\1-\2:"),
        (r"(\d\d):", r"\1"),
        (r"(\d)\) ", r"\1. "),
        ("6/5", "6/5?!"),
        ("13/11", "13/11 ; thought for long"),
        (" {3,}(?=[0-9])", "\t\t\t"),
        (" +", " "),
    ],
)
def test_a_habit_changes_nothing(old, new):
    text = re.sub(old, new, CLEAN)
    assert text != CLEAN
    record, clean = parse_record(text), parse_record(CLEAN)
    assert (record.white, record.match, record.score, record.games) == ("Ada", 7, (2, 0), clean.games)


@pytest.mark.parametrize(
    ("text", "results"),
    [
        (match(game(OPENING), game(OPENING + DROP, 2, (0, 2))), "b2 w1"),
        (match(game(OPENING + "      Wins 2 points\n"), game(OPENING, 2, (0, 2))), "b2 -0"),
        (match(game(OPENING + "  3) Resigns gammon\n      Wins 2 points")), "b2"),
        (match(game(OPENING + "  3) 66: ???          Wins 3 points")), "b3"),
        (match(game(OPENING + f"{RIGHT}Wins 7 points and the match")), "b7"),
        (match(game(OPENING + f"{RIGHT}Wins 2 points and the match", 5, (5, 0))), "w2"),
        (match(game(OPENING + "  3) Doubles => 2\n  4) 65: 24/13        Resigns")), "w2"),
        (match(game(OPENING + "  3) Doubles   Takes\n      Wins 1 point", 9, (6, 6))), "w2"),
        (match(game(OPENING + DROP, 8, (6, 6)), game("", 9, (7, 6))), "w1"),
        (match(game(OPENING + DROP), f"Game 2\nBo : 0   Ada : 1\n{OPENING}{DROP}"), "w1 b1"),
        (match(game(LAST_CHECKERS + "  1) 21: 1/0 1/0 0/0")), "w2"),
        (match(game(LAST_CHECKERS + "  1) 21: ???\n      Wins 2 points")), "w2"),
        (
            match(game(CLOSED_OUT + "  1) 21: 7/5 7/6\n  2) 21: 7/5 6/5   Cannot Move\n  3) Double  Drop")),
            "w1",
        ),
    ],
)
def test_a_result_comes_from_what_the_file_shows(text, results):
    assert read(text) == (results, [])


@pytest.mark.parametrize(
    ("old", "new", "results", "lines"),
    [
        ("8/4 6/4", "8/4 6/3", "w1 w1", [6]),
        ("8/4 6/4", "8/4", "w1 w1", [6]),
        ("8/4 6/4", "", "w1 w1", [6]),
        ("8/4 6/4", "Illegal play", "w1 w1", [6]),
        ("8/4 6/4", "9/5 7/5", "w1 w1", [6]),
        ("42:", "47:", "w1 w1", [6]),
        ("41: 13/9 24/23", "", "w1 w1", [7]),
        ("=> 2", "=> 8", "w1 w1", [7]),
        ("Wins 1 point", "Wins 100 points", "w1 w1", [8]),
        ("Wins 1 point", "Wins 1 point and the match", "w1 w1", [8]),
        ("Ada : 1", "Ada : 2", "w1 w1", [11]),
        ("Ada : 0", "Ada : 9", "w1 w1", [4]),
        ("Doubles => 2", "Dubles", "w1 w1", [7, 7]),
        ("7 point", "1 point", "w1", [10]),
        ("Resigns", "Resigns\n      Wins 5 points", "w1 w3", [14]),
        ("Resigns\n", "Resigns\n" + match(game(OPENING + DROP)), "w1 w1", [16]),
    ],
)
def test_a_slip_is_named_and_costs_no_result(old, new, results, lines):
    text = CLEAN.replace(old, new)
    assert read(text) == (results, lines)
    with pytest.raises(ProblemError, match=f"^line {lines[0]}: "):
        parse_record(text)


def judged(text):
    return [str(line)[:4] for line in parse_record(text, keep_going=True).games[0].lines]


def test_the_plays_after_an_illegal_one_are_kept_only_if_they_follow():
    rows = OPENING.replace("6/4", "6/3") + "  3) 21: {} 24/22      65:\n"
    assert judged(match(game(rows.format("3/2")))) == ["W 31", "B 62", "B 41", "W 21", "B 65"]
    assert judged(match(game(rows.format("4/3 4/2")))) == ["W 31", "B 62"]


def test_a_game_goes_on_from_the_board_that_an_illegal_play_lists():
    board = "0;-1;0;1;1;2;3;-1;1;0;0;0;-4;5;-1;0;0;-3;0;-5;0;0;0;0;2;0"
    rows = OPENING.replace("8/4 6/4", f"Illegal play (7;0;0;0;0;Ada (UK);Bo;0;0;0;1;0;{board};4;1;)")
    assert judged(match(game(rows + "  3) 21: 3/2 24/22"))) == ["W 31", "B 62", "B 41", "W 21"]


@pytest.mark.parametrize(
    ("header", "rows", "crawford"),
    [("", OPENING, True), ("", OPENING + DROP, False), ('; [Crawford "Off"]\n', OPENING, False)],
)
def test_a_file_that_begins_one_point_short(header, rows, crawford):
    assert parse_record(header + match(game(rows, 6, (2, 6)))).games[0].start.match.crawford is crawford


def test_a_double_shows_that_the_crawford_rule_is_off_unless_a_tag_says_it_is_on():
    text = match(game(OPENING + DROP), game(OPENING + DROP, 2, (1, 0)), length=2)
    assert read(text) == ("w1 w1", [])
    assert read('; [Crawford "On"]\n' + text) == ("w1 w1", [15])


@pytest.mark.parametrize(
    ("rows", "results", "lines"),
    [
        (
            "  3) Doubles => 2   Beavers => 4\n  4) 65: 24/13   Doubles => 8\n  5) Drops   Wins 4 points",
            "b4",
            [7],
        ),
        ("  3) Doubles => 2   Beavers => 4\n  4) Beavers => 8   Drops\n      Wins 4 points", "w4", [7, 8]),
        ("  3) Doubles => 2   Beavers => 4\n  4) Raccoons => 8   Takes\n  5) Resigns", "b8", [7, 8]),
    ],
)
def test_a_beaver_is_a_problem_and_the_game_goes_on(rows, results, lines):
    assert read(match(game(OPENING + rows), length=0)) == (results, lines)


def test_under_the_jacoby_rule_an_undoubled_gammon_counts_one():
    gammon = LAST_CHECKERS + "  1) 21: 1/0 1/0\n      Wins 2 points\n"
    text = match(game(gammon), game(OPENING, 2, (1, 0)), length=0)
    assert read(text) == ("w1 -0", [])
    assert ("Jacoby", "On") in parse_record(text).tags


@pytest.mark.parametrize(
    ("rows", "length", "points"),
    [
        (LAST_CHECKERS + "  1) 21: 1/0 1/0\n      Wins 1 point\n", 0, 1),
        (OPENING + "      Wins 7 points\n", 7, 7),
    ],
)
def test_the_points_of_a_jacoby_game_and_of_a_forfeit_survive_in_a_native_record(rows, length, points):
    record = parse_record(match(game(rows), length=length))
    assert record.score == (points, 0) and f'Game 1\n[Awarded "{points}"]' in str(record)
    again = parse_record(str(record))
    assert (again.score, again.winner, str(again)) == (record.score, record.winner, str(record))
