"""Back up and Restore. Both go table by table, and only the last step of a restore writes anything."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial

from msgspec import Raw, to_builtins
from msgspec.json import decode, encode

from aceydeucey.app.application import Application
from aceydeucey.app.backup import file
from aceydeucey.app.backup.entries import Merging, Saving, Section
from aceydeucey.app.backup.file import Entry, blaming
from aceydeucey.app.backup.merging import TableMerger
from aceydeucey.app.backup.replaying import Played, play_game
from aceydeucey.app.backup.sections import SECTIONS
from aceydeucey.app.backup.tables import BackedTable, TableReader
from aceydeucey.app.handlers.registry import Task, handles
from aceydeucey.app.page import Page
from aceydeucey.app.protocol.backup import BackUp, Restore, Restored
from aceydeucey.app.protocol.base import File
from aceydeucey.app.protocol.settings import SettingsChanged
from aceydeucey.app.settings import load_settings
from aceydeucey.text import say

TABLES = "tables"
_BYTES_TO_A_SLICE = 20_000


@handles("guest")
async def back_up(app: Application, page: Page, request: BackUp) -> Task[File]:
    reader = await app.storage.run(TableReader, app.store, page.profile)
    saving = Saving(app.store, page.profile, reader.places)
    written: dict[str, list[bytes]] = {}
    sources: dict[str, Iterable[Entry]] = {TABLES: map(reader.read, reader.origins)}
    for name, source in (sources | {it.name: it.save(saving) for it in SECTIONS}).items():
        yield len(written) / (len(SECTIONS) + 1), None
        written[name], entries = [], map(encode, source)
        while some := await app.storage.run(_slice, entries):
            written[name] += some
            await asyncio.sleep(0)
    text = await app.storage.run(file.write, written)
    yield 1, File(f"aceydeucey-backup-{date.today()}.json", "application/json", text)


def _slice(entries: Iterator[bytes]) -> list[bytes]:
    some, size = [], 0
    for entry in entries:
        some.append(entry)
        if (size := size + len(entry)) > _BYTES_TO_A_SLICE:
            break
    return some


@handles("member")
async def restore(app: Application, page: Page, request: Restore) -> Task[Restored]:
    run, profile = app.storage.run, page.profile
    parts = await run(file.read, request.content, [TABLES, *(it.name for it in SECTIONS)])
    size, done = len(request.content), 0.0

    def count_one() -> None:
        if page.visitor.role != "owner":
            app.policy.spend(profile, "restored")

    entries: dict[Section, list[Entry]] = {section: [] for section in SECTIONS}
    for section, checked in entries.items():
        items = map(bytes, parts[section.name])
        while some := _slice(items):
            yield done / size, None
            count_one()
            checked += await app.analyst.runner.run(_checked, section.name, section.entry, some, len(checked))
            done += sum(map(len, some))
    merger = await run(TableMerger, app.store, profile)
    tables: list[int | list[Played]] = []
    for number, text in enumerate(parts[TABLES], 1):
        with blaming(say("backup.part.table", number=number)):
            backed = await run(partial(decode, text, type=BackedTable))
            setup, played = backed.setup(profile), list[Played]()
            known = await run(merger.holder, backed)
            for game in [] if known else backed.games:
                yield done / size, None
                count_one()
                before = played[-1] if played else None
                played.append(await app.analyst.runner.run(play_game, setup, backed.created, game, before))
                done += len(text) / len(backed.games)
                app.policy.cap("actions", played[-1].seq - 1)
            tables.append(known or played)
        await asyncio.sleep(0)
    report = await run(_merge, app, profile, list(zip(parts[TABLES], tables, strict=True)), entries)
    app.tell(profile, SettingsChanged(to_builtins(await run(load_settings, app.store, profile))))
    await app.catch_up()
    yield 1, Restored(report)


def _checked(name: str, kind: type[Entry], items: list[bytes], first: int) -> list[Entry]:
    entries = []
    for number, item in enumerate(items, first + 1):
        with blaming(say("backup.part.entry", name=name, number=number)):
            entries.append(decode(item, type=kind).checked())
    return entries


def _merge(
    app: Application,
    profile: int,
    tables: list[tuple[Raw, int | list[Played]]],
    entries: dict[Section, list[Entry]],
) -> list[str]:
    """Each table comes with its checked games, or with the number of the table that has them already."""
    store, fates, numbers, added = app.store, Counter[str](), list[int](), set[int]()
    with store.together():
        merger = TableMerger(store, profile)
        for text, played in tables:
            if isinstance(played, int):
                number, fate = played, "known"
            else:
                number, fate = merger.merge(decode(text, type=BackedTable), played, numbers)
            numbers.append(number)
            fates[fate] += 1
            if fate in ("added", "twice"):
                added.add(number)
        merging, changes = Merging(store, profile, app.policy, numbers, added), {}
        for section, some in entries.items():
            with blaming(say("backup.part.section", name=section.name)):
                changes[section.name] = sum(section.merge(merging, entry) for entry in some)
    if not (any(changes.values()) or fates.keys() - {"known"}):
        return [say("backup.nothing_new")]
    return [
        *(say(f"backup.tables.{fate}", count=count) for fate, count in sorted(fates.items())),
        *(say(f"backup.merged.{name}", count=count) for name, count in changes.items() if count),
    ]
