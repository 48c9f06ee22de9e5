import multiprocessing
import os
import resource
import signal
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from aceydeucey.store import (
    LOCAL_PROFILE,
    Conflict,
    Damaged,
    LogRow,
    NotFound,
    SeatRow,
    Store,
    TooNew,
    Unavailable,
    schema,
)

NOBODY = 65534


def row(seq, text="", action_id=None):
    return LogRow(seq, action_id or f"id{seq}", datetime.now(UTC), {"text": text}, [{"seq": seq}])


def add_table(store, owner=LOCAL_PROFILE, guest=None):
    seats = [
        SeatRow("w", "Ada'); DROP TABLE log;--", "person", "", owner),
        SeatRow("b", "Bo", "person", "", guest),
    ]
    return store.add_table(owner, {"rules": "european"}, {}, seats, row(1))


@pytest.fixture
def path(tmp_path):
    with Store(tmp_path / "games.sqlite3") as store:
        add_table(store)
    return store.path


def in_children(function, *args, count=1):
    """What `function` returns in fresh processes, which may change their own limits and user."""
    with multiprocessing.get_context("fork").Pool(count, maxtasksperchild=1) as pool:
        return pool.starmap(function, [args] * count, chunksize=1)


def test_everything_comes_back_after_reopening(path):
    second = row(2, "é")
    with Store(path) as store:
        store.append(1, second, {"score": [1, 0]})
        store.save_settings(LOCAL_PROFILE, {"speed": 2, "sound": False})
        store.save_settings(LOCAL_PROFILE, {"speed": 3})
    with Store(path) as store:
        table = store.table(LOCAL_PROFILE, 1)
        assert store.log(1, after=1) == [second]
        assert (table.summary, table.updated) == ({"score": [1, 0]}, second.at)
        assert {seat.name for seat in table.seats} == {"Ada'); DROP TABLE log;--", "Bo"}
        assert store.settings(LOCAL_PROFILE) == {"speed": 3, "sound": False}


def test_a_profile_sees_only_its_own_tables_and_settings():
    with Store() as store:
        guest, stranger = store.add_profile("guest"), store.add_profile("stranger")
        private, shared = add_table(store), add_table(store, guest=guest)
        store.save_settings(LOCAL_PROFILE, {"speed": 2})
        assert [table.id for table in store.tables(LOCAL_PROFILE)] == [shared, private]
        assert [table.id for table in store.tables(guest)] == [shared]
        assert (store.tables(stranger), store.settings(guest)) == ([], {})
        for missing in (private, 99, 10**30):
            with pytest.raises(NotFound):
                store.table(guest, missing)


@pytest.mark.parametrize("late", [row(2, action_id="other"), row(3, action_id="id2")])
def test_a_sequence_number_and_an_action_id_are_each_used_once(path, late):
    with Store(path) as first, Store(path) as second:
        first.append(1, row(2), {"by": "first"})
        with pytest.raises(Conflict):
            second.append(1, late, {"by": "second"})
        assert len(second.log(1)) == 2
        assert second.table(LOCAL_PROFILE, 1).summary == {"by": "first"}


def test_the_last_to_close_folds_a_write_ahead_log_back_in(path):
    with Store(path) as terminal, Store(path) as server:
        server.write_ahead()
        Store(path).close()
        server.append(1, row(2), {})
        terminal.append(1, row(3), {})
        assert run_sql(path, "PRAGMA journal_mode") == [("wal",)]
    assert list(path.parent.iterdir()) == [path]
    assert run_sql(path, "PRAGMA journal_mode") == [("delete",)]
    assert run_sql(path, "SELECT count(*) FROM log") == [(3,)]


def create(path):
    with Store(path) as store:
        return add_table(store)


def test_processes_that_start_together_share_one_new_file(tmp_path):
    assert sorted(in_children(create, tmp_path / "games.sqlite3", count=4)) == [1, 2, 3, 4]


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


DAMAGE = {
    "not a database": lambda data: b"Dear diary, " * 500,
    "cut short": lambda data: data[: len(data) // 2],
    "last page overwritten": lambda data: data[:-4096] + b"\xff" * 4096,
    "another program's": lambda data: data[:68] + b"else" + data[72:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_and_left_untouched(path, damage):
    path.write_bytes(data := DAMAGE[damage](path.read_bytes()))
    with pytest.raises(Damaged, match="damaged") as refusal:
        Store(path)
    assert str(path) in str(refusal.value)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (data, [path])


def test_a_newer_file_is_left_untouched_even_by_a_store_that_was_already_open(path):
    with Store(path) as store:
        run_sql(path, "PRAGMA user_version = 99")
        data = path.read_bytes()
        with pytest.raises(TooNew):
            store.append(1, row(2), {})
    with pytest.raises(TooNew, match="newer version"):
        Store(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (data, [path])


def test_a_migration_follows_a_backup(path, monkeypatch):
    version = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("DELETE FROM log",)])
    Store(path).close()
    backup = path.with_name(f"games.sqlite3.v{version}.backup")
    assert run_sql(path, "SELECT user_version, (SELECT count(*) FROM log) FROM pragma_user_version") == [
        (version + 1, 0)
    ]
    assert run_sql(backup, "SELECT user_version, (SELECT count(*) FROM log) FROM pragma_user_version") == [
        (version, 1)
    ]


def test_a_migration_that_fails_half_way_changes_nothing(path, monkeypatch):
    data = path.read_bytes()
    later = [("CREATE TABLE extra (x)",), ("DELETE FROM log", "DROP TABLE missing")]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + later)
    with pytest.raises(Damaged):
        Store(path)
    assert path.read_bytes() == data


def refusal_then_retry(store, spoil, mend):
    spoil()
    with pytest.raises(Unavailable) as refusal:
        store.append(1, row(2, "x" * 100_000), {})
    rows_after_refusal = len(store.log(1))
    mend()
    store.append(1, row(2, "x" * 100_000), {})
    return str(refusal.value), rows_after_refusal, len(store.log(1))


def test_a_full_database_refuses_and_can_be_tried_again(path):
    with Store(path) as store:
        message, *rows = refusal_then_retry(
            store,
            lambda: store._db.execute("PRAGMA max_page_count = 1"),
            lambda: store._db.execute("PRAGMA max_page_count = 100000"),
        )
    assert "the disk is full" in message
    assert rows == [1, 2]


def write_past_the_size_limit(path):
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Store(path) as store:
        return refusal_then_retry(
            store,
            lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 10_000, hard)),
            lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard)),
        )


def test_a_write_that_the_system_cuts_short_is_undone_and_can_be_tried_again(path):
    [(message, *rows)] = in_children(write_past_the_size_limit, path)
    assert "full" in message
    assert rows == [1, 2]


def write_to_read_only(what):
    if os.getuid() == 0:
        os.setuid(NOBODY)  # permissions do not bind root
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.sqlite3")
        create(path)
        locked = path if what == "file" else path.parent
        locked.chmod(0o500)
        with Store(path) as store:
            return refusal_then_retry(store, lambda: None, lambda: locked.chmod(0o700))


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_disk_can_be_read_and_refuses_writes_until_it_is_mended(what):
    [(message, *rows)] = in_children(write_to_read_only, what)
    assert "read-only" in message
    assert rows == [1, 2]


def test_a_file_in_place_of_the_folder_is_named(path):
    with pytest.raises(Unavailable, match=r"games\.sqlite3"):
        Store(path / "games.sqlite3")
