"""The lesson: short chapters on the real board, each one throw from a set position with set dice."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from aceydeucey.rules import RESERVE, Position, Rules, Side, Step
from aceydeucey.store import Store
from aceydeucey.table import Pair, Refused, Seat, Setup, Table, TableGame, set_dice
from aceydeucey.text import say


def steps_made(game: TableGame) -> list[Step]:
    return [event.step for event in game.events if event.step]


@dataclass(frozen=True)
class Chapter:
    """`name` is its section in the catalogue, and `arrows` suggest the first moves.

    Without a `position`, a game opens. It is taught under the rules for which it `holds`.
    """

    name: str
    position: str | None
    dice: tuple[Pair, ...] = ()
    arrows: str = ""
    goal: Callable[[TableGame], bool] = lambda game: True
    holds: Callable[[Rules], bool] = lambda rules: True


_LAST_CHECKERS = "4,3,13@off:3@10,4@8,8@6:w:43"
_CHAPTERS = (
    Chapter("entering", None, ((3, 3), (5, 2), (6, 4)), arrows="res/19 res/21"),
    Chapter(
        "moving",
        "13@res,21,19:13@res,2@24:w:53",
        arrows="21/16 19/16",
        goal=lambda game: any(step.source != RESERVE for step in steps_made(game)),
    ),
    Chapter(
        "hitting",
        "13@res,2@21:10@res,9,2@7,2@5:w:53",
        arrows="21/16",
        goal=lambda game: any(step.hit for step in steps_made(game)),
    ),
    Chapter("bar", "12@res,bar,2@16:11@res,2@7,2@5:w:52", arrows="bar/23"),
    Chapter(
        "complement", "15@res:13@res,2@22:w:roll", ((5, 5),), arrows="res/20", holds=lambda it: it.complements
    ),
    Chapter(
        "double", "15@res:13@res,2@22:w:roll", ((5, 5),), arrows="res/20", holds=lambda it: not it.complements
    ),
    Chapter("acey_deucey", "15@res:13@res,2@22:w:roll", ((1, 2),)),
    Chapter("no_naming", "15@res:11@res,2@3,2@2:w:roll", ((1, 2),), arrows="res/24"),
    Chapter(
        "no_throw",
        "13@res,24,23:9@res,2@20,2@7,2@6:w:name",
        goal=lambda game: any(event.kind == "name" and event.dice == (6, 6) for event in game.events),
    ),
    Chapter("frozen", "5@5,5@4,5@2:5@6,5@5,5@3:w:41", arrows="4/off", holds=lambda it: it.frozen_home),
    Chapter("home", "5@5,5@4,5@2:5@6,5@5,5@3:w:41", arrows="4/off 2/1", holds=lambda it: not it.frozen_home),
    Chapter(
        "exact",
        "2@2,13@off:2@6,13@off:w:roll",
        ((5, 5),),
        holds=lambda it: it.exact_bearoff and not it.forfeit_complement,
    ),
    Chapter(
        "exact_die",
        "2,14@off:2@6,13@off:w:roll",
        ((5, 2),),
        holds=lambda it: it.exact_bearoff and it.forfeit_complement,
    ),
    Chapter("high", "2@2,13@off:2@6,13@off:w:roll", ((6, 5),), holds=lambda it: not it.exact_bearoff),
    Chapter("gammons", _LAST_CHECKERS, arrows="4/off 3/off", holds=lambda it: it.scoring == "gammons"),
    Chapter("single", _LAST_CHECKERS, arrows="4/off 3/off", holds=lambda it: it.scoring == "single"),
    Chapter("checkers", _LAST_CHECKERS, arrows="4/off 3/off", holds=lambda it: it.scoring == "per-checker"),
)


def taught(preset: str, switches: tuple[str, ...]) -> Rules:
    """Return the rules to teach someone who has chosen these. Backgammon is not this game."""
    rules = Rules(preset, switches)
    return rules if rules.acey_deucey else Rules()


def chapters(rules: Rules) -> list[Chapter]:
    return [chapter for chapter in _CHAPTERS if chapter.holds(rules)]


def chapter_of(number: int, rules: Rules) -> Chapter:
    lesson = chapters(rules)
    if not 1 <= number <= len(lesson):
        raise Refused(say("lesson.no_chapter", count=len(lesson)))
    return lesson[number - 1]


def lesson_table(chapter: Chapter, rules: Rules) -> Table:
    """Return a table that is never saved."""
    start = (
        replace(Position.parse(chapter.position), rules=rules) if chapter.position else Position.start(rules)
    )
    setup = Setup(
        Seat.person(say("game.you")),
        Seat.person(Side.BLACK.label),
        start,
        set_position=bool(chapter.position),
    )
    return Table.create(Store(), setup, dice=set_dice(chapter.dice))
