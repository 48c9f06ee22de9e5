import json

import pytest

from aceydeucey import Position, Rules, read_record
from aceydeucey.cli import run
from aceydeucey.engine.kernels.board import THROWS
from aceydeucey.engine.weights import shipped_net
from aceydeucey.simulation import duel, gnubg
from aceydeucey.simulation.duel import Duel, without_luck
from aceydeucey.simulation.estimate import Estimate
from aceydeucey.simulation.luck import throw_luck
from aceydeucey.simulation.playout import expert_evaluator


def test_luck_averages_zero():
    position = Position.parse("11@res,2@20,18,13:12@res,2@22,14:b:roll")
    luck = {
        (high, low): (ways, throw_luck(expert_evaluator(position.rules), position.throw(high, low)))
        for high, low, ways in THROWS
    }
    assert sum(ways * each for ways, each in luck.values()) == pytest.approx(0, abs=1e-6)
    assert luck[2, 1][1] > 0
    start = Position.start("backgammon")
    opening = [
        throw_luck(expert_evaluator(start.rules), start.throw(high, low), first=True)
        for high, low, ways in THROWS
        if ways == 2
    ]
    assert sum(opening) == pytest.approx(0, abs=1e-6)


def test_paired_dice_tie_a_player_with_itself():
    one, other = Duel("club", "club", Rules()).pair(5)
    assert (one.points, one.luck) == (-other.points, -other.luck)


def test_a_duel_is_seeded_saved_and_the_same_as_on_one_core(tmp_path, capsys, monkeypatch):
    folder = tmp_path / "games"
    assert (
        run(["duel", "expert", "random", "--games", "5", "--seed", "3", "--save", str(folder), "--json"]) == 0
    )
    result = json.loads(capsys.readouterr().out)
    records = [read_record(path) for path in sorted(folder.iterdir())]
    assert result["games"] == len(records) == 6
    assert result["won"] == sum(record.name(record.winner) == "expert" for record in records)
    assert [record.white for record in records] == ["expert", "random"] * 3

    monkeypatch.setattr(duel, "cores", lambda: 1)
    again = without_luck(list(Duel("expert", "random", Rules()).pairs(3, seed=3)))
    assert again.mean == result["without_luck"]["mean"] > 0.5

    assert run(["duel", "expert", "random", "--save", str(folder)]) == 2
    assert "already holds files" in capsys.readouterr().err


def test_another_presets_weights_are_refused_before_any_game(tmp_path, capsys):
    shipped_net("european").save(tmp_path / "net.safetensors")
    assert run(["duel", str(tmp_path / "net.safetensors"), "random", "--rules", "backgammon"]) == 2
    assert capsys.readouterr().err.endswith("these weights are for european, and the game is backgammon\n")


def test_one_sample_has_no_interval():
    assert str(Estimate.of([0.5])) == "+0.500"


def test_a_long_game_is_stopped(monkeypatch):
    monkeypatch.setattr(duel, "MOST_THROWS", 10)
    assert all(game.stopped for game in Duel("random", "random", Rules()).pair(1))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 'pass'", "cannot pass"),
        ("return 1 / 0", "ZeroDivisionError: division by zero (bot.py, line 2)"),
    ],
)
def test_a_faulty_bot_is_reported_with_its_position_and_seed(tmp_path, capsys, body, message):
    (tmp_path / "bot.py").write_text(f"def choose(position):\n    {body}\n")
    assert run(["duel", f"{tmp_path}/bot.py:choose", "beginner", "--games", "2"]) == 2
    error = capsys.readouterr().err
    assert message in error
    assert "[position " in error
    assert ", seed " in error


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["wizard", "club"], "there is no player"),
        (["missing.safetensors", "club"], "cannot be read"),
        (["club", "club", "--rules", "american", "--cube"], "without the cube"),
    ],
)
def test_refusals(capsys, arguments, message):
    assert run(["duel", *arguments]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (1000, 1.962)])
def test_the_interval_is_students(count, t):
    assert Estimate.of([1, -1] * (count // 2)).spread == pytest.approx(t / (count - 1) ** 0.5, rel=0.03)


@pytest.mark.skipif(not gnubg.installed(), reason="gnubg-nn has no build for this Python")
def test_gnu_backgammon_plays_backgammon_without_the_cube(capsys):
    assert without_luck([Duel("gnubg:0", "random", Rules("backgammon")).pair(1)]).mean > 1
    for options in [], ["--rules", "backgammon", "--cube"], ["--rules", "backgammon,no-gammons"]:
        assert run(["duel", "club", "gnubg:0", *options]) == 2
        assert "only with --rules backgammon, and without the cube" in capsys.readouterr().err


def test_a_duel_of_matches_counts_matches_won(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(duel, "cores", lambda: 1)
    terms = ["--match", "2", "--cube", "--rules", "backgammon", "--games", "2", "--seed", "1"]
    assert run(["duel", "club", "heuristic", *terms, "--save", str(tmp_path), "--json"]) == 0
    result, records = json.loads(capsys.readouterr().out), list(map(read_record, tmp_path.iterdir()))
    assert [(record.match, max(record.score) >= 2) for record in records] == [(2, True)] * 2
    won = sum(record.name(record.winner) == "club" for record in records)
    assert (result["match"], result["won"], result["as_played"]["mean"]) == (2, won, won / 2)
    one, other = Duel("club", "club", Rules("backgammon"), cube=True, match=2).pair(5)
    assert (abs(one.points), one.points, one.luck) == (1, -other.points, -other.luck)
