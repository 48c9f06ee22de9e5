"""A review in words. The terminal, the page and the HTML file all tell it from here."""

from collections.abc import Mapping

from aceydeucey.coach.advice import MARKS, Option
from aceydeucey.coach.review import Review
from aceydeucey.records import Record
from aceydeucey.rules import Side, printable
from aceydeucey.text import say

Names = Mapping[Side, str]


def names_in(record: Record) -> Names:
    return {side: printable(record.name(side)) for side in Side}


def first_problem(record: Record) -> str:
    """Return an ending for the refusal of a record that has nothing to review."""
    return "".join(
        say("review.first_problem", line=problem.line, reason=problem.reason)
        for problem in record.problems[:1]
    )


def notes(record: Record) -> list[str]:
    """Return what the record's players played by, and the review does not."""
    jacoby = any(name.lower() == "jacoby" and value.lower() == "on" for name, value in record.tags)
    if jacoby and not record.match:
        return [say("review.jacoby")]
    return []


def result_text(review: Review, names: Names) -> str:
    game = review.game
    if not game.winner:
        return say("review.no_result" if game.plays_missing else "review.unfinished")
    name, helped = names[game.winner], dict(game.tags).get("Helped") == "yes"
    return say("review.won", name=name, points=game.points, helped=helped, plays_missing=game.plays_missing)


def amount(review: Review, change: float) -> str:
    """Write a change in the ledger's terms. Adding zero keeps the minus sign off a rounded zero."""
    return f"{round(change, 3) + 0:+.1%}" if review.game.start.match else f"{round(change, 2) + 0:+.2f}"


def luck_and_skill(review: Review) -> str:
    """Say where the result came from, for the winner, or for White while there is none."""
    side, ledger = review.game.winner or Side.WHITE, review.ledger
    sign = 1 if side is Side.WHITE else -1
    match, over = review.game.start.match, bool(review.game.winner)
    parts = {"dice": ledger.dice, "play": ledger.play, "start": 0 if match else ledger.start}
    rest = {"conceded": ledger.conceded, "unexplained": ledger.unexplained}
    parts |= {"left_out": sum(rest.values())} if review.game.plays_missing else rest
    told = [
        say(f"review.source.{source}", amount=amount(review, sign * part))
        for source, part in parts.items()
        if source in ("dice", "play") or amount(review, abs(part)) != amount(review, 0)
    ]
    whose = say("review.winner") if over else side.label
    if match:
        start, end = (chance if sign > 0 else 1 - chance for chance in (ledger.start, ledger.result))
        return say("review.ledger_match", side=whose, start=start, end=end, parts=told)
    return say(
        "review.ledger", side=whose, over=over, result=amount(review, sign * ledger.result), parts=told
    )


def sides_table(review: Review) -> dict[str, list[str]]:
    """Return each row's heading with White's figure and Black's."""
    rows: dict[str, list[str]] = {
        "rating": [str(review.rating(side)) for side in Side],
        "decisions": [str(review.rating(side).decisions) for side in Side],
        **{mark: [str(len(review.marked(side, mark))) for side in Side] for mark in MARKS},
        "errors": [amount(review, -review.errors(side)) for side in Side],
        "luck": [amount(review, review.luck(side)) for side in Side],
    }
    return {say(f"review.row.{name}"): figures for name, figures in rows.items()}


def with_dice(option: Option) -> str:
    return ": ".join(filter(None, (option.start.stage.digits, option.text)))
