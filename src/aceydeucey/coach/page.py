"""A review as one HTML page that needs nothing else: no script, no font and no other file."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path

from aceydeucey.coach.advice import SIGNS, Option
from aceydeucey.coach.report import (
    Names,
    luck_and_skill,
    names_in,
    notes,
    result_text,
    sides_table,
    with_dice,
)
from aceydeucey.coach.review import Moment, Review
from aceydeucey.diagrams import diagram
from aceydeucey.records import Record
from aceydeucey.rules import Side

_WIDTH, _HEIGHT, _MARGIN = 760, 180, 14
_RADII = {"doubtful": 4, "mistake": 6, "blunder": 8}
_BEGINNING = re.compile(
    rb"<!doctype html>.*\n.*\n<title>.*: a review</title>\s+<style>[^<]*</style></head><body><main>\s+"
    rb"<h1>.*</h1><p>Reviewed by aceydeucey at "
)


def is_review_page(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_BEGINNING.match(file.read(100_000)))


def review_page(record: Record, reviews: Sequence[Review], level: str) -> str:
    names = names_in(record)
    title = escape(f"{names[Side.WHITE]} against {names[Side.BLACK]}")
    games = (part for number, review in enumerate(reviews, 1) for part in _game(review, number, names))
    return "\n".join(
        (
            '<!doctype html><html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}: a review</title>",
            f"<style>{files(__package__).joinpath('page.css').read_text('utf-8')}</style></head><body><main>",
            f"<h1>{title}</h1><p>Reviewed by aceydeucey at {level}. Losses are in single wins.</p>",
            *(f"<p>{note}</p>" for note in notes(record)),
            *_problems(record),
            *games,
            "</main></body></html>\n",
        )
    )


def _problems(record: Record) -> Iterator[str]:
    if record.problems:
        yield "<h2>Problems in the file</h2><ul>"
        yield from (f"<li>{escape(str(problem))}</li>" for problem in record.problems)
        yield "</ul>"


def _game(review: Review, number: int, names: Names) -> Iterator[str]:
    yield f"<h2>Game {number}</h2>"
    yield f"<p>{escape(result_text(review, names))} {escape(luck_and_skill(review))}</p>"
    yield _graph(review, number, names)
    heads = "".join(f'<th scope="col">{escape(names[side])}</th>' for side in Side)
    yield f"<table><tr><td></td>{heads}</tr>"
    for title, (white, black) in sides_table(review).items():
        yield f'<tr><th scope="row">{title}</th><td>{white}</td><td>{black}</td></tr>'
    yield "</table>"
    for index, moment in enumerate(review.moments):
        if moment.verdict.mark:
            yield _decision(moment, f"game-{number}-{index}", names)
    yield "<details><summary>Every move</summary><ol>"
    for moment in review.moments:
        mark = moment.verdict.mark
        sign = f' <b class="{mark}">{SIGNS[mark]}</b>' if mark else ""
        yield f'<li value="{moment.line}">{moment.side.upper()} {with_dice(moment.verdict.made)}{sign}</li>'
    yield "</ol></details>"


def _graph(review: Review, number: int, names: Names) -> str:
    chances = [review.ends.start_win, *(moment.white_wins for moment in review.moments)]
    pitch = _WIDTH / max(len(chances) - 1, 1)
    dots = [
        (round(index * pitch, 1), round(_HEIGHT * (1 - chance), 1)) for index, chance in enumerate(chances)
    ]
    line = " ".join(f"{x},{y}" for x, y in dots)
    marks = (
        f'<a href="#game-{number}-{index}" aria-label="Move {moment.line}, {mark}">'
        f'<circle class="{mark}" cx="{x}" cy="{y}" r="{_RADII[mark]}"/></a>'
        for index, (moment, (x, y)) in enumerate(zip(review.moments, dots[1:], strict=True))
        if (mark := moment.verdict.mark)
    )
    box = f"{-_MARGIN} {-_MARGIN} {_WIDTH + 2 * _MARGIN} {_HEIGHT + 2 * _MARGIN}"
    return (
        f'<figure><svg class="graph" viewBox="{box}"><rect width="{_WIDTH}" height="{_HEIGHT}"/>'
        f'<polygon points="0,{_HEIGHT} {line} {dots[-1][0]},{_HEIGHT}"/>'
        f'<path d="M0 {_HEIGHT / 2}H{_WIDTH}"/>{"".join(marks)}</svg>'
        f"<figcaption>{escape(names[Side.WHITE])}: the chance to win, move by move. "
        "The larger a dot, the worse the error.</figcaption></figure>"
    )


def _decision(moment: Moment, anchor: str, names: Names) -> str:
    verdict = moment.verdict
    made, best = verdict.made, verdict.best
    heading = f'{escape(names[moment.side])}: <span class="{verdict.mark}">{verdict.mark}</span>'
    figures = [_figure(made, f"Played {with_dice(made)}"), _figure(best, f"Better: {best.text}")]
    if made.is_cube:
        figures = [_figure(made, f"Played: {made.text}. Better: {best.text}.")]
    return (
        f'<section id="{anchor}"><h3>Move {moment.line}, {heading}, {verdict.loss:.3f} lost</h3>'
        f"<p>Better was <b>{best.text}</b>. {escape(made.reason)} {verdict.split}</p>"
        f'<div class="pair">{"".join(figures)}</div>'
        f"<p><code>{made.start}</code></p></section>"
    )


def _figure(option: Option, caption: str) -> str:
    return f"<figure>{diagram(option.start, option.steps)}<figcaption>{caption}</figcaption></figure>"
