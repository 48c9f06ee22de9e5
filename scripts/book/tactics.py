"""The guide's advice on naming, the complement, blots and blocks."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from aceydeucey.coach.claims.end import Army
from aceydeucey.engine import Candidate
from aceydeucey.rules import BAR, HOME, RESERVE, Play, Position, Side, Stage, StageKind, opposite
from aceydeucey.rules.stage import FACES, NAME
from aceydeucey.simulation.playout import Start
from aceydeucey.store import Json
from book import advice
from book.advice import Case, Choice
from book.figures import Work, engine
from book.plays import ahead, in_contact, ordinary_case, outside

GAMES = 3000
_MANY_PLAYS = 150


class Tactic(NamedTuple):
    words: tuple[str, str, str]
    case: Callable[[Position], Case | None]


def _case(position: Position, better: Candidate, worse: Candidate, rollouts: int = 1) -> Case | None:
    if better.position == worse.position:
        return None
    one, other = (Choice(it.plays[0], Start(it.position), it.plays[1:]) for it in (better, worse))
    return Case(position, one, other, better.equity - worse.equity, rollouts)


def _then_best(position: Position, first: Play) -> Candidate | None:
    """The best way to go on from one play, if anything is left of the chain."""
    found = engine().rank(position.apply(first), 1)
    return replace(found[0], plays=(first, *found[0].plays)) if found else None


def _namings(thrown: Position) -> tuple[Position, list[Candidate]]:
    """The board as if a 1-2 had just been played on it, and the best play of each double from 1-1 up."""
    naming = replace(thrown, stage=NAME)
    return naming, [it for die in FACES if (it := _then_best(naming, Play(named=die)))]


def _name_in_full(thrown: Position) -> Case | None:
    # The slow search is spared where nothing is likely to be blocked.
    if not (thrown.white[BAR] and _white(thrown).blocked_numbers(BAR)):
        return None
    naming, each = _namings(thrown)
    full, short = (
        [it for it in each if (it.position.turn is Side.WHITE) == again] for again in (True, False)
    )
    if not (full and short):
        return None
    better, worse = (max(plays, key=lambda it: it.equity) for plays in (full, short))
    return _case(naming, better, worse)


def _name_for_points(thrown: Position) -> Case | None:
    if thrown.white[BAR] or not in_contact(thrown) or not any(thrown.white[13:]):
        return None
    naming, each = _namings(thrown)
    if any(it.position.turn is not Side.WHITE for it in each):
        return None

    def merit(play: Candidate) -> int:
        after = play.position
        return after.black[BAR] + sum(after.white[point] > 1 for point in ahead(after))

    pairs = [max(each[n], each[-1 - n], key=lambda it: it.equity) for n in range(3)]
    if any(naming.pips(Side.WHITE) - it.position.pips(Side.WHITE) != 28 for it in pairs):
        return None
    most, least = max(pairs, key=merit), min(pairs, key=merit)
    return _case(naming, most, least, rollouts=2) if merit(most) > merit(least) + 1 else None


def _complement_first(thrown: Position) -> Case | None:
    if not (thrown.stage.is_double and in_contact(thrown)) or thrown.white[RESERVE] or outside(thrown) > 9:
        return None
    alone = replace(thrown, stage=Stage(StageKind.COMPLEMENT, thrown.stage.dice))
    heedless = _then_best(thrown, engine().rank(alone, 1)[0].plays[0])
    return _case(thrown, engine().rank(thrown, 1)[0], heedless) if heedless else None


def _white(position: Position) -> Army:
    return Army(position.white, position.black)


def _escape(thrown: Position) -> Case | None:
    """As if the highest double that takes two checkers over the wall had been thrown."""
    army = _white(thrown)
    if len(army.wall) < 4 or sum(army.trapped.values()) < 5 or thrown.white[BAR]:
        return None
    edge, behind = army.wall[0], army.beyond(army.wall[0])
    pairs = [place for place, count in army.trapped.items() if count > 1]
    for die in reversed(FACES):
        if any(0 < place - die < edge and place - die not in army.blocks for place in pairs):
            double = replace(thrown, stage=Stage.thrown(die, die))
            plays = [
                (behind - sum(it.position.white[edge:]), it) for it in engine().rank(double, _MANY_PLAYS)
            ]
            jumping = next((play for jumps, play in plays if jumps > 1), None)
            staying = next((play for jumps, play in plays if not jumps), None)
            return _case(double, jumping, staying, rollouts=6) if jumping and staying else None
    return None


def _few_blots(thrown: Position) -> Case | None:
    if sum(thrown.black[point] > 1 for point in HOME) < 4 or not in_contact(thrown):
        return None

    def merit(play: Candidate) -> int:
        return -sum(play.position.white[point] == 1 for point in ahead(play.position) if point <= 12)

    return ordinary_case(thrown, merit)


def _stay(thrown: Position) -> Case | None:
    rear = _white(thrown).last
    near_the_end = rear - opposite(Army(thrown.black, thrown.white).last) <= 11
    if not (in_contact(thrown) and near_the_end) or thrown.pips(Side.WHITE) < thrown.pips(Side.BLACK) + 30:
        return None
    return ordinary_case(thrown, lambda play: in_contact(play.position))


TACTICS = {
    "name": Tactic(
        (
            "After a 1-2, on the bar, where only some doubles can be played in full",
            "naming the best of those",
            "the best of the rest",
        ),
        _name_in_full,
    ),
    "pair": Tactic(
        (
            "After a 1-2, in contact, where every double can be played in full",
            "naming the pair that leaves the most points and hits",
            "the one that leaves fewest, if that is 2 or more fewer",
        ),
        _name_for_points,
    ),
    "complement": Tactic(
        (
            "With a double, in contact, no reserve and 6 or more at home, where the two ways differ",
            "planning all eight moves together",
            "playing the first four as if nothing followed",
        ),
        _complement_first,
    ),
    "escape": Tactic(
        (
            "With 5 or more checkers behind 4 points in a row, and a double that clears them",
            "jumping two or more",
            "jumping none",
        ),
        _escape,
    ),
    "shots": Tactic(
        (
            "While the opponent holds 4 or more home points",
            "leaving the fewest blots on your points 12 to 1",
            "leaving more",
        ),
        _few_blots,
    ),
    "stay": Tactic(
        ("When 30 or more pips behind, as contact is about to end", "staying in contact", "running for home"),
        _stay,
    ),
}


def measure(work: Work) -> Json:
    return advice.measure(TACTICS, GAMES, work)
