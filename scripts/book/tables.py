"""The figures that need no dice: the bear-off table's, and the match equity table."""

from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

from aceydeucey.engine import Engine, expected_turns
from aceydeucey.engine.stakes import match_equity
from aceydeucey.rules import CHECKERS, EUROPEAN, HOME, OFF, Checkers, Cube, Position, Side
from aceydeucey.rules.board import arrange
from aceydeucey.store import Json
from book.figures import Work, claim, diagram, engine, exactly

# The checkers on the points 6 to 1.
HOMES = {
    "Spread over every point": (3, 3, 3, 2, 2, 2),
    "The 6 point empty": (0, 3, 3, 3, 3, 3),
    "The 1 point empty": (3, 3, 3, 3, 3, 0),
    "On the three low points": (0, 0, 0, 5, 5, 5),
    "On the three high points": (5, 5, 5, 0, 0, 0),
}
CHECKERS_LEFT = (1, 2, 3, 4, 6, 8, 10, 12)
LONGEST_MATCH = 9


def measure(work: Work) -> Json:
    turns = {name: _turns(home(counts)) for name, counts in HOMES.items()}
    spread, no_six, no_one, low, _ = HOMES
    both = _position(home(HOMES[spread]), home(HOMES[low]))
    situation = f"With all {CHECKERS} home"
    spreading, gap = exactly(turns[low] - turns[spread]), exactly(turns[no_one] - turns[no_six])
    return {
        "homes": [
            {
                "name": name,
                "turns": round(turns[name], 3),
                "position": diagram(replace(both, white=home(counts))),
            }
            for name, counts in HOMES.items()
        ],
        "claims": {
            "spread": claim(situation, "spreading them", "stacking them low", spreading),
            "ace": claim(situation, "a gap on the 6 point", "one on the 1 point", gap),
        },
        "bear_off": _bear_offs(),
        "match": _match(),
    }


def home(counts: tuple[int, ...]) -> Checkers:
    return arrange({OFF: CHECKERS - sum(counts), **dict(zip(reversed(HOME), counts, strict=True))})


def evenly(checkers: int) -> Checkers:
    """Checkers dealt out over the home points, from the 6 point down."""
    return arrange({OFF: CHECKERS - checkers, **Counter(islice(cycle(reversed(HOME)), checkers))})


def _position(white: Checkers, black: Checkers) -> Position:
    return Position(white, black).checked()


def _turns(checkers: Checkers) -> float:
    turns = expected_turns(_position(checkers, checkers), Side.WHITE)
    assert turns is not None
    return turns


def _bear_offs() -> Json:
    master = Engine("master")

    def cell(mine: int, theirs: int) -> Json:
        position = replace(_position(evenly(mine), evenly(theirs)), cube=Cube())
        advice = master.cube_action(position)
        assert advice
        action = "wait" if advice.action != "double" else "take" if advice.take <= advice.drop else "drop"
        return {"position": str(position), "win": round(engine().value(position).win, 4), "action": action}

    rows = [[cell(mine, theirs) for theirs in CHECKERS_LEFT] for mine in CHECKERS_LEFT]
    return {"checkers": CHECKERS_LEFT, "rows": rows}


def _match() -> Json:
    table, needs = match_equity(EUROPEAN, True), range(1, LONGEST_MATCH + 1)
    outcomes = engine().value(Position.start()).outcomes
    assert outcomes
    rows = [
        [round((1 + table.between_games(mine, theirs, 1 in (mine, theirs))) / 2, 4) for theirs in needs]
        for mine in needs
    ]
    return {"gammons": round(1 - outcomes[0] - outcomes[3], 4), "rows": rows}
