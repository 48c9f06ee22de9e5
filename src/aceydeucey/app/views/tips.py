"""One line for each special rule, shown the first time that a player meets it."""

from collections.abc import Iterator

from aceydeucey.app.protocol.board import Tip
from aceydeucey.app.views.narration import shortfall
from aceydeucey.rules import StageKind, all_home
from aceydeucey.table import ChainStage, Event

TIPS = {
    "reserve": "Tap your reserve to enter: a 1 lands on 24, a 6 on 19. You may move on before all are in.",
    "complement": "A double is followed by its complement: the two add up to 7, so 5s are followed by 2s.",
    "acey-deucey": "A 1-2 played in full names any double. Play all four of it to throw again.",
    "hit": "A hit checker goes to the bar, not the reserve, and must enter before any other moves.",
    "no-naming": "Unless both the 1 and the 2 are played, no double is named and the turn passes.",
    "no-throw": "The new throw is lost unless all four moves of the named double are played.",
    "short-double": "The complement follows even a short double. "
    "The house rule “Forfeit complement” changes that.",
    "short-complement": "A short complement does not cost the new throw. "
    "The house rule “Forfeit throw” changes that.",
    "frozen": "Once all of a side's checkers are home they cannot move: they only come off, by exact number.",
    "exact": "Bearing off takes the exact number. A die that matches no checker is not played.",
    "crawford": "One side needs one more point, so nobody may double in this game: the Crawford rule.",
}


def tips_for(event: Event, links: list[ChainStage], own_throw: bool) -> list[Tip]:
    """Return the rules that an event shows at work, the rarest first."""
    return [Tip(key, TIPS[key]) for key in _at_work(event, links, own_throw)]


def _at_work(event: Event, links: list[ChainStage], own_throw: bool) -> Iterator[str]:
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
        if shortfall(links):
            yield from _after_short_stage(event, links)
            if home and rules.exact_bearoff:
                yield "exact"
        if stage.kind is StageKind.COMPLEMENT:
            yield "complement"


def _after_short_stage(event: Event, links: list[ChainStage]) -> Iterator[str]:
    ended = [link.kind for link in links if link.state == "over"][-1]
    lost = {link.kind for link in links if link.state == "lost"}
    if StageKind.NAME in lost:
        yield "no-naming"
    if ended is StageKind.NAMED:
        yield "no-throw"
    if event.position.stage.kind is StageKind.COMPLEMENT:
        yield "short-double"
    if ended is StageKind.COMPLEMENT and event.position.turn == event.side:
        yield "short-complement"
