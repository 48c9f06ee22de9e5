import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from coach.games import SHORT_MATCH, finished_table, played, reviewed

from aceydeucey.cli import run
from aceydeucey.coach.coach import coach_at
from aceydeucey.coach.rating import Rating
from aceydeucey.coach.review import review_game, review_record
from aceydeucey.diagrams import diagram
from aceydeucey.engine import Engine
from aceydeucey.narration.review import in_short, luck_and_skill, notes, sides_table
from aceydeucey.narration.review_page import review_page
from aceydeucey.records import Game, Record, parse_record
from aceydeucey.referee import play
from aceydeucey.rules import HalfPlayed, Position, Side
from aceydeucey.simulation.luck import BEAM, game_luck
from aceydeucey.table import open_store


def game_of(*lines):
    return parse_record("\n".join(("Game 1", *lines))).games[0]


def test_the_engine_finds_no_fault_in_its_own_game():
    expert = Engine()
    judged = review_game(play(expert, expert, cube=True, seed=4).games[0])
    assert len(judged.decisions) > 5
    assert [judged.rating(side).number for side in Side] == [0, 0]


def test_the_rating_is_500_times_the_mean_loss_in_unforced_decisions():
    judged = reviewed(1)
    decisions = judged.of_side(Side.BLACK)
    chosen = [
        decision.verdict.loss
        for decision in decisions
        if any(len(position.plays()) > 1 for position, _ in decision.verdict.made.stages())
    ]
    assert len(chosen) < len(decisions)
    assert judged.rating(Side.BLACK).number == pytest.approx(500 * sum(chosen) / len(chosen), rel=0.05)
    assert judged.rating(Side.BLACK).number > judged.rating(Side.WHITE).number


def test_the_words_of_a_rating():
    assert str(Rating(0, 0, "expert")) == "none"
    assert [Rating(10, 0, level).word for level in ("expert", "master")] == ["expert", "master"]
    assert str(Rating(10, 2, "expert")) == "100.0 (newcomer)"
    assert (str(Rating(9, 0, "expert")), Rating(9, 0, "expert").word) == ("0.0", "expert")


def test_a_short_game_is_not_rated_and_one_without_a_throw_has_no_word_on_the_dice():
    names = {Side.WHITE: "Ada", Side.BLACK: "Ben"}
    judged = review_game(game_of("W 65: res/14", "B resigns 3"))
    play, dice = in_short(judged, names, [Side.WHITE])
    assert play.startswith("The game was too short to rate your play") and dice.startswith("The dice ran")
    assert sides_table(judged)["Rating (lower is better)"] == ["too short to rate"] * 2
    unthrown = review_game(game_of("Position 4@6,11@off:1,14@off:w:name", "W 33: -; 44: -", "W resigns 1"))
    assert in_short(unthrown, names, []) == [
        "The game was too short to rate Ada's play, which had 1 blunder.",
        "The game was too short to rate Ben's play.",
    ]


@pytest.mark.parametrize("terms", ["roll", "roll:cube=2b", "roll:cube=1:match=5:score=2-0"])
def test_luck_averages_zero_over_the_throws_and_is_the_same_at_every_level(terms):
    position = Position.parse(f"9@res,2@20,19,3@13:10@res,2@21,18,2@11:w:{terms}")
    thrown = [position.throw(a, b) for a in range(1, 7) for b in range(1, 7)]
    lucks = [coach_at("expert").luck(each, first=False) for each in thrown]
    assert sum(lucks) == pytest.approx(0, abs=1e-6)
    assert max(lucks) > 0.01
    assert coach_at("master").luck(thrown[1], first=False) == lucks[1]


@pytest.mark.parametrize("rules", ["european", "backgammon"])
def test_the_luck_of_a_game_is_a_duels_with_a_wider_search(rules, monkeypatch):
    monkeypatch.setattr("aceydeucey.coach.coach.LUCK_BEAM", BEAM)
    judged = review_game(played(1, rules).games[0])
    assert judged.ledger.dice == pytest.approx(game_luck(judged.game), abs=1e-4)


@pytest.mark.parametrize(("tags", "terms"), [("", ""), ('[Match "7"]', ":match=7:score=2-4")])
def test_a_bear_off_is_wholly_explained(tags, terms):
    start = f"Position 2@6,13@off:5,14@off:w:roll{terms}"
    lines = ("W 21: -", "B 43: -", "W 65: 6/off", "B 54: 5/off")
    judged = review_game(parse_record("\n".join((tags, "Game 1", start, *lines))).games[0])
    ledger = judged.ledger
    assert (ledger.play, ledger.conceded) == pytest.approx((0, 0))
    assert ledger.unexplained == pytest.approx(0, abs=0.002)
    assert ledger.start + ledger.dice == pytest.approx(ledger.result, abs=0.002)
    assert ledger.result < ledger.start
    assert judged.decisions[-1].white_wins == 0


def test_a_resignation_is_not_put_down_to_the_dice():
    judged = review_game(game_of("W 65: res/14", "B resigns 3"))
    assert judged.ledger.result == 3
    assert judged.ledger.conceded == pytest.approx(3, abs=0.3)
    assert re.match(
        r"For the winner, the game came to \+3.00: .* from the way it ended", luck_and_skill(judged)
    )


def test_dice_that_were_set_up_have_no_luck_and_an_unplayed_throw_is_left_aside():
    judged = review_game(game_of("Position 15@res:15@res:w:65", "W 65: res/14", "B 43: res/18", "W 52"))
    assert [decision.luck is None for decision in judged.decisions] == [True, False]
    assert "stands at" in luck_and_skill(judged)


def test_a_missed_double_is_a_decision_of_its_own():
    start = Position.parse("6,14@off:1,14@off:w:roll:rules=backgammon:cube=1")
    held, thrown = review_game(Game(start).play("65: 6/off")).decisions
    assert (held.verdict.made.text, held.verdict.mark, held.luck) == ("no double", "blunder", None)
    assert (thrown.line, thrown.verdict.loss) == (1, 0)


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(str(Record.of(played(1).games, "<script>alert(1)</script>", "Bo\x1b[31m")), "utf-8")
    return path


@pytest.mark.parametrize("command", ["review {record}", "hint 15@res:15@res:w:21"])
def test_a_terminal_gets_lines_broken_between_words(command, record, capsys, monkeypatch):
    arguments = [word.format(record=record) for word in command.split()]
    monkeypatch.setenv("COLUMNS", "60")
    assert run(arguments) == 0
    piped = capsys.readouterr().out
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert run(arguments) == 0
    shown = capsys.readouterr().out
    assert shown != piped and shown.split() == piped.split()
    assert all(len(line) <= 60 or len(line.split()) == 1 for line in shown.splitlines())


def test_the_command_prints_what_the_json_holds(record, capsys):
    assert run(["review", str(record), "--json"]) == 0
    (game,) = json.loads(capsys.readouterr().out)["games"]
    assert run(["review", str(record)]) == 0
    text = capsys.readouterr().out
    marked = [decision for decision in game["decisions"] if decision["mark"]]
    assert len(marked) == text.count(" lost\n") > 3
    assert all(decision["reason"] in text and decision["best"] in text for decision in marked)
    assert f"{game['sides']['b']['rating']:.1f} ({game['sides']['b']['word']})" in text
    assert "\x1b" not in text
    result = game["ledger"].pop("result")
    assert sum(game["ledger"].values()) == pytest.approx(result, abs=1e-4)


def test_the_html_page_needs_nothing_else(record, tmp_path):
    out, tags = tmp_path / "review.html", []
    assert run(["review", str(record), "--html", str(out)]) == 0
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(out.read_text("utf-8"))
    marked = sum(bool(decision.verdict.mark) for decision in reviewed(1).decisions)
    assert sum(tag == "svg" for tag, _ in tags) == 1 + 2 * marked
    assert not [tag for tag, attributes in tags if tag in ("script", "link") or "src" in attributes]
    anchors = {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    assert {attributes["href"] for _, attributes in tags if "href" in attributes} == anchors


def test_refusals(record, tmp_path, capsys):
    empty, before = tmp_path / "empty.txt", record.read_text("utf-8")
    empty.write_text("Game 1\nW 65\n")
    for arguments, cause in [
        ([record, "--level", "club"], "expert or master"),
        ([record, "--html", record], "did not write it"),
        ([empty], "no play to review"),
        ([tmp_path / "missing.txt"], "No such file"),
    ]:
        assert run(["review", *map(str, arguments)]) == 2
        assert cause in capsys.readouterr().err
    assert record.read_text("utf-8") == before


def test_the_command_takes_saved_games_and_several_files(tmp_path, capsys, monkeypatch):
    (record := tmp_path / "match.txt").write_text(SHORT_MATCH)
    monkeypatch.setenv("ACEYDEUCEY_HOME", str(tmp_path / "home"))
    with open_store() as store:
        number = str(finished_table(store, start="3@6,12@off:2@1,13@off:w:roll").id)
    assert run(["review", number, str(record), "--json"]) == 0
    reviews = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [(it["source"], it["white"][:3]) for it in reviews] == [(number, "Ada"), (str(record), "Whi")]
    assert reviews[0]["whole"]["sides"] == reviews[0]["games"][0]["sides"]
    for arguments, cause in [(["99"], "no saved game 99"), ([number, number, "--html", "a"], "one record")]:
        assert run(["review", *arguments]) == 2
        assert cause in capsys.readouterr().err


def test_a_matchs_ledger_runs_from_its_first_game_to_its_end():
    whole = review_record(parse_record(SHORT_MATCH))
    ledger = whole.ledger
    assert len(whole.games) > 1
    assert (ledger.start, ledger.result) == (whole.games[0].ledger.start, whole.winner == "w")
    assert sum(ledger[:-1]) == pytest.approx(ledger.result)
    assert whole.rating("b").loss == pytest.approx(
        sum(whole.rating("b", cube=it).loss for it in (True, False))
    )
    assert all(f'href="#game-{whole.game_of(it)}-' in review_page(whole) for it in whole.worst("b"))


def test_under_the_jacoby_rule_a_sure_gammon_must_be_doubled():
    game = "Game 1\nPosition 2@1,13@off:15@13:w:roll:rules=backgammon:cube=1\nW 65: 1/off(2)"
    usual, jacoby = (review_record(parse_record(tags + game)).games[0] for tags in ("", '[Jacoby "On"]\n'))
    assert (usual.ends.start, jacoby.ends.start) == pytest.approx((2, 1), abs=0.01)


def test_without_the_crawford_rule_reaching_match_point_is_worth_less():
    start = "1,14@off:1,14@off:w:roll:rules=backgammon:cube=1:match=5:score=3-1"
    game = f'[Match "5"]\nGame 1\nPosition {start}\nW 65: 1/off'
    usual, without = (review_record(parse_record(tags + game)) for tags in ("", '[Crawford "Off"]\n'))
    assert 0.5 < without.ledger.result < usual.ledger.result - 0.03
    assert "without the Crawford rule" in notes(without.record)[0]


def test_a_position_draws_itself_in_a_notebook():
    position = Position.parse("15@res:15@res:w:65")
    assert position._repr_svg_() == diagram(position)
    half = HalfPlayed(position).move("res/19")
    assert half._repr_svg_() == diagram(position, half.steps) != diagram(position)


def test_show_draws_an_svg(capsys):
    position = "7@res,bar,3@20,4@off:13@6,2@2:b:52:cube=2w:match=5:score=4-1"
    assert run(["show", position, "--svg"]) == 0
    picture = ElementTree.fromstring(capsys.readouterr().out)
    assert position in picture.find("{*}title").text
    assert (
        len(picture.findall("{*}circle")) == 5 + 1 + 3 + 4 + 5 + 2
    )  # a tall stack shows five, and its count
    words = [text.text for text in picture.findall("{*}text")]
    assert (words.count("7"), words.count("13"), words.count("5"), words.count("2")) == (2, 2, 2, 3)
    assert words[-1].startswith("Black is to play 5-2.")
