"""What the hint plays with each first throw, so that the book can say where it differs."""

from aceydeucey.coach.coach import coach_at
from aceydeucey.rules import Position
from aceydeucey.rules.stage import FACES
from aceydeucey.store import Json
from book.figures import Work


def measure(work: Work) -> Json:
    throws = (Position.start().throw(high, low) for high in FACES for low in range(1, high + 1))
    hinted = {thrown.stage.digits: coach_at("expert").hint(thrown)[0] for thrown in throws}
    return {dice: {"text": option.text, "position": str(option.end)} for dice, option in hinted.items()}
