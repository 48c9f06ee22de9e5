"""The commands that choose the table on show, and those that are made at it."""

from msgspec import to_builtins
from msgspec.structs import replace

from aceydeucey.app import engine_work
from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.handlers.settings import change_settings
from aceydeucey.app.lesson import chapter_of, lesson_table, taught
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.playing import (
    Act,
    AllowHelp,
    AtTable,
    Explain,
    Finish,
    Leave,
    LookBack,
    NewGame,
    Open,
    OpenLesson,
    PlayAgain,
)
from aceydeucey.app.protocol.settings import ChangeSettings, FriendWaits
from aceydeucey.app.rooms.open_table import OpenTable
from aceydeucey.app.rooms.room import Room
from aceydeucey.app.settings import load_settings, setup_of
from aceydeucey.app.views.choices import steps_of, why_not
from aceydeucey.app.views.movelist import past
from aceydeucey.app.views.view import acting_side
from aceydeucey.rules import RuleError
from aceydeucey.store import StoreError
from aceydeucey.table import Action, Question, Refused, Stale, Table, driving
from aceydeucey.text import say


@handles("guest", command=True)
async def open_table(app: Application, page: Page, request: Open) -> None:
    try:
        room = await app.room(page.profile, request.table)
    except (RuleError, StoreError):
        page.leave()
        raise
    await page.enter(room)


@handles("member", command=True)
async def new_game(app: Application, page: Page, request: NewGame) -> None:
    profile, setup = page.profile, setup_of(request.setup, page.profile)
    made = await app.make_table(
        profile, request.id, lambda: Table.create(app.store, setup, owner=profile, dice=app.dice)
    )
    await change_settings(app, page, ChangeSettings({"setup": to_builtins(request.setup)}))
    await open_table(app, page, Open(made))


@handles("guest", command=True)
async def open_lesson(app: Application, page: Page, request: OpenLesson) -> None:
    chosen = (await app.storage.run(load_settings, app.store, page.profile)).setup
    rules = taught(chosen.preset, chosen.switches)
    chapter = chapter_of(request.chapter, rules)
    app.policy.spend(page.profile, "loads")
    await page.enter(app.new_room(OpenTable(lesson_table(chapter, rules)), chapter))


@handles("guest", command=True)
async def leave(app: Application, page: Page, request: Leave) -> None:
    page.leave()


def _room_of(page: Page) -> Room:
    if not page.room:
        raise Refused(say("app.no_game"))
    return page.room


def _room_for(app: Application, page: Page, request: AtTable | AllowHelp) -> Room:
    """Return the page's room, if the request was meant for its table as that stands."""
    room = _room_of(page)
    # An act may be a repeat, which only the table can tell from a late one.
    late = not isinstance(request, Act | AllowHelp) and request.seq != room.table.seq
    if request.table != room.table.id or late:
        raise Stale(say("app.moved_on"))
    app.policy.cap("actions", room.table.seq)
    return room


@handles("guest", command=True)
async def look_back(app: Application, page: Page, request: LookBack) -> None:
    async with (room := _room_of(page)).lock:
        narrator, games = room.narrator(room.sides(page)), room.table.games
    shown = await app.storage.run(past, narrator, games, room.state.earlier, request.line, request.whole_turn)
    page.send(replace(shown, id=page.answering()))


@handles("guest", command=True)
async def act(app: Application, page: Page, request: Act) -> None:
    room = _room_for(app, page, request)
    steps = steps_of(request.moves)
    dice = (request.dice[0], request.dice[1]) if request.dice else None

    def make() -> None:
        side = request.side or acting_side(room.table.game, room.sides(page))
        if side not in room.sides(page):
            seat = room.table.setup.seat(side)
            raise Refused(say("app.own_moves", name=seat.title, person=seat.is_person))
        if request.kind == "hint" and not room.state.may_help:
            raise Refused(say("app.not_agreed"))
        action = Action(request.kind, side, dice, steps, request.double, request.text, request.score)
        try:
            room.state.act(action, request.seq, request.id and f"{page.profile}:{request.id}")
        except Stale as error:
            raise Stale(say("app.moved_on")) from error

    await room.change(make, asker=page)


@handles("guest", command=True)
async def explain(app: Application, page: Page, request: Explain) -> None:
    half = _room_for(app, page, request).table.game.half_played
    raise Refused(why_not(half, request.source, request.to) if half else say("app.no_dice"))


@handles("guest", command=True)
async def finish(app: Application, page: Page, request: Finish) -> None:
    room = _room_for(app, page, request)
    if room.chapter:
        raise Refused(say("app.no_finish"))
    driving.check_finish(room.table, room.sides(page))
    if not room.state.may_help:
        raise Refused(say("app.not_agreed"))
    if not (due := driving.next_in_finish(room.table, room.sides(page))):
        raise Refused(say("app.not_your_turn"))
    if isinstance(due, Question):
        if not app.engine.is_ready(due.position.rules):
            raise Refused(say("app.getting_ready"))
        due = driving.unless_doubling(
            await app.engine.ask(page.profile, engine_work.decide, driving.STAND_IN, due)
        )
    await room.act(due, request.seq, asker=page)


@handles("guest", command=True)
async def allow_help(app: Application, page: Page, request: AllowHelp) -> None:
    room = _room_for(app, page, request)
    await room.change(lambda: room.state.agree(page.profile, request.agree), asker=page)


@handles("guest", command=True)
async def play_again(app: Application, page: Page, request: PlayAgain) -> None:
    room = _room_for(app, page, request)
    if room.table.setup.apart:
        await _again_with_friend(app, page, room, request.seq)
    elif room.table.standing.finished:
        await app.policy.permit(page.visitor, "member")
        made = await app.make_table(page.profile, request.id, lambda: room.table.rematch(app.dice))
        await open_table(app, page, Open(made))
    else:
        side = acting_side(room.table.game, room.sides(page))
        await room.act(Action("next-game", side), request.seq, asker=page)


async def _again_with_friend(app: Application, page: Page, room: Room, seen: int) -> None:
    state = room.state
    final, before = room.table.standing.finished, state.friendship
    if final:
        app.policy.spend(page.profile, "tables")
    await room.change(lambda: state.ask_again(page.profile, seen), asker=page)
    rematch = state.friendship and state.friendship.rematch
    if state.friendship != before:
        table, side = room.table, state.side_of(page.profile)
        begun = bool(rematch) or not table.game.result
        for friends in app.pages_of(table.setup.seat(side.other).profile or 0):
            if friends.room is not room:  # as in the review
                friends.send(FriendWaits(rematch or table.id, table.setup.seat(side).name, final, begun))
    if rematch:
        app.chats.carry_over(room.table.id, rematch)
        following = await app.room(page.profile, rematch)
        for each in list(app.pages):
            if each.room is room and following.sides(each):
                await each.enter(following)
