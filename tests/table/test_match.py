import pickle

import pytest
from table.acting import START, B, W, do, play, run

from aceydeucey.players import heuristic
from aceydeucey.rules import Position, RuleError
from aceydeucey.table import Refused, Seat, Stale, Table, answer


def test_take_back_marks_the_game_and_the_dice_that_were_seen_come_again(sit, store):
    table = sit(START, "65 43 52")
    run(table)
    thrown = table.game.position
    play(table, "res/19 res/20")
    do(table, "done")
    run(table)
    do(table, "take-back")
    assert (table.game.position, table.game.helped) == (thrown, True)
    table = Table.open(store, table.id, dice=lambda game, index: (1, 1))
    play(table, "res/14")
    do(table, "done")
    run(table)
    assert [line.text[:2] for line in table.game.lines] == ["65", "43", "52"]
    assert table.game.helped


def test_take_back_is_not_for_two_people(sit):
    table = sit("15@res:15@res:w:65", black="Bo")
    play(table, "res/14")
    do(table, "done")
    assert not table.can_take_back(W)
    with pytest.raises(Refused, match="only against the computer"):
        do(table, "take-back")


def test_manual_dice_wait_for_the_computers_cube_decision_and_can_be_corrected(sit):
    table = sit("14@res,20:15@res:b:roll:cube=1")
    with pytest.raises(Refused):
        do(table, "throw", dice=(6, 5))
    run(table)
    assert (table.game.phase, table.game.to_act) == ("dice", B)
    with pytest.raises(RuleError, match="no die shows 7"):
        do(table, "throw", dice=(7, 1))
    do(table, "throw", dice=(6, 5))
    run(table)
    do(table, "correct", dice=(6, 4))
    assert [(line.side, line.text) for line in table.game.lines] == [(B, "64")]


def test_a_take_turns_the_cube_and_a_drop_ends_the_game_at_the_old_stake(sit):
    table = sit("14@res,20:15@res:w:roll:cube=1", "65", black="Bo")
    assert table.routine() is None
    do(table, "double")
    with pytest.raises(Refused):
        do(table, "take", W)
    do(table, "take", B)
    run(table)
    play(table, "res/14")
    with pytest.raises(Refused):
        do(table, "double", B)
    do(table, "done")
    do(table, "double", B)
    do(table, "drop", W)
    assert table.game.result == (B, 2, 1, "dropped", False)


def test_a_resignation_can_be_offered_in_mid_stage_and_declined(sit):
    table = sit("15@res:14@res,20:w:65:cube=2w", black="Bo")
    play(table, "res/19")
    do(table, "resign", B, score=1)
    assert (table.game.phase, table.game.to_act, table.game.offer) == ("resignation", W, 1)
    do(table, "decline")
    assert (table.game.phase, table.game.half_played.dice_left) == ("move", (5,))
    do(table, "resign", B, score=2)
    do(table, "accept")
    assert table.game.result == (W, 4, 2, "resigned", False)


def lose(table, side, score):
    do(table, "resign", side, score=score)
    do(table, "accept", side.other)


def test_a_match_keeps_the_crawford_rule_and_ends(sit):
    table = sit(black="Bo", match=3, cube=True)
    crawford = []
    for loser, score in [(B, 2), (W, 1)]:
        lose(table, loser, score)
        assert not table.standing.finished
        do(table, "next-game")
        crawford.append(table.game.position.match.crawford)
    lose(table, B, 2)
    assert crawford == [True, False]
    assert table.standing[1:] == ((4, 1), W, True)
    with pytest.raises(Refused, match="match is over"):
        do(table, "next-game")
    rematch = table.rematch()
    assert (rematch.setup, rematch.standing.score) == (table.setup, (0, 0))


def test_single_games_keep_a_running_score_and_start_afresh(sit):
    table = sit("1,14@off:15@res:w:61", black="Bo")
    play(table, "1/off")
    do(table, "next-game")
    assert (table.game.phase, table.game.position) == ("opening", Position.start())
    lose(table, W, 1)
    assert table.standing.score == (3, 1)


def test_an_answer_from_another_process_is_dropped_once_the_table_has_moved_on(sit):
    table = sit("15@res:15@res:b:65")
    question = pickle.loads(pickle.dumps(table.question()))
    late = pickle.loads(pickle.dumps(answer(heuristic, question)))
    do(table, "resign", score=1)
    do(table, "decline", B)
    with pytest.raises(Stale):
        table.act(late, seen=question.seq)
    table.act(late, seen=table.question().seq)
    assert table.game.to_act == W


@pytest.mark.parametrize("begun", ["res/19", "res/20", "20/14"])
def test_a_stand_in_reaches_its_own_play_from_a_half_played_stage(sit, begun):
    table = sit("14@res,20:15@res:w:65")
    play(table, begun)
    while table.game.to_act == W:
        table.act(answer(lambda position: "res/19 res/20", table.question(stand_in=True)))
    assert table.game.position == Position.parse("12@res,2@20,19:15@res:b:roll")


def test_a_name_is_one_safe_line_of_limited_length():
    assert Seat.person(" Zoë\n\x1b[2J ").name == "Zoë \ufffd[2J"
    for name in (" ", "x" * 41):
        with pytest.raises(Refused, match="1 to 40"):
            Seat.person(name)
