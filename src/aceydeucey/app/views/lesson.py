"""What the lesson says and suggests, as far as the learner has got in a chapter."""

from dataclasses import asdict

from aceydeucey.app.lesson import Chapter, chapters, steps_made
from aceydeucey.app.protocol.playing import Lesson, LessonState
from aceydeucey.app.views.choices import moves
from aceydeucey.rules import HalfPlayed, Step
from aceydeucey.table import TableGame
from aceydeucey.text import has, say


def lesson_view(chapter: Chapter, game: TableGame) -> Lesson:
    state: LessonState = "playing"
    key = f"lesson.{chapter.name}.{game.position.stage.kind}"
    if game.phase == "done":
        key = "lesson.done"
    elif game.line and game.line.closed:
        state = "passed" if chapter.goal(game) else "missed"
        key = f"lesson.{chapter.name}.{state}"
    elif not has(key):
        key = f"lesson.{chapter.name}.before"
    rules = game.position.rules
    lesson = chapters(rules)
    titles = [say(f"lesson.{each.name}.title") for each in lesson]
    return Lesson(
        lesson.index(chapter) + 1,
        titles,
        say(key, **asdict(rules)) if has(key) else "",
        state,
        moves(_arrows(chapter, game)),
    )


def _arrows(chapter: Chapter, game: TableGame) -> tuple[Step, ...]:
    """Return the suggested moves that are still to make, as long as the learner follows them."""
    if not (chapter.arrows and game.half_played and game.line):
        return ()
    suggested, made = HalfPlayed(game.line.start).read(chapter.arrows), set(steps_made(game))
    return tuple(step for step in suggested if step not in made) if made <= set(suggested) else ()
