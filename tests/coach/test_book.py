"""The shipped figures of the book and the guide, and the code that measures them."""

import json
import pickle
import random
from statistics import fmean

import pytest
import typer
from book import command, cube, figures, opening, plays, points, tables, tactics
from book.figures import Work, claim, figure
from typer.testing import CliRunner

from aceydeucey import Position, Side
from aceydeucey.coach.coach import coach_at
from aceydeucey.rules import StageKind
from aceydeucey.simulation.playout import Start, play_out

AGAIN = "make the figures again with `python scripts/make_book.py`"


@pytest.fixture(scope="module")
def shipped():
    return json.loads(command.SHIPPED.read_text())


@pytest.fixture
def slight(monkeypatch):
    monkeypatch.setattr(figures, "LEAST_GAMES", 3)
    monkeypatch.setattr(opening, "THROWS", 1)
    return Work(seed=5, effort=0)


def test_the_figures_are_the_shipped_nets(shipped):
    assert (shipped["format"], shipped["net"]) == (command.FORMAT, command.net_hash()), AGAIN


def test_the_figures_bear_out_every_piece_of_advice(shipped):
    assert command.faults(shipped) == []
    for key, each in command.claims(shipped).items():
        assert each["gain"]["mean"] > each["gain"]["spread"], key


def test_the_figures_answer_the_questions_that_are_asked_today(shipped):
    for section, questions in ("plays", plays.ADVICE), ("cube", cube.ADVICE), ("tactics", tactics.TACTICS):
        claims = shipped[section]["claims"].items()
        answered = {key: (each["situation"], each["better"], each["worse"]) for key, each in claims}
        assert answered == {key: each.words for key, each in questions.items()}, AGAIN


def test_every_play_in_the_book_is_legal_and_marked_by_its_interval(shipped):
    throws = shipped["opening"]["throws"]
    assert len({tuple(entry["dice"]) for entry in throws}) == 21
    for entry in throws:
        thrown, (best, *others) = Position.start().throw(*entry["dice"]), entry["plays"]
        assert all(str(thrown.apply(line["text"])) == line["position"] for line in entry["plays"])
        assert best["standing"] == "best"
        for line in others:
            clearance = line["behind"]["mean"] - line["behind"]["spread"]
            assert clearance >= 0 if line["standing"] == "worse" else clearance <= 0


def test_the_book_knows_what_the_hint_plays(shipped):
    for dice in (2, 1), (4, 4), (6, 5):
        best = coach_at("expert").hint(Position.start().throw(*dice))[0]
        assert shipped["hints"]["".join(map(str, dice))]["position"] == str(best.end), AGAIN


def test_the_tactics_diagrams_show_what_their_advice_says(shipped):
    def ends(key):
        example = shipped["tactics"]["claims"][key]["example"]
        start = Position.parse(example["position"]["text"])
        return start, *(start.apply(choice["text"]) for choice in example["choices"])

    _, better, worse = ends("name")
    assert (better.turn, worse.turn) == (Side.WHITE, Side.BLACK)
    start, better, worse = ends("pair")
    assert start.pips(Side.WHITE) - 28 == better.pips(Side.WHITE) == worse.pips(Side.WHITE)
    one, other = (int(it["text"][0]) for it in shipped["tactics"]["claims"]["pair"]["example"]["choices"])
    assert other not in (one, 7 - one)
    start, better, worse = ends("complement")
    assert start.stage.is_double and better != worse
    _, better, worse = ends("escape")
    assert max(sum(worse.white[point:]) - sum(better.white[point:]) for point in range(25)) > 0
    _, better, worse = ends("stay")
    assert plays.in_contact(better) and not plays.in_contact(worse)


def test_every_diagram_shows_a_play_of_each_kind(shipped):
    for key, advice in plays.ADVICE.items():
        example = shipped["plays"]["claims"][key]["example"]
        thrown = Position.parse(example["position"]["text"])
        ranked = {each.position: each for each in figures.engine().rank(thrown, 1000)}
        better, worse = (advice.merit(ranked[thrown.apply(each["text"])]) for each in example["choices"])
        assert advice.applies(thrown) and better > worse, key


def test_every_cube_diagram_has_the_chances_that_its_advice_is_for(shipped):
    for key, advice in cube.ADVICE.items():
        low, high = advice.chances
        assert low - 0.1 <= 100 * shipped["cube"]["claims"][key]["example"]["win"] <= high + 0.1, key


def chain_ends(position):
    reached = {position}
    while next(iter(reached)).stage.kind is not StageKind.ROLL:
        reached = {each.apply(play) for each in reached for play in each.plays()}
    return reached


@pytest.mark.parametrize("die", opening.NAMES)
def test_naming_a_double_offers_what_naming_its_complement_does(die):
    start = Position.start().throw(2, 1)
    for first in start.plays():
        naming = start.apply(first)
        assert chain_ends(naming.apply(str(11 * die))) == chain_ends(naming.apply(str(11 * (7 - die))))


def run_race(results, most):
    race = opening.Race(results, results)
    for games in opening.rounds(most):
        while short := race.short_of(games):
            race.given |= dict.fromkeys(short, games)
    return race


def test_games_go_to_the_close_plays_and_a_tie_is_judged_game_by_game():
    dice = random.Random(1)
    shared = [dice.gauss(0, 1) for _ in range(1024)]  # far more than any difference between the plays
    wobble = [0.1, -0.1] * 512
    results = {
        "best": shared,
        "level": [game + by - 0.001 for game, by in zip(shared, wobble, strict=True)],
        "near": [game + by - 0.012 for game, by in zip(shared, wobble, strict=True)],
        "poor": [game + by - 0.1 for game, by in zip(shared, wobble, strict=True)],
    }
    race = run_race(results, 1024)
    assert race.given == {"best": 1024, "level": 1024, "near": 1024, "poor": 64}
    standings = {name: opening.standing(behind) for name, behind in race.behind().items()}
    assert race.leader == "best"
    assert [standings[name] for name in ("level", "near", "poor")] == ["tied", "worse", "worse"]


def test_a_play_that_was_set_aside_returns_when_the_leader_changes():
    results = {"fades": [0.1] * 64 + [-1] * 64, "noisy": [1, -1] * 64, "steady": [0.05] * 128}
    assert run_race(results, 128).leader == "steady"


@pytest.mark.parametrize(
    ("key", "position", "better", "worse"),
    [
        ("last", "res,2@13,12@6:15@6:w:63", lambda at: at.white[26] == 1, lambda at: at.white[26] == 0),
        ("spare", "13@res,2@12:14@res,19:w:63", lambda at: not at.black[25], lambda at: at.black[25]),
        ("hit", "14@res,20:14@res,9:w:43", lambda at: at.black[25], lambda at: not at.black[25]),
        (
            "gaps",
            "8,7,4@6,3@5,3@4,3@2:15@6:w:65",
            lambda at: at.white[1] and at.white[3],
            lambda at: not (at.white[1] and at.white[3]),
        ),
    ],
)
def test_a_question_sets_a_play_of_each_kind_against_the_other(key, position, better, worse):
    case = pickle.loads(pickle.dumps(plays.ADVICE[key])).case(Position.parse(position))
    assert better(case.better.start.position) and worse(case.worse.start.position)


@pytest.mark.parametrize(
    ("key", "position"),
    [
        ("last", "res,2@13,12@6:15@6:w:33"),
        ("last", "2@res,13,12@6:15@6:w:63"),
        ("hit", "2@20,13@1:14@res,9:w:43"),  # the only hits break the point
        ("gaps", "8,7,4@6,3@5,3@4,3@2:res,14@6:w:65"),  # no race
    ],
)
def test_a_question_passes_over_what_it_is_not_about(key, position):
    assert plays.ADVICE[key].case(Position.parse(position)) is None


def test_a_take_is_weighed_for_the_side_that_is_doubled():
    case = cube.ADVICE["drop"].case(Position.parse("6,14@off:6,5,4,12@off:w:65"))
    assert str(case.position) == "6,5,4,12@off:6,14@off:b:doubled:cube=1"
    assert figures.worth(case.better.start, "", 0, 12) == -1
    assert fmean(case.gain("", game) for game in range(16)) > 0


def test_a_game_stopped_early_is_worth_what_the_engine_expects():
    position = Position.parse("11@res,2@20,18,13:12@res,2@22,14:b:roll")
    stopped = {play_out(Start(position), Side.BLACK, seed, 0)[0] for seed in "ab"}
    assert list(stopped) == [pytest.approx(figures.engine().value(position).equity, abs=0.03)]


@pytest.mark.parametrize("name", command.SECTIONS)
def test_each_section_gives_what_the_shipped_file_has(name, slight, shipped, monkeypatch):
    monkeypatch.setattr(tables, "CHECKERS_LEFT", (1, 2))
    made = json.loads(json.dumps(command.SECTIONS[name](slight), allow_nan=False))
    assert made.keys() == shipped[name].keys()
    assert made.get("claims", {}).keys() == shipped[name].get("claims", {}).keys()


def test_a_seed_fixes_the_figures(slight, monkeypatch):
    monkeypatch.setattr(points, "GUIDE_THROWS", 1)
    assert points.measure(slight) == points.measure(slight) != points.measure(Work(seed=6, effort=0))


def test_the_command_resumes_and_warns_of_advice_that_fails(tmp_path, monkeypatch):
    calls = []

    def section(work):
        calls.append(work.effort)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return {"claims": {"rush": claim("Early", "running", "waiting", figure([0.3, -0.1, 0.2]))}}

    monkeypatch.setattr(command, "SECTIONS", {"first": section, "second": section})
    app, out = typer.Typer(), tmp_path / "book.json"
    app.command()(command.make)
    arguments = ["--out", str(out), "--keep", str(tmp_path), "--effort"]
    CliRunner().invoke(app, [*arguments, "0.5"])
    assert not out.exists()
    result = CliRunner().invoke(app, [*arguments, "0.5"])
    assert (result.exit_code, calls) == (1, [0.5] * 3)
    assert "Not borne out (rush). Early, running against waiting: +0.1333 ±" in result.output
    assert json.loads(out.read_text())["effort"] == 0.5
    CliRunner().invoke(app, [*arguments, "2"])
    assert calls[3:] == [2, 2]
    out.write_text("notes")
    assert CliRunner().invoke(app, [*arguments, "2"]).exit_code == 2
    assert out.read_text() == "notes"


def test_one_section_can_be_made_again_but_only_for_the_same_net(tmp_path, monkeypatch):
    monkeypatch.setattr(
        command, "SECTIONS", dict.fromkeys(("first", "second"), lambda work: {"seed": work.seed})
    )
    app, out = typer.Typer(), tmp_path / "book.json"
    app.command()(command.make)
    arguments = ["--out", str(out), "--keep", str(tmp_path)]
    again = [*arguments, "--seed", "2", "--only", "second"]
    assert CliRunner().invoke(app, again).exit_code == 2
    CliRunner().invoke(app, arguments)
    assert CliRunner().invoke(app, again).exit_code == 0
    book = json.loads(out.read_text())
    assert (book["first"], book["second"]) == ({"seed": 1}, {"seed": 2})
    monkeypatch.setattr(command, "net_hash", lambda: "another")
    assert CliRunner().invoke(app, again).exit_code == 2
