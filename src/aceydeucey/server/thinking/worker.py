"""What runs in the engine's process. It is handed positions, and never the table or its dice."""

from functools import cache

from aceydeucey import engine
from aceydeucey.players import Player, heuristic, load_bot
from aceydeucey.rules import Position, Rules, Side
from aceydeucey.table import Action, Question, Seat, answer


@cache
def _player(seat: Seat) -> Player:
    if seat.kind == "bot":
        return load_bot(seat.player)
    return heuristic if seat.player == "heuristic" else engine.Engine(seat.player)


def warm_up(rules: Rules) -> None:
    engine.warm_up(rules)


def decide(seat: Seat, question: Question) -> Action:
    return answer(_player(seat), question)


def expected_turns(position: Position) -> dict[Side, float | None]:
    return {side: engine.expected_turns(position, side) for side in Side}
