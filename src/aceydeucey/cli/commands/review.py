import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aceydeucey.cli.engine import announce_compiling, progress_bar
from aceydeucey.cli.files import check_output, write_output
from aceydeucey.cli.positions import JsonOption
from aceydeucey.cli.records import KeepGoingOption, RecordArgument, problem_lines, read_file
from aceydeucey.coach.advice import COACH_LEVELS, coach_level
from aceydeucey.rules import RuleError, Side

if TYPE_CHECKING:
    from aceydeucey.coach.report import Names
    from aceydeucey.coach.review import Review

app = typer.Typer()


@app.command()
def review(
    file: RecordArgument,
    level: Annotated[
        str, typer.Option("--level", metavar="LEVEL", help=f"{' or '.join(COACH_LEVELS)}.", parser=str.lower)
    ] = "expert",
    html: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Also write one page with diagrams, that needs nothing else."),
    ] = None,
    keep_going: KeepGoingOption = False,
    as_json: JsonOption = False,
) -> None:
    """Find the mistakes in a record, say why, and weigh luck against skill.

    \b
    Examples:
      aceydeucey export 1 > game.txt && aceydeucey review game.txt
      aceydeucey review downloaded.mat --level master --html review.html
    """
    from aceydeucey.coach import report
    from aceydeucey.coach.page import is_review_page, review_page
    from aceydeucey.coach.review import assemble, judge_ends, judge_passage, passages

    level, record = coach_level(level), read_file(file, keep_going)
    if not any(passages(game, level) for game in record.games):
        raise RuleError(f"{file} holds no play to review{report.first_problem(record)}")
    if html:
        check_output(html, is_review_page)
    announce_compiling()
    names, reviews = report.names_in(record), []
    with progress_bar() as bar:
        task = bar.add_task("moves", total=sum(len(passages(game, level)) for game in record.games))
        for game in record.games:
            judged = []
            for passage in passages(game, level):
                judged.append(judge_passage(passage))
                bar.advance(task)
            reviews.append(assemble(game, level, judged, judge_ends(game, level)))
    if html:  # before printing, which ends the command if the reader has gone
        write_output(html, review_page(record, reviews, level), is_review_page)
    if as_json:
        terms = {"format": report.FORMAT, "level": level, "white": record.white, "black": record.black}
        games = [report.review_json(each) for each in reviews]
        problems = [problem.to_json() for problem in record.problems]
        print(json.dumps(terms | {"games": games, "problems": problems, "notes": report.notes(record)}))
    else:
        print(f"{names[Side.WHITE]} against {names[Side.BLACK]}: {record.rules}, reviewed at {level}")
        for number, each in enumerate(reviews, 1):
            print(*_for_people(each, number, names), sep="\n")
        for line in *(f"\n{note}" for note in report.notes(record)), *problem_lines(record):
            print(line)


def _for_people(review: "Review", number: int, names: "Names") -> Iterator[str]:
    from aceydeucey.coach import report

    yield from ("", f"Game {number}. {report.result_text(review, names)}")
    for moment in review.moments:
        verdict = moment.verdict
        if verdict.mark:
            yield ""
            yield f"Move {moment.line}, {names[moment.side]}: {verdict.mark}, {verdict.loss:.3f} lost"
            yield f"  {verdict.made.start}"
            yield f"  played  {verdict.made.text}"
            yield f"  better  {verdict.best.text}"
            yield from (f"  {words}" for words in (verdict.made.reason, verdict.split) if words)
    rows = {"": list(names.values())} | report.sides_table(review)
    width = max(len(white) for white, _ in rows.values()) + 3
    yield from ("", *(f"{title:27}{white:{width}}{black}" for title, (white, black) in rows.items()))
    yield from ("", report.luck_and_skill(review))
