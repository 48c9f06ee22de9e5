import pickle

import pytest

from aceydeucey.players import heuristic
from aceydeucey.rules import RESERVE, Position, RuleError, Side, Step
from aceydeucey.table import Action, Refused, Seat, Stale, Table, answer, namings, strip

W, B = Side
START = "15@res:15@res:w:roll"


def do(table, kind, side=W, **more):
    return [update.event.kind for update in table.act(Action(kind, side, **more))]


def play(table, text, side=W):
    return do(table, "play", side, text=text)


def run(table):
    """Let the routine and the computer go on until a person has to decide."""
    while action := table.routine() or (table.question() and answer(heuristic, table.question())):
        table.act(action)


def chain(table):
    return [f"{link.state} {link.kind} {sum(link.used)}/{len(link.dice)}" for link in strip(table.game.line)]


def test_a_game_opens_with_the_deciding_dice_again_after_a_tie_and_then_a_fresh_throw(sit):
    table = sit(dice="33 25 66", black="Bo")
    run(table)
    told = [(event.kind, event.side, event.dice) for event in table.game.events[1:]]
    assert told == [("decide", None, (3, 3)), ("decide", B, (2, 5)), ("throw", B, (6, 6))]


def test_in_backgammon_the_deciding_dice_are_the_first_throw(sit):
    table = sit(dice="52", rules="backgammon")
    assert do(table, "throw") == ["decide", "throw"]
    assert (table.game.to_act, table.game.position.stage.dice, table.game.draws) == (W, (5, 2), 1)


def test_a_throw_with_a_choice_ends_only_on_done_even_before_an_extra_throw(sit):
    table = sit(START, "21 43")
    run(table)
    assert chain(table) == [
        "now thrown 0/2",
        "ahead name 0/0",
        "ahead named 0/0",
        "ahead complement 0/0",
        "ahead roll 0/0",
    ]
    play(table, "res/24 res/23; 66: res/19(3)")
    assert chain(table) == [
        "over thrown 2/2",
        "over name 0/0",
        "now named 3/4",
        "ahead complement 0/4",
        "ahead roll 0/0",
    ]
    play(table, "res/19; 11: res/24(4)")
    assert (table.game.phase, table.routine()) == ("done", None)
    with pytest.raises(Refused, match="confirm or undo"):
        do(table, "throw")
    do(table, "done")
    run(table)
    assert [line.text for line in table.game.lines] == [
        "21: res/23 res/24; 66: res/19(4); 11: res/24(4)",
        "43",
    ]


def test_undo_goes_back_step_by_step_through_the_naming_and_a_hit_as_far_as_the_throw(sit):
    table = sit("15@res:14@res,1:w:roll", "21")
    run(table)
    boards = []
    for text in ["res/24*", "res/23", "6", "res/19", "res/19", "res/19", "19/13", "res/24"]:
        boards.append(table.game.position)
        play(table, text)
    for board in reversed(boards):
        do(table, "undo")
        assert table.game.position == board
    with pytest.raises(Refused, match="nothing to undo"):
        do(table, "undo")
    assert not table.game.helped


def test_undo_skips_automatic_moves_and_can_take_a_whole_typed_line(sit):
    table = sit("10,9,13@1:15@res:w:roll", "65")
    run(table)
    thrown = table.game.position
    play(table, "10/4")
    run(table)
    assert table.game.line.text == "65: 10/4 9/4"
    do(table, "undo")
    assert table.game.position == thrown
    play(table, "10/5 9/3")
    do(table, "undo", whole=True)
    assert table.game.position == thrown


def test_a_wholly_forced_throw_plays_itself_unless_the_player_wants_it(sit):
    table = sit("6,5,13@1:15@res:w:roll", "65")
    do(table, "throw")
    assert table.routine(auto_forced=False) is None
    assert [update.event.kind for update in table.act(table.routine())] == ["step", "step", "stage", "done"]
    assert table.game.to_act == B


@pytest.mark.parametrize(
    ("position", "text", "links", "reason"),
    [
        (
            "2,14@6:15@res:w:21",
            "2/off",
            ["over thrown 1/2", "lost name 0/0", "lost named 0/0", "lost complement 0/0", "lost roll 0/0"],
            "the 1 could not be played",
        ),
        (
            "3@5,12@3:15@res:w:name",
            "55: 5/off(3)",
            ["over name 0/0", "over named 3/4", "over complement 0/4", "lost roll 0/0"],
            "only three of the four 5s could be played",
        ),
        (
            "15@3:15@res:w:name:rules=european,forfeit-complement",
            "55",
            ["over name 0/0", "over named 0/4", "lost complement 0/4", "lost roll 0/0"],
            "no 5 could be played",
        ),
        (
            "15@5:15@res:w:name:rules=european,forfeit-throw",
            "55: 5/off(4); 22: -",
            ["over name 0/0", "over named 4/4", "over complement 0/4", "lost roll 0/0"],
            "no 2 could be played",
        ),
    ],
)
def test_a_lost_stage_stays_in_the_strip_with_its_reason(sit, position, text, links, reason):
    table = sit(position)
    play(table, text)
    assert chain(table) == links
    assert strip(table.game.line)[-1].reason == reason


def test_the_double_picker_counts_what_each_double_can_give():
    options = namings(Position.parse("4@6,3@5,5@2,3@off:15@res:w:name"))
    assert [tuple(option) for option in options] == [
        (1, 0, 6, 4, False),
        (2, 4, 5, 3, True),
        (3, 0, 4, 0, False),
        (4, 0, 3, 0, False),
        (5, 3, 2, 4, False),
        (6, 4, 1, 0, True),
    ]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Action("play", B, text="res/19"), "White has dice to play"),
        (Action("play", W, text="res/19 res/21"), "res/21"),
        (Action("play", W, text="res/19; res/20"), "both must be"),
        (Action("play", W, text="res/19 res/20; res/20"), "throw ends"),
        (Action("play", W, text="43: res/19"), "the dice are 65"),
        (Action("play", W, text=""), "cannot pass"),
        (Action("move", W), "moves no checker"),
        (Action("move", W, steps=(Step(RESERVE, 19, 6), Step(99, 93, 5))), "no point 99"),
        (Action("forced", W), "a choice"),
        (Action("name", W, double=6), "has dice to play"),
        (Action("throw", W), "has dice to play"),
        (Action("correct", W, dice=(6, 6)), "no typed throw"),
        (Action("double", W), "no cube"),
        (Action("resign", W, score=4), "1 to 3"),
        (Action("accept", B), "has dice to play"),
        (Action("next-game", W), "not over"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(sit, store, action, reason):
    table = sit(START, "65")
    run(table)
    game = table.game
    with pytest.raises(RuleError, match=reason):
        table.act(action)
    assert table.game == game == Table.open(store, table.id).game


def test_a_player_cannot_supply_dice_that_the_table_throws(sit):
    with pytest.raises(Refused, match="the table throws"):
        do(sit(START, "65"), "throw", dice=(2, 1))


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
