import random
import subprocess
import sys
from collections import Counter

import numba
import numpy as np
import pytest
from engine import twins
from rules.positions import RULE_SETS, random_position

from aceydeucey.cli import run
from aceydeucey.engine.boards import rule_flags, throw_board
from aceydeucey.engine.kernels.board import LEFT, THROWS
from aceydeucey.engine.kernels.luck import guess_luck
from aceydeucey.engine.kernels.selfplay import METHOD, draw_dice
from aceydeucey.engine.searcher import POINTS, THROW_CHANCES, Searcher
from aceydeucey.engine.switches import weights_under
from aceydeucey.engine.weights import Net, shipped_net
from aceydeucey.rules import PRESETS, Position, Rules
from aceydeucey.simulation.bench import throws_of_games
from aceydeucey.training import learner
from aceydeucey.training.optimiser import Optimiser
from aceydeucey.training.run import CHECKPOINT, RESULT, Run
from aceydeucey.training.selfplay import BEAM, self_play
from aceydeucey.training.starts import draw_rules, draw_starts

BACKGAMMON = Rules("backgammon")


@pytest.mark.parametrize("rules", ["european", "doubles-again,standard-bearoff"])
def test_the_gradient_matches_finite_differences(monkeypatch, rules):
    monkeypatch.setattr(learner, "ACTIVITY_COST", 0.01)
    random = np.random.default_rng(1)
    weights = learner.new_weights(random)
    rules = Rules.parse(rules)
    samples = self_play(shipped_net("european").weights, rules, 2, 0.5, seed=1).samples
    samples = samples[:: len(samples) // 12].copy()
    assert 0 < np.count_nonzero(samples["board"][:, LEFT]) < len(samples)
    gradient = learner.gradient_of(weights, {rules: samples}).weights
    layers = twins.exact_weights(weights)
    layers["first"] -= 1e-6  # the kernel counts a sum of exactly zero as idle

    def loss():
        total = 0
        for board, target in zip(samples["board"], samples["target"].astype(float), strict=True):
            outputs, activity = twins.forward(twins.with_switches(layers, rules), board)
            logs = np.log(np.maximum(outputs, 1e-300))
            counts = target[6:] @ logs[6:] + (1 - target[6:]) @ np.log(1 - outputs[6:])
            total += 0.01 * activity - target[:6] @ logs[:6] - 0.25 * counts
        return total

    learning = [name for name in layers if gradient[name].any()]
    prefix = "standard-bearoff/" * bool(rules.switches)
    assert set(learning) - {"switches"} == {prefix + name for name in ("first", "second", "third", "last")}
    assert ("switches" in learning) == bool(rules.switches)
    for name in learning:
        layer = layers[name]
        for _ in range(3):
            direction = random.normal(0, 1e-8, layer.shape)
            layer += direction
            above = loss()
            layer -= 2 * direction
            below = loss()
            layer += direction
            wanted = (gradient[name][0] * direction).sum()
            assert (above - below) / 2 == pytest.approx(wanted, rel=5e-3), name


def test_self_play_is_seeded_and_its_targets_are_chances():
    one, same, other = (
        self_play(shipped_net("backgammon").weights, BACKGAMMON, 3, 0.5, seed) for seed in (1, 1, 2)
    )
    assert one.samples.tobytes() == same.samples.tobytes() != other.samples.tobytes()
    assert one.samples["target"][:, :6].sum(axis=1) == pytest.approx(1, abs=1e-4)
    assert one.stopped == 0


def test_the_presets_games_leave_standard_bearoff_as_it_was():
    before, rules = shipped_net("european").weights, Rules.parse("standard-bearoff")
    after = before.copy()
    samples = self_play(before, Rules(), 4, 0.5, seed=1).samples
    learner.learn(after, Optimiser(), {Rules(): samples}, 0.004, 50)
    moved = [
        abs(weights_under(after, each).view(np.float32) - weights_under(before, each).view(np.float32)).max()
        for each in (Rules(), rules)
    ]
    assert moved[1] < 1e-6 < 1e-3 < moved[0]


def test_games_begin_on_boards_that_the_rules_allow_and_under_every_switch():
    chance = random.Random(1)
    for preset in PRESETS:
        drawn = {draw_rules(preset, 0.8, chance) for _ in range(3000)}
        assert {rule_flags(each) for each in drawn} == {
            rule_flags(each) for each in RULE_SETS if each.preset == preset
        }
        boards = {tuple(board) for board in draw_starts(Rules(preset), 500, chance)["board"].tolist()}
        assert len(boards) > 100
        for board in boards:
            assert not Position(board[:27], board[27:54], rules=Rules(preset)).checked().winner


def test_the_dice_of_self_play_are_fair():
    draw, method = numba.njit(lambda method: draw_dice(method)), np.zeros(1, METHOD)[0]
    thrown = Counter(draw(method) for _ in range(36_000))
    assert thrown == pytest.approx({(high, low): 1000 * ways for high, low, ways in THROWS}, rel=0.1)


def guessed_luck(searcher, position):
    """The outputs that each of the 21 throws is guessed to add."""
    searcher.state["start"] = throw_board(position)
    guesses = np.zeros((len(THROWS), 8), np.float32)
    for (high, low, _), luck in zip(THROWS, guesses, strict=True):
        guess_luck(searcher.state, searcher.table, high, low, searcher.tree.nodes[0], luck)
    return guesses


@pytest.mark.parametrize("preset", ["european", "backgammon"])
def test_the_guess_at_luck_averages_zero(preset):
    rules, chance = Rules(preset), random.Random(1)
    searcher = Searcher(shipped_net(preset).weights, rules, BEAM)
    for _ in range(100):
        guesses = guessed_luck(searcher, random_position(chance, rules))
        assert THROW_CHANCES @ guesses == pytest.approx(np.zeros(8), abs=1e-5)


def test_the_guess_at_luck_explains_much_of_it_in_european():
    searcher = Searcher(shipped_net("european").weights, Rules(), BEAM)
    variance = unexplained = 0
    for position in throws_of_games(Rules(), 4):
        values = searcher.best_of_throws(throw_board(position), BEAM)["value"]
        luck = values - THROW_CHANCES @ values
        variance += THROW_CHANCES @ luck**2
        unexplained += THROW_CHANCES @ (luck - guessed_luck(searcher, position) @ POINTS["gammons"]) ** 2
    assert unexplained < 0.7 * variance


def test_a_slight_bias_in_the_targets_does_not_make_the_scores_drift():
    weights, optimiser = shipped_net("european").weights.copy(), Optimiser()
    samples = self_play(weights, Rules(), 4, 0.5, seed=1).samples
    samples["target"][:, :6] *= 1.00001
    learner.learn(weights, optimiser, {Rules(): samples}, 0.004, 50)
    assert abs(weights["last"][..., :6].sum(axis=-1)).max() < 1e-5


def test_games_under_switches_leave_the_presets_own_weights_alone(tmp_path):
    options = ["--preset", "backgammon", "--from", "shipped", "--games", "64", "--switches", "1"]
    options += ["--part", "net"]
    assert run(["train", str(tmp_path), *options]) == 0
    before, after = shipped_net("backgammon").weights, Net.load(tmp_path / RESULT).weights
    assert all(np.array_equal(before[name], after[name]) for name in ("first", "second", "third", "last"))
    assert not np.array_equal(before["switches"], after["switches"])
    assert Net.load(tmp_path / RESULT).correction is None


def test_a_tiny_run_learns(tmp_path, capsys):
    assert run(["train", str(tmp_path), "--preset", "backgammon", "--games", "3000"]) == 0
    assert "Played 3,000 games" in capsys.readouterr().out
    samples = self_play(shipped_net("backgammon").weights, BACKGAMMON, 50, 0.5, seed=9).samples
    before, after = (
        learner.gradient_of(weights, {BACKGAMMON: samples}).squared_error
        for weights in (learner.new_weights(np.random.default_rng(1)), Net.load(tmp_path / RESULT).weights)
    )
    assert after < before / 2


def test_a_killed_run_resumes_from_its_checkpoint(tmp_path, capsys):
    script = (
        "import sys; from aceydeucey.training import run; run.SECONDS_BETWEEN_CHECKPOINTS = 0;"
        "from aceydeucey.cli import main; main()"
    )
    options = [str(tmp_path), "--from", "shipped", "--preset", "backgammon", "--games", "2000"]
    options += ["--part", "net"]
    with subprocess.Popen(
        [sys.executable, "-c", script, "train", *options], stdout=subprocess.PIPE
    ) as process:
        assert b"games, error" in process.stdout.readline()
        process.kill()
    played = Run.resume(tmp_path).played
    assert 0 < played < 2000

    assert run(["train", str(tmp_path), "--games", "5"]) == 2
    assert "holds a run with --games 2000" in capsys.readouterr().err
    assert run(["train", str(tmp_path), "--part", "correction"]) == 2
    assert "holds a run with --part net" in capsys.readouterr().err
    assert run(["train", *options]) == 0
    assert f"Resuming at game {played:,} of 2,000" in capsys.readouterr().out
    assert Net.load(tmp_path / RESULT).games == shipped_net("backgammon").games + 2000


def test_nothing_in_the_folder_is_overwritten(tmp_path, capsys):
    for name, message in (RESULT, "would be overwritten"), (CHECKPOINT, "cannot be read"):
        (tmp_path / name).write_text("something")
        assert run(["train", str(tmp_path)]) == 2
        assert message in capsys.readouterr().err
        assert (tmp_path / name).read_text() == "something"


def test_refusals_name_their_cause(tmp_path, capsys):
    (text := tmp_path / "notes.txt").write_text("These are not weights.")
    for arguments, message in [
        ([tmp_path, "--preset", "europe"], "not one of european, american, backgammon"),
        ([tmp_path, "--from", text], "not an 'aceydeucey net 2' file"),
        ([tmp_path, "--part", "correction"], "needs a net to correct"),
        ([text], "is a file: name a folder"),
    ]:
        assert run(["train", *map(str, arguments)]) == 2
        assert message in capsys.readouterr().err
