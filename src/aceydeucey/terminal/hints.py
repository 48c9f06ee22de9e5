"""What `hint` and `moves` say."""

from aceydeucey.rules import Play, Position
from aceydeucey.table import TableGame, namings

LISTED_PLAYS = 12


def has_a_choice(game: TableGame) -> bool:
    return game.can_double or game.phase in ("move", "name", "doubled", "resignation")


def hint(game: TableGame, level: str) -> list[str]:
    from aceydeucey.coach.valuer import valuer

    coach, start = valuer(level), game.half_played or game.position
    if game.phase == "resignation" and game.to_act:
        position, _ = game.in_hand
        accept = coach.engine.accepts_resignation(position, game.to_act.other, game.offer)
        return [f"Hint: {'accept' if accept else 'decline'}."]
    best, *others = coach.hint(start)
    if best.is_cube:
        return [f"Hint: {best.text}. {best.reason}"]
    lines = [f"Hint: {best.text} (wins {best.win:.0%} of games)", f"  {best.reason}"]
    return lines + [f"  or: {other.text} (loses {other.loss:.3f})" for other in others]


def moves(game: TableGame) -> list[str]:
    """List the ways to end the stage when they are few, and otherwise the moves of each die."""
    if game.phase == "name":
        return _doubles(game.position)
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


def _doubles(position: Position) -> list[str]:
    lines = []
    for double, count, complement, more, again in namings(position):
        then = f", then {more} with {complement}-{complement}" if complement else ""
        lines.append(f"{double}: {count} of 4 moves{then}, {'throw again' if again else 'no new throw'}")
    return lines
