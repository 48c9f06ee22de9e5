"""What every front end says alike: why a result scores what it does, and where the checkers stand."""

from functools import lru_cache

from aceydeucey.rules import BAR, CHECKERS, OFF, RESERVE, Position, Side, count_of, listed, opposite
from aceydeucey.rules.board import Checkers, describe_place
from aceydeucey.table.game import GameResult
from aceydeucey.table.setup import Setup

WINS = {1: "single game", 2: "gammon", 3: "backgammon"}


def why_it_scores(position: Position, result: GameResult, loser: str, *, opening: str | None = None) -> str:
    """`loser` is `you` or a name, and `opening` how that begins a sentence, if it differs."""
    opening, has = opening or loser, "have" if loser == "you" else "has"
    checkers, scoring = position.checkers(result.winner.other), position.rules.scoring
    if result.how == "dropped":
        return f"{opening} dropped the double, which costs the stake as it stood."
    if result.how == "resigned":
        why = f"{opening} resigned{f' a {WINS[result.score]}' if scoring == 'gammons' else ''}."
    elif scoring == "per-checker":
        why = f"{opening} {has} {count_of(CHECKERS - checkers[OFF], 'checker')} left, and each scores 1."
    elif scoring == "single":
        why = "Under these rules every win scores 1."
    elif result.score == 1:
        why = f"A single game: {loser} bore off {count_of(checkers[OFF], 'checker')}, so there is no gammon."
    elif result.score == 2:
        why = f"A gammon, worth 2: {loser} bore off nothing."
    else:
        where = (
            "in reserve" if checkers[RESERVE] else "on the bar" if checkers[BAR] else "in the winner's home"
        )
        why = f"A backgammon, worth 3: {loser} bore off nothing, and still {has} a checker {where}."
    return why + (f" The cube multiplies it by {position.stake}." if position.stake > 1 else "")


def stacks(setup: Setup, position: Position, side: Side) -> str:
    """Return `13 in reserve and 2 on the 20 point`."""
    return _stacks(position.checkers(side), setup.as_numbered(side, 1) != 1)


@lru_cache(1024)  # a server says this of every table after every step, when one side has not moved
def _stacks(checkers: Checkers, from_across: bool) -> str:
    def seen(place: int) -> int:
        return opposite(place) if from_across and OFF < place < BAR else place

    held = (place for place in range(RESERVE, OFF - 1, -1) if checkers[place])
    return listed([f"{checkers[place]} {describe_place(seen(place))}" for place in held])
