"""A review in words. The terminal, the page and the HTML file all tell it from here."""

from collections.abc import Mapping, Sequence

from aceydeucey.coach.advice import MARKS, Option
from aceydeucey.coach.review import Decision, MatchReview, Review, Totals
from aceydeucey.records import Record
from aceydeucey.rules import Position, Side, printable
from aceydeucey.text import YOU, say

Names = Mapping[Side, str]

_EVEN_DICE = 0.15  # in single wins


def names_in(record: Record) -> Names:
    return {side: printable(record.name(side)) for side in Side}


def first_problem(record: Record) -> str:
    """Return an ending for the refusal of a record that has nothing to review."""
    return "".join(
        say("review.first_problem", line=problem.line, reason=problem.reason)
        for problem in record.problems[:1]
    )


def notes(record: Record) -> list[str]:
    """Return what the record's players played by, and our own games do not."""
    jacoby, crawford = record.cube_rules
    return [say("review.jacoby")] * jacoby + [say("review.no_crawford")] * (not crawford)


def result_text(review: Review, names: Names) -> str:
    game = review.game
    if not game.winner:
        return say("review.no_result" if game.plays_missing else "review.unfinished")
    name, helped = names[game.winner], review.helped
    return say("review.won", name=name, points=game.points, helped=helped, plays_missing=game.plays_missing)


def match_result(record: Record, names: Names) -> str:
    score = dict(zip(Side, record.score, strict=True))
    if record.match and (winner := record.winner):
        return say("review.won_match", name=names[winner], high=score[winner], low=score[winner.other])
    return say("review.standing", games=len(record.games), score=_score(record.score, names))


def _score(score: tuple[int, int], names: Names) -> str:
    white, black = map(names.__getitem__, Side)
    return say("review.score", white=white, black=black, white_points=score[0], black_points=score[1])


def stakes(position: Position, names: Names) -> str:
    """Return the score and the cube at a decision, as far as the game has them."""
    match, cube, parts = position.match, position.cube, []
    if match:
        parts.append(say("review.match_score", score=_score(match.score, names), length=match.length))
    if match and match.crawford:
        parts.append(say("game.crawford"))
    elif cube and cube.owner:
        parts.append(say("review.owned_cube", value=cube.value, name=names[cube.owner]))
    elif cube:
        parts.append(say("review.centred_cube"))
    return " · ".join(parts)


def amount(review: Totals, change: float) -> str:
    """Write a change in the ledger's terms."""
    return _signed(change, review.in_match)


def luck_of(decision: Decision) -> str:
    in_match = bool(decision.verdict.made.start.match)
    return "" if decision.luck is None else _signed(decision.luck / (1 + in_match), in_match)


def _signed(change: float, in_match: bool) -> str:
    return f"{change:+z.1%}" if in_match else f"{change:+z.2f}"


def luck_and_skill(review: Review | MatchReview) -> str:
    """Say where the result came from, for the winner, or for White while there is none."""
    side, ledger = review.winner or Side.WHITE, review.ledger
    sign = 1 if side is Side.WHITE else -1
    match, over = review.in_match, bool(review.winner)
    parts = {"dice": ledger.dice, "play": ledger.play, "start": 0 if match else ledger.start}
    rest = {"conceded": ledger.conceded, "unexplained": ledger.unexplained}
    parts |= {"left_out": sum(rest.values())} if review.plays_missing else rest
    told = [
        say(f"review.source.{source}", amount=amount(review, sign * part))
        for source, part in parts.items()
        if source in ("dice", "play") or amount(review, abs(part)) != amount(review, 0)
    ]
    whose = say("review.winner") if over else side.label
    several = isinstance(review, MatchReview)
    if match:
        start, end = (chance if sign > 0 else 1 - chance for chance in (ledger.start, ledger.result))
        return say("review.ledger_match", side=whose, start=start, end=end, parts=told)
    return say(
        "review.ledger_games" if several else "review.ledger",
        side=whose,
        over=over,
        result=amount(review, sign * ledger.result),
        parts=told,
    )


def sides_table(review: Totals) -> dict[str, list[str]]:
    """Return each row's heading with White's figure and Black's."""
    has_cube = any(decision.verdict.made.start.cube for decision in review.decisions)
    parts = {"checker_play": False, "cube_play": True} if has_cube else {}
    rows: dict[str, list[str]] = {
        "rating": [say("review.too_short") if it.too_few else str(it) for it in map(review.rating, Side)],
        **{name: [str(review.rating(side, cube=cube)) for side in Side] for name, cube in parts.items()},
        "decisions": [str(review.rating(side).decisions) for side in Side],
        **{mark: [str(len(review.marked(side, mark))) for side in Side] for mark in MARKS},
        "errors": [amount(review, -review.errors(side)) for side in Side],
        "luck": [amount(review, review.luck(side)) for side in Side],
    }
    return {say(f"review.row.{name}"): figures for name, figures in rows.items()}


def in_short(review: Review | MatchReview, names: Names, own: Sequence[Side]) -> list[str]:
    """Say how well the reader played, or each side if the reader is not one alone, and how the dice ran."""
    if not review.decisions:
        return []
    who: dict[Side, object] = {side: YOU if [side] == list(own) else names[side] for side in Side}
    whole, lines = isinstance(review, MatchReview), []
    for side in own or Side:
        rating = review.rating(side)
        counts = {mark: len(review.marked(side, mark)) for mark in ("blunder", "mistake")}
        errors = [say(f"review.short.{mark}", count=count) for mark, count in counts.items() if count]
        if rating.too_few:
            key = "review.short.unrated_errors" if errors else "review.short.unrated"
            lines.append(say(key, who=who[side], whole=whole, errors=errors))
        else:
            told = errors or [say("review.short.clean")]
            lines.append(say("review.short.play", who=who[side], whole=whole, rating=rating, errors=told))
    if all(decision.luck is None for decision in review.decisions):
        return lines
    dice = review.ledger.dice
    if abs(dice) < _EVEN_DICE * review.shown(review.decisions[0].unit):
        return [*lines, say("review.short.even")]
    lucky, size = Side.WHITE if dice > 0 else Side.BLACK, amount(review, abs(dice)).lstrip("+")
    if len(own) == 1:
        return [*lines, say("review.short.your_dice", kind=lucky in own, size=size, match=review.in_match)]
    return [*lines, say("review.short.dice", name=names[lucky], size=size, match=review.in_match)]


def with_dice(option: Option) -> str:
    return ": ".join(filter(None, (option.start.stage.digits, option.text)))
