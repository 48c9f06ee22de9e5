"""A game as running text, for the terminal."""

from collections.abc import Sequence
from itertools import groupby, islice

from aceydeucey.narration.narrator import Narrator, loss
from aceydeucey.rules import BAR, OFF, RESERVE, Play, Position, Side, StageKind, Step, sentence
from aceydeucey.table import GameResult, Standing, TableGame, TableLine, Update, chain_of
from aceydeucey.text import YOU, say


def pair(dice: Sequence[int]) -> str:
    return "1-2" if sorted(dice) == [1, 2] else f"{max(dice)}-{min(dice)}"


class Transcript(Narrator):
    """With `spoken`, the moves are spelled out for a screen reader."""

    def who(self, side: Side) -> object:
        return YOU if self.is_you(side) else self.setup.seat(side).name

    def tell(self, update: Update, spoken: bool = False) -> list[str]:
        event, game = update
        side = event.side or game.position.turn
        match event.kind:
            case "start" | "set-up":
                return [self.heading(game)]
            case "seed" if game.seal and not spoken and not game.seal.seed(side.other):
                return [say("transcript.hash", hash=game.seal.hash)]
            case "decide" if event.dice:
                outcome = self.event(update, in_full=True)
                return [say("transcript.deciding_dice", dice=self._each(event.dice), outcome=outcome)]
            case "stage" if game.line:
                return self._stage(game.line, self._is_a_new_throw(game), spoken)
            case "done" if game.position.turn == side and not self._throws_unasked(side):
                return [say("transcript.again", who=self.who(side))]
        return [told] if event.kind != "end" and (told := self.event(update, in_full=True)) else []

    def _each(self, numbers: tuple[int, int]) -> str:
        white, black = map(self.who, Side)
        return say("transcript.each", white=white, black=black, first=numbers[0], second=numbers[1])

    def heading(self, game: TableGame) -> str:
        match, (white, black) = game.position.match, (self.setup.seat(side).title for side in Side)
        key = "single" if not match else "crawford" if match.crawford else "match"
        terms = say(f"transcript.terms.{key}", rules=game.position.rules, length=match and match.length)
        key = "transcript.numbered_heading" if match or game.number > 1 else "transcript.heading"
        return say(key, number=game.number, white=white, black=black, terms=terms)

    def _throws_unasked(self, side: Side) -> bool:
        """Then "again" is told with the dice, so that a long turn still fits above the board."""
        return not (side in self.mine or self.setup.manual_dice)

    def _is_a_new_throw(self, game: TableGame) -> bool:
        sides = list(islice((line.side for line in game.lines_backwards() if line.is_throw), 2))
        return sides == [sides[0]] * 2 and self._throws_unasked(sides[0])

    def _stage(self, line: TableLine, again: bool, spoken: bool) -> list[str]:
        """Tell the stage that has just ended. What a person has only just typed is not told back."""
        index, stage = [(index, stage) for index, stage in enumerate(line.stages) if stage.after][-1]
        made = line.events[-1 - len(stage.steps) : -1]
        unasked = [event.step for event in made if event.step and event.automatic]
        moves, chain = self._notation(line.side, unasked, spoken), chain_of(line)
        told, why, reason = "", "", chain[index].reason
        if len(unasked) == len(stage.steps):
            kind, dice, who = stage.position.stage.kind, pair(stage.position.stage.dice), self.who(line.side)
            told = say(
                f"transcript.stage.{kind}", who=who, dice=dice, moves=moves, again=again, spoken=spoken
            )
        elif unasked:
            told = say("transcript.forced", moves=moves)
        if lost := [each for each in chain if each.state == "lost" and each.reason == reason]:
            why = f"  {loss(lost)}"
        elif reason and stage.steps and told and not spoken:
            told += f" ({reason})"
        elif reason and stage.steps:
            why = sentence(str(reason))
        return [text for text in (told, why) if text]

    def _notation(self, side: Side, steps: Sequence[Step], spoken: bool) -> str:
        steps = [
            step._replace(source=self.numbered(side, step.source), target=self.numbered(side, step.target))
            for step in steps
        ]
        if not spoken:
            return str(Play(tuple(steps))) if steps else say("game.no_move")
        runs = [list(run) for _, run in groupby(steps, key=lambda step: (step.source, step.target))]
        return f"{say('transcript.then').join(map(_spoken, runs)) or say('game.no_move')}."

    def position(self, position: Position) -> list[str]:
        told = [
            say(
                "transcript.side",
                who=self.who(side),
                stacks=self.stacks(position, side),
                pips=position.pips(side),
            )
            for side in Side
        ]
        if position.cube and position.cube.owner:
            told.append(say("transcript.cube", who=self.who(position.cube.owner), stake=position.stake))
        return told

    def result(self, game: TableGame, result: GameResult) -> str:
        return f"{self.event(Update(game.events[-1], game))} {self.why_it_scores(game.position, result)}"

    def score(self, standing: Standing) -> str:
        if standing.winner:
            return say(
                "transcript.match_won", who=self.who(standing.winner), score=self._each(standing.score)
            )
        return say("transcript.score", score=self._each(standing.score))

    def chain(self, line: TableLine) -> str:
        """Say what there is to play now, and what follows it."""
        now, *ahead = [stage for stage in chain_of(line) if stage.state in ("now", "ahead")]
        if now.kind is StageKind.NAME:
            return say("transcript.now.name")
        told = say(
            f"transcript.now.{now.kind}", who=self.who(line.side), dice=pair(now.dice[:2]), left=now.left
        )
        for stage in ahead[:1]:
            told += " " + say(f"transcript.next.{stage.kind}", dice=stage.dice and pair(stage.dice))
        return told


def _spoken(run: list[Step]) -> str:
    source, target = run[0].source, run[0].target
    origin = {RESERVE: say("game.place.res"), BAR: say("transcript.bar")}.get(source, source)
    key = "transcript.bear_off" if target == OFF else "transcript.move"
    return say(key, count=len(run), source=origin, target=target, hit=any(step.hit for step in run))
