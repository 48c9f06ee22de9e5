"""A throw that shows a rule at work. It is really played, so it is right under every rule set."""

from dataclasses import replace
from typing import NamedTuple

from aceydeucey.app.protocol.rules import Example
from aceydeucey.app.views.choices import moves
from aceydeucey.app.views.scene import bare_scene, checkers
from aceydeucey.rules import OFF, RESERVE, Position, Rules, Side
from aceydeucey.table import Action, TableGame
from aceydeucey.table.transition import Transition
from aceydeucey.text import say


class Script(NamedTuple):
    """White plays the first of `moves` that it can, again and again, and at a naming takes `named`."""

    position: str
    moves: tuple[tuple[int, int], ...] = ()
    named: int = 5


_FIVES_AND_TWOS = ((18, 13), (13, 11))
SCRIPTS = {
    "start": Script("14@res,21:13@res,2@22:w:65", ((RESERVE, 19), (21, 16))),
    "moving": Script("13@res,2@21:10@res,9,2@7,2@5:w:53", ((21, 16), (RESERVE, 22))),
    "doubles": Script("11@res,4@18:13@res,2@22:w:55", _FIVES_AND_TWOS),
    "short_double": Script("13@res,2@18:11@res,2@17,2@5:w:55", (*_FIVES_AND_TWOS, (11, 9))),
    "short_complement": Script("11@res,4@18:11@res,2@14,2@2:w:name", _FIVES_AND_TWOS),
    "acey_deucey": Script("11@res,4@18:13@res,2@22:w:21", (*_FIVES_AND_TWOS, (RESERVE, 24), (RESERVE, 23))),
    "bearing_off": Script("2@5,2@4,2@3,9@off:5@6,5@5,5@3:w:62", ((5, OFF), (5, 3))),
    "winning": Script("15@off:12@10,3@6:w:won"),
}


def example(name: str, rules: Rules) -> Example:
    script = SCRIPTS[name]
    start = replace(Position.parse(script.position), rules=rules)
    if start.winner:
        return Example(checkers(start), [], [], say("rules.example.winning", points=start.points))
    game = _played(script, start)
    scene, steps = bare_scene(game), tuple(event.step for event in game.events if event.step)
    caption = f"{say(f'rules.example.{name}')} {scene.loss}".strip()
    # Four arrows alike would be a tangle, and the strip has the count.
    return Example(checkers(start), moves(tuple(dict.fromkeys(steps))), scene.chain, caption)


def _played(script: Script, start: Position) -> TableGame:
    transition = Transition.at(start)
    while (game := transition.game).phase in ("move", "name"):
        if half := game.half_played:
            legal = {(step.source, step.target): step for step in half.next_steps()}
            step = next(legal[move] for move in script.moves if move in legal)
            transition.apply(Action("move", Side.WHITE, steps=(step,)))
        else:
            transition.apply(Action("name", Side.WHITE, double=script.named))
    return game
