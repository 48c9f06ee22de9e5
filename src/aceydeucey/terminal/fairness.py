"""What the player is told of where the dice come from."""

from aceydeucey.table import Table


def how_to_check(table: Table) -> list[str]:
    setup, game, seal = table.setup, table.game, table.game.seal
    if setup.manual_dice:
        return ["The dice are your own: you throw them, and type them in."]
    if setup.seed is not None:
        return [f"The dice follow from --seed {setup.seed}, and come again with that number."]
    if not seal:
        return ["This game began before dice were sealed, so they cannot be checked."]
    seeds = "".join(f" --seed {seal.seed(side)}" for side in setup.people)
    return [
        "All the dice were fixed before the first throw, by a secret and your seed.",
        "To check every throw:"
        if game.result
        else "Keep these lines. Once the game is over, they check every throw:",
        f"aceydeucey export {table.id} > game.txt",
        f"aceydeucey verify game.txt --hash {seal.hash}{seeds}",
    ]
