"""The saved games hold the secrets of the dice, so no other account may read them."""

import os
import stat

import pytest
from store.test_released import restore

from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import data_folder, open_store


@pytest.fixture(autouse=True)
def generous_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())}


def test_a_new_folder_its_database_and_both_kinds_of_journal_are_private(tmp_path, monkeypatch):
    monkeypatch.setenv("ACEYDEUCEY_HOME", str(folder := tmp_path / "new"))
    with open_store() as store:
        with store.together():
            store.save_settings(LOCAL_PROFILE, {"speed": 1})
            assert modes(folder) == {"new": 0o700, "games.sqlite3": 0o600, "games.sqlite3-journal": 0o600}
        store.write_ahead()
        assert modes(folder)["games.sqlite3-wal"] == modes(folder)["games.sqlite3-shm"] == 0o600


@pytest.mark.parametrize("named", [True, False])
def test_what_an_older_version_left_open_is_made_private(tmp_path, monkeypatch, named):
    monkeypatch.setenv("ACEYDEUCEY_HOME", str(tmp_path / "aceydeucey") if named else "")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "aceydeucey")
    (folder := data_folder()).mkdir(0o755)
    restore("version2.sql", folder / "games.sqlite3")
    (folder / "games.sqlite3.v1.backup").touch(0o644)
    open_store().close()
    found = modes(folder)
    assert (found.pop("aceydeucey"), set(found.values())) == (0o700, {0o600})


@pytest.mark.parametrize("use", ["home", "current", "shared", "other files"])
def test_a_folder_with_another_use_keeps_its_mode(home, monkeypatch, use):
    home.chmod(mode := 0o1777 if use == "shared" else 0o755)
    if use == "home":
        monkeypatch.setenv("HOME", str(home))
    elif use == "current":
        monkeypatch.chdir(home)
    elif use == "other files":
        (home / "notes.txt").touch(0o644)
    before = modes(home)
    open_store().close()
    assert modes(home) == before | {home.name: mode, "games.sqlite3": 0o600}


def test_a_commit_is_synced_as_far_as_sqlite_can():
    with open_store() as store:
        asked = [store._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]
    assert asked == [3, 1]  # EXTRA, and on
