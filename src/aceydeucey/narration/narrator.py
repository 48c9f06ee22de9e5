"""A game in words: what just happened, where the checkers stand, and why a result scores what it does."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from aceydeucey.rules import (
    BAR,
    CHECKERS,
    OFF,
    PLACE_NAMES,
    RESERVE,
    Position,
    Side,
    Stage,
    StageKind,
    Step,
    listed,
    opposite,
    sentence,
)
from aceydeucey.rules.board import Checkers, describe_place
from aceydeucey.table import ChainStage, GameResult, Setup, Standing, TableGame, Update
from aceydeucey.table.rewinding import correction_point
from aceydeucey.text import YOU, Message, has, say


@dataclass(frozen=True)
class Narrator:
    """Tells a table to the people at one device, who play the sides in `mine`."""

    setup: Setup
    mine: tuple[Side, ...]
    you: Side | None

    @classmethod
    def of(cls, setup: Setup, mine: tuple[Side, ...] = ()) -> Self:
        """Without `mine`, all the table's people are at this device. One who is alone there is "you"."""
        mine = mine or tuple(setup.people)
        return cls(setup, mine, mine[0] if len(mine) == 1 else None)

    def who(self, side: Side) -> object:
        seat = self.setup.seat(side)
        return (
            YOU if self.is_you(side) else Message("game.computer") if seat.kind == "computer" else seat.name
        )

    def is_you(self, side: Side) -> bool:
        return side == self.you if self.you else self.setup.seat(side).is_you

    def numbered(self, side: Side, place: int) -> int:
        """A lone person is told every point by the number that it has on their board."""
        return opposite(place) if self.mine == (side.other,) and OFF < place < BAR else place

    def event(self, update: Update, *, in_full: bool = False) -> str:
        """Tell any event but the dice and moves of a stage."""
        event, position = update.event, update.event.position
        kind: str = "tie" if event.kind == "decide" and not event.side else event.kind
        if kind == "decline" and event.points:
            kind = "wants"
        if kind in ("resign", "accept") and event.automatic:
            kind = "gone" if kind == "resign" else "claim"
        key = f"game.event_in_full.{kind}"
        if not (in_full and has(key)) and not has(key := f"game.event.{kind}"):
            return ""
        return say(
            key,
            who=self.who(event.side or position.turn),
            these_dice=position.rules.opening_dice_played,
            points=event.points,
            offered=event.points * position.stake,
            score=_score(position, event.points) if kind in ("resign", "wants") else "",
            stake=position.stake,
            doubled=2 * position.stake,
        )

    def caption(self, update: Update) -> str:
        """Return what is written while an event is on show."""
        event, line = update.event, update.game.line
        if event.kind not in ("throw", "name", "step", "stage") or not (line and event.side):
            return self.event(update)
        if event.step and event.automatic and event.side in self.mine:
            return say("game.stage.forced")
        stage = event.position.stage
        return f"{self._headline(event.side, stage if stage.dice else line.stages[-1].position.stage)}."

    def announcement(self, update: Update, chain: list[ChainStage]) -> str:
        """Return what a screen reader says on the page. A stage is told once, when it is over."""
        event, line = update.event, update.game.line
        if event.kind == "decide" and event.dice:
            (white, black), (whites, blacks) = map(self.who, Side), event.dice
            dice = {"white": white, "black": black, "whites": whites, "blacks": blacks}
            return say("game.spoken.deciding_dice", **dice, outcome=self.event(update))
        side, following = event.side or Side.WHITE, event.position.stage
        by_hand = side in self.mine
        if event.kind != "stage" or not line:
            unsaid = event.step or (event.kind in ("throw", "name") and not by_hand)
            return "" if unsaid else self.caption(update)
        ended = [each for each in line.stages if each.after][-1]
        moves = self._moves(side, ended.steps)
        parts = [
            say("game.spoken.played", who=self.who(side), moves=moves)
            if by_hand
            else f"{self._headline(side, ended.position.stage)}: {moves}.",
            loss(chain) if shortfall(chain) else "",
        ]
        again = following.kind is StageKind.ROLL and event.position.turn == side
        if again or (by_hand and following.kind in (StageKind.COMPLEMENT, StageKind.NAME)):
            parts.append(say(f"game.next.{following.kind}", die=following.digits[:1]))
        return " ".join(filter(None, parts))

    def _headline(self, side: Side, stage: Stage) -> str:
        high, low = stage.dice or (0, 0)
        dice = (
            say("game.stage.double", die=high) if high == low else say("game.stage.dice", high=high, low=low)
        )
        return say(f"game.stage.{stage.kind}", who=self.who(side), dice=dice)

    def _moves(self, side: Side, steps: tuple[Step, ...]) -> str:
        def name(place: int) -> object:
            return (
                self.numbered(side, place) if OFF < place < BAR else say(f"game.place.{PLACE_NAMES[place]}")
            )

        alike = Counter((step.source, step.target, step.hit) for step in steps)
        return ", ".join(
            say("game.spoken.move", source=name(source), target=name(target), hit=hit, times=_times(count))
            for (source, target, hit), count in alike.items()
        ) or say("game.no_move")

    def stacks(self, position: Position, side: Side) -> str:
        """Return `13 in reserve and 2 on the 20 point`."""
        return _stacks(position.checkers(side), self.numbered(side, 1) != 1)

    def describe(self, game: TableGame) -> str:
        """Return the position for someone who cannot see it: a line for each side, and one for the turn."""
        position, lines = game.position, []
        for side in Side:
            stacks, pips = self.stacks(position, side), position.pips(side)
            if (who := self.who(side)) == side.label:
                lines.append(say("game.position.unnamed_side", side=side.label, stacks=stacks, pips=pips))
            else:
                lines.append(say("game.position.side", who=who, side=side.label, stacks=stacks, pips=pips))
        if len(self.mine) != 1:
            lines.append(say("game.position.numbering"))
        if cube := position.cube:
            key = "game.position.cube_owned" if cube.owner else "game.position.cube_centred"
            lines.append(say(key, value=cube.value, side=cube.owner and cube.owner.label))
        turn = say("game.position.over") if game.result else sentence(position.awaiting)
        if half := game.half_played:
            turn += " " + say("game.position.dice_left", dice=", ".join(map(str, half.dice_left)))
        return "\n".join([*lines, turn])

    def why_it_scores(self, position: Position, result: GameResult) -> str:
        loser, scoring = result.winner.other, position.rules.scoring
        checkers, who = position.checkers(loser), self.who(loser)
        if result.how == "dropped":
            return say("game.why.dropped", who=who)
        case = "resigned" if result.how == "resigned" else scoring
        waiting = RESERVE if checkers[RESERVE] else BAR
        why = say(
            f"game.why.{case}_{result.score}" if scoring == "gammons" else f"game.why.{case}",
            who=who,
            off=checkers[OFF],
            left=CHECKERS - checkers[OFF],
            where=describe_place(waiting) if checkers[waiting] else say("game.why.winners_home"),
        )
        return say("game.why.cube", why=why, stake=position.stake) if position.stake > 1 else why

    def correction(self, game: TableGame) -> tuple[str, str] | None:
        """Return which throw Fix dice would change, and what it would undo."""
        if (point := correction_point(self.setup, game)) is None:
            return None
        thrown, *since = game.events[point:]
        first, second = thrown.dice or (0, 0)
        who = self.who(thrown.side or Side.WHITE)
        which = say(f"game.correction.{thrown.kind}", who=who, first=first, second=second)
        undone = dict.fromkeys(
            say(key, who=self.who(event.side))
            for event in since
            if event.side and has(key := f"game.undone.{event.kind}")
        )
        return which, say("game.correction.undoes", what=list(undone)) if undone else ""

    def standing(self, standing: Standing) -> str:
        first, second = standing.score
        if standing.winner:
            high, low = max(first, second), min(first, second)
            return say("game.result.match", who=self.who(standing.winner), high=high, low=low)
        white, black = map(self.who, Side)
        return say("game.result.score", white=white, black=black, white_points=first, black_points=second)


@lru_cache(1024)  # a server says this of every table after every step, when one side has not moved
def _stacks(checkers: Checkers, from_across: bool) -> str:
    held = (place for place in range(RESERVE, OFF - 1, -1) if checkers[place])
    return listed(
        [_stack(checkers[at], opposite(at) if from_across and OFF < at < BAR else at) for at in held]
    )


@lru_cache(1024)
def _stack(count: int, place: int) -> str:
    return say("game.position.stack", count=count, where=describe_place(place))


def _times(count: int) -> str:
    return say(f"game.times.{count}")


def _score(position: Position, score: int) -> str:
    key = f"game.score.{score}" if position.rules.scoring == "gammons" else "game.score.points"
    return say(key, points=score * position.stake)


def shortfall(chain: list[ChainStage]) -> Message | None:
    """Return why the stage that has just ended was not played in full, if it was not."""
    return next((stage.reason for stage in reversed(chain) if stage.state == "over"), None)


def loss(chain: list[ChainStage]) -> str:
    """Return what could not be played so far in a chain, and what that cost."""
    if lost := next((stage for stage in chain if stage.state == "lost"), None):
        return say(f"game.lost.{lost.kind}", reason=lost.reason)
    reasons = [str(stage.reason) for stage in chain if stage.reason]
    return sentence(say("game.shortfall.separator").join(reasons)) if reasons else ""


def worth(position: Position, score: int) -> str:
    """Return what a score before the cube is called, and comes to."""
    key = f"game.worth.{score}" if position.rules.scoring == "gammons" else "game.worth.points"
    return say(key, points=score * position.stake)


def terms(position: Position, *, manual_dice: bool = False, helped: bool = False) -> str:
    """Return what is being played: the rule set, the match, and anything unusual about this game."""
    rules, match = position.rules, position.match
    parts = (
        ", ".join((rules.preset.capitalize(), *(name.replace("-", " ") for name in rules.switches))),
        say("game.match", length=match.length) if match else say("game.single"),
        match and match.crawford and say("game.crawford"),
        manual_dice and say("game.manual_dice"),
        helped and say("game.helped"),
    )
    return " · ".join(part for part in parts if part)
