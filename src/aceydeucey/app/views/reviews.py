"""A review as the page draws it, and the list of imported files."""

from collections.abc import Iterable
from typing import cast

from msgspec.structs import asdict

from aceydeucey.app.protocol.coaching import Level
from aceydeucey.app.protocol.reviews import (
    GameReview,
    Imports,
    ListedImport,
    MomentView,
    Overview,
    RecordReview,
    Worst,
)
from aceydeucey.app.views.coaching import verdict_view
from aceydeucey.coach.review import Decision, MatchReview, Review
from aceydeucey.narration import review as words
from aceydeucey.narration.narrator import terms
from aceydeucey.records import Record
from aceydeucey.rules import Position, Side
from aceydeucey.store import ImportRow, Json


def moment_views(names: words.Names, decisions: list[Decision]) -> list[MomentView]:
    return [
        MomentView(
            **asdict(verdict_view(decision.verdict)),
            line=decision.line,
            luck=words.luck_of(decision),
            white_wins=decision.white_wins,
            stakes=words.stakes(decision.verdict.made.start, names),
        )
        for decision in decisions
    ]


def game_review(
    number: int, stored: int | None, review: Review, names: words.Names, moments: list[MomentView]
) -> GameReview:
    return GameReview(
        result=words.result_text(review, names),
        summary=words.luck_and_skill(review),
        figures=words.sides_table(review),
        worst=[_worst(number, review, decision) for side in Side for decision in review.worst(side)],
        number=number,
        stored=stored,
        level=cast(Level, review.level),
        start_win=review.ends.start_win,
        moments=moments,
    )


def _worst(number: int, review: Review, decision: Decision) -> Worst:
    return Worst(decision.side, number, review.decisions.index(decision))


def record_review(
    review: MatchReview,
    games: list[GameReview],
    sides: Iterable[Side],
    file: int | None,
    notes: Iterable[str],
) -> RecordReview:
    record, names = review.record, words.names_in(review.record)
    worst = [(review.game_of(decision), decision) for side in Side for decision in review.worst(side)]
    whole = Overview(
        result=words.match_result(record, names),
        summary=words.luck_and_skill(review),
        figures=words.sides_table(review),
        worst=[_worst(number, review.games[number - 1], decision) for number, decision in worst],
    )
    return RecordReview(
        names=dict(names),
        level=cast(Level, review.level),
        sides=list(sides),
        games=games,
        whole=whole if len(games) > 1 else None,
        in_match=review.in_match,
        decided=bool(review.winner),
        **record.cube_rules._asdict(),
        file=file,
        problems=list(map(str, record.problems)),
        notes=[*notes, *words.notes(record)],
    )


def import_summary(record: Record) -> Json:
    """What the list shows of a file. It is stored, so that listing parses no record."""
    names = words.names_in(record)
    return {"names": list(names.values()), "start": str(record.games[0].start), "score": record.score}


def imports(rows: list[ImportRow]) -> Imports:
    return Imports(
        [
            ListedImport(
                id=row.id,
                name=row.name,
                added=row.added.isoformat(),
                players=" – ".join(row.summary["names"]),
                terms=terms(Position.parse(row.summary["start"])),
                score="–".join(map(str, row.summary["score"])),
            )
            for row in rows
        ]
    )
