"""What each gesture on the board would do, worked out ahead so that the page can draw it at once."""

from collections.abc import Iterable, Iterator

from aceydeucey.app.protocol.board import Choices, Move, Naming
from aceydeucey.rules import BAR, OFF, HalfPlayed, Position, Step
from aceydeucey.rules.movement import Mover
from aceydeucey.rules.refusals import against_step, dice_for
from aceydeucey.table import namings
from aceydeucey.text import say

Steps = tuple[Step, ...]


def moves(steps: Steps) -> list[Move]:
    return [Move(step.source, step.target, step.die, step.hit) for step in steps]


def steps_of(made: Iterable[Move]) -> Steps:
    return tuple(Step(move.source, move.to, move.die, move.hit) for move in made)


def choices(stage: HalfPlayed) -> Choices:
    found = Choices([], [], [])
    for first in stage.next_steps():
        after = stage.mover.after(first)
        found.routes.extend(map(moves, _routes(after, (first,))))
        if first.target != OFF:
            partners = (step for step in after.steps() if step.target == first.target and after.allows(step))
            found.pairs.extend(moves((first, partner)) for partner in partners)
        if stage.position.stage.is_double and len(run := _alike(after, (first,))) > 1:
            found.alike.append(moves(run))
    # As in the notation, a long move hits nothing on the way unless it must.
    found.routes.sort(key=lambda route: (len(route), sum(move.hit for move in route[:-1])))
    return found


def naming_choices(position: Position) -> list[Naming]:
    return [Naming(*naming) for naming in namings(position)]


def _steps_from(mover: Mover, source: int) -> Iterator[Step]:
    for die in dict.fromkeys(mover.dice) if source != OFF else ():
        if (step := mover.step(source, die)) and mover.allows(step):
            yield step


def _routes(mover: Mover, route: Steps) -> Iterator[Steps]:
    yield route
    for step in _steps_from(mover, route[-1].target):
        yield from _routes(mover.after(step), (*route, step))


def _alike(mover: Mover, run: Steps) -> Steps:
    step = next(_steps_from(mover, run[0].source), None)
    return _alike(mover.after(step), (*run, step)) if step else run


def why_not(stage: HalfPlayed, source: int | None, target: int | None) -> str:
    """Return why a gesture moves nothing. A tap gives only the place that it fell on."""
    own = stage.mover.mine
    if source is not None and target is not None:
        return stage.why_not(source, target) or say("app.gesture.legal_move")
    if source is not None:
        reasons = (against_step(stage.mover, source, die) for die in stage.dice_left)
        return say("game.shortfall.separator").join(dict.fromkeys(filter(None, reasons))) or say(
            "app.gesture.legal_checker"
        )
    if target is None or target >= BAR:
        return say("app.gesture.not_yours")
    sources = [place for place in range(target + 1, len(own)) if own[place]]
    in_reach = [place for place in sources if dice_for(stage.dice_left, place, target)]
    for place in in_reach or (sources[-1:] if target == OFF else []):
        return why_not(stage, place, target)
    return say("app.gesture.out_of_reach", target=target)
