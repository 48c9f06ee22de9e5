"""Playing whole games between two players."""

import random

from aceydeucey.players import Player, as_player, ask_doubles, ask_play, ask_takes
from aceydeucey.records import Game, Record
from aceydeucey.rules import DOUBLE, DROP, EUROPEAN, TAKE, Position, Rules, Side, StageKind


def play(
    white: Player | type,
    black: Player | type,
    *,
    rules: Rules | str = EUROPEAN,
    match: int | None = None,
    cube: bool = False,
    seed: int | None = None,
) -> Record:
    """Play one game, or a match to `match` points, and return its record. The seed fixes the dice."""
    seed = random.randrange(1_000_000_000) if seed is None else seed
    players = {Side.WHITE: as_player(white), Side.BLACK: as_player(black)}
    games = play_games(Position.start(rules, cube=cube, match=match), players, seed)
    return Record.of(
        games, _name(players[Side.WHITE]), _name(players[Side.BLACK]), tags=(("Seed", str(seed)),)
    )


def play_games(
    first: Position, players: dict[Side, Player], seed: int, most_throws: int | None = None
) -> list[Game]:
    """Play one game, or all those of a match. A game that is stopped unfinished is the last."""
    dice, games = random.Random(seed), []
    start: Position | None = first
    while start:
        games.append(game := play_game(start, players, dice, seed, most_throws))
        start = game.next_start() if first.match and game.winner else None
    return games


def play_game(
    start: Position,
    players: dict[Side, Player],
    dice: random.Random,
    seed: int,
    most_throws: int | None = None,
) -> Game:
    """Play a game from the usual start, on the terms of `start`. It stops unfinished after `most_throws`."""
    white_die, black_die = dice.sample(range(1, 7), 2)
    turn = Side.WHITE if white_die > black_die else Side.BLACK
    game = Game(Position.start(start.rules, turn=turn, cube=start.cube is not None, match=start.match))
    if start.rules.opening_dice_played:
        game = game.throw(white_die, black_die)
    throws = len(game.lines)
    while not game.winner:
        position = game.position
        player = players[position.turn]
        if position.stage.kind is StageKind.DOUBLED:
            game = game.play(TAKE if ask_takes(players[position.turn.other], position, seed) else DROP)
        elif position.stage.kind is not StageKind.ROLL:
            game = game.play(ask_play(player, position, seed))
        elif throws == most_throws:
            break
        elif ask_doubles(player, position, seed):
            game = game.play(DOUBLE)
        else:
            game = game.throw(dice.randint(1, 6), dice.randint(1, 6))
            throws += 1
    return game


def _name(player: Player) -> str:
    return str(getattr(player, "name", None) or getattr(player, "__name__", type(player).__name__))
