"""A rule set as it is taught: the rules page, and the questions that lead to a family's own."""

from typing import Literal

from aceydeucey.app.protocol.base import Request, Value, Word
from aceydeucey.app.protocol.board import Checkers, Move, StageView
from aceydeucey.app.protocol.settings import Switches


class Example(Value, frozen=True):
    """One throw as these rules play it, from `checkers`."""

    checkers: Checkers
    arrows: list[Move]
    chain: list[StageView]
    caption: str


class TellRules(Request, frozen=True, tag="rules"):
    preset: Word
    switches: Switches


class Paragraph(Value, frozen=True):
    text: str
    mark: Literal["ruling", "house"] | None


class RulesSection(Value, frozen=True):
    title: str
    paragraphs: list[Paragraph]
    example: Example


class RulesTold(Value, frozen=True):
    sections: list[RulesSection]


class AskFamily(Request, frozen=True, tag="family"):
    preset: Word
    switches: Switches


class FamilyAnswer(Value, frozen=True):
    """`preset` and `switches` are the rules once it is chosen."""

    text: str
    chosen: bool
    preset: str
    switches: tuple[str, ...]
    example: Example


class FamilyQuestion(Value, frozen=True):
    name: str
    text: str
    answers: list[FamilyAnswer]


class FamilyQuestions(Value, frozen=True):
    """Those that the answers so far leave open."""

    questions: list[FamilyQuestion]
