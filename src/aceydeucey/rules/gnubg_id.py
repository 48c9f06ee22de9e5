"""GNU Backgammon's `PositionID:MatchID`. Each is a string of bits, lowest first, in Base64.

Its manual has "A technical description" of both.
"""

from base64 import b64decode, b64encode

from .board import BAR, Side
from .errors import NotationError
from .id_contents import IdContents
from .stage import DOUBLED, ROLL, Stage
from .state import GameState
from .wording import phrase

_BOARD_BYTES, _MATCH_BYTES = 10, 9
_WIDTHS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "state": 3,
    "to_act": 1,
    "doubled": 1,
    "resignation": 2,
    "die_1": 3,
    "die_2": 3,
    "length": 15,
    "score_0": 15,
    "score_1": 15,
    "no_jacoby": 1,
}
_CENTRED = 3
_PLAYING = 1  # the states above it are the ways in which a game ends


def read_gnubg_id(position_id: str, match_id: str) -> IdContents:
    # Each place is a 1 for each checker and then a 0. The side that is not on roll comes first.
    runs = f"{_decoded(position_id):0{8 * _BOARD_BYTES}b}"[::-1].split("0")
    if len(runs) <= 2 * BAR or any(runs[2 * BAR :]):
        raise NotationError(phrase("id.mistyped_board"))
    counts = list(map(len, runs))
    bits, field = _decoded(match_id), {}
    for name, width in _WIDTHS.items():
        bits, field[name] = divmod(bits, 1 << width)
    mover, dice = field["on_roll"], (field["die_1"], field["die_2"])
    owners = {mover: Side.WHITE, 1 - mover: Side.BLACK, _CENTRED: None}
    if field["owner"] not in owners or (any(dice) and (field["doubled"] or not all(dice) or max(dice) > 6)):
        raise NotationError(phrase("id.mistyped_match"))
    if field["state"] > _PLAYING:
        raise NotationError(phrase("id.match_id_over"))
    return IdContents(
        sides=(counts[BAR : 2 * BAR], counts[:BAR]),
        stage=DOUBLED if field["doubled"] else Stage.thrown(*dice) if any(dice) else ROLL,
        doublings=field["cube"],
        owner=owners[field["owner"]],
        length=field["length"],
        score=(field[f"score_{mover}"], field[f"score_{1 - mover}"]),
        crawford=bool(field["crawford"]),
        unplayed=() if field["length"] or field["no_jacoby"] else (phrase("id.jacoby"),),
    )


def write_gnubg_id(position: GameState) -> str:
    """The side on roll is player 1, whom GNU Backgammon draws at the bottom."""
    held = IdContents.of(position)
    mover, other = held.sides
    board = "".join("1" * count + "0" for count in (*other, *mover))
    first, second = held.stage.dice or (0, 0)
    field = {
        "cube": held.doublings,
        "owner": {Side.WHITE: 1, Side.BLACK: 0, None: _CENTRED}[held.owner],
        "on_roll": 1,
        "crawford": held.crawford,
        "state": _PLAYING,
        "to_act": held.stage != DOUBLED,
        "doubled": held.stage == DOUBLED,
        "resignation": 0,
        "die_1": first,
        "die_2": second,
        "length": held.length,
        "score_0": held.score[1],
        "score_1": held.score[0],
        "no_jacoby": 1,
    }
    bits = 0
    for name, width in reversed(_WIDTHS.items()):
        bits = bits << width | field[name]
    return f"{_encoded(int(board[::-1], 2), _BOARD_BYTES)}:{_encoded(bits, _MATCH_BYTES)}"


def _decoded(text: str) -> int:
    return int.from_bytes(b64decode(text + "=" * (-len(text) % 4)), "little")


def _encoded(bits: int, size: int) -> str:
    return b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")
