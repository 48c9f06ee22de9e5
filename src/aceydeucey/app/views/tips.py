"""One line for each special rule, shown the first time that a player meets it."""

from collections.abc import Iterator

from aceydeucey.app.protocol.board import Tip
from aceydeucey.narration.narrator import shortfall
from aceydeucey.rules import StageKind, all_home
from aceydeucey.table import ChainStage, Event
from aceydeucey.text import say


def tips_for(event: Event, chain: list[ChainStage], own_throw: bool) -> list[Tip]:
    """Return the rules that an event shows at work, the rarest first."""
    forfeit = event.position.rules.forfeit_throw
    return [
        Tip(key, say(f"rules.tip.{key}", forfeit_throw=forfeit)) for key in _at_work(event, chain, own_throw)
    ]


def _at_work(event: Event, chain: list[ChainStage], own_throw: bool) -> Iterator[str]:
    position, rules, stage = event.position, event.position.rules, event.position.stage
    home = event.side and all_home(position.checkers(event.side))
    if event.kind == "throw":
        if position.match and position.match.crawford:
            yield "crawford"
        if rules.acey_deucey and stage.dice == (2, 1):
            yield "acey-deucey"
        if rules.acey_deucey and own_throw and position.checkers(position.turn) == rules.starting_checkers:
            yield "reserve"
    if event.step:
        if event.step.hit and rules.acey_deucey:
            yield "hit"
        if home and rules.frozen_home:
            yield "frozen"
    if event.kind == "stage":
        if shortfall(chain):
            yield from _after_short_stage(event, chain)
            if home and rules.exact_bearoff:
                yield "exact"
        if stage.kind is StageKind.COMPLEMENT:
            yield "complement"


def _after_short_stage(event: Event, chain: list[ChainStage]) -> Iterator[str]:
    ended = [each.kind for each in chain if each.state == "over"][-1]
    lost = {each.kind for each in chain if each.state == "lost"}
    if StageKind.NAME in lost:
        yield "no-naming"
    if ended is StageKind.NAMED:
        yield "no-throw"
    if event.position.stage.kind is StageKind.COMPLEMENT:
        yield "short-double"
    if ended is StageKind.COMPLEMENT and event.position.turn == event.side:
        yield "short-complement"
