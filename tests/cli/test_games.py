"""`games`, when there are many."""

import json
import sys

from aceydeucey.cli import run
from aceydeucey.players import heuristic
from aceydeucey.rules import Position, Side
from aceydeucey.table import Action, Seat, Setup, Table, answer, open_store


def test_a_terminal_gets_the_latest_games_and_a_pipe_all_and_both_count_every_result(capsys, monkeypatch):
    setup = Setup(Seat.person("Ada"), Seat.computer("club"), Position.start(), seed=1)
    with open_store() as store, store.together():
        for _ in range(101):
            table = Table.create(store, setup)
            while table.game.to_act != Side.WHITE or table.game.phase != "move":
                table.act(table.routine() or answer(heuristic, table.question(stand_in=True)))
            table.act(Action("resign", Side.WHITE, score=3))
            table.act(Action("accept", Side.BLACK))

    def shown(*flags):
        assert run(["games", *flags]) == 0
        return capsys.readouterr().out

    piped = shown()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    on_screen = shown()
    assert (piped.count("Ada"), on_screen.count("Ada")) == (101, 100)
    assert "latest 100" in on_screen and len(json.loads(shown("--json"))["games"]) == 101
    assert piped.splitlines()[-1] == on_screen.splitlines()[-1] == "Against club: 0 won, 101 lost."
