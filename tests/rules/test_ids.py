import io
import json
import random
import re
from dataclasses import replace

import pytest
from gnubg import ask_gnubg
from hypothesis import given
from hypothesis import strategies as st
from rules.positions import random_position

from aceydeucey import Position, RuleError, Rules, Side, id_notice, parse_record
from aceydeucey.cli import run
from aceydeucey.rules import Cube, Match
from aceydeucey.rules.stage import ROLL

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:0:10"
GNUBG = "4HPwATDgc/ABMA:cIkKAAAAAAAE"
START = "2@24,5@13,3@8,5@6"
OPENING = f"{START}:{START}:w:52:rules=backgammon:cube=1"
LABELLED = " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\r\n                 Match ID   : cIkKAAAAAAAE\r\n"
DRAWING = " | X           O    |   | O              X |\n" * 40


def some_positions(count):
    chance = random.Random(1)
    for _ in range(count):
        position = random_position(chance, Rules("backgammon"))
        cube = chance.choice([Cube(), Cube(2, Side.WHITE), Cube(4, Side.BLACK)])
        length = chance.choice([0, 7, 25])
        score = chance.choice([(0, 0), (3, 1), (2, length - 1)])
        match = Match(length, score, length - 1 in score and not cube.owner) if length else None
        stage = chance.choice([position.stage, ROLL])
        yield replace(position, cube=cube, match=match, stage=stage).checked()


def with_white_on_roll(position):
    if position.turn is Side.WHITE:
        return position
    cube, match = position.cube, position.match
    return replace(
        position,
        white=position.black,
        black=position.white,
        turn=Side.WHITE,
        cube=cube._replace(owner=cube.owner and cube.owner.other),
        match=match and match._replace(score=match.score[::-1]),
    )


@pytest.mark.parametrize(
    "text",
    [
        XGID,
        XGID.removeprefix("XGID="),
        XGID.removesuffix(":10"),
        XGID.replace("XGID=", "xgid: "),
        XGID.replace("---", "\u2014").replace("--", "\u2013"),
        f"{XGID}\r\n\r\nX:Player 1   O:Player 2\n{DRAWING}",
        f"{XGID}\nGNU Backgammon ID: {GNUBG}",
        GNUBG,
        f"GNUbg ID: {GNUBG}",
        f"GNUBGID {GNUBG}\n",
        f"Position ID: {GNUBG}",
        GNUBG.replace(":", "\n"),
        ":".join(reversed(GNUBG.split(":"))),
        LABELLED + DRAWING,
        "Position ID: 4HPwATDgc/ABMAMatch ID: cIkKAAAAAAAE",
        "Match ID: cIkKAAAAAAAE, Position ID: 4HPwATDgc/ABMA",
    ],
    ids=lambda text: text[:40],
)
def test_an_id_is_read_however_it_is_pasted(text):
    assert str(Position.parse(text)) == OPENING
    assert id_notice(text) is None


def test_the_side_on_roll_is_white_and_is_the_one_that_has_doubled():
    text = "XGID=-a-------------------A---A:1:-1:-1:D:1:2:0:7:10"
    wanted = "24,14@off:bar,21,13@off:w:doubled:rules=backgammon:cube=2w:match=7:score=2-1"
    assert str(Position.parse(text)) == wanted


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XGID[:-8], "cut short"),
        (XGID.replace("-b", "b"), "cut short"),
        (XGID + ":1", "mistyped"),
        (XGID.replace("E", "F", 1), "White has 16"),
        (XGID.replace(":52:", ":72:"), "no die shows 7"),
        (XGID.replace(":52:", ":B:"), "beaver"),
        (XGID.replace("=-b", "=Ab"), "other side's bar"),
        (XGID + "\n" + XGID.replace(":52:", ":61:"), "several positions"),
        ("4HPwATDgc/ABMA", "Match ID of 12"),
        (GNUBG[:-1], "Match ID of 12"),
        ("//////////////:cIkKAAAAAAAE", "Position ID is mistyped"),
        ("sGfwATDgc/ABMA:cATgAAAACAAE", "is over"),
        (XGID + " " * 10_000, "too long"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_id_is_refused_with_the_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        Position.parse(text)


@given(st.sampled_from([XGID, GNUBG]), st.integers(0, 50), st.sampled_from("-:/+019ADOPap\u0663 "))
def test_a_slip_in_an_id_gives_a_position_or_a_refusal(text, index, letter):
    try:
        position = Position.parse(text[:index] + letter + text[index + 1 :])
    except RuleError as error:
        assert "\n" not in str(error)
    else:
        assert Position.parse(str(position)) == position


def test_what_is_written_is_read_back():
    positions = list(some_positions(200))
    for position in positions + [each.apply("double") for each in positions if each.can_double]:
        wanted = with_white_on_roll(position)
        assert Position.parse(position.xgid()) == Position.parse(position.gnubg_id()) == wanted


def test_gnubg_reads_both_ids_as_the_same_position(tmp_path):
    positions = list(some_positions(60))
    for command, write in ("xgid", Position.xgid), ("gnubgid", Position.gnubg_id):
        asked = (f"set {command} {write(position)}\nshow pipcount" for position in positions)
        *answers, _ = re.split(r"The pip counts are.*", said := ask_gnubg(asked, tmp_path))
        pips = re.findall(r"The pip counts are: \S+ (\d+), \S+ (\d+)", said)
        for position, answer, counts in zip(positions, answers, pips, strict=True):
            shown = answer[answer.rindex("Position ID") :]
            assert Position.parse(shown) == with_white_on_roll(position)
            assert tuple(map(int, counts)) == (
                position.pips(position.turn),
                position.pips(position.turn.other),
            )


def test_a_double_as_gnubg_writes_it():
    assert Position.parse("sGfwATDgc/ABMA:cBHgAAAAAAAE").gnubg_id() == "sGfwATDgc/ABMA:cBHgAAAAAAAE"
    assert str(Position.parse("sGfwATDgc/ABMA:MBngAAAACAAE")).endswith(
        "w:doubled:rules=backgammon:cube=1:match=7:score=0-1"
    )


def test_only_backgammon_in_play_has_ids():
    for text, cause in (
        ("15@res:15@res:w:65", "only backgammon"),
        ("15@off:15@6:w:won:rules=backgammon", "still"),
    ):
        with pytest.raises(RuleError, match=cause):
            Position.parse(text).xgid()


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        (XGID.replace(":0:0:10", ":1:0:10"), "the Jacoby rule,"),
        (XGID.replace(":0:0:10", ":2:0:10"), "for beavers,"),
        (XGID.replace(":0:0:10", ":3:0:10"), "the Jacoby rule and beavers"),
        (GNUBG[:-1] + "A", "the Jacoby rule,"),
    ],
)
def test_a_rule_that_we_do_not_play_is_told(text, asked, capsys):
    assert run(["moves", text, "--json"]) == 0
    printed, told = capsys.readouterr()
    assert json.loads(printed)["position"] == OPENING
    assert asked in told


@pytest.mark.parametrize("text", [XGID, GNUBG])
def test_a_record_may_start_from_an_id(text):
    [game] = parse_record(f"Game 1\nPosition {text}\nW 52: 13/8 24/22").games
    assert str(game.start) == OPENING


def test_show_gives_both_ids_even_for_one_that_looks_like_an_option(capsys):
    assert run(["show", XGID.removeprefix("XGID=")]) == 0
    assert capsys.readouterr().out.endswith(f"{XGID}\nGNU Backgammon ID: {GNUBG}\n")
    assert run(["show", OPENING.removesuffix(":cube=1")]) == 0
    assert "an ID always has a cube" in capsys.readouterr().out


def test_in_a_pipe_the_two_lines_of_an_id_get_one_answer(capsys, monkeypatch):
    half = LABELLED.splitlines(keepends=True)[0]
    text = f"{LABELLED}{half}{XGID}\nPosition ID: {GNUBG}\n{half}"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert run(["moves", "-", "--json"]) == 0
    answers = [json.loads(line).get("position") for line in capsys.readouterr().out.splitlines()]
    assert answers == [OPENING, None, OPENING, OPENING, None]
