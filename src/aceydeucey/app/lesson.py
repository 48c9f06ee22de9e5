"""The lesson: short chapters on the real board, each one throw from a set position with set dice."""

from collections.abc import Callable
from dataclasses import dataclass

from aceydeucey.rules import RESERVE, Position, StageKind, Step
from aceydeucey.store import Store
from aceydeucey.table import Pair, Refused, Seat, Setup, Table, TableGame, set_dice

THROWN, NAME, NAMED, COMPLEMENT = StageKind.THROWN, StageKind.NAME, StageKind.NAMED, StageKind.COMPLEMENT


def steps_made(game: TableGame) -> list[Step]:
    return [event.step for event in game.events if event.step]


@dataclass(frozen=True)
class Chapter:
    """`texts` are by stage, and `arrows` suggest the first moves. Without a `position`, a game opens."""

    title: str
    position: str | None
    dice: tuple[Pair, ...]
    before: str
    texts: dict[StageKind, str]
    after: str
    arrows: str = ""
    goal: Callable[[TableGame], bool] = lambda game: True
    missed: str = ""


CHAPTERS = (
    Chapter(
        "Entering",
        None,
        ((3, 3), (5, 2), (6, 4)),
        "You are White. The higher of two single dice starts, and throws both dice afresh. Press Throw.",
        {
            THROWN: "Every checker starts off the board, in reserve. Each die brings one in: a 6 lands on "
            "19, a 4 on 21. Tap your reserve twice."
        },
        "Your checkers travel from 24 down to 1, and Black's go the other way. The first side to bring all "
        "15 round and off the board wins.",
        arrows="res/19 res/21",
    ),
    Chapter(
        "Moving on",
        "13@res,21,19:13@res,2@24:w:53",
        (),
        "",
        {
            THROWN: "You need not enter everything first. Each die moves one checker that many points. Tap "
            "the checker on 21 to play the 5, then the one on 19 to play the 3."
        },
        "Two checkers together hold a point, and are safe. You can also drag a checker, or tap an empty "
        "point to bring two there at once.",
        arrows="21/16 19/16",
        goal=lambda game: any(step.source != RESERVE for step in steps_made(game)),
        missed="That is legal, but this time move a checker that is already on the board.",
    ),
    Chapter(
        "Blocking and hitting",
        "13@res,2@21:10@res,9,2@7,2@5:w:53",
        (),
        "",
        {
            THROWN: "Black holds 20 and 18, so you cannot land there. But the checker on 16 is alone. Hit "
            "it with the 5 from 21, then play the 3."
        },
        "The hit checker goes to the bar, and starts its journey again. When you want to play the other die "
        "first, tap the dice to swap them.",
        arrows="21/16",
        goal=lambda game: any(step.hit for step in steps_made(game)),
        missed="That is legal, but the lone checker on 16 got away. Land on it from 21, with the 5.",
    ),
    Chapter(
        "The bar",
        "12@res,bar,2@16:11@res,2@7,2@5:w:52",
        (),
        "",
        {
            THROWN: "Now you have been hit. A checker on the bar must enter before anything else moves. The "
            "5 is blocked, so enter with the 2, then play the 5."
        },
        "The reserve can wait as long as you like. The bar cannot.",
        arrows="bar/23",
    ),
    Chapter(
        "A double and its complement",
        "15@res:13@res,2@22:w:roll",
        ((5, 5),),
        "This is where the game leaves backgammon behind. Press Throw, and watch the strip of dice.",
        {
            THROWN: "A double is played four times. Press and hold your reserve, then let go, to enter four "
            "checkers at once.",
            COMPLEMENT: "Then comes the complement: the other side of the dice, which adds up to 7. After "
            "four 5s, play four 2s.",
        },
        "Eight moves from one throw. 6s go with 1s, 5s with 2s, and 4s with 3s.",
        arrows="res/20",
    ),
    Chapter(
        "Acey-deucey",
        "15@res:13@res,2@22:w:roll",
        ((1, 2),),
        "The best throw in the game is the smallest. Press Throw.",
        {
            THROWN: "A 1 and a 2: acey-deucey. First play them like any other throw.",
            NAME: "Now name any double you like. Under each, 4 + 4 means that you can play four moves of it, "
            "then four of its complement.",
            NAMED: "Play the double that you named. Hold a checker to move several at once.",
            COMPLEMENT: "Its complement follows, as after any double.",
        },
        "Ten moves, and in a game you would now throw again. Another 1-2 would start it all over.",
    ),
    Chapter(
        "Losing the double",
        "15@res:11@res,2@3,2@2:w:roll",
        ((1, 2),),
        "A 1-2 has to be earned. Black holds your 23 and 22. Press Throw.",
        {THROWN: "You can enter with the 1, but every 2 is blocked. Play the 1."},
        "Unless both the 1 and the 2 are played, no double is named and the turn passes.",
        arrows="res/24",
    ),
    Chapter(
        "Losing the new throw",
        "13@res,24,23:9@res,2@20,2@7,2@6:w:name",
        (),
        "",
        {
            NAME: "You have played a 1-2. Black blocks most of your 6s, so only two can be played. Name "
            "double 6 anyway, to see what that costs.",
            NAMED: "Play as many moves of the double as you can.",
            COMPLEMENT: "The complement is played, even after a double that was cut short.",
        },
        "The new throw needs all four moves of the named double. The picker always warns you.",
        goal=lambda game: any(event.kind == "name" and event.dice == (6, 6) for event in game.events),
        missed="That double earned its new throw, and in a game it would be the better choice. Now try "
        "double 6.",
    ),
    Chapter(
        "The frozen home",
        "5@5,5@4,5@2:5@6,5@5,5@3:w:41",
        (),
        "",
        {
            THROWN: "All your checkers are home, on 6 to 1. Now they cannot move forward: they only come "
            "off. Bear one off from the 4 point with the 4."
        },
        "No checker stands on the 1 point, so the 1 is lost. Spread your checkers out as you bring them "
        "home.",
        arrows="4/off",
    ),
    Chapter(
        "Exact numbers",
        "2@2,13@off:2@6,13@off:w:roll",
        ((5, 5),),
        "Two checkers to go, both on the 2 point. Only an exact 2 takes one off. Press Throw.",
        {
            COMPLEMENT: "In backgammon 5s would win. Here they do nothing. But their complement is 2s: bear "
            "off!"
        },
        "You win, and that is every rule. In a game, each one is explained again when it first comes up.",
    ),
)


def chapter_of(number: int) -> Chapter:
    if not 1 <= number <= len(CHAPTERS):
        raise Refused(f"the lesson has chapters 1 to {len(CHAPTERS)}")
    return CHAPTERS[number - 1]


def lesson_table(chapter: Chapter) -> Table:
    """Return a table that is never saved."""
    start = Position.parse(chapter.position) if chapter.position else Position.start()
    setup = Setup(Seat.person("You"), Seat.person("Black"), start, set_position=bool(chapter.position))
    return Table.create(Store(), setup, dice=set_dice(chapter.dice))
