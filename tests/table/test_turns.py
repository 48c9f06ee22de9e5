import pytest
from table.acting import START, B, W, do, play, run

from aceydeucey.rules import RESERVE, Position, RuleError, Step
from aceydeucey.table import Action, Refused, Table, chain_of, namings


def chain(table):
    return [
        f"{stage.state} {stage.kind} {sum(stage.used)}/{len(stage.dice)}"
        for stage in chain_of(table.game.line)
    ]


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
    with pytest.raises(Refused, match="confirm the play or undo"):
        do(table, "throw")
    do(table, "done")
    run(table)
    assert [line.text for line in table.game.lines] == [
        "21: res/24 res/23; 66: res/19(4); 11: res/24(4)",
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


def test_a_wholly_forced_throw_plays_itself(sit):
    table = sit("6,5,13@1:15@res:w:roll", "65")
    do(table, "throw")
    assert [update.event.kind for update in table.act(table.routine())] == ["step", "step", "stage", "done"]
    assert table.game.to_act == B


@pytest.mark.parametrize(
    ("position", "text", "stages", "reason"),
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
def test_a_lost_stage_stays_in_the_chain_with_its_reason(sit, position, text, stages, reason):
    table = sit(position)
    play(table, text)
    assert chain(table) == stages
    assert str(chain_of(table.game.line)[-1].reason) == reason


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
        (Action("play", B, text="res/19"), "waiting for Ada to move"),
        (Action("play", W, text="res/19 res/21"), "res/21"),
        (Action("play", W, text="res/19; res/20"), "both must be"),
        (Action("play", W, text="res/19 res/20; res/20"), "throw ends"),
        (Action("play", W, text="43: res/19"), "the dice are 65"),
        (Action("play", W, text=""), "cannot pass"),
        (Action("move", W), "moves no checker"),
        (Action("move", W, steps=(Step(RESERVE, 19, 6), Step(99, 93, 5))), "no point 99"),
        (Action("forced", W), "a choice"),
        (Action("name", W, double=6), "waiting for Ada to move"),
        (Action("throw", W), "waiting for Ada to move"),
        (Action("correct", W, dice=(6, 6)), "no typed throw"),
        (Action("double", W), "no cube"),
        (Action("resign", W, score=4), "1 to 3"),
        (Action("accept", B), "waiting for Ada to move"),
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
