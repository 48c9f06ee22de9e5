"""Back up and Restore, between applications in memory."""

import json
import random
import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import pytest
from app.client import play, resign
from app.conftest import board_in_memory
from app.people import ADA, BEN, CLUB
from msgspec import to_builtins

from aceydeucey import parse_record
from aceydeucey.app.backup import file
from aceydeucey.app.protocol.backup import Restore
from aceydeucey.app.views.reviews import import_summary
from aceydeucey.coach.review import Ends
from aceydeucey.coach.stored import Findings, StoredDecision, StoredOption
from aceydeucey.players import heuristic
from aceydeucey.rules import Position, Side
from aceydeucey.rules.stakes import CubeRules
from aceydeucey.store import (
    LOCAL_PROFILE,
    DailyRow,
    DailyTry,
    RatingRow,
    ReviewRow,
    Source,
    Store,
    Unavailable,
)
from aceydeucey.table import (
    Action,
    Question,
    Seat,
    Setup,
    Table,
    answer,
    new_seed,
    saved_tables,
    system_dice,
    to_record,
)

SAMPLES = Path(__file__).with_name("backups")
ENDING = "2@3,2@2,11@off:2@3,2@2,11@off:w:roll"
PUZZLE = "15@res:15@res:w:65"
DAY = date(2031, 5, 17)
NOTHING_NEW = ["Everything in this backup is here already."]

IN_THE_BACKUP = {
    "settings": "key value",
    "tables": "created setup follows",
    "seats": "side name kind player profile lender coach",
    "log": "at action outcome",
    "ratings": "table_id game level decisions loss",
    "puzzles": "position played tries last_try solved run tried_on",
    "daily": "day position tries",
    "imports": "added name text summary digest",
    "reviews": "table_id import_id game digest level sides helped set_position findings",
    "removed": "table_id",
}
LEFT_OUT = {
    "profiles": ("id name", "a backup is one profile's, and joins whichever restores it"),
    "settings": ("profile", "the same"),
    "ratings": ("profile", "the same"),
    "puzzles": ("profile", "the same"),
    "daily": ("profile", "the same"),
    "imports": ("id profile", "the same"),
    "reviews": ("id profile", "the same"),
    "tables": ("id owner updated summary request", "these are given or worked out afresh"),
    "seats": ("table_id again lent_on", "a wish for another game, and a device, mean nothing elsewhere"),
    "log": ("table_id seq action_id", "these are given afresh"),
    "removed": ("profile at", "these are given afresh"),
    "devices": ("id token_hash profile name created seen", "no token leaves the server"),
    "links": (
        "id token_hash kind maker expires details table_id taker device claim_hash made_on",
        "the same",
    ),
}


@pytest.fixture
def other():
    """Another computer, whose dice are sealed as `shared`'s are."""
    yield from board_in_memory(shared=True)


def go_on(table, actions=10**6):
    """Play both sides until the game is over, or for some actions."""
    while actions and not table.game.result:
        if side := table.seed_due:
            table.act(Action("seed", side, text=new_seed()))
        else:
            due = table.routine() or table.question(stand_in=True)
            table.act(answer(heuristic, due) if isinstance(due, Question) else due)
        actions -= 1
    return table


def start(store, position=None, white=ADA, black=CLUB, **more):
    begins = Position.parse(position) if position else Position.start()
    return Table.create(store, Setup(white, black, begins, set_position=bool(position), **more))


def backup(person):
    return person.ok("backup")["text"]


def restoring(person, text):
    content = text if isinstance(text, bytes) else text.encode()
    with person.page() as page:
        person.board.run(page.socket.session.handle(Restore(content, id="restoring")))
        return page.end_of("restoring")


def restore(person, text):
    ended = restoring(person, text)
    assert ended["type"] == "answer", ended
    return ended["value"]["report"]


def records(store, profile=LOCAL_PROFILE):
    tables = saved_tables(store, profile)
    return sorted(str(to_record(Table.open(store, it.id, viewer=profile))) for it in tables)


def dump(store):
    return list(store._db.iterdump())


def edited(text, change):
    change(data := json.loads(text))
    return json.dumps(data)


def review(source, sides, level="expert"):
    decision = StoredDecision(0, Side.WHITE, PUZZLE, True, 1.0, StoredOption("res/14", 0.5, (0.1, 0.1), 0.0))
    findings = Findings(CubeRules(), Ends(0.0, 0.5, 1.0, 1.0), [decision])
    return ReviewRow(source, 1, "0" * 64, level, sides, False, True, to_builtins(findings))


def fill(board):
    """Store something of every kind."""
    store = board.store
    match = go_on(start(store, f"{ENDING}:cube=1:match=25"))
    match.act(Action("next-game", Side.WHITE))
    go_on(match, 25)
    match.act(Action("hint", Side.WHITE))
    go_on(start(store, black=BEN, seed=7), 12)
    typed = start(store, black=BEN, manual_dice=True)
    for kind, dice in ("throw", (3, 1)), ("throw", (6, 5)), ("correct", (6, 4)):
        typed.act(Action(kind, Side.WHITE, dice))
    typed.act(Action("play", Side.WHITE, text="res/19"))
    typed.act(Action("undo", Side.WHITE))
    store.set_removed(LOCAL_PROFILE, typed.id, True)
    store.save_review(LOCAL_PROFILE, RatingRow(match.id, 1, "expert", 3, 0.25), {PUZZLE: "res/14"})
    store.add_try(LOCAL_PROFILE, PUZZLE, solved=True, day=DAY)
    store.put_daily(LOCAL_PROFILE, DailyRow(DAY, PUZZLE, (DailyTry("res/14", "mistake"),)))
    text = str(to_record(match))
    imported = store.add_import(LOCAL_PROFILE, "club.txt", import_summary(parse_record(text)), text)
    store.put_review(LOCAL_PROFILE, review(Source(table=match.id), "w"))
    store.put_review(LOCAL_PROFILE, review(Source(file=imported), ""))
    board.owner.asks("settings", changes={"mirrored": True, "tips_seen": ["hit"]})


def test_every_column_is_in_the_backup_or_left_out_for_a_reason():
    with Store() as store:
        sql = """SELECT it.name, col.name FROM sqlite_master AS it, pragma_table_info(it.name) AS col
            WHERE it.type = 'table' AND it.name NOT LIKE 'sqlite%'"""
        columns = sorted(store._db.execute(sql))
    listed = [*IN_THE_BACKUP.items(), *((table, names) for table, (names, _) in LEFT_OUT.items())]
    assert columns == sorted((table, name) for table, names in listed for name in names.split())


def test_all_that_is_in_the_backup_comes_back_as_it_was_and_twice_adds_nothing(shared, other):
    fill(shared)
    report = restore(other.owner, text := backup(shared.owner))
    assert report[0] == "3 games were added."
    for table, names in IN_THE_BACKUP.items():
        columns = ", ".join(name for name in names.split() if name != "at")
        here, there = (
            it.store._db.execute(f"SELECT {columns} FROM {table}").fetchall() for it in (shared, other)
        )
        assert here, f"fill() stores nothing in {table}"
        assert sorted(here, key=str) == sorted(there, key=str), table
    for board in shared, other:
        before = dump(board.store)
        assert restore(board.owner, text) == NOTHING_NEW
        assert dump(board.store) == before
    assert json.loads(backup(other.owner))["tables"] == json.loads(text)["tables"]


def test_a_whole_game_with_a_take_back_is_restored_and_an_unfinished_one_meets_the_same_dice(shared, other):
    table = go_on(start(shared.store), 40)
    table.act(Action("hint", Side.WHITE))
    restore(other.owner, backup(shared.owner))
    go_on(table), go_on(Table.open(other.store, 1))
    assert records(other.store) == records(shared.store)
    undone = start(shared.store, black=CLUB, seed=3)
    while undone.game.phase != "move" or undone.game.to_act != Side.WHITE:
        go_on(undone, 1)
    undone.act(Action("move", Side.WHITE, steps=tuple(undone.game.half_played.next_steps()[:1])))
    go_on(undone, 8).act(Action("take-back", Side.WHITE))
    restore(other.owner, backup(shared.owner))
    assert Table.open(other.store, 2).game == undone.game


@pytest.mark.parametrize("actions", [0, 1, 2, 5, 100])
def test_a_later_backup_continues_a_game_and_an_earlier_one_changes_nothing(shared, other, actions):
    table = go_on(start(shared.store, ENDING, black=BEN), actions)
    restore(other.owner, early := backup(shared.owner))
    go_on(table).act(Action("next-game", Side.WHITE))
    go_on(table, 9)
    assert restore(other.owner, backup(shared.owner)) == ["1 game was brought up to date."]
    assert restore(other.owner, early) == NOTHING_NEW
    assert records(other.store) == records(shared.store)
    assert saved_tables(other.store)[0].standing == table.standing


def test_a_page_that_shows_a_game_sees_it_brought_up_to_date(shared, other):
    table = go_on(start(shared.store, black=BEN), 4)
    restore(other.owner, backup(shared.owner))
    page = other.page(table=1)
    go_on(table, 6)
    restore(other.owner, backup(shared.owner))
    assert page.receive("view")["view"]["seq"] >= table.seq


@pytest.mark.parametrize("seed", [None, 5])
def test_a_game_goes_to_a_host_that_seals_nothing_and_comes_back(shared, other, seed):
    other.app.dice = system_dice
    go_on(start(shared.store, seed=seed), 6)
    restore(other.owner, backup(shared.owner))
    go_on(other.run(other.app.load(LOCAL_PROFILE, 1)), 20)
    assert restore(shared.owner, backup(other.owner)) == ["1 game was brought up to date."]


def test_a_game_that_has_diverged_is_kept_twice(shared, other):
    here = go_on(start(shared.store), 10)
    restore(other.owner, backup(shared.owner))
    go_on(here, 3)
    Table.open(other.store, 1).act(Action("resign", Side.WHITE, score=1))
    both = sorted(records(shared.store) + records(other.store))
    assert "both versions are kept" in restore(other.owner, text := backup(shared.owner))[0]
    assert restore(other.owner, text) == NOTHING_NEW
    assert records(other.store) == both


def test_a_review_gives_way_only_to_a_deeper_one(shared, other):
    fill(shared)
    restore(other.owner, shallow := backup(shared.owner))
    shared.store.put_review(LOCAL_PROFILE, review(Source(table=1), "w", "master"))
    assert restore(other.owner, backup(shared.owner))[-1] == "1 review was restored."
    assert restore(other.owner, shallow) == NOTHING_NEW


def test_what_was_chosen_here_stays_and_the_servers_own_settings_never_travel(shared, other):
    shared.owner.asks("settings", changes={"speed": "fast", "mirrored": True, "tips_seen": ["a", "b"]})
    shared.store.save_settings(LOCAL_PROFILE, {"server.cookie": "ours"})
    other.owner.asks("settings", changes={"speed": "slow", "tips_seen": ["b", "c"]})
    page, text = other.page(), backup(shared.owner)
    assert "server" not in text
    planted = [{"key": "server.port", "value": 1}, {"key": "board.sound", "value": "loud"}]
    restore(other.owner, edited(text, lambda it: it["settings"].extend(planted)))
    expected = {"board.speed": "slow", "board.mirrored": True, "board.tips_seen": ["b", "c", "a"]}
    assert other.store.settings(LOCAL_PROFILE) == expected
    assert page.receive("settings")["changes"]["mirrored"]


@pytest.mark.parametrize("friends", [3], indirect=True)
def test_a_backup_has_only_the_askers_games_and_no_secret_of_one_in_play_with_a_friend(
    shared, other, friends
):
    owner, guest, table, pages = friends
    start(shared.store, white=Seat.person("Private"))
    play(pages, 6)
    resign(*pages)
    for page in pages:
        page.at_table(type="again")
    pages[0].receive("view")
    play(pages, 6)
    over, in_play = (game.sealed.secret for game in Table.open(shared.store, table).games)
    for person in owner, guest:
        text = backup(person)
        assert over in text and in_play not in text
        assert ("Private" in text) == (person is owner)
    assert json.loads(backup(shared.member()))["tables"] == []
    restore(other.owner, text)
    restored = Table.open(other.store, 1)
    assert restored.setup.apart and restored.setup.black.profile == LOCAL_PROFILE
    assert restored.game.position == Table.open(shared.store, table).game.position
    assert (restored.games[0].seal.secret, restored.game.seal) == (over, None)
    play(pages, 6)
    assert restore(other.owner, backup(guest))[0] == "1 game was brought up to date."
    assert restore(owner, backup(owner)) == NOTHING_NEW


def test_a_file_cannot_make_a_friends_moves(shared, friends):
    owner, guest, table, pages = friends
    play(pages, 6)
    resigns = [[9, {"kind": "resign", "side": "b", "score": 1}], [9, {"kind": "accept", "side": "w"}]]
    restore(owner, edited(backup(owner), lambda it: it["tables"][0]["games"][0]["deeds"].extend(resigns)))
    assert [(it["id"], it["finished"]) for it in guest.ok("games")["tables"]] == [(table, False)]


def test_a_file_cannot_name_a_program_to_run(shared, other):
    start(shared.store, black=Seat.bot("mine", "/home/ada/mine.py:choose"))
    text = backup(shared.owner)
    assert "mine.py" not in text
    restore(other.owner, edited(text, lambda it: it["tables"][0]["black"].update(level="evil.py")))
    assert Table.open(other.store, 1).setup.black == Seat("mine", "bot")


def last_deed(data, kind):
    return [deed for deed in data["tables"][0]["games"][-1]["deeds"] if deed[1]["kind"] == kind][-1]


def other_dice(data):
    dice = last_deed(data, "throw")[2]
    dice[0] = dice[0] % 6 + 1


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda it: it.update(version=2), "newer version"),
        (lambda it: it.update(medals=[]), "newer version"),
        (lambda it: it.update(format="other"), "not a backup"),
        (lambda it: it.update(tables={}), "list of tables is damaged"),
        (other_dice, "game 1 of the backup is damaged: its dice"),
        (lambda it: last_deed(it, "move")[1].update(steps=[[3, 1, 2]]), "game 1 of the backup"),
        (lambda it: last_deed(it, "move")[1].update(steps=[[99, 1, 2]]), "no game can have"),
        (lambda it: last_deed(it, "move").__setitem__(0, 10**18), "game 1 of the backup"),
        (lambda it: it["tables"][2].update(start="16@res:15@res:w:roll"), "game 3 of the backup"),
        (lambda it: it["tables"][0]["black"].update(level="god"), "game 1 of the backup"),
        (lambda it: it["tables"][0]["white"].update(friend=1), "one of them is you"),
        (lambda it: it["tables"][0]["games"][0]["deeds"].clear(), "game 1 of the backup"),
        (lambda it: it["tables"].extend(it["tables"][2:] * 30), "more than 20 versions"),
        (lambda it: it["puzzles"][0].update(position="x"), "entry 1 of the backup's puzzles"),
        (lambda it: it["imports"][0].update(text="a letter"), "entry 1 of the backup's imports"),
        (lambda it: it["reviews"][0]["findings"]["decisions"][0]["made"].update(play="res/1"), "reviews"),
        (lambda it: it["ratings"][0].update(table=9), "does not have"),
    ],
)
def test_a_damaged_backup_is_refused_whole_with_the_cause(other, change, said):
    before = dump(other.store)
    assert said in restoring(other.owner, edited((SAMPLES / "version1.json").read_text(), change))["reason"]
    assert dump(other.store) == before


def leaves(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list):
            yield from leaves(each)


def test_no_value_anywhere_in_a_backup_causes_a_fault_or_a_game_that_cannot_be_opened():
    chance, text = random.Random(1), (SAMPLES / "version1.json").read_text()
    odd = [None, True, -1, 0, 7, 26, 2**63, 10**30, 0.5, "", "b", "throw", "\0", [], [0, 0], [[0, 0, 0]], {}]
    for _ in range(80):
        data = json.loads(text)
        data["tables"] = data["tables"][: chance.choice([1, 9])]
        holder, key = chance.choice(list(leaves(data)))
        holder[key] = chance.choice(odd)
        with contextmanager(board_in_memory)(shared=False) as board:
            assert restoring(board.owner, json.dumps(data)).get("kind", "invalid") == "invalid", (key, holder)
            for table in board.owner.ok("games")["tables"]:
                board.owner.ok("record", table=table["id"])
            board.owner.ok("ratings"), board.owner.ok("puzzles", today=str(DAY)), backup(board.owner)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a backup"),
        (b"\xff\xd8\xff", "not a backup"),
        (b"[" * 100_000, "not a backup"),
        (b'{"format":"aceydeucey backup","version":1,"tables":[', "incomplete"),
    ],
    ids=["empty", "picture", "deep", "cut"],
)
def test_any_other_file_is_told_for_what_it_is(board, content, said):
    assert said in restoring(board.owner, content)["reason"]


def test_too_large_a_backup_does_without_reviews_or_is_not_made(shared, monkeypatch):
    fill(shared)
    text = backup(shared.owner)
    monkeypatch.setattr(file, "LARGEST_BACKUP", len(text) + 700)
    assert json.loads(backup(shared.owner))["reviews"] == []
    monkeypatch.setattr(file, "LARGEST_BACKUP", len(text) // 2)
    assert "one backup holds" in shared.owner.asks("backup")["reason"]
    assert "too large" in restoring(shared.owner, text)["reason"]


def test_a_disk_that_fills_up_leaves_nothing_half_restored(other, monkeypatch):
    def full(*_):
        raise Unavailable("the disk is full")

    before = dump(other.store)
    monkeypatch.setattr(other.store, "merge_puzzle", full)
    assert restoring(other.owner, (SAMPLES / "version1.json").read_text())["reason"] == "The disk is full."
    assert dump(other.store) == before


def test_a_member_restores_only_so_many_games_a_day(other):
    other.app.policy.allowances["restored"].most = 2
    text = (SAMPLES / "version1.json").read_text()
    assert restoring(other.member(), text)["kind"] == "limit"
    assert restore(other.owner, text)


def test_a_backup_of_version_1_still_restores(other):
    """The files in backups/ are never changed."""
    restore(other.owner, (SAMPLES / "version1.json").read_text())
    assert "\n".join(records(other.store)) == (SAMPLES / "version1.txt").read_text()
    assert other.store.ratings(LOCAL_PROFILE) == [RatingRow(1, 1, "expert", 3, 0.25)]
    assert [(it.position, it.solved, it.run) for it in other.store.puzzles(LOCAL_PROFILE)] == [
        (PUZZLE, True, 1)
    ]
    assert other.store.settings(LOCAL_PROFILE)["board.mirrored"]


@pytest.mark.parametrize("released", ["version1.sql", "version2.sql"])
def test_what_a_released_version_stored_can_be_backed_up_and_restored(other, tmp_path, released):
    with closing(sqlite3.connect(path := tmp_path / "games.sqlite3")) as db:
        db.executescript((SAMPLES.parents[1] / "store/released" / released).read_text("utf-8"))
    with contextmanager(board_in_memory)(shared=False, path=path) as old:
        restore(other.owner, backup(old.owner))
        for table in saved_tables(old.store):
            games = [Table.open(it.store, table.id).games for it in (old, other)]
            assert [game.events for game in games[0]] == [game.events for game in games[1]]
