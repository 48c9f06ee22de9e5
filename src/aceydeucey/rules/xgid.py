"""eXtreme Gammon's ID: `XGID=board:cube:owner:turn:dice:score:score:rules:length:limit`.

The board is the top player's bar, the bottom player's points 1 to 24, and that player's bar. Capitals count
the bottom player's checkers. Owner and turn are 1 for that player and -1 for the other.
"""

import re

from .board import BAR, Side, opposite
from .errors import NotationError
from .id_contents import IdContents
from .stage import DOUBLED, ROLL, Stage
from .state import GameState
from .wording import phrase

_FIELDS = re.compile(
    r"(?P<board>[-a-pA-P]{26}):(?P<cube>\d\d?):(?P<owner>-1|0|1):(?P<turn>-?1):(?P<dice>\d\d|[DBR])"
    r":(?P<bottom>\d{1,5}):(?P<top>\d{1,5}):(?P<rules>[0-3]):(?P<length>\d{1,5})(?::(?P<limit>\d\d?))?(?!:?\d)",
    re.ASCII,
)
_JACOBY, _BEAVERS = 1, 2
_USUAL_LIMIT = 10


def read_xgid(text: str) -> IdContents:
    """Read the ID with which `text` begins."""
    if not (found := _FIELDS.match(text)):
        raise NotationError(phrase("id.mistyped_xgid"))
    board, dice = found["board"], found["dice"]
    if dice in ("B", "R"):
        raise NotationError(phrase("id.raccoon"))
    if board[0].isupper() or board[BAR].islower():
        raise NotationError(phrase("id.wrong_bar"))
    cube, owner, turn, rules, length = (
        int(found[key]) for key in ("cube", "owner", "turn", "rules", "length")
    )
    if length and rules > 1:
        raise NotationError(phrase("id.crawford_field", rules=rules))
    bottom = [_count(letter, "A") for letter in board[1:]]
    top = [_count(letter, "a") for letter in reversed(board[:BAR])]
    score = int(found["bottom"]), int(found["top"])
    unplayed = {
        phrase("id.jacoby"): not length and rules & _JACOBY,
        phrase("id.beavers"): not length and rules & _BEAVERS,
        phrase("id.cube_limit"): 0 < int(found["limit"] or 0) <= cube,
    }
    return IdContents(
        sides=(bottom, top) if turn == 1 else (top, bottom),
        stage=ROLL if dice == "00" else DOUBLED if dice == "D" else Stage.parse(dice),
        doublings=cube,
        owner=None if not owner else Side.WHITE if owner == turn else Side.BLACK,
        length=length,
        score=score if turn == 1 else (score[1], score[0]),
        crawford=bool(rules),
        unplayed=tuple(name for name, asked in unplayed.items() if asked),
    )


def _count(letter: str, one: str) -> int:
    return ord(letter) - ord(one) + 1 if letter != "-" and letter.isupper() == one.isupper() else 0


def write_xgid(position: GameState) -> str:
    """The side on roll is the bottom player."""
    held = IdContents.of(position)
    bottom, top = held.sides
    board = ["-"] * (BAR + 1)
    for place, (mine, theirs) in enumerate(zip(bottom, top, strict=True), 1):
        if mine:
            board[place] = chr(ord("A") + mine - 1)
        if theirs:
            board[opposite(place)] = chr(ord("a") + theirs - 1)
    owner = {Side.WHITE: 1, Side.BLACK: -1, None: 0}[held.owner]
    dice = "D" if held.stage == DOUBLED else held.stage.digits or "00"
    limit = max(_USUAL_LIMIT, held.doublings + 1)
    fields = (
        "".join(board),
        held.doublings,
        owner,
        1,
        dice,
        *held.score,
        int(held.crawford),
        held.length,
        limit,
    )
    return f"XGID={':'.join(map(str, fields))}"
