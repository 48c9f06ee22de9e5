from aceydeucey.narration.transcript import Transcript
from aceydeucey.players import heuristic
from aceydeucey.rules import Position
from aceydeucey.store import Store
from aceydeucey.table import Seat, Setup, Table, answer, set_dice

ROWS_ABOVE_THE_BOARD = 8  # of 24: the board has 13, and the chain, the prompt and its help one each


def test_a_turn_with_two_acey_deuceys_fits_above_the_board():
    setup = Setup(Seat.person("Ada"), Seat.computer("club"), Position.parse("15@res:15@res:b:roll"), True)
    table = Table.create(Store(), setup, dice=set_dice([(1, 2), (2, 1), (4, 4), (6, 5)]))
    told = []
    while action := table.routine() or (table.question() and answer(heuristic, table.question())):
        told += [line for update in table.act(action) for line in Transcript.of(setup).tell(update)]
    throws = [line.partition(":")[0] for line in told if "throws" in line]
    assert throws == ["Computer throws 1-2", "Computer throws again, 1-2", "Computer throws again, 4-4"]
    assert len(told) <= ROWS_ABOVE_THE_BOARD
