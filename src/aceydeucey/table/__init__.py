"""The live match that every front end shares: actions go in, are saved, and events come out.

table = Table.create(Store(), Setup(Seat.person("Ada"), Seat.computer("club"), Position.start()))
while side := table.seed_due:             # each person's share in the dice
    table.act(Action("seed", side, text=new_seed()))
while due := driving.next_due(table):     # throws, forced plays, and questions for the computer
    show(table.act(answer(player, due) if isinstance(due, Question) else due))
show(table.act(Action("play", table.game.to_act, text="res/20")))
"""

from aceydeucey.records.seal import new_seed
from aceydeucey.table.asking import Question, answer
from aceydeucey.table.chain import ChainStage, chain_of
from aceydeucey.table.choices import namings
from aceydeucey.table.dice import Dice, seeded_dice, set_dice, system_dice
from aceydeucey.table.events import Action, ActionKind, Event, EventKind, Pair, Refused, Stale
from aceydeucey.table.export import to_record
from aceydeucey.table.game import GameResult, TableGame
from aceydeucey.table.line import TableLine
from aceydeucey.table.saved import (
    SavedTable,
    Standing,
    Tally,
    data_folder,
    open_store,
    results_by_level,
    saved_tables,
)
from aceydeucey.table.setup import Seat, Setup
from aceydeucey.table.table import Table
from aceydeucey.table.transition import Update

__all__ = [
    "Action",
    "ActionKind",
    "ChainStage",
    "Dice",
    "Event",
    "EventKind",
    "GameResult",
    "Pair",
    "Question",
    "Refused",
    "SavedTable",
    "Seat",
    "Setup",
    "Stale",
    "Standing",
    "Table",
    "TableGame",
    "TableLine",
    "Tally",
    "Update",
    "answer",
    "chain_of",
    "data_folder",
    "namings",
    "new_seed",
    "open_store",
    "results_by_level",
    "saved_tables",
    "seeded_dice",
    "set_dice",
    "system_dice",
    "to_record",
]
