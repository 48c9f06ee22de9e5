"""Short ways to act at a table."""

from aceydeucey.players import heuristic
from aceydeucey.rules import Side
from aceydeucey.table import Action, answer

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
