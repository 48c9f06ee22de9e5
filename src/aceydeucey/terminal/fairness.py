"""What the player is told of where the dice come from."""

from aceydeucey.table import Table
from aceydeucey.text import say


def how_to_check(table: Table) -> list[str]:
    setup, game, seal = table.setup, table.game, table.game.seal
    if setup.manual_dice:
        return [say("terminal.dice.manual")]
    if setup.seed is not None:
        return [say("terminal.dice.seeded", seed=setup.seed)]
    if not seal:
        return [say("terminal.dice.unsealed")]
    seeds = "".join(f" --seed {seal.seed(side)}" for side in setup.people)
    return [
        say("terminal.dice.sealed"),
        say("terminal.dice.check") if game.result else say("terminal.dice.keep"),
        f"aceydeucey export {table.id} > game.txt",
        f"aceydeucey verify game.txt --hash {seal.hash}{seeds}",
    ]
