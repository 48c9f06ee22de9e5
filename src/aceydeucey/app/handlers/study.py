"""The editor, a second try at a play, and ratings."""

from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.base import File
from aceydeucey.app.protocol.study import (
    AttemptView,
    DrawPicture,
    EditedPosition,
    EditPosition,
    ListRatings,
    NewTable,
    PlayFrom,
    Ratings,
    ReadPosition,
    TryPlay,
)
from aceydeucey.app.settings import load_settings, setup_of
from aceydeucey.app.views import study
from aceydeucey.app.views.choices import steps_of
from aceydeucey.diagrams import diagram
from aceydeucey.rules import Cube, Match, Position, Rules, Side, Stage
from aceydeucey.table import Action, Setup, Table


@handles("member")
def read_position(app: Application, page: Page, request: ReadPosition) -> EditedPosition:
    return study.editing(str(Position.start()) if request.text is None else request.text)


@handles("member")
def edit_position(app: Application, page: Page, request: EditPosition) -> EditedPosition:
    cube, match = request.cube, request.match
    position = Position(
        request.checkers[Side.WHITE],
        request.checkers[Side.BLACK],
        request.turn,
        Stage.parse(request.stage),
        Rules(request.preset, request.switches),
        Cube(cube.value, cube.owner) if cube else None,
        Match(match.length, (match.score[0], match.score[1]), match.crawford) if match else None,
    )
    return study.editing(str(position))


@handles("member")
def draw_picture(app: Application, page: Page, request: DrawPicture) -> File:
    return File("position.svg", "image/svg+xml", diagram(Position.parse(request.position)))


@handles("engine")
async def play_from(app: Application, page: Page, request: PlayFrom) -> NewTable:
    """Against the computer, the player has the side that is to act."""
    start, profile = Position.parse(request.position), page.profile

    def create() -> Table:
        usual = setup_of(load_settings(app.store, profile).setup, profile)
        white, black = usual.white, usual.black
        if len(usual.people) == 1 and start.to_act is Side.BLACK:
            white, black = black, white
        setup = Setup(white, black, start, set_position=True, manual_dice=usual.manual_dice)
        return Table.create(app.store, setup, owner=profile, dice=app.dice)

    return NewTable(await app.make_table(profile, request.id, create))


@handles("member")
def try_play(app: Application, page: Page, request: TryPlay) -> AttemptView:
    position, explain = Position.parse(request.position), request.explain
    side = position.to_act
    actions = [Action(it.kind, side, None, steps_of(it.moves), it.double, it.text) for it in request.actions]
    return study.attempt(position, actions, (explain.source, explain.to) if explain else None)


@handles("member")
def list_ratings(app: Application, page: Page, request: ListRatings) -> Ratings:
    return study.ratings(app.store, page.profile)
