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
from aceydeucey.text import say

if TYPE_CHECKING:
    from aceydeucey.coach.review import Review
    from aceydeucey.narration.review import Names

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
    from aceydeucey.coach.review import assemble, judge_ends, judge_line, lines_to_judge
    from aceydeucey.narration import review as words
    from aceydeucey.narration.review_page import is_review_page, review_page

    level, record = coach_level(level), read_file(file, keep_going)
    if not any(lines_to_judge(game, level) for game in record.games):
        raise RuleError(say("cli.review.nothing", file=file, problem=words.first_problem(record)))
    if html:
        check_output(html, is_review_page)
    announce_compiling()
    names, reviews = words.names_in(record), []
    with progress_bar() as bar:
        task = bar.add_task("moves", total=sum(len(lines_to_judge(game, level)) for game in record.games))
        for game in record.games:
            judged = []
            for item in lines_to_judge(game, level):
                judged.append(judge_line(item))
                bar.advance(task)
            reviews.append(assemble(game, level, judged, judge_ends(game, level)))
    if html:  # before printing, which ends the command if the reader has gone
        write_output(html, review_page(record, reviews, level), is_review_page)
    if as_json:
        terms = {"format": report.FORMAT, "level": level, "white": record.white, "black": record.black}
        games = [report.review_json(each) for each in reviews]
        problems = [problem.to_json() for problem in record.problems]
        print(json.dumps(terms | {"games": games, "problems": problems, "notes": words.notes(record)}))
    else:
        print(
            say(
                "cli.review.heading",
                white=names[Side.WHITE],
                black=names[Side.BLACK],
                rules=record.rules,
                level=level,
            )
        )
        for number, each in enumerate(reviews, 1):
            print(*_for_people(each, number, names), sep="\n")
        for line in *(f"\n{note}" for note in words.notes(record)), *problem_lines(record):
            print(line)


def _for_people(review: "Review", number: int, names: "Names") -> Iterator[str]:
    from aceydeucey.narration import review as words

    yield from ("", say("cli.review.game", number=number, result=words.result_text(review, names)))
    for decision in review.decisions:
        verdict = decision.verdict
        if verdict.mark:
            yield ""
            yield say(
                "review.error",
                line=decision.line,
                name=names[decision.side],
                mark=verdict.mark,
                loss=verdict.loss,
            )
            yield f"  {verdict.made.start}"
            yield say("cli.review.played", play=verdict.made.text)
            yield say("cli.review.better", play=verdict.best.text)
            yield from (f"  {it}" for it in (verdict.made.reason, verdict.split) if it)
    rows = {"": list(names.values())} | words.sides_table(review)
    width = max(len(white) for white, _ in rows.values()) + 3
    yield from ("", *(f"{title:27}{white:{width}}{black}" for title, (white, black) in rows.items()))
    yield from ("", words.luck_and_skill(review))
