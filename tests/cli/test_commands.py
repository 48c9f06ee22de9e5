import json
import subprocess
import sys

import pytest

from aceydeucey.cli import run

COMMAND = [sys.executable, "-m", "aceydeucey"]
OPENING = "15@res:15@res:w:65"


@pytest.fixture
def output(capsys):
    def printed(*arguments):
        assert run(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return printed


def test_moves(output):
    assert json.loads(output("moves", "15@res:15@res:w:56", "--json")) == {
        "position": OPENING,
        "plays": [
            {"play": "res/19 res/20", "position": "13@res,20,19:15@res:b:roll"},
            {"play": "res/19 19/14", "position": "14@res,14:15@res:b:roll"},
        ],
    }
    assert json.loads(output("moves", "15@off:15@6:w:won:cube=2b", "--json"))["points"] == 4


@pytest.mark.parametrize(
    ("play", "stage"),
    [(["-"], "w:c11"), ([""], "w:c11"), (["-; 11: res/24(4)"], "b:roll"), (["-;", "res/21"], "b:roll")],
)
def test_a_play_may_begin_with_a_dash(output, play, stage):
    assert output("apply", "15@res:13@res,2@6:w:66", *play).endswith(f":{stage}\n")


def test_replay(output, tmp_path):
    path = tmp_path / "match.txt"
    path.write_text('[White "Ada\\u001b[2J"]\nGame 1\nB resigns 2\nGame 2\nW 52\n')
    assert json.loads(output("replay", path, "--json")) == {
        "games": [{"winner": "w", "points": 2}, {"winner": None, "points": 0}],
        "score": [2, 0],
        "white": "Ada\x1b[2J",
        "black": "Black",
        "rules": "european",
        "match": None,
        "problems": [],
    }
    assert "Game 1: Ada\ufffd[2J wins 2 points (Black resigned)" in output("replay", path)


def test_replay_keeps_going_only_when_told(output, tmp_path, capsys):
    path = tmp_path / "match.txt"
    path.write_text("Game 1\nW 52: res/20\nB resigns\n")
    assert run(["replay", str(path)]) == 2
    assert "--keep-going" in capsys.readouterr().err
    assert "Line 2: Both dice" in output("replay", path, "--keep-going")
    answer = json.loads(output("replay", path, "--keep-going", "--json"))
    assert (answer["score"], [problem["line"] for problem in answer["problems"]]) == ([1, 0], [2])


def test_show_rules_version_and_help(output):
    assert "White is to play 6-5" in output("show", OPENING)
    assert "There is no doubling cube." in output("rules", "american")
    assert output("--version").startswith("aceydeucey 0.")
    for command in [], ["moves"], ["apply"], ["replay"], ["show"], ["rules"]:
        assert "Examples:" in output(*command, "-h")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["moves", "x\x1b[2J\ny"], "not a position"),
        (["apply", OPENING, "res/19"], "both dice"),
        (["replay", "no such\nfile"], "No such file"),
        (["rules", "greek"], "no preset"),
        (["moves"], "POSITION"),
        (["moves", OPENING, "--jsn"], "--json"),
        (["dance"], "No such command"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, arguments, cause):
    assert run(arguments) == 2
    printed, complaint = capsys.readouterr()
    assert (printed, complaint.count("\n"), "\x1b" in complaint) == ("", 1, False)
    assert cause in complaint


def test_a_conversation_over_pipes(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "moves", "-", "--json"], stdin=pipe, stdout=pipe) as process:
        for line, key in (b"\xff\n", "error"), (b"\n", "error"), (OPENING.encode() + b"\r\n", "plays"):
            process.stdin.write(line)
            process.stdin.flush()
            assert key in json.loads(process.stdout.readline())
    assert process.returncode == 0


def test_a_reader_that_stops_early_causes_no_traceback():
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "moves", "-"], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(OPENING.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


def imported_by(code):
    script = (
        f"import sys; before = set(sys.modules); {code}; print(*set(sys.modules) - before, file=sys.stderr)"
    )
    names = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr
    return {name.partition(".")[0] for name in names.split()}


def test_the_library_imports_only_the_standard_library():
    assert imported_by("import aceydeucey") - sys.stdlib_module_names == {"aceydeucey"}


def test_moves_imports_nothing_slow():
    loaded = imported_by(f"from aceydeucey.cli import run; run(['moves', '{OPENING}'])")
    assert "typer" in loaded
    assert not loaded & {"numpy", "numba", "pydantic", "rich", "prompt_toolkit", "starlette"}
