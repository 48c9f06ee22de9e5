"""The puzzles that ship: the starters, and one for each day. `scripts/find_puzzles.py` writes them."""

from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from msgspec import convert

from aceydeucey.coach.themes import Theme

Difficulty = Literal["easy", "medium", "hard"]


class Shipped(NamedTuple):
    """In a rollout of so many `games`, `tempting` loses `loss` against `answer`, give or take `interval`."""

    position: str
    answer: str
    tempting: str
    loss: float
    interval: float
    games: int
    theme: Theme
    difficulty: Difficulty


@cache
def _read(name: str) -> list[Shipped]:
    lines = files(__package__).joinpath(f"{name}.tsv").read_text("utf-8").splitlines()
    return convert([line.split("\t") for line in lines[1:]], list[Shipped], strict=False)


def starters() -> list[Shipped]:
    return _read("starters")


def dailies() -> list[Shipped]:
    return _read("daily")
