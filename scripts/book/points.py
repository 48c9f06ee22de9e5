"""What each point is worth: early in a game, White is given it, with two checkers from the reserve."""

from dataclasses import replace
from functools import partial
from itertools import islice
from statistics import fmean

from aceydeucey.rules import BAR, CHECKERS, RESERVE, Position, opposite
from aceydeucey.rules.board import arrange
from aceydeucey.rules.stage import ROLL
from aceydeucey.simulation.playout import Start
from aceydeucey.store import Json
from book.figures import GUIDE_THROWS, Work, claim, diagram, figure, worth
from book.games import self_play

GAMES = 2400
AFTER_THROWS = range(4, 10)
POINTS = range(1, BAR)
MIDDLE, ENTRY, SIX, REST_OF_HOME = range(11, 14), range(19, 25), range(6, 7), range(1, 6)


def measure(work: Work) -> Json:
    games = list(work.each(partial(_gains, work.seed), range(work.games(GAMES))))

    def compared(*groups: range) -> Json:
        pairs = [[[game[point] for point in group if point in game] for group in groups] for game in games]
        gains = [fmean(better) - fmean(worse) for better, worse in pairs if better and worse]
        return claim("Early in the game", _called(groups[0]), _called(groups[1]), figure(gains))

    best = [*SIX, *MIDDLE]
    held = arrange({RESERVE: CHECKERS - 2 * len(best), **dict.fromkeys(best, 2)})
    return {
        "games": len(games),
        "worths": {point: figure([game[point] for game in games if point in game]) for point in POINTS},
        "advised": best,
        "diagram": diagram(replace(Position.start(), white=held)),
        "claims": {"middle": compared(MIDDLE, ENTRY), "six": compared(SIX, REST_OF_HOME)},
    }


def _called(points: range) -> str:
    return f"a point from {points[-1]} to {points[0]}" if len(points) > 1 else f"the {points[0]} point"


def _gains(seed: int, game: int) -> dict[int, float]:
    throws = AFTER_THROWS[game // 2 % len(AFTER_THROWS)]
    thrown = next(islice(self_play(f"{seed} game {game}"), throws, None), None)
    if thrown is None or thrown.white[RESERVE] < 2:
        return {}
    position = replace(thrown, stage=ROLL)
    rolled_out = partial(worth, seed=f"{seed} points", game=game, throws=GUIDE_THROWS)
    without = rolled_out(Start(position))
    empty = [point for point in POINTS if not position.white[point] and not position.black[opposite(point)]]
    return {point: rolled_out(Start(given(position, point))) - without for point in empty}


def given(position: Position, point: int) -> Position:
    counts = dict(enumerate(position.white)) | {point: 2, RESERVE: position.white[RESERVE] - 2}
    return replace(position, white=arrange(counts)).checked()
