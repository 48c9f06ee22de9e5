import errno
import os
import subprocess
import sys

import pytest

from aceydeucey.cli import run
from aceydeucey.cli.files import write_output
from aceydeucey.rules import RuleError
from aceydeucey.simulation.duel import Duel
from aceydeucey.table import open_store


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text('[White "Ada"]\nGame 1\nW 65: res/14\nB resigns 1\n')
    return path


def review(record, page):
    return run(["review", str(record), "--html", str(page)])


def test_a_review_replaces_no_file_but_its_own_page(record, tmp_path, home, capsys):
    open_store().close()
    page, notes, link = tmp_path / "review.html", tmp_path / "notes.html", tmp_path / "link.html"
    assert review(record, page) == 0
    notes.write_text(f"<h1>My notes</h1>{page.read_text('utf-8')}", "utf-8")
    link.symlink_to(notes)
    for other in record, notes, link, home / "games.sqlite3":
        before = other.read_bytes()
        assert review(record, other) == 2
        assert "did not write it" in capsys.readouterr().err
        assert other.read_bytes() == before

    page.chmod(0o600)
    record.write_text(record.read_text().replace("Ada", "Grace"))
    assert review(record, page) == 0
    assert "Grace" in page.read_text("utf-8")
    assert page.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("missing/page.html", "no folder")])
def test_a_page_that_cannot_be_written_is_refused_before_the_review(record, tmp_path, capsys, name, cause):
    assert review(record, tmp_path / name) == 2
    printed, complaint = capsys.readouterr()
    assert not printed
    assert cause in complaint


def test_the_page_is_written_though_nobody_reads_the_output(record, tmp_path):
    page = tmp_path / "review.html"
    command = [sys.executable, "-u", "-m", "aceydeucey", "review", record, "--html", page]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert page.read_text("utf-8").endswith("</html>\n")


def test_a_full_disk_leaves_the_earlier_output_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    page = tmp_path / "review.html"
    write_output(page, "earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RuleError, match=r"review\.html cannot be written: No space"):
        write_output(page, "later", lambda _: True)
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(page, "earlier")]


def test_a_duel_keeps_a_file_that_appears_in_its_folder(tmp_path, monkeypatch, capsys):
    pairs, theirs = Duel.pairs, tmp_path / "game-00001.txt"

    def beside_another_duel(*arguments):
        theirs.write_text("theirs")
        return pairs(*arguments)

    monkeypatch.setattr(Duel, "pairs", beside_another_duel)
    assert run(["duel", "random", "random", "--games", "2", "--save", str(tmp_path)]) == 2
    assert "did not write it" in capsys.readouterr().err
    assert theirs.read_text() == "theirs"
