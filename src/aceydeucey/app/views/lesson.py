"""What the lesson says and suggests, as far as the learner has got in a chapter."""

from aceydeucey.app.lesson import CHAPTERS, Chapter, steps_made
from aceydeucey.app.protocol.playing import Lesson, LessonState
from aceydeucey.app.views.choices import moves
from aceydeucey.rules import HalfPlayed, Step
from aceydeucey.table import TableGame


def lesson_view(chapter: Chapter, game: TableGame) -> Lesson:
    text = chapter.texts.get(game.position.stage.kind, chapter.before)
    state: LessonState = "playing"
    if game.phase == "done":
        text = "Until you press Done, you can undo any of it. Press Done."
    elif game.line and game.line.closed:
        text, state = (chapter.after, "passed") if chapter.goal(game) else (chapter.missed, "missed")
    titles = [each.title for each in CHAPTERS]
    return Lesson(CHAPTERS.index(chapter) + 1, titles, text, state, moves(_arrows(chapter, game)))


def _arrows(chapter: Chapter, game: TableGame) -> tuple[Step, ...]:
    """Return the suggested moves that are still to make, as long as the learner follows them."""
    if not (chapter.arrows and game.half_played and game.line):
        return ()
    suggested, made = HalfPlayed(game.line.start).read(chapter.arrows), set(steps_made(game))
    return tuple(step for step in suggested if step not in made) if made <= set(suggested) else ()
