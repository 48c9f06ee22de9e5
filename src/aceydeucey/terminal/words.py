"""The game told in sentences."""

from collections.abc import Sequence
from itertools import groupby

from aceydeucey.rules import (
    BAR,
    OFF,
    RESERVE,
    Play,
    Position,
    Side,
    StageKind,
    Step,
    count_of,
    listed,
    sentence,
)
from aceydeucey.table import ChainStage, GameResult, Setup, Standing, TableGame, TableLine, Update, chain_of
from aceydeucey.table.telling import stacks, why_it_scores


def pair(dice: Sequence[int]) -> str:
    return "1-2" if sorted(dice) == [1, 2] else f"{max(dice)}-{min(dice)}"


class Teller:
    """Tells a table's events. A lone person is "you", and every point is told in that person's numbers.

    `spoken` spells out the moves, for a screen reader.
    """

    def __init__(self, setup: Setup, spoken: bool = False) -> None:
        self.setup, self.spoken = setup, spoken
        self.you = setup.people[0] if len(setup.people) == 1 else None

    def name(self, side: Side) -> str:
        return "You" if side == self.you else self.setup.seat(side).name

    def does(self, side: Side, verb: str) -> str:
        if side == self.you:
            return f"You {verb}"
        return f"{self.name(side)} {'has' if verb == 'have' else verb + 's'}"

    def tell(self, update: Update) -> list[str]:
        event, game = update
        side = event.side or game.position.turn
        match event.kind:
            case "start" | "set-up":
                return [self.heading(game)]
            case "seed" if game.seal and not self.spoken and not game.seal.seed(side.other):
                return [f"Dice hash: {game.seal.hash}"]
            case "decide" if event.dice:
                dice = ", ".join(
                    f"{self.name(each)} {die}" for each, die in zip(Side, event.dice, strict=True)
                )
                if not event.side:
                    return [f"Deciding dice: {dice}. A tie, so both throw again."]
                how = "with these dice" if game.position.rules.opening_dice_played else "with a fresh throw"
                return [f"Deciding dice: {dice}. {self.does(side, 'start')}, {how}."]
            case "stage" if game.line:
                return self._stage(game.line, self._is_a_new_throw(game))
            case "done" if game.position.turn == side and not self._throws_unasked(side):
                return [f"{self.does(side, 'throw')} again."]
            case "undo":
                return ["Undone."]
            case "take-back":
                return ["Taken back. The same dice will come again, and the game counts as helped."]
            case "hint":
                return ["With a hint, the game counts as helped."]
            case "correct":
                return ["The last throw is struck out."]
            case "double":
                return [f"{self.does(side, 'double')} to {2 * game.position.stake}."]
            case "take":
                return [f"{self.does(side, 'take')} the cube at {game.position.stake}."]
            case "drop" | "accept" | "decline":
                return [f"{self.does(side, event.kind)}."]
            case "resign":
                points = count_of(event.points * game.position.stake, "point")
                return [f"{self.does(side, 'offer')} to resign for {points}."]
        return []

    def heading(self, game: TableGame) -> str:
        position = game.position
        terms = [f"{position.rules} rules"]
        if position.match:
            terms.append(f"match to {position.match.length}")
        if position.match and position.match.crawford:
            terms.append("the Crawford game, with no doubling")
        players = " against ".join(self.setup.seat(side).title for side in Side)
        number = f"Game {game.number}: " if position.match or game.number > 1 else ""
        return f"{number}{players}, {', '.join(terms)}."

    def _throws_unasked(self, side: Side) -> bool:
        """Then "again" is told with the dice, so that a long turn still fits above the board."""
        return not (self.setup.seat(side).is_person or self.setup.manual_dice)

    def _is_a_new_throw(self, game: TableGame) -> bool:
        sides = [line.side for line in game.lines if line.is_throw][-2:]
        return sides == [sides[0]] * 2 and self._throws_unasked(sides[0])

    def _stage(self, line: TableLine, again: bool) -> list[str]:
        """Tell the stage that has just ended. What a person has only just typed is not told back."""
        index, stage = [(index, stage) for index, stage in enumerate(line.stages) if stage.after][-1]
        side, kind, dice = line.side, stage.position.stage.kind, pair(stage.position.stage.dice)
        made = line.events[-1 - len(stage.steps) : -1]
        unasked = [event.step for event in made if event.step and event.automatic]
        links = chain_of(line)
        reason = links[index].reason
        lost = next((link for link in links if link.state == "lost" and link.reason == reason), None)
        told = ""
        if len(unasked) == len(stage.steps):
            if kind is StageKind.COMPLEMENT:
                lead = f"The complement is {dice}" if self.spoken else f"  complement {dice}"
            elif kind is StageKind.NAMED:
                lead = f"{self.does(side, 'name')} {dice}"
            else:
                lead = f"{self.does(side, 'throw')}{' again,' * again} {dice}"
            told = f"{lead}: {self.moves(side, unasked)}"
        elif unasked:
            told = f"The rest is forced: {self.moves(side, unasked)}"
        why = ""
        if lost:
            why = f"  {lost.loss}"
        elif reason and stage.steps and told and not self.spoken:
            told += f" ({reason})"
        elif reason and stage.steps:
            why = sentence(reason)
        return [text for text in (told, why) if text]

    def moves(self, side: Side, steps: Sequence[Step]) -> str:
        steps = [
            step._replace(
                source=self.setup.as_numbered(side, step.source),
                target=self.setup.as_numbered(side, step.target),
            )
            for step in steps
        ]
        if not self.spoken:
            return str(Play(tuple(steps))) if steps else "no move"
        runs = [list(run) for _, run in groupby(steps, key=lambda step: (step.source, step.target))]
        return f"{', then '.join(map(_spoken, runs)) or 'no move'}."

    def position(self, position: Position) -> list[str]:
        told = [
            f"{self.does(side, 'have')} {stacks(self.setup, position, side)}: "
            f"{count_of(position.pips(side), 'pip')}."
            for side in Side
        ]
        if position.cube and position.cube.owner:
            told.append(f"{self.does(position.cube.owner, 'own')} the cube, at {position.stake}.")
        return told

    def result(self, game: TableGame, result: GameResult) -> str:
        loser = self.name(result.winner.other)
        why = why_it_scores(game.position, result, "you" if loser == "You" else loser, opening=loser)
        return f"{self.does(result.winner, 'win')} {count_of(result.points, 'point')}. {why}"

    def score(self, standing: Standing) -> str:
        score = ", ".join(
            f"{self.name(side)} {points}" for side, points in zip(Side, standing.score, strict=True)
        )
        if standing.winner:
            return f"{self.does(standing.winner, 'win')} the match: {score}."
        return f"Score: {score}."

    def chain(self, line: TableLine) -> str:
        """Say what there is to play now, and what follows it."""
        now, *ahead = [link for link in chain_of(line) if link.state in ("now", "ahead")]
        if now.kind is StageKind.NAME:
            return "The 1-2 is played, and earns any double."
        left = list(map(str, now.left))
        lead = {
            StageKind.THROWN: f"{self.name(line.side)} threw",
            StageKind.NAMED: f"{self.name(line.side)} named",
            StageKind.COMPLEMENT: "The complement is",
        }[now.kind]
        then = f" Next: {_ahead(ahead[0])}." if ahead else ""
        return f"{lead} {pair(now.dice[:2])}. To play: {listed(left)}.{then}"


def _ahead(link: ChainStage) -> str:
    if link.kind is StageKind.COMPLEMENT:
        return f"the complement, {pair(link.dice)}"
    return "name a double" if link.kind is StageKind.NAME else "throw again"


def _spoken(run: list[Step]) -> str:
    source, target = run[0].source, run[0].target
    origin = {RESERVE: "reserve", BAR: "the bar"}.get(source, source)
    move = f"off from {origin}" if target == OFF else f"from {origin} to {target}"
    return f"{count_of(len(run), 'checker')} {move}{', hitting' if any(step.hit for step in run) else ''}"
