"""Games with plenty of mistakes in them, played once for all the coach's tests."""

from functools import cache

import aceydeucey
from aceydeucey.coach.review import review_game
from aceydeucey.table import Seat, Setup, Table, answer


@cache
def played(seed, rules="european", match=None, cube=False):
    return aceydeucey.play(
        aceydeucey.heuristic, aceydeucey.random_player(seed), rules=rules, match=match, cube=cube, seed=seed
    )


@cache
def reviewed(seed, rules="european", match=None, cube=False):
    return review_game(played(seed, rules, match, cube).games[0])


def finished_table(store, seed=1, start=None):
    """Return a saved game against the computer, in which the person has played at random."""
    position = aceydeucey.Position.parse(start) if start else aceydeucey.Position.start()
    setup = Setup(Seat.person("Ada"), Seat.computer("club"), position, bool(start), seed=seed)
    table, players = (
        Table.create(store, setup),
        {"w": aceydeucey.random_player(seed), "b": aceydeucey.heuristic},
    )
    while not table.game.result:
        question = table.question(stand_in=True)
        table.act(table.routine() or answer(players[question.side], question))
    return table


SHORT_MATCH = """[Match "2"]
[Cube "yes"]
Game 1
W 65: res/20 res/19
B 55: res/20 20/15 15/10 10/5; 22: res/23 23/21 21/19 19/17
W doubles
B drops
Game 2
B 66: res/19 19/13 13/7 7/1; 11: res/24 24/23 23/22 22/21
W 54: res/20 res/21
B 44: res/21 21/17 17/13 13/9; 33: 9/6 6/3 res/22 22/19
B resigns 1
"""
