"""The guide's advice on the cube, in single games with the cube in the middle."""

from dataclasses import dataclass, replace
from functools import lru_cache

from aceydeucey.engine import Valuation
from aceydeucey.rules import DOUBLE, DROP, TAKE, Cube, Play, Position
from aceydeucey.rules.stage import ROLL
from aceydeucey.simulation.playout import Start
from aceydeucey.store import Json
from book import advice
from book.advice import Case, Choice
from book.figures import Work, engine
from book.games import colours_swapped

GAMES = 3200
WAIT = Play()
_DOING = {WAIT: "playing on", DOUBLE: "doubling", TAKE: "taking", DROP: "dropping"}


@dataclass(frozen=True)
class Advice:
    """`chances` are White's to win, and `gammons` the least to win one, in percent and without the cube."""

    better: Play
    worse: Play
    chances: tuple[int, int]
    gammons: int = 0

    @property
    def words(self) -> tuple[str, str, str]:
        situation = f"With a chance to win of {self.chances[0]}% to {self.chances[1]}%"
        if self.gammons:
            situation += f", and of a gammon of {self.gammons}% or more"
        return situation, _DOING[self.better], _DOING[self.worse]

    def case(self, thrown: Position) -> Case | None:
        position, answering = replace(thrown, stage=ROLL), self.better in (TAKE, DROP)
        value = _valued(position)
        assert value.outcomes
        win, gammon = 100 * (1 - value.win if answering else value.win), 100 * sum(value.outcomes[1:3])
        if not self.chances[0] <= win <= self.chances[1] or gammon < self.gammons:
            return None
        position = replace(colours_swapped(position) if answering else position, cube=Cube())
        worths = engine().cube_action(position)
        assert worths
        doubled = position.apply(DOUBLE)
        options = {
            WAIT: (Start(position, waits=True), worths.no_double),
            DOUBLE: (
                Start(doubled.apply(TAKE if worths.take <= worths.drop else DROP)),
                min(worths.take, worths.drop),
            ),
            TAKE: (Start(doubled.apply(TAKE)), -worths.take),
            DROP: (Start(doubled.apply(DROP)), -worths.drop),
        }
        (better, more), (worse, less) = options[self.better], options[self.worse]
        shown = doubled if answering else position
        return Case(shown, Choice(self.better, better), Choice(self.worse, worse), more - less)


@lru_cache(maxsize=512)
def _valued(position: Position) -> Valuation:
    return engine().value(position)


ADVICE = {
    "wait": Advice(WAIT, DOUBLE, (60, 65)),
    "double": Advice(DOUBLE, WAIT, (72, 78)),
    "take": Advice(TAKE, DROP, (27, 33)),
    "drop": Advice(DROP, TAKE, (15, 21)),
    "gammon": Advice(WAIT, DOUBLE, (85, 100), gammons=35),
}


def measure(work: Work) -> Json:
    return advice.measure(ADVICE, GAMES, work)
