"""What the server answers, and what it refuses."""

import json
import mimetypes
import multiprocessing
import os
import re
import time

import httpx
import pytest
from app.client import PATIENCE
from app.people import CLUB
from coach.games import played
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from aceydeucey.records import LARGEST_RECORD, parse_record
from aceydeucey.server.launch import LARGEST_FRAME
from aceydeucey.server.site import MEDIA_TYPES, STATIC, create_site

START = "15@res:15@res:w:65"


def get(site, path="", **headers):
    cookies = site.owner_cookies()
    return httpx.get(site.url + path, headers=headers, cookies=cookies, trust_env=False, timeout=PATIENCE)


@pytest.fixture
def page(site):
    with site.client() as connected:
        yield connected


@pytest.mark.parametrize("path", ["", "static/main.js", "health"])
def test_only_our_own_page_is_answered(site, path):
    policy = get(site, path).raise_for_status().headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy
    assert get(site, path, Host="localhost:1", Origin="http://localhost:1").status_code == 200
    for header in (
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Origin": "http://127.0.0.1:1"},
    ):
        assert get(site, path, **header).status_code == 403


def test_the_pages_files_have_their_types_whatever_the_system_calls_them(site):
    files = {path.suffix: path.relative_to(STATIC) for path in STATIC.rglob("*.*")}
    for suffix in files:
        mimetypes.add_type("text/plain", suffix)
    create_site(site.host)
    served = {suffix: get(site, f"static/{path}").headers["content-type"] for suffix, path in files.items()}
    assert {suffix: kind.partition(";")[0] for suffix, kind in served.items()} == MEDIA_TYPES


def test_every_address_of_a_route_in_the_page_carries_the_key():
    scripts = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    assert len(re.findall(r"withKey\(\s*[`\"]/api/", scripts)) == scripts.count("/api/") > 0


@pytest.mark.parametrize("origin", ["http://example.test", "http://127.0.0.1:1", "null"])
def test_another_site_gets_no_socket(site, origin):
    with pytest.raises(InvalidStatus, match="403"), site.client(origin=origin):
        pass


def test_a_huge_frame_closes_its_connection_with_the_reason(page):
    with pytest.raises(ConnectionClosedError, match="too big"):
        page.ask(" " * (LARGEST_FRAME + 1))


def test_a_worker_that_dies_is_replaced(site, page):
    for _ in range(2):
        page.open(site.table("15@res:15@res:b:65", black=CLUB))
        assert page.wait_for_turn()["scene"]["pips"]["b"] == 375 - 11
        for worker in multiprocessing.active_children():
            worker.kill()


def test_a_record_and_a_picture_are_files_and_an_error_is_a_refusal(site, page):
    table = site.table(START).id
    record = page.ok("record", table=table)
    assert record["name"] == f"aceydeucey-{table}.txt"
    assert parse_record(record["text"]).white == "Ada"
    assert page.ok("picture", position=START)["media_type"] == "image/svg+xml"
    for request, fields, kind in (
        ("record", {"table": 99999}, "not-found"),
        ("record", {"table": table, "kind": "pdf"}, "malformed"),
        ("record", {"table": 10**30}, "malformed"),
        ("picture", {"position": "x"}, "invalid"),
    ):
        assert page.request(request, **fields)["kind"] == kind


@pytest.fixture
def api(site):
    options = {"cookies": site.owner_cookies(), "timeout": PATIENCE, "trust_env": False}
    with httpx.Client(base_url=f"{site.url}api/", **options) as client:
        yield client


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"Game 1\nW 65: res/13", "no play to review (line 2: "),
        (b"\xff\xd8\xff" + bytes(LARGEST_RECORD), "is a photo"),
        (b"Game 1\nW 65", "no play to review"),
        (b"#" * (LARGEST_RECORD + 1), "too large"),
        (b"Game 1\nPosition 6,14@off:6,14@off:w:roll\n" + b"W 43: -\nB 43: -\n" * 1501, "up to 3,000"),
    ],
    ids=["illegal", "photo", "empty", "large", "long"],
)
def test_a_bad_file_is_refused_with_its_cause(api, text, cause):
    assert cause in api.post("upload?type=review-file", content=text).text


def test_analyses_are_bounded_leave_a_game_alone_and_end_when_the_page_leaves(site, api, page):
    def review():
        return json.loads(api.post("upload?type=review-file", content=str(played(1))).text.splitlines()[-1])

    with site.client() as busy:
        for _ in range(2):
            asked = busy.start("rollout", position="15@res:15@res:w:11")
            while busy.receive("progress")["id"] != asked:
                pass
        assert "running already" in review()["reason"]
        hint = page.ok("hint", table=site.table("4@6,11@off:1,14@off:w:name").id)
        assert hint["options"][0]["text"] == "66: 6/off(4)"
    for _ in range(50):
        if (last := review())["type"] == "answer":
            break
        time.sleep(0.1)
    assert last["value"]["games"]


def test_analyses_run_at_a_lower_priority(site):
    assert site.host.analyses._pool.submit(os.nice, 0).result() > os.nice(0)
