import random

import pytest

import aceydeucey
from aceydeucey import Play, Position, Side, Step, heuristic, random_player
from aceydeucey.players import BotError, ask_doubles, ask_play, ask_resignation, ask_takes, load_bot
from aceydeucey.referee import play_game

OPENING = Position.start().throw(6, 5)


@pytest.mark.parametrize("rules", ["european", "american", "backgammon", "doubles-again,forfeit-throw"])
def test_a_seed_fixes_a_game(rules):
    first, again, other = (
        aceydeucey.play(heuristic, random_player(1), rules=rules, seed=seed) for seed in (5, 5, 6)
    )
    assert first == again != other
    assert first.games[0].position.stage.kind == "won"


def test_the_opening_dice_are_the_first_throw_only_in_backgammon():
    def opens_with_a_double(rules):
        start, players = Position.start(rules), dict.fromkeys(Side, random_player(0))
        games = (play_game(start, players, random.Random(seed), seed, most_throws=1) for seed in range(25))
        return any(game.lines[0].position.stage.is_double for game in games)

    assert opens_with_a_double("european")
    assert not opens_with_a_double("backgammon")


def test_a_match_ends_at_its_length_and_uses_the_cube():
    record = aceydeucey.play(heuristic, heuristic, match=5, cube=True, seed=3)
    assert min(record.score) < 5 <= max(record.score)
    assert record.winner is record.games[-1].winner
    assert " doubles\n" in str(record)


def test_a_game_can_be_stopped_after_some_throws():
    game = play_game(Position.start(), dict.fromkeys(Side, heuristic), random.Random(1), 1, most_throws=7)
    assert (len(game.lines), game.winner, game.position.stage.kind) == (7, None, "roll")


def test_the_heuristic_beats_random_play():
    winners = [aceydeucey.play(heuristic, random_player(seed), seed=seed).winner for seed in range(20)]
    assert winners.count(Side.WHITE) >= 18


@pytest.mark.parametrize(
    ("position", "result"),
    [
        ("13@res,2@20:14@res,11:w:62", "14@res,bar"),  # hits a checker that has come a long way
        ("4@5,1,10@off:15@res:w:name", "n55"),
    ],
)
def test_the_heuristic_finds_the_obvious(position, result):
    position = Position.parse(position)
    assert result in str(position.apply(heuristic(position)))


def test_the_heuristic_doubles_a_won_race_and_drops_a_lost_one():
    won = Position.parse("2,1,13@off:5@6,5@5,5@4:w:roll:cube=1")
    even = Position.parse("14@res,20:14@res,20:w:roll:cube=1")
    assert ask_doubles(heuristic, won)
    assert not ask_takes(heuristic, won.apply("double"))
    assert not ask_doubles(heuristic, even)
    assert ask_takes(heuristic, even.apply("double"))


def test_a_plain_function_never_doubles_and_always_takes():
    won = Position.parse("2,1,13@off:5@6,5@5,5@4:w:roll:cube=1")
    assert not ask_doubles(random_player(), won)
    assert ask_takes(random_player(), won.apply("double"))


def test_a_resignation_must_cover_a_likely_gammon():
    gammon = Position.parse("1,14@off:15@13:w:roll")
    assert not ask_resignation(heuristic, gammon, Side.BLACK, 1)
    assert ask_resignation(heuristic, gammon, Side.BLACK, 2)
    assert ask_resignation(heuristic, Position.parse(f"{gammon}:match=1"), Side.BLACK, 1)
    assert ask_resignation(heuristic, OPENING, Side.WHITE, 1)


def test_a_bot_may_answer_in_text():
    assert str(ask_play(lambda _: "res/14", OPENING)) in ("res/19 19/14", "res/20 20/14")


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda _: "res/19", "both dice can be played"),
        (lambda _: Play((Step(13, 7, 6), Step(13, 8, 5))), "no checker on the 13 point"),
        (lambda _: Play([(26, 19)]), "not made of Steps"),
        (lambda _: None, 'returned "None", not a play'),
        (lambda _: 1 / 0, r"raised ZeroDivisionError.*test_players\.py, line"),
    ],
)
def test_a_failing_bot_is_reported_with_the_position_and_seed(bot, cause):
    with pytest.raises(BotError, match=rf"{cause}.*\[position {OPENING}, seed 7\]"):
        ask_play(bot, OPENING, seed=7)


def test_a_bot_is_loaded_from_a_file(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "elsewhere")
    (tmp_path / "favourite_play.py").write_text("PLAY = 'res/19 res/20'")
    (tmp_path / "bot.py").write_text("from favourite_play import PLAY\ndef choose(position): return PLAY")
    for name in "bot.py", "bot.py:choose":
        assert load_bot(str(tmp_path / name))(OPENING) == "res/19 res/20"


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        ("", "other.py:choose", "no bot file"),
        ("", "bot", "name a file and a function"),
        ("choose = 3", "bot.py:choose", 'no function or class "choose"'),
        ("def (", "bot.py:choose", "SyntaxError.*line 1"),
        ("\nraise SystemExit", "bot.py:choose", r"SystemExit \(bot\.py, line 2\)"),
    ],
)
def test_a_bot_that_cannot_be_loaded(tmp_path, monkeypatch, source, name, cause):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(BotError, match=cause):
        load_bot(name)


@pytest.mark.parametrize("method", ["choose", "__call__"])
def test_a_bot_may_be_a_class(tmp_path, method):
    source = f"""
class Mine:
    def __init__(self): self.asked = 0
    def takes(self, position): return self.asked == 0
    def {method}(self, position):
        self.asked += 1
        return position.plays()[0]
class Mute: pass
class Needy:
    def __init__(self, depth): pass
"""
    (file := tmp_path / "bot.py").write_text(source)
    bot = load_bot(f"{file}:Mine")
    assert (ask_takes(bot, OPENING), ask_play(bot, OPENING), ask_takes(bot, OPENING)) == (
        True,
        OPENING.plays()[0],
        False,
    )
    exec(source, classes := {})
    assert aceydeucey.play(classes["Mine"], heuristic, rules="backgammon", seed=1).white == "Mine"
    for name, cause in ("Mute", "give it a method choose"), ("Needy", "making a Needy raised TypeError"):
        with pytest.raises(BotError, match=cause):
            load_bot(f"{file}:{name}")
