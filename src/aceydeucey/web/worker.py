"""What runs in the engine's process. It is handed positions, and never the table or its dice."""

import multiprocessing
import os
import signal
import threading

from aceydeucey.players import Player, heuristic, load_bot
from aceydeucey.rules import Position, Rules, Side
from aceydeucey.table import Action, Question, Seat, answer


def begin() -> None:
    """Leave Ctrl-C to the server, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=follow_server, daemon=True).start()


def _player(seat: Seat) -> Player:
    return load_bot(seat.player) if seat.kind == "bot" else heuristic


def warm_up(rules: Rules) -> None:
    pass


def decide(seat: Seat, question: Question) -> Action:
    return answer(_player(seat), question)


def expected_turns(position: Position) -> dict[Side, float | None]:
    return dict.fromkeys(Side)
