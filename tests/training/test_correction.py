import numpy as np
import pytest

from aceydeucey import Position
from aceydeucey.cli import run
from aceydeucey.engine import Engine
from aceydeucey.engine.corrector import switch_inputs
from aceydeucey.engine.kernels.bearoff import in_table
from aceydeucey.engine.kernels.correction import INPUTS, STRENGTH
from aceydeucey.engine.kernels.correction_learning import list_inputs
from aceydeucey.engine.searcher import POINTS, WIN, Searcher
from aceydeucey.engine.weights import Net, shipped_net
from aceydeucey.rules import Rules
from aceydeucey.training import correction
from aceydeucey.training.correction import CorrectionLearner, forward, matrices, new_correction
from aceydeucey.training.optimiser import Optimiser
from aceydeucey.training.run import RESULT, Run
from aceydeucey.training.selfplay import BEAM, quiet_play, self_play

BACKGAMMON = Rules("backgammon")


def games_of(rules, games, seed=1):
    nothing = new_correction(np.random.default_rng(1))
    return quiet_play(shipped_net(rules.preset).weights, nothing, rules, games, seed)


def inputs_of(rules, samples):
    """The correction's inputs, and the uncorrected outputs."""
    inputs, outputs = np.zeros(len(samples), INPUTS), np.zeros((len(samples), 8), np.float32)
    state = Searcher(shipped_net(rules.preset).weights, rules, BEAM).state
    list_inputs(samples, state, switch_inputs(rules), inputs, outputs)
    return inputs.view(np.float32).reshape(len(samples), -1), outputs


@pytest.mark.parametrize("rules", [Rules(), Rules.parse("doubles-again,home-moves"), BACKGAMMON], ids=str)
def test_the_engine_applies_the_correction_that_is_trained(rules):
    net, samples = shipped_net(rules.preset), games_of(rules, 4).samples
    boards = samples["board"]
    samples = samples[boards[:, 19:27].any(axis=1) & boards[:, 46:54].any(axis=1)]  # nothing is certain yet
    samples = samples[[not in_table(board) for board in samples["board"]]]
    inputs, outputs = inputs_of(rules, samples)
    searcher = Searcher(net.weights, rules, BEAM, correction=net.correction)
    assert len(searcher.table)
    corrected = searcher.corrected(samples["board"], outputs)[:, :6]
    assert corrected == pytest.approx(forward(matrices(net.correction), inputs, outputs)[1][:, :6], abs=1e-5)
    assert abs(corrected - outputs[:, :6]).max() > 0.005


def test_a_new_correction_changes_nothing(tmp_path):
    weights, position = shipped_net("european").weights, Position.start().throw(6, 6)
    ranked = []
    for each in None, new_correction(np.random.default_rng(1)):
        Net(weights, "european", 1, each).save(tmp_path / "net")
        ranked.append([play.equity for play in Engine(weights=tmp_path / "net").rank(position)])
    assert ranked[0] == pytest.approx(ranked[1], abs=1e-5)


@pytest.mark.parametrize("rules", [Rules(), Rules("american")], ids=str)
def test_the_gradient_matches_finite_differences(monkeypatch, rules):
    monkeypatch.setattr(correction, "LARGE_ERROR", 100)
    samples, random = games_of(rules, 2).samples[::8].copy(), np.random.default_rng(1)
    inputs, first = (each.astype(float) for each in inputs_of(rules, samples))
    targets = 0.5 * first + 0.5 * (first > 0) * random.random(first.shape)
    targets[:, :6] /= targets[:, :6].sum(axis=1, keepdims=True)
    layers = [layer.astype(float) for layer in matrices(shipped_net("european").correction)]
    stakes = np.tile(POINTS[rules.scoring] / WIN[rules.scoring], (len(samples), 1))

    def loss():
        outputs = forward(layers, inputs, first)[1]
        entropy = -targets * np.log(np.maximum(outputs, 1e-300))
        entropy[:, 6:] -= (1 - targets[:, 6:]) * np.log(1 - outputs[:, 6:])
        entropy[:, 6:] *= 3 if rules.scoring == "per-checker" else 0.25
        return entropy.sum() + (((outputs - targets) * stakes).sum(axis=1) ** 2).sum()

    units, outputs = forward(layers, inputs, first)
    gradients = correction.gradients(layers, units, correction.score_errors(outputs, targets, stakes))
    for layer, gradient in zip(layers, gradients, strict=True):
        direction = random.normal(0, 1e-6, layer.shape)
        layer += direction
        above = loss()
        layer -= 2 * direction
        slope = (above - loss()) / 2
        layer += direction
        assert slope == pytest.approx(correction.STRENGTH * (gradient * direction).sum(), rel=1e-3)


def test_its_games_are_seeded_and_their_targets_are_far_less_noisy():
    games = games_of(BACKGAMMON, 12)
    assert games.samples.tobytes() == games_of(BACKGAMMON, 12).samples.tobytes()
    assert games.samples["target"][:, :6].sum(axis=1) == pytest.approx(1, abs=1e-4)
    noisy = self_play(shipped_net("backgammon").weights, BACKGAMMON, 12, 0.5, seed=1).samples
    quiet_error, noisy_error = (
        np.std((samples["target"] - inputs_of(BACKGAMMON, samples)[1]) @ POINTS["gammons"])
        for samples in (games.samples, noisy[~noisy["board"][:, 54:58].any(axis=1)])
    )
    assert quiet_error < noisy_error / 2


def test_it_learns():
    weights, games = shipped_net("backgammon").weights, games_of(BACKGAMMON, 16)
    learner = CorrectionLearner(weights, new_correction(np.random.default_rng(1)), Optimiser(), "1")
    errors = [learner.learn([games], 0.002) for _ in range(32)]
    assert errors[-1] < 0.85 * errors[0]


def test_a_slight_bias_in_the_targets_does_not_make_the_scores_drift():
    games, learnt = games_of(BACKGAMMON, 16), new_correction(np.random.default_rng(1))
    games.samples["target"][:, :6] *= 1.00001
    learner = CorrectionLearner(shipped_net("backgammon").weights, learnt, Optimiser(), "1")
    for _ in range(8):
        learner.learn([games], 0.004)
    assert abs(learnt["last"][..., :6].sum(axis=-1)).max() < 1e-5


@pytest.mark.parametrize("preset", ["european", "american", "backgammon"])
def test_a_shipped_corrections_scores_are_far_from_where_the_engine_cuts_them_off(preset):
    rules, layers = Rules(preset), matrices(shipped_net(preset).correction)
    units, _ = forward(layers, *inputs_of(rules, games_of(rules, 64).samples))
    assert abs(STRENGTH * units[-1] @ layers[-1]).max() < 20


def test_going_on_from_a_shipped_net_teaches_only_its_correction(tmp_path):
    assert run(["train", str(tmp_path), "--preset", "backgammon", "--from", "shipped", "--games", "8"]) == 0
    before, after, resumed = shipped_net("backgammon"), Net.load(tmp_path / RESULT), Run.resume(tmp_path)
    assert after.weights.tobytes() == before.weights.tobytes()
    assert resumed.net.correction.tobytes() != before.correction.tobytes()
    assert resumed.optimiser.state["correction/first.mean"].any()
    assert after.games == before.games + 8
