"""Why a cube action is right, in plain words."""

from aceydeucey import engine
from aceydeucey.coach.advice import Option
from aceydeucey.coach.reasons import worths


def cube_reason(best: Option, other: Option, advice: engine.CubeAdvice, subject: str) -> str:
    """Say why a cube action is right. `subject` is who decides."""
    position, side = best.start, best.side
    turns = [engine.expected_turns(position, each) for each in (side, side.other)]
    race = f"{position.pips(side)} pips to go against {position.pips(side.other)}"
    if turns[0] and turns[1]:
        race = f"{turns[0]:.1f} turns to go against {turns[1]:.1f}"
    elif turns[1] and position.rules.exact_bearoff:  # a side at home is far slower than its pips say
        race = f"{position.pips(side)} pips to go against a bear-off that needs {turns[1]:.1f} turns"
    elif turns[0] and position.rules.exact_bearoff:
        race = f"a bear-off that needs {turns[0]:.1f} turns against {position.pips(side.other)} pips to go"
    standing = f"{subject} win{'s' * (subject != 'You')} {best.win:.0%} of games, with {race}."
    if advice.too_good:
        standing += f" That is too good to double: playing on wins a gammon in {best.gammons[0]:.0%}."
    names = {
        "no double": "holding the cube" if position.cube and position.cube.owner else "waiting",
        "double": f"a double, which should be {'taken' if advice.take <= advice.drop else 'dropped'},",
        "take": "taking",
        "drop": "dropping",
    }
    worth, _, second = worths(best, other)
    return f"{standing} {names[best.text].capitalize()} {worth}, and {names[other.text]} {second}."
