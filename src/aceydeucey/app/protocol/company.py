"""Keeping company with a friend: chat, whose turn it is, and what to do once they have gone."""

from typing import Annotated, Literal

from msgspec import Meta

from aceydeucey.app.protocol.base import Count, Message, Request, Value

Reaction = Literal["hello", "nice-throw", "well-played", "ouch", "thanks", "good-game"]


class Say(Request, frozen=True, tag="say"):
    """A line of `text`, or else a `reaction`, which each page puts in its own words."""

    table: Count
    text: Annotated[str, Meta(max_length=200)] = ""
    reaction: Reaction | None = None


class ListChat(Request, frozen=True, tag="chat"):
    table: Count


class ChatLine(Value, frozen=True):
    """A `new` one is the friend's, and has not been shown before."""

    mine: bool
    text: str
    reaction: Reaction | None
    new: bool


class Chat(Value, frozen=True):
    lines: list[ChatLine]


class Said(Message, frozen=True, tag="said"):
    table: int
    line: ChatLine


class YourTurn(Message, frozen=True, tag="turn"):
    """A game with the friend `name` has come to wait for this profile."""

    table: int
    name: str


class AskAbsence(Request, frozen=True, tag="absence"):
    table: Count


class Absence(Value, frozen=True):
    """Whether the game can be claimed, and `why` or why not. `opens` is when it can, if that is known."""

    claimable: bool
    why: str
    opens: str | None = None


class Claim(Request, frozen=True, tag="claim"):
    table: Count


class DeclineAgain(Request, frozen=True, tag="decline-again"):
    """Says no to a friend who has asked for another game."""

    table: Count


class Declined(Message, frozen=True, tag="declined"):
    table: int
    name: str
