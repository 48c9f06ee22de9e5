"""The command."""

import socket
import stat
import subprocess
import sys
from pathlib import Path
from signal import SIGINT
from urllib.parse import urlsplit

import httpx
from app.client import PATIENCE, play
from server.people import Browser, Crowd
from server.servers import command

from aceydeucey.server import browser as opening
from aceydeucey.server.port import PORT_SETTING, open_listener
from aceydeucey.server.sharing import LOOPBACK
from aceydeucey.store import LOCAL_PROFILE
from aceydeucey.table import open_store


def serve(*arguments):
    line = [sys.executable, "-m", "aceydeucey", "serve", "--no-browser", *arguments]
    return subprocess.run(line, capture_output=True, text=True, timeout=PATIENCE)


def test_a_message_is_not_held_back_until_the_one_before_is_acknowledged():
    with open_listener(LOOPBACK, 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_second_start_opens_the_first_server_and_ctrl_c_stops_it(home):
    opened = home / "opened"
    browser = f"{sys.executable} -c \"import sys; open(sys.argv[1], 'w').write(sys.argv[2])\" {opened} %s"
    with command(home, "serve", "--port", "0", "--no-browser") as first:
        assert urlsplit(first.url).hostname == LOOPBACK
        with command(home, BROWSER=browser) as second:
            assert second.wait(PATIENCE) == 0
        page = Path(urlsplit(opened.read_text()).path)
        assert opened.read_text() == page.as_uri() and stat.S_IMODE(page.stat().st_mode) == 0o600
        assert second.link in page.read_text() and second.url == first.url
        with Crowd(url=first.url) as crowd:
            for link in first.link, second.link:
                crowd.stranger().join(link)
        assert "already running" in serve("--port", "1").stderr
        assert httpx.get(first.url, trust_env=False, timeout=PATIENCE).status_code == 200
        first.send_signal(SIGINT)
        assert first.wait(PATIENCE) == 0


def test_files_of_other_programs_in_the_data_folder_are_left_alone(home):
    theirs = [home / "server.json", home / "server.lock"]
    for file in theirs:
        file.write_text("theirs")
    with command(home, "serve", "--port", "0", "--no-browser") as server:
        again = serve("--share")
        assert server.url in again.stdout and "choose “Invite a friend”" in again.stdout
    assert [file.read_text() for file in theirs] == ["theirs"] * 2


def test_a_usual_port_that_is_taken_gives_way_to_one_that_is_remembered(home):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with open_store() as store:
            store.save_settings(LOCAL_PROFILE, {PORT_SETTING: port})
        with command(home) as server:
            assert "yours alone" in server.stdout.readline()
            assert "aceydeucey play" in server.stdout.readline()
        assert urlsplit(server.url).port != port

        refused = serve("--port", str(port))
        assert refused.returncode == 2
        assert (
            refused.stderr
            == f"aceydeucey: port {port} is in use by another program: choose another, or leave out --port\n"
        )
    with command(home) as again:
        assert again.url == server.url


def test_the_worker_ends_with_a_killed_server(home):
    with command(home, "serve", "--port", "0", "--no-browser") as server:
        with Browser(server.url) as owner:
            owner.join(server.link)
            with owner.page() as page:
                page.receive("welcome")
        server.kill()
        # The worker shares the server's output, which therefore ends only when both have.
        server.communicate(timeout=PATIENCE)


def test_a_shared_game_goes_on_after_a_kill_and_the_owner_needs_a_link(home):
    flags = "serve", "--host", LOOPBACK, "--no-browser", "--port"
    with command(home, *flags, "0") as first, Crowd(url=first.url) as crowd:
        owner = crowd.stranger()
        assert owner.post("enter").status_code == 401
        owner.join(first.link)
        assert "shared in another way" in serve("--host", LOOPBACK, "--club").stderr
        crowd.stranger().join(serve().stdout.split()[6])
        guest, table = crowd.guest_of(owner, coach=True)
        unused, pages = owner.invite(), (crowd.page(owner, table), crowd.page(guest, table))
        play(pages, 8)
        first.kill()
        first.wait()
        with command(home, *flags, str(urlsplit(first.url).port)):
            resumed = crowd.page(owner, table), crowd.page(guest, table)
            assert resumed[1].view == pages[1].view
            play(resumed, 4)
            assert crowd.stranger().join(unused, name="Cy") != table
    assert not (home / "games.sqlite3-wal").exists()


def test_a_browser_that_is_a_snap_gets_its_page_where_it_may_read(tmp_path, monkeypatch):
    (tmp_path / "snaps" / "firefox").mkdir(parents=True)
    (tmp_path / "xdg-settings").write_text("#!/bin/sh\necho firefox_firefox.desktop\n")
    (tmp_path / "xdg-settings").chmod(0o700)
    for name in "HOME", "PATH", "BROWSER":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(opening, "SNAPS", tmp_path / "snaps")
    opened = []
    monkeypatch.setattr(opening.webbrowser, "open", opened.append)
    opening.show("http://127.0.0.1:1/", True).join()
    assert opened == [(tmp_path / "snap/firefox/common/aceydeucey-link.html").as_uri()]
