"""A review as one HTML page that needs nothing else: no script, no font and no other file."""

import re
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from pathlib import Path

from aceydeucey.coach.advice import SIGNS, Option
from aceydeucey.coach.review import Decision, MatchReview, Review
from aceydeucey.diagrams import diagram
from aceydeucey.narration.review import (
    Names,
    luck_and_skill,
    match_result,
    names_in,
    notes,
    result_text,
    sides_table,
    stakes,
    with_dice,
)
from aceydeucey.narration.review_text import worst_line
from aceydeucey.records import Record
from aceydeucey.rules import Side
from aceydeucey.rules.wording import LANGUAGE
from aceydeucey.text import say

_WIDTH, _HEIGHT, _MARGIN = 760, 180, 14
_RADII = {"doubtful": 4, "mistake": 6, "blunder": 8}
_BEGINNING = re.compile(
    rb"<!doctype html>.*\n.*\n<title>.*: a review</title>\s+<style>[^<]*</style></head><body><main>\s+"
    rb"<h1>.*</h1><p>Reviewed by aceydeucey at "
)


def is_review_page(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_BEGINNING.match(file.read(100_000)))


def review_page(whole: MatchReview) -> str:
    record, reviews, level = whole.record, whole.games, whole.level
    names = names_in(record)
    title = escape(say("review.players", white=names[Side.WHITE], black=names[Side.BLACK]))
    games = (part for number, review in enumerate(reviews, 1) for part in _game(review, number, names))
    return "\n".join(
        (
            f'<!doctype html><html lang="{LANGUAGE}"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{say('review.title', players=title)}</title>",
            f"<style>{files(__package__).joinpath('review_page.css').read_text('utf-8')}</style></head><body><main>",
            f"<h1>{title}</h1><p>{say('review.reviewed', level=level)}</p>",
            *(f"<p>{note}</p>" for note in notes(record)),
            *_problems(record),
            *(_whole(whole, names) if len(reviews) > 1 else ()),
            *games,
            "</main></body></html>\n",
        )
    )


def _problems(record: Record) -> Iterator[str]:
    if record.problems:
        yield f"<h2>{say('review.problems')}</h2><ul>"
        yield from (f"<li>{escape(str(problem))}</li>" for problem in record.problems)
        yield "</ul>"


def _figures(review: Review | MatchReview, names: Names) -> Iterator[str]:
    heads = "".join(f'<th scope="col">{escape(names[side])}</th>' for side in Side)
    yield f"<table><tr><td></td>{heads}</tr>"
    for title, (white, black) in sides_table(review).items():
        yield f'<tr><th scope="row">{title}</th><td>{white}</td><td>{black}</td></tr>'
    yield "</table>"


def _whole(review: MatchReview, names: Names) -> Iterator[str]:
    result = match_result(review.record, names)
    yield f"<h2>{escape(say('review.whole', match=review.in_match, result=result))}</h2>"
    yield f"<p>{escape(luck_and_skill(review))}</p>"
    yield from _figures(review, names)
    for side in filter(review.worst, Side):
        yield f"<p>{say('review.worst', name=escape(names[side]))}</p><ol>"
        for decision in review.worst(side):
            number = review.game_of(decision)
            index = review.games[number - 1].decisions.index(decision)
            yield f'<li><a href="#game-{number}-{index}">{worst_line(review, decision)}</a></li>'
        yield "</ol>"


def _game(review: Review, number: int, names: Names) -> Iterator[str]:
    yield f"<h2>{say('game.number', number=number)}</h2>"
    yield f"<p>{escape(result_text(review, names))} {escape(luck_and_skill(review))}</p>"
    yield _graph(review, number, names)
    yield from _figures(review, names)
    for index, decision in enumerate(review.decisions):
        if decision.verdict.mark:
            yield _decision(decision, f"game-{number}-{index}", names)
    yield f"<details><summary>{say('review.every_move')}</summary><ol>"
    for decision in review.decisions:
        mark = decision.verdict.mark
        sign = f' <b class="{mark}">{SIGNS[mark]}</b>' if mark else ""
        play = with_dice(decision.verdict.made)
        yield f'<li value="{decision.line}">{decision.side.upper()} {play}{sign}</li>'
    yield "</ol></details>"


def _graph(review: Review, number: int, names: Names) -> str:
    chances = [review.ends.start_win, *(decision.white_wins for decision in review.decisions)]
    pitch = _WIDTH / max(len(chances) - 1, 1)
    dots = [
        (round(index * pitch, 1), round(_HEIGHT * (1 - chance), 1)) for index, chance in enumerate(chances)
    ]
    line = " ".join(f"{x},{y}" for x, y in dots)
    marks = (
        f'<a href="#game-{number}-{index}" aria-label="{say("review.dot", line=decision.line, mark=mark)}">'
        f'<circle class="{mark}" cx="{x}" cy="{y}" r="{_RADII[mark]}"/></a>'
        for index, (decision, (x, y)) in enumerate(zip(review.decisions, dots[1:], strict=True))
        if (mark := decision.verdict.mark)
    )
    box = f"{-_MARGIN} {-_MARGIN} {_WIDTH + 2 * _MARGIN} {_HEIGHT + 2 * _MARGIN}"
    return (
        f'<figure><svg class="graph" viewBox="{box}"><rect width="{_WIDTH}" height="{_HEIGHT}"/>'
        f'<polygon points="0,{_HEIGHT} {line} {dots[-1][0]},{_HEIGHT}"/>'
        f'<path d="M0 {_HEIGHT / 2}H{_WIDTH}"/>{"".join(marks)}</svg>'
        f"<figcaption>{say('review.graph', name=escape(names[Side.WHITE]))}</figcaption></figure>"
    )


def _decision(decision: Decision, anchor: str, names: Names) -> str:
    verdict = decision.verdict
    made, best = verdict.made, verdict.best
    mark = f'<span class="{verdict.mark}">{verdict.mark}</span>'
    heading = say(
        "review.error", line=decision.line, name=escape(names[decision.side]), mark=mark, loss=verdict.loss
    )
    better = say("review.better_was", play=f"<b>{best.text}</b>")
    figures = [
        _figure(made, say("review.played", play=with_dice(made))),
        _figure(best, say("review.better", play=best.text)),
    ]
    if made.is_cube:
        figures = [_figure(made, say("review.cube", made=made.text, best=best.text))]
    return (
        f'<section id="{anchor}"><h3>{heading}</h3><p>{escape(stakes(made.start, names))}</p>'
        f"<p>{better} {escape(str(made.reason))} {verdict.split or ''}</p>"
        f'<div class="pair">{"".join(figures)}</div>'
        f"<p><code>{made.start}</code></p></section>"
    )


def _figure(option: Option, caption: str) -> str:
    return f"<figure>{diagram(option.start, option.steps)}<figcaption>{caption}</figcaption></figure>"
