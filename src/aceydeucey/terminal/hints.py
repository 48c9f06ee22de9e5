"""What `hint` and `moves` say."""

from aceydeucey.coach.advice import Option
from aceydeucey.rules import Play, Position
from aceydeucey.table import TableGame, namings
from aceydeucey.text import say

LISTED_PLAYS = 12


def has_a_choice(game: TableGame) -> bool:
    return game.can_double or game.phase in ("move", "name", "doubled", "resignation")


def hint(game: TableGame, level: str) -> list[str]:
    from aceydeucey.coach.coach import coach_at

    coach, start = coach_at(level), game.half_played or game.position
    if game.phase == "resignation" and game.to_act:
        position, _ = game.in_hand
        accept = coach.engine.accepts_resignation(position, game.to_act.other, game.offer)
        return [say("terminal.hint.resignation", accept=accept)]
    best, *others = coach.hint(start)
    if best.is_cube:
        return [say("terminal.hint.cube", action=best.text, reason=best.reason)]
    lines = [say("terminal.hint.best", play=best.text, chances=_chances(best)), f"  {best.reason}"]
    return lines + [
        say("terminal.hint.other", play=it.text, loss=it.loss, chances=_chances(it)) for it in others
    ]


def _chances(option: Option) -> str:
    won, lost = option.gammons
    key = "terminal.hint.gammons" if round(won + lost, 2) else "terminal.hint.wins"
    return say(key, win=option.win, won=won, lost=lost)


def moves(game: TableGame) -> list[str]:
    """List the ways to end the stage when they are few, and otherwise the moves of each die."""
    if game.phase == "name":
        return _doubles(game.position)
    if game.phase != "move" or not (half := game.half_played):
        return [say("terminal.hint.no_dice")]
    plays = [str(Play(play.steps[len(half.steps) :])) for play in half.plays()]
    if len(plays) <= LISTED_PLAYS:
        return [say("terminal.hint.plays", plays=say("terminal.hint.or").join(plays))]
    steps = half.next_steps()
    by_die = {die: [str(step) for step in steps if step.die == die] for die in half.dice_left}
    return [
        say("terminal.hint.many", count=len(plays)),
        *(
            say("terminal.hint.die", die=die, moves=" ".join(listed))
            for die, listed in by_die.items()
            if listed
        ),
    ]


def _doubles(position: Position) -> list[str]:
    key = "terminal.hint.naming_with_complement" if position.rules.complements else "terminal.hint.naming"
    return [say(key, **naming._asdict()) for naming in namings(position)]
