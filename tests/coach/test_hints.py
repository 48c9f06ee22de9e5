from itertools import combinations

import pytest
from coach.games import played, reviewed

from aceydeucey.app.views.coaching import option_view
from aceydeucey.coach.advice import mark_for
from aceydeucey.coach.coach import Coach, coach_at
from aceydeucey.engine import Engine
from aceydeucey.engine.evaluator import Evaluator
from aceydeucey.engine.kernels.board import LEFT
from aceydeucey.engine.levels import Beam
from aceydeucey.rules import DOUBLE, DROP, TAKE, HalfPlayed, Position, RuleError, read_chain

MIDDLE = "3@res,24,2@19,2@14,6@13,10:2@20,19,2@18,3@14,2@13,10,2@5,2@4:b"
SURE = "1,14@off:5@6,5@5,5@4:w:{}:cube=1:rules=standard-bearoff,no-gammons"


@pytest.mark.parametrize("level", ["expert", "master"])
@pytest.mark.parametrize(
    "terms", ["65", "44", "21", "name", "c22r", "52:cube=2w", "33:cube=1:match=5:score=3-1"]
)
def test_the_hint_the_tutor_and_the_engine_agree(level, terms):
    position, coach = Position.parse(f"{MIDDLE}:{terms}"), coach_at(level)
    best, *others = coach.hint(position)
    assert best.plays == Engine(level).rank(position, 1)[0].plays
    assert best.reason
    assert others
    assert [other.loss for other in others] == sorted(other.loss for other in others)
    for option in best, *others:
        verdict = coach.verdict(position, read_chain(position, option.text).plays)
        assert verdict.best.plays == best.plays
        assert verdict.loss == pytest.approx(option.loss, abs=1e-6)


def test_the_review_judges_as_the_tutor_does():
    for decision in reviewed(2).decisions:
        made = decision.verdict.made
        again = coach_at("expert").verdict(made.start, made.plays)
        assert (again.loss, again.best.text) == (
            decision.verdict.loss,
            coach_at("expert").hint(made.start)[0].text,
        )


def test_the_alternatives_to_a_double_do_more_than_shuffle_a_checker():
    options = coach_at("expert").hint(Position.parse(f"{MIDDLE}:11"))
    assert len(options) > 2
    for one, other in combinations((option.end for option in options), 2):
        pairs = list(zip(one.black, other.black, strict=True))
        points = sum((a > 1) != (b > 1) for a, b in pairs[1:25])
        assert one.white != other.white or points >= 2 or sum(abs(a - b) for a, b in pairs) >= 6


def test_the_naming_ranks_all_six_doubles():
    options = coach_at("expert").hint(Position.parse(f"{MIDDLE}:name"))
    assert sorted(option.named for option in options) == [1, 2, 3, 4, 5, 6]


def test_a_half_played_stage_is_finished_and_not_begun_again():
    half = HalfPlayed(Position.parse("15@res:15@res:w:66")).move("res/19 19/13")
    for option in coach_at("expert").hint(half):
        assert option.plays[0].steps[:2] == half.steps
        assert len(half.read(option.text.partition(";")[0])) == 2


def test_a_forced_play_is_no_decision():
    position = Position.parse("6,5,13@off:15@6:w:61")
    (only,) = coach_at("expert").hint(position)
    assert (only.text, str(only.reason)) == ("6/off", "There is no other way to play.")
    assert not coach_at("expert").verdict(position, only.plays).counts


def ends_of(position):
    if not position.stage.in_chain:
        return {position}
    return {end for play in position.plays() for end in ends_of(position.apply(play))}


@pytest.mark.parametrize(
    "text",
    [
        "8,7,13@off:15@6:w:11:rules=backgammon",  # the others differ only a little
        "2,2@1,12@off:15@6:w:21",
        "24,14@off:3@24,2@10,2@9,2@8,2@7,2@6,2@5:w:21",  # no named double can be played
        "4@1,11@off:15@6:w:21:rules=standard-bearoff",
        "6,14@off:15@6:w:65:rules=backgammon",
    ],
)
def test_a_hint_stands_alone_only_where_no_play_ends_otherwise_and_says_just_that(text):
    position = Position.parse(text)
    best, *others = coach_at("expert").hint(position)
    assert bool(others) == (len(ends_of(position)) > 1)
    assert bool(others) != (best.reason.key == "coach.forced")


@pytest.mark.parametrize("text", [f"{MIDDLE}:65", f"{MIDDLE}:44", f"{MIDDLE}:name", "6,5,13@off:15@6:w:61"])
def test_the_best_try_gets_the_hints_reason_and_is_not_ranked_again(text, monkeypatch):
    position, coach = Position.parse(text), coach_at("expert")
    best = coach.hint(position)[0]
    verdict, ranked, rank = coach.verdict(position, best.plays), [], Evaluator.rank

    def noting(evaluator, board, top, **options):
        ranked.append(board)
        return rank(evaluator, board, top, **options)

    monkeypatch.setattr(Evaluator, "rank", noting)
    assert str(coach.justified(verdict).made.reason) == str(best.reason)
    assert [board for board in ranked if board[LEFT]] == []  # only the ends of other plays are valued


def test_nothing_is_hinted_between_throws_or_after_the_game():
    assert coach_at("expert").hint(Position.parse(f"{MIDDLE}:roll")) == []
    assert coach_at("expert").hint(Position.parse("15@off:15@6:w:won")) == []


def test_a_play_that_the_search_prunes_is_valued_in_full():
    line = next(
        line for line in played(1).games[0].lines if line.position.stage.is_double and line.side == "b"
    )
    narrow = Coach("expert")
    narrow.engine._level = narrow.engine._level._replace(beam=Beam(1, 0.0))
    made = narrow.verdict(line.position, line.plays).made
    assert made.end == line.end
    assert made.worth == coach_at("expert").verdict(line.position, line.plays).made.worth


def test_the_loss_of_a_chain_is_split_among_its_stages():
    chains = [
        decision.verdict
        for seed in (1, 2, 3)
        for decision in reviewed(seed).decisions
        if decision.verdict.loss
    ]
    assert max(len(verdict.stages) for verdict in chains) == 4
    for verdict in chains:
        assert min(loss for _, loss in verdict.stages) >= 0
        assert sum(loss for _, loss in verdict.stages) == pytest.approx(verdict.loss)


def test_a_wrong_naming_is_charged_to_the_naming():
    position = Position.parse("4@6,11@off:1,14@off:w:name")
    verdict = coach_at("expert").verdict(position, read_chain(position, "33: -; 44: -").plays)
    assert verdict.mark == "blunder"
    assert [(str(stage), bool(loss)) for stage, loss in verdict.stages] == [
        ("the naming", True),
        ("the named 3-3", False),
        ("the complement 4-4", False),
    ]
    assert str(verdict.split) == f"Lost {verdict.loss:.3f} in the naming."


def test_the_cube_is_judged_for_the_side_that_decides():
    doubled = Position.parse(SURE.format("doubled"))
    assert coach_at("expert").hint(doubled)[0].plays == (DROP,)
    verdict = coach_at("expert").verdict(doubled, [TAKE])
    assert (verdict.made.side, verdict.loss) == ("b", pytest.approx(1))
    assert str(verdict.made.reason).startswith("You win 0% of games, with ")
    assert str(verdict.made.reason).endswith("Dropping is worth -1.00 points, and taking -2.00.")


def test_a_loss_is_in_single_wins_whatever_the_cube():
    doubled = Position.parse(SURE.format("doubled").replace("cube=1", "cube=4w"))
    assert coach_at("expert").verdict(doubled, [TAKE]).loss == pytest.approx(1)


def test_not_doubling_counts_only_when_it_is_close_or_wrong():
    hopeless = Position.parse("5@6,5@5,5@4:1,14@off:w:roll:cube=1")
    assert not coach_at("expert").verdict(hopeless, ()).counts
    assert coach_at("expert").verdict(hopeless, [DOUBLE]).mark == "blunder"
    last_throw = Position.parse("4,14@off:1,14@off:w:roll:cube=1:rules=backgammon")  # wins 34 times in 36
    assert coach_at("expert").verdict(last_throw, ()).loss == pytest.approx(1 - 32 / 36, abs=0.001)


@pytest.mark.parametrize(
    ("loss", "mark"),
    [(0.029, None), (0.03, "doubtful"), (0.0599, "mistake"), (0.06, "mistake"), (0.12, "blunder")],
)
def test_marks(loss, mark):
    assert mark_for(loss) == mark


def test_a_level_that_misjudges_on_purpose_does_not_coach():
    with pytest.raises(RuleError, match="expert or master"):
        Coach("club")


def test_too_good_is_given_as_the_reason_for_not_doubling():
    strong = Position.parse("4@4,4@3,2,2@1,4@off:6@20,2@19,4@15,2@2,1:w:roll:cube=1")
    best = coach_at("expert").hint(strong)[0]
    assert "too good to double" in str(best.reason)
    assert option_view(best).text == "too good to double"
    assert "too good" not in str(coach_at("expert").hint(Position.parse(f"{MIDDLE}:roll:cube=1"))[0].reason)
