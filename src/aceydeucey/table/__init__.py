"""The live match that every front end shares: actions go in, are saved, and events come out.

table = Table.create(Store(), Setup(Seat.person("Ada"), Seat.computer("club"), Position.start()))
while side := table.seed_due:             # each person's share in the dice
    table.act(Action("seed", side, text=new_seed()))
while action := table.routine():          # throws and forced plays
    show(table.act(action))
if question := table.question():          # the computer's decision; it may be asked in another process
    show(table.act(answer(player, question), seen=question.seq))
else:
    show(table.act(Action("play", table.game.to_act, text="res/20")))
"""

from aceydeucey.records.seal import new_seed
from aceydeucey.table.asking import Question, answer
from aceydeucey.table.choices import namings
from aceydeucey.table.dice import Dice, seeded_dice, set_dice, system_dice
from aceydeucey.table.events import Action, ActionKind, Event, EventKind, Pair, Refused, Stale
from aceydeucey.table.export import to_record
from aceydeucey.table.game import Game, Result
from aceydeucey.table.line import Line
from aceydeucey.table.referee import Update
from aceydeucey.table.saved import (
    Saved,
    Standing,
    Tally,
    data_folder,
    open_store,
    results_by_level,
    saved_tables,
)
from aceydeucey.table.setup import Seat, Setup
from aceydeucey.table.strip import Link, strip
from aceydeucey.table.table import Table

__all__ = [
    "Action",
    "ActionKind",
    "Dice",
    "Event",
    "EventKind",
    "Game",
    "Line",
    "Link",
    "Pair",
    "Question",
    "Refused",
    "Result",
    "Saved",
    "Seat",
    "Setup",
    "Stale",
    "Standing",
    "Table",
    "Tally",
    "Update",
    "answer",
    "data_folder",
    "namings",
    "new_seed",
    "open_store",
    "results_by_level",
    "saved_tables",
    "seeded_dice",
    "set_dice",
    "strip",
    "system_dice",
    "to_record",
]
