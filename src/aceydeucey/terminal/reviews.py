"""What `review` says."""

from collections.abc import Iterator, Sequence

from aceydeucey.coach.review import review_game, review_record
from aceydeucey.narration.review import names_in, result_text
from aceydeucey.narration.review_text import error_lines, figure_lines, whole_lines
from aceydeucey.records import Record
from aceydeucey.rules import Side
from aceydeucey.text import say


def last_game_reviewed(record: Record, people: Sequence[Side]) -> Iterator[str]:
    """Tell the people's worst decisions in the last game, and after a match, the verdict on all of it."""
    names = names_in(record)
    whole = review_record(record) if record.match and record.winner and len(record.games) > 1 else None
    game = whole.games[-1] if whole else review_game(record.games[-1])
    yield say("review.game", number=len(record.games), result=result_text(game, names))
    for side in people:
        for decision in game.worst(side):
            yield from ("", *error_lines(decision, names))
    yield from figure_lines(game, names)
    if whole:
        yield from whole_lines(whole)
