"""What `hint` and `moves` say."""

from typing import TYPE_CHECKING

from aceydeucey.engine import Candidate
from aceydeucey.rules import Play, Position, write_chain
from aceydeucey.table import Game, namings

if TYPE_CHECKING:
    from aceydeucey.engine import Engine

HINTED_PLAYS = 3
LISTED_PLAYS = 12


def hint(engine: "Engine", game: Game) -> list[str]:
    position, half = game.position, game.half_played
    start, made = (half.position, half.steps) if half else (position, ())
    if game.phase == "resignation" and game.to_act:
        accept = engine.accepts_resignation(start, game.to_act.other, game.offer)
        return [f"Hint: {'accept' if accept else 'decline'}."]
    if game.phase in ("throw", "doubled") and (cube := engine.cube_action(position)):
        win = engine.value(position).win
        action = "do not double" if cube.action == "no-double" else cube.action
        return [f"Hint: {action}. You win {win if game.to_act == position.turn else 1 - win:.0%} of games."]
    if game.phase not in ("move", "name"):
        return ["There is nothing to choose just now."]

    def to_type(candidate: Candidate) -> str:
        first, text = candidate.plays[0], write_chain(start, candidate.plays)
        return f"{Play(first.steps[len(made) :])}{text.removeprefix(str(first))}" if made else text

    best, *others = engine.rank(half or position, HINTED_PLAYS)
    lines = [f"Hint: {to_type(best)} (wins {best.win:.0%} of games)"]
    for other in others:
        loss = _worth(best) - _worth(other)
        worse = f"{loss:.2%} less to win the match" if position.match else f"{loss:.3f} points worse"
        lines.append(f"  or: {to_type(other)} ({worse})")
    return lines


def _worth(candidate: Candidate) -> float:
    return candidate.equity if candidate.value is None else candidate.value


def moves(game: Game) -> list[str]:
    """List the ways to end the stage when they are few, and otherwise the moves of each die."""
    if game.phase == "name":
        return doubles(game.position)
    if game.phase != "move" or not (half := game.half_played):
        return ["There are no dice to play just now."]
    plays = [str(Play(play.steps[len(half.steps) :])) for play in half.plays()]
    if len(plays) <= LISTED_PLAYS:
        return [f"You can play {', or '.join(plays)}"]
    steps = half.next_steps()
    by_die = {die: [str(step) for step in steps if step.die == die] for die in half.dice_left}
    return [
        f"There are {len(plays):,} ways to play. The next move can be:",
        *(f"  with a {die}: {' '.join(listed)}" for die, listed in by_die.items() if listed),
    ]


def doubles(position: Position) -> list[str]:
    lines = []
    for double, count, complement, more, again in namings(position):
        then = f", then {more} with {complement}-{complement}" if complement else ""
        lines.append(f"{double}: {count} of 4 moves{then}, {'throw again' if again else 'no new throw'}")
    return lines
