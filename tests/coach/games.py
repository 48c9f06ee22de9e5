"""Games with plenty of mistakes in them, played once for all the coach's tests."""

from functools import cache

import aceydeucey
from aceydeucey.coach.review import review
from aceydeucey.table import Seat, Setup, Table, answer


@cache
def played(seed, rules="european", match=None, cube=False):
    return aceydeucey.play(
        aceydeucey.heuristic, aceydeucey.random_player(seed), rules=rules, match=match, cube=cube, seed=seed
    )


@cache
def reviewed(seed, rules="european", match=None, cube=False):
    return review(played(seed, rules, match, cube).games[0])


def finished_table(store, seed=1):
    """Return a saved game against the computer, in which the person has played at random."""
    setup = Setup(Seat.person("Ada"), Seat.computer("club"), aceydeucey.Position.start(), seed=seed)
    table, players = (
        Table.create(store, setup),
        {"w": aceydeucey.random_player(seed), "b": aceydeucey.heuristic},
    )
    while not table.game.result:
        question = table.question(stand_in=True)
        table.act(table.routine() or answer(players[question.side], question))
    return table
