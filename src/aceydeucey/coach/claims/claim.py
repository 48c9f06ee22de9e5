"""A claim, and the idea that it comes from."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from aceydeucey.coach.advice import Topic
from aceydeucey.coach.claims.end import End
from aceydeucey.text import Message


class Claim:
    """One true difference between two plays. `name` and `fields` make its sentence.

    By custom the field `mine` is the better play's figure, and `theirs` the other's.
    """

    def __init__(self, name: str, topic: Topic, **fields: object) -> None:
        self.name, self.topic, self.fields = name, topic, fields
        self.marks = Marks()

    def at(
        self, better: Iterable[int] = (), other: Iterable[int] = (), opposing: Iterable[int] = ()
    ) -> "Claim":
        self.marks = Marks(tuple(better), tuple(other), tuple(opposing))
        return self

    def sentence(self, it: Message, other: Message) -> Message:
        return Message(f"claims.{self.name}", it=it, other=other, **self.fields)


class Marks(NamedTuple):
    """The places that a claim speaks of: after the better play, after the other, and the opponent's."""

    better: tuple[int, ...] = ()
    other: tuple[int, ...] = ()
    opposing: tuple[int, ...] = ()


class Idea(NamedTuple):
    """`counts` are what the idea counts on one board, each signed so that more is better.

    `claim` says how a play does better by the idea than another, if there is a plain way to say it.
    """

    counts: Callable[[End], Sequence[float]]
    claim: Callable[[End, End], Claim | None]


def either_way(*counts: float) -> list[float]:
    """For what is good in one situation and bad in another."""
    return [*counts, *(-count for count in counts)]


def high_first(places: Iterable[int]) -> list[int]:
    return sorted(places, reverse=True)


def numbers(dice: Iterable[int]) -> list[Message]:
    return [Message("claims.part.numbers", die=die) for die in dice]
