"""What `hint` and `moves` say."""

from aceydeucey.players import Player, ask_doubles, ask_play, ask_resignation, ask_takes
from aceydeucey.rules import Play, Position, write_chain
from aceydeucey.table import Game, namings, rest_of
from aceydeucey.table.line import in_chain

LISTED_PLAYS = 12


def hint(player: Player, game: Game) -> str:
    position, half = game.position, game.half_played
    if game.phase == "resignation" and game.to_act:
        return (
            "Hint: accept."
            if ask_resignation(player, position, game.to_act.other, game.offer)
            else "Hint: decline."
        )
    if game.phase == "doubled":
        return "Hint: take." if ask_takes(player, position) else "Hint: drop."
    if game.can_double:
        return "Hint: double." if ask_doubles(player, position) else "Hint: do not double; throw."
    if game.phase not in ("move", "name"):
        return "There is nothing to choose just now."
    start = half.position if half else position
    plays = _whole_chain(player, start)
    text = write_chain(start, plays)
    if not half or not half.steps:
        return f"Hint: {text}"
    if rest := rest_of(plays[0], half):
        return f"Hint: {Play(rest)}{text.removeprefix(str(plays[0]))}"
    return f"Hint: undo {half.play}, and play {text}"


def _whole_chain(player: Player, position: Position) -> list[Play]:
    plays = []
    while in_chain(position):
        plays.append(ask_play(player, position))
        position = position.apply(plays[-1])
    return plays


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
