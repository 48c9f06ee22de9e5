"""A game in words: what just happened, where the checkers stand, and why a result scores what it does."""

from collections import Counter

from aceydeucey.narration.narrator import loss as loss
from aceydeucey.narration.narrator import shortfall as shortfall
from aceydeucey.rules import BAR, OFF, RESERVE, Position, Side, Stage, StageKind, Step, count_of, sentence
from aceydeucey.table import ChainStage, Event, GameResult, Setup, Standing, TableGame, telling


def is_you(setup: Setup, side: Side) -> bool:
    return setup.people == [side] or setup.seat(side).name == "You"


def who(setup: Setup, side: Side, *, first_word: bool = True) -> str:
    if is_you(setup, side):
        return "You" if first_word else "you"
    if setup.seat(side).kind == "computer":
        return "The computer" if first_word else "the computer"
    return setup.seat(side).name


def does(setup: Setup, side: Side, verb: str) -> str:
    """Return `You throw` or `Ada throws`."""
    return f"{who(setup, side)} {verb}{'' if is_you(setup, side) else 's'}"


def caption(setup: Setup, event: Event, game: TableGame) -> str:
    """Return what is written while an event is on show."""
    side = event.side or Side.WHITE
    match event.kind:
        case "decide" if not event.side:
            return "Both throw again."
        case "decide":
            how = "with these dice" if event.position.rules.opening_dice_played else "with a fresh throw"
            return f"{does(setup, side, 'start')}, {how}."
        case "throw" | "name":
            return f"{_headline(setup, side, event.position.stage)}."
        case "step" | "stage" if game.line:
            if event.step and event.automatic and side in setup.people:
                return "No choice, so it plays itself."
            stage = event.position.stage
            return f"{_headline(setup, side, stage if stage.dice else game.line.stages[-1].position.stage)}."
        case "double" | "take" | "drop" | "accept" | "decline":
            return f"{does(setup, side, event.kind)}."
        case "resign":
            return f"{does(setup, side, 'offer')} to resign."
        case "end":
            return f"{does(setup, side, 'win')} {count_of(event.points, 'point')}."
    return {"undo": "Undone.", "take-back": "Taken back.", "correct": "Corrected."}.get(event.kind, "")


def announcement(setup: Setup, event: Event, game: TableGame, links: list[ChainStage]) -> str:
    """Return what a screen reader says. A stage is told once, when it is over."""
    said = caption(setup, event, game)
    if event.kind == "decide" and event.dice:
        throws = (f"{does(setup, side, 'throw')} {die}" for side, die in zip(Side, event.dice, strict=True))
        return f"{', '.join(throws)}. {said}"
    side, stage = event.side or Side.WHITE, event.position.stage
    by_hand = side in setup.people
    if event.kind != "stage" or not game.line:
        return "" if event.step or (event.kind in ("throw", "name") and not by_hand) else said
    ended = [each for each in game.line.stages if each.after][-1]
    lead = does(setup, side, "play") if by_hand else f"{_headline(setup, side, ended.position.stage)}:"
    parts = [f"{lead} {_moves(setup, side, ended.steps)}.", loss(links) if shortfall(links) else ""]
    if by_hand and stage.kind is StageKind.COMPLEMENT:
        parts.append(f"The complement is double {stage.dice[0]}.")
    elif by_hand and stage.kind is StageKind.NAME:
        parts.append("Name a double.")
    elif stage.kind is StageKind.ROLL and event.position.turn == side:
        parts.append("A new throw follows.")
    return " ".join(filter(None, parts))


def _headline(setup: Setup, side: Side, stage: Stage) -> str:
    if stage.kind is StageKind.NAME:
        return f"{does(setup, side, 'name')} a double"
    dice = f"double {stage.dice[0]}" if stage.is_double else f"{stage.dice[0]} and {stage.dice[1]}"
    if stage.kind is StageKind.COMPLEMENT:
        return f"{does(setup, side, 'play')} the complement, {dice}"
    return f"{does(setup, side, 'name' if stage.kind is StageKind.NAMED else 'throw')} {dice}"


def _moves(setup: Setup, side: Side, steps: tuple[Step, ...]) -> str:
    def name(place: int) -> str:
        return {RESERVE: "reserve", BAR: "bar", OFF: "off"}.get(place) or str(setup.as_numbered(side, place))

    told = Counter(f"{name(step.source)} to {name(step.target)}{' with a hit' * step.hit}" for step in steps)
    return ", ".join(move + f" {count} times" * (count > 1) for move, count in told.items()) or "no move"


def describe(setup: Setup, game: TableGame) -> str:
    """Return the position for someone who cannot see it: a line for each side, and one for the turn."""
    position = game.position
    lines = [
        f"{who(setup, side)} ({side.label}): {telling.stacks(setup, position, side)}. "
        f"{count_of(position.pips(side), 'pip')}."
        for side in Side
    ]
    if len(setup.people) != 1:
        lines.append("Each side counts the points from 24, where it enters, down to 1.")
    if cube := position.cube:
        lines.append(
            f"The cube is at {cube.value}, {f'with {cube.owner.label}' if cube.owner else 'centred'}."
        )
    left = f" Dice left: {', '.join(map(str, half.dice_left))}." if (half := game.half_played) else ""
    return "\n".join([*lines, sentence(position.awaiting) + left if not game.result else "The game is over."])


def worth(position: Position, score: int) -> str:
    """Return what a score before the cube is called, and comes to."""
    points = count_of(score * position.stake, "point")
    return points if position.rules.scoring != "gammons" else f"{telling.WINS[score].capitalize()}: {points}"


def why_it_scores(setup: Setup, position: Position, result: GameResult) -> str:
    loser = result.winner.other
    return telling.why_it_scores(
        position, result, who(setup, loser, first_word=False), opening=who(setup, loser)
    )


def standing_text(setup: Setup, standing: Standing) -> str:
    white, black = standing.score
    if standing.winner:
        return f"{does(setup, standing.winner, 'win')} the match, {max(white, black)}–{min(white, black)}."
    return f"{who(setup, Side.WHITE)} {white}, {who(setup, Side.BLACK, first_word=False)} {black}."


def terms(setup: Setup, position: Position, helped: bool) -> str:
    """Return what is being played: the rule set, the match, and anything unusual about this game."""
    rules, match = position.rules, position.match
    parts = (
        ", ".join((rules.preset.capitalize(), *(name.replace("-", " ") for name in rules.switches))),
        f"match to {match.length}" if match else "single game",
        "Crawford game" if match and match.crawford else "",
        "manual dice" if setup.manual_dice else "",
        "helped" if helped else "",
    )
    return " · ".join(filter(None, parts))
