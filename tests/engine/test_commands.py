import json
import re
import subprocess
import sys

import pytest

from aceydeucey import Position
from aceydeucey.cli import run


@pytest.fixture
def hint(capsys):
    def answer(*arguments):
        assert run(["hint", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return answer


def test_each_play_leads_to_its_position(hint):
    answer = hint("15@res:15@res:w:21", "--top", "7")
    assert set(answer) == {"position", "win", "equity", "outcomes", "plays"}
    assert len(answer["plays"]) == 7
    assert answer["equity"] == answer["plays"][0]["equity"]
    for play in answer["plays"]:
        assert str(Position.parse(answer["position"]).apply(play["play"])) == play["position"]
        assert sum(play["outcomes"]) == pytest.approx(1, abs=1e-4)
        assert sum(play["outcomes"][:3]) == pytest.approx(play["win"], abs=1e-4)


def test_the_cube_and_the_match(hint):
    answer = hint("1,14@off:4@6,11@off:w:roll:cube=2w")
    assert answer["plays"] == []
    assert answer["cube"]["action"] == "double"
    assert answer["value"] == answer["cube"]["drop"] == 2
    values = [play["value"] for play in hint("15@res:15@res:b:44:cube=1:match=5:score=0-3")["plays"]]
    assert values == sorted(values, reverse=True)
    assert 0.6 < values[0] < 1


def test_a_conversation_over_pipes():
    command = [sys.executable, "-m", "aceydeucey", "hint", "-", "--json", "--level", "club"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for question, key in ("nonsense", "error"), ("15@res:15@res:w:65", "plays"):
            print(question, file=process.stdin, flush=True)
            assert key in json.loads(process.stdout.readline())


def test_the_table_for_people(capsys):
    assert run(["hint", "15@res:15@res:w:65"]) == 0
    assert re.search(r"^1 +\d\d\.\d% +[-+]0\.\d{3} +res/", capsys.readouterr().out, re.MULTILINE)


def test_the_bench_fingerprint_repeats(capsys):
    counts = []
    for _ in range(2):
        assert run(["bench", "--games", "1", "--rules", "backgammon"]) == 0
        counts.append(re.search(r"nodes searched +([\d,]+)", capsys.readouterr().out)[1])
    assert counts[0] == counts[1] != "0"


def test_too_good_is_a_field_and_a_verdict(hint, capsys):
    position = "4@4,4@3,2,2@1,4@off:6@20,2@19,4@15,2@2,1:w:roll:cube=1"
    cube = hint(position)["cube"]
    assert (cube["action"], cube["too_good"]) == ("no-double", True)
    assert run(["hint", position]) == 0
    assert "White is too good to double" in capsys.readouterr().out


def test_a_match_that_is_nearly_won_does_not_read_as_won(capsys):
    position = "1,14@off:1,14@off:w:65:rules=backgammon:match=31:score=28-0"
    for command in ["hint", position], ["rollout", position, "--games", "2"]:
        assert run(command) == 0
        said = capsys.readouterr().out
        assert ">99.99%" in said
        assert "100.00%" not in said
