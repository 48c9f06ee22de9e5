"""What a page is told first, and changes to its settings."""

from aceydeucey.app.application import Application
from aceydeucey.app.handlers.registry import handles
from aceydeucey.app.page import Page
from aceydeucey.app.ports import Visitor
from aceydeucey.app.protocol.settings import ChangeSettings, Me, SettingsChanged, Welcome
from aceydeucey.app.settings import NAME_SETTING, catalogue, load_settings, save_settings
from aceydeucey.app.turns import open_games, requests_to_play
from aceydeucey.table import saved_tables


def welcome(app: Application, visitor: Visitor) -> Welcome:
    store, profile = app.store, visitor.profile
    network, name = app.network, store.settings(profile).get(NAME_SETTING, "")
    me = Me(visitor.role, network.reach, network.club, name, network.shared_from_page)
    games = open_games(store, profile)
    cut_off = (it.friend for it in games if me.reach == "none" and store.is_shared(it.table, profile))
    latest = saved_tables(store, profile, limit=1, removed=False)
    unfinished = next((it.id for it in latest if visitor.role == "guest" or not it.standing.finished), None)
    return Welcome(
        me,
        load_settings(store, profile),
        catalogue(),
        unfinished,
        requests_to_play(games),
        tuple(dict.fromkeys(cut_off)),
    )


@handles("guest", command=True)
async def change_settings(app: Application, page: Page, request: ChangeSettings) -> None:
    saved = await app.storage.run(save_settings, app.store, page.profile, request.changes)
    for each in app.pages_of(page.profile):
        if each is not page or "setup" in saved:
            each.send(SettingsChanged(saved))
    if page.room and "auto_forced" in saved:
        await page.room.change()
