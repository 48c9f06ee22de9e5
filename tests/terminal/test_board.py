from pathlib import Path

import pytest

from aceydeucey.rules import Position, Side
from aceydeucey.terminal.board import ASCII, COLOUR, draw

POSITION = Position.parse("5@res,bar,4@20,3@13,2@6:7@res,2@bar,6@22:w:65:cube=2b:match=7:score=3-1")
NAMES = {Side.WHITE: "Ada", Side.BLACK: "Bo"}


def drawn(position, look=ASCII, names=NAMES, near=Side.WHITE, numbering=Side.WHITE):
    return draw(position, look, names, near=near, numbering=numbering)


def test_the_manual_shows_the_board_as_it_is_drawn():
    manual = Path(__file__).parents[2] / "docs" / "terminal.md"
    assert drawn(POSITION).plain in manual.read_text(encoding="utf-8")


def test_the_other_sides_numbers_go_on_the_same_board():
    mine, theirs = (drawn(POSITION, numbering=side).plain.splitlines() for side in Side)
    assert mine[1:-1] == theirs[1:-1]
    assert (mine[0], mine[-1]) == (theirs[-1], theirs[0])


def test_borne_off_checkers_are_beside_their_own_home():
    rows = drawn(Position.parse("6,14@off:9@1,6@off:w:roll"), near=Side.BLACK).plain.splitlines()
    assert [row[51:54].strip() for row in rows[2:11]] == ["O", "O", "O", "14", "---", "6", "X", "X", "X"]


@pytest.mark.parametrize("look", [ASCII, COLOUR])
def test_the_fullest_board_fits_80_columns_and_loses_nothing(look):
    rules = "doubles-again,forfeit-complement,forfeit-throw,no-gammons,standard-bearoff"
    position = Position.parse(f"15@24:15@bar:w:roll:rules={rules}:cube=64w:match=25:score=20-11")
    rows = drawn(position, look, {Side.WHITE: "名" * 40, Side.BLACK: "B" * 40}).split()
    assert len(rows) == 13 and max(row.cell_len for row in rows) <= 80
    for part in (*rules.split(","), "cube at 64", "360 pips, score 20", "375 pips, score 11"):
        assert any(part in row.plain for row in rows)
