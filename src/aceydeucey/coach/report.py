"""A review in words, and as JSON. The terminal, the web page and the HTML file all tell it from here."""

from collections.abc import Mapping
from typing import Any

from aceydeucey.coach.advice import MARKS, Option, Verdict
from aceydeucey.coach.review import Moment, Review
from aceydeucey.records import Record
from aceydeucey.rules import Side, count_of, listed, printable

Json = dict[str, Any]
Names = Mapping[Side, str]

FORMAT = "aceydeucey review 1"


def names_in(record: Record) -> Names:
    return {side: printable(record.name(side)) for side in Side}


def first_problem(record: Record) -> str:
    """Return an ending for the refusal of a record that has nothing to review."""
    return "".join(f" (line {problem.line}: {problem.reason})" for problem in record.problems[:1])


def notes(record: Record) -> list[str]:
    """Return what the record's players played by, and the review does not."""
    jacoby = any(name.lower() == "jacoby" and value.lower() == "on" for name, value in record.tags)
    if jacoby and not record.match:
        return ["These games were played with the Jacoby rule. They are judged as if gammons always counted."]
    return []


def result_text(review: Review, names: Names) -> str:
    game = review.game
    if not game.winner:
        return (
            "Plays are left out, and no result is known." if game.plays_missing else "The game is unfinished."
        )
    missing = " Plays are left out." if game.plays_missing else ""
    helped = " It was played with help." if dict(game.tags).get("Helped") == "yes" else ""
    return f"{names[game.winner]} won {count_of(game.points, 'point')}.{helped}{missing}"


def amount(review: Review, change: float) -> str:
    """Write a change in the ledger's terms. Adding zero keeps the minus sign off a rounded zero."""
    return f"{round(change, 3) + 0:+.1%}" if review.game.start.match else f"{round(change, 2) + 0:+.2f}"


def luck_and_skill(review: Review) -> str:
    """Say where the result came from, for the winner, or for White while there is none."""
    side, ledger = review.game.winner or Side.WHITE, review.ledger
    sign = 1 if side is Side.WHITE else -1
    parts = {
        "from the dice": ledger.dice,
        "from play": ledger.play,
        "from the starting position": 0 if review.game.start.match else ledger.start,
        "from the way it ended": ledger.conceded,
        "unexplained": ledger.unexplained,
    }
    if review.game.plays_missing:
        parts["from the plays left out"] = parts.pop("from the way it ended") + parts.pop("unexplained")
    told = [
        f"{amount(review, sign * part)} {source}"
        for place, (source, part) in enumerate(parts.items())
        if place < 2 or amount(review, abs(part)) != amount(review, 0)
    ]
    if review.game.start.match:
        start, end = (chance if sign > 0 else 1 - chance for chance in (ledger.start, ledger.result))
        whole = f"the chance to win the match went from {start:.1%} to {end:.1%}"
    else:
        verb = "came to" if review.game.winner else "stands at"
        whole = f"the game {verb} {amount(review, sign * ledger.result)}"
    return f"For {'the winner' if review.game.winner else side.label}, {whole}: {listed(told)}."


def sides_table(review: Review) -> dict[str, list[str]]:
    """Return each row's heading with White's figure and Black's."""
    return {
        "Rating (lower is better)": [str(review.rating(side)) for side in Side],
        "Decisions": [str(review.rating(side).decisions) for side in Side],
        **{
            title: [str(len(review.marked(side, mark))) for side in Side]
            for title, mark in zip(("Doubtful", "Mistakes", "Blunders"), MARKS, strict=True)
        },
        "Lost in play": [amount(review, -review.errors(side)) for side in Side],
        "Luck of own throws": [amount(review, review.luck(side)) for side in Side],
    }


def dice_of(option: Option) -> str:
    return "".join(map(str, option.start.stage.dice))


def with_dice(option: Option) -> str:
    return ": ".join(filter(None, (dice_of(option), option.text)))


def verdict_json(verdict: Verdict) -> Json:
    return {
        "side": verdict.made.side,
        "position": str(verdict.made.start),
        "play": verdict.made.text,
        "best": verdict.best.text,
        "forced": not verdict.counts,
        "loss": round(verdict.loss, 6),
        "mark": verdict.mark,
        "stages": [{"stage": stage, "loss": round(loss, 6)} for stage, loss in verdict.stages],
        "reason": verdict.made.reason if verdict.loss else "",
    }


def moment_json(review: Review, moment: Moment) -> Json:
    return {
        "line": moment.line,
        **verdict_json(moment.verdict),
        "luck": None if moment.luck is None else round(review.shown(moment.luck), 6),
        "white_wins": round(moment.white_wins, 6),
    }


def review_json(review: Review) -> Json:
    def side_json(side: Side) -> Json:
        rating = review.rating(side)
        return {
            "rating": None if rating.number is None else round(rating.number, 3),
            "word": rating.word,
            "decisions": rating.decisions,
            **{mark: len(review.marked(side, mark)) for mark in MARKS},
            "errors": round(review.errors(side), 6),
            "luck": round(review.luck(side), 6),
        }

    return {
        "winner": review.game.winner,
        "points": review.game.points,
        "plays_missing": review.game.plays_missing,
        "sides": {side: side_json(side) for side in Side},
        "ledger": {name: round(part, 6) for name, part in review.ledger._asdict().items()},
        "decisions": [moment_json(review, moment) for moment in review.moments],
    }
