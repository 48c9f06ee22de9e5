"""A review as lines for a terminal."""

from collections.abc import Iterator

from aceydeucey.coach.review import Decision, MatchReview, Review
from aceydeucey.narration.review import (
    Names,
    luck_and_skill,
    match_result,
    names_in,
    notes,
    result_text,
    sides_table,
    with_dice,
)
from aceydeucey.rules import Side
from aceydeucey.text import say


def as_text(review: MatchReview) -> Iterator[str]:
    """Return the lines of a whole review, for a terminal."""
    record, names = review.record, names_in(review.record)
    white, black = map(names.__getitem__, Side)
    yield say("review.heading", white=white, black=black, rules=record.rules, level=review.level)
    for number, game in enumerate(review.games, 1):
        yield from ("", say("review.game", number=number, result=result_text(game, names)))
        for decision in game.decisions:
            if decision.verdict.mark:
                yield from ("", *error_lines(decision, names))
        yield from figure_lines(game, names)
    if len(review.games) > 1:
        yield from whole_lines(review)
    for note in notes(record):
        yield from ("", note)


def whole_lines(review: MatchReview) -> Iterator[str]:
    names = names_in(review.record)
    yield from ("", say("review.whole", match=review.in_match, result=match_result(review.record, names)))
    yield from figure_lines(review, names)
    for side in filter(review.worst, Side):
        yield from ("", say("review.worst", name=names[side]))
        yield from (f"  {worst_line(review, decision)}" for decision in review.worst(side))


def worst_line(review: MatchReview, decision: Decision) -> str:
    verdict, game = decision.verdict, review.game_of(decision)
    made, best = with_dice(verdict.made), verdict.best.text
    return say("review.worst_line", game=game, line=decision.line, loss=verdict.loss, made=made, best=best)


def error_lines(decision: Decision, names: Names) -> Iterator[str]:
    verdict = decision.verdict
    yield say(
        "review.error", line=decision.line, name=names[decision.side], mark=verdict.mark, loss=verdict.loss
    )
    yield f"  {verdict.made.start}"
    yield say("review.played_line", play=verdict.made.text)
    yield say("review.better_line", play=verdict.best.text)
    yield from (f"  {it}" for it in (verdict.made.reason, verdict.split) if it)


def figure_lines(review: Review | MatchReview, names: Names) -> Iterator[str]:
    rows = {"": list(names.values())} | sides_table(review)
    width = max(len(white) for white, _ in rows.values()) + 3
    yield from ("", *(f"{title:27}{white:{width}}{black}" for title, (white, black) in rows.items()))
    yield from ("", luck_and_skill(review))
