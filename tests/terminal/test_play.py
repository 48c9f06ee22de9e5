import asyncio
import io
import json
import re
import signal
import sqlite3
from contextlib import closing

import pytest
from app.people import Board

from aceydeucey.cli import run
from aceydeucey.coach.coach import coach_at
from aceydeucey.records import parse_record
from aceydeucey.rules import Position
from aceydeucey.store import Store, Unavailable
from aceydeucey.terminal.screen import Screen

OPENING = "--from 15@res:15@res:w:65"
SHUT_OUT = "--seed 1 --from 14@res,bar:3@24,2@6,2@5,2@4,2@3,2@2,2@1:w:roll:cube=2w"
BOT = """
def choose(position):
    return position.plays()[0]

choose.doubles = lambda position: True
"""


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Run a command with lines piped in, and return all that it prints."""
    monkeypatch.setenv("ACEYDEUCEY_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def command(arguments, *lines, status=0):
        typed = b"".join((line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        assert run(arguments.split() if isinstance(arguments, str) else arguments) == status
        return "".join(capsys.readouterr())

    return command


def lines_of(command, game=""):
    return command(f"export {game}").partition("Game 1\n")[2].splitlines()


def test_a_pipe_gets_ascii_and_the_end_of_input_saves(command):
    shown = command(f"play {OPENING}", "res/19")
    assert shown.isascii() and "\x1b" not in shown
    assert shown.endswith("Saved. To go on: aceydeucey play --resume 1\n")
    assert "Your throw: (6) [5]" in command("play --resume")


@pytest.mark.parametrize(
    "lines",
    [["res/19 res/20"], ["res/20", "RES-19"], ["65: in/19, 25/20"], [b"\xef\xbb\xbfres/19\r", "bar/20\r"]],
)
def test_a_play_is_typed_a_move_or_a_stage_at_a_time_as_people_type(command, lines):
    command(f"play {OPENING} --manual-dice", *lines)
    assert str(parse_record(command("export")).games[0].position) == "13@res,20,19:15@res:b:roll"


@pytest.mark.parametrize("naming", ["5", "55", "5-5", "name 5", "double 5", "55:"])
def test_a_double_is_named_as_people_say_it(command, naming):
    assert "Play 5 5 5 5> " in command("play --from 15@res:15@res:w:name", naming)


@pytest.mark.parametrize("line", ["5: res/20", "5 res/20", "5 5 res/20", "55 25-20"])
def test_a_naming_can_run_on_into_its_moves(command, line):
    assert "Play 5 5 5> " in command("play --from 15@res:15@res:w:name", line)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("res/21", "res/21 is 4 pips, and you have a 6 and a 5 to play."),
        ("13/7", "You have no checker on the 13 point."),
        ("", "Type a move, such as res/19"),
        ("hitn", "did you mean hint?"),
        ("undo", "nothing to undo"),
        ("double", "no cube is in use"),
        ("finish", "once all your checkers are home"),
        ("resign everything", "as in resign 2"),
        ("fix 21", "no typed throw"),
        (b"\xff\x1b[2J", "is not a move"),
        ("1/" * 5000, "too long"),
    ],
)
def test_a_slip_gets_its_reason_and_the_same_question_again(command, line, reason):
    shown = command(f"play {OPENING}", line)
    assert reason in shown and "\x1b" not in shown
    assert shown.count("Play 6 5> ") == 2


def test_forced_plays_make_themselves_and_a_forfeit_is_explained(command):
    shown = command("play --manual-dice --from 2,14@6:15@res:w:21")
    assert "You throw 1-2: 2/off\n  The 1 could not be played, so no double is named.\n" in shown


def test_the_opponents_turn_is_told_stage_by_stage_in_the_players_numbers(command, tmp_path):
    (tmp_path / "bot.py").write_text(
        "PLAYS = {'21': 'res/24 res/23', 'name': '66', 'n66': 'res/19(4)', 'c11r': '19/18(4)'}\n"
        "def choose(position): return PLAYS[str(position.stage)]"
    )
    options = "--manual-dice --side white --opponent bot.py:choose --from 15@res:15@res:b:21"
    told = "bot names 6-6: res/6(4)\n  complement 1-1: 6/7(4)\nbot throws again.\n"
    assert told in command(f"play {options}")
    assert told in command("play --resume")
    assert "bot names 6-6: 4 checkers from reserve to 6.\n" in command(f"play {options} --plain")


def test_enter_never_answers_a_double_and_a_bot_resumes_from_any_folder(command, tmp_path, monkeypatch):
    (tmp_path / "bot.py").write_text(BOT)
    command("play --opponent bot.py --side white --cube --from 14@res,20:15@res:b:roll", "", "", "y", "t")
    assert [line for line in lines_of(command) if not line.startswith("[")][1:] == ["B doubles"]
    monkeypatch.chdir(tmp_path / "home")
    assert "bot wins 1 point. You dropped the double" in command("play --resume", "drop")


def test_a_bot_that_fails_is_reported_and_the_game_is_kept(command, tmp_path):
    (tmp_path / "bot.py").write_text("def choose(position): return 1 / 0")
    shown = command(f"play {OPENING} --opponent bot.py:choose --side black", status=2)
    assert "ZeroDivisionError" in shown and "--resume 1" in shown
    (tmp_path / "bot.py").write_text(BOT)
    assert "bot throws 6-5" in command("play --resume")


def test_two_people_with_real_dice_can_undo_and_correct_a_throw(command):
    typed = ["44", "25", "66", "fix 6 5", "res/14", "undo", "res/19 res/20", "", "4-3"]
    shown = command("play --opponent human --name Zoë --name Bo --manual-dice", *typed)
    assert "A tie, so both throw again." in shown and "Zoë, play 4 3> " in shown
    record = parse_record(command("export"))
    assert (record.white, record.black) == ("Zoë", "Bo")
    assert str(record.games[0].position) == "15@res:13@res,20,19:w:43"


def test_undo_after_the_computer_has_played_takes_back_and_marks_the_game(command):
    shown = command(f"play {OPENING} --seed 1", "res/14", "undo")
    assert "counts as helped" in shown
    assert lines_of(command) == ['[Helped "yes"]', "Position 15@res:15@res:w:65"]


def test_moves_and_hint_follow_a_half_played_stage(command):
    shown = command("play --from 14@res,20:15@res:w:65", "res/19", "moves", "hint")
    listed = shown.partition("You can play ")[2].splitlines()[0]
    assert set(listed.split(", or ")) == {"res/20", "20/15", "19/14"}
    hinted = re.findall(r"(?:Hint|  or): (\S+) \(", shown)
    assert sorted(hinted) == ["19/14", "20/15", "res/20"]


def test_a_hint_gives_the_coachs_reason_and_marks_the_game_once(command):
    position = "14@res,24:14@res,7:w:65"
    shown = command(f"play --from {position}", "hint", "hint")
    assert str(coach_at("expert").hint(Position.parse(position))[0].reason) in shown
    assert shown.count("the game counts as helped") == 1
    assert lines_of(command)[0] == '[Helped "yes"]'


def test_review_tells_the_last_finished_game_and_no_other(command):
    start = "4@6,11@off:1,14@off:w:name"
    shown = command(f"play --opponent human --from {start}", "review", "3", "", "resign", "accept", "review")
    assert "A game can be reviewed once it is over." in shown
    assert "better  66: 6/off(4)" in shown and "Rating (lower is better)" in shown


def test_a_hint_on_the_cube_is_for_the_side_that_is_asked(command):
    certain = "--from 1,14@off:5@6,5@5,5@4:w:roll:cube=1:rules=standard-bearoff,no-gammons"
    shown = command(f"play --opponent human {certain}", "double", "hint")
    assert "Hint: drop. You win 0% of games, with" in shown


def test_the_level_is_kept_and_a_side_that_is_home_shows_its_turns(command):
    command("play --level Beginner --from 1,14@off:15@res:w:roll:cube=1")
    shown = command("play --resume")
    assert "Computer (beginner)" in shown
    assert "about 3.0 turns" in shown  # 11 throws in 36 hold a 1, and 6-6 has it as its complement


def test_finish_plays_out_the_bear_off(command):
    shown = command("play --seed 1 --from 3@6,3@5,3@4,3@3,2@2,1:5@6,5@5,5@4:w:name", "finish")
    assert shown.count("Name a double") == 1 and "Play again?" in shown
    assert parse_record(command("export")).games[0].position.winner


def test_finish_stops_for_the_cube(command, tmp_path):
    (tmp_path / "bot.py").write_text(BOT)
    shown = command("play --seed 1 --opponent bot.py --from 5@6,5@5,5@4:5@6,5@5,5@4:w:roll:cube=1", "finish")
    assert "Take, or drop and lose 1 point> " in shown
    assert lines_of(command)[-1] == "B doubles"


@pytest.mark.parametrize(("cube", "doubling"), [("", False), (":cube=1", True)])
def test_finish_plays_the_same_moves_and_stops_at_the_same_place_as_on_the_page(command, cube, doubling):
    start = f"2@6,2@5,2@4,9@off:2@6,2@5,2@4,9@off:w:roll{cube}"
    shown = command(f"play --seed 1 --opponent human --from {start}", "finish")
    with Store() as store, asyncio.Runner() as runner:
        board = Board(store, runner.run, False)
        page, table, reply = board.page(), board.table(start, seed=1), {}
        page.open(table)
        page.receive("turns")
        while page.view["phase"] != "over" and "reason" not in reply:
            reply = page.at_table(type="finish")
        on_the_page = page.ok("record", table=table.id)["text"].partition("Game 1\n")[2].splitlines()
    assert len(on_the_page) > 2 and lines_of(command) == on_the_page
    assert ("doubling matters" in shown) == ("doubling matters" in reply.get("reason", "")) == doubling


def test_a_match_goes_on_to_its_crawford_game_and_its_end(command):
    last = "--from 1,14@off:6,14@off:w:61:cube=1:match=3:score=1-0"
    shown = command(
        f"play {last} --manual-dice --opponent human", "", "resign", "decline", "52", "65", "res/14", ""
    )
    assert "White wins 1 point. A single game" in shown and "the Crawford game" in shown
    shown = command("play --resume", "resign 2", "accept", "yes")
    assert "White wins the match: White 4, Black 0." in shown
    games = json.loads(command("games --json"))["games"]
    assert [(game["id"], game["score"], game["finished"]) for game in games] == [
        (2, [2, 0], False),  # from the same position, whose first game plays itself
        (1, [4, 0], True),
    ]
    assert parse_record(command("export 1")).score == (4, 0)


def test_the_same_seed_gives_the_same_game(command):
    for seed in (1, 1, 2):
        command(f"play --seed {seed} --from 15@6:15@6:w:roll", "finish")
    assert lines_of(command, 1) == lines_of(command, 2) != lines_of(command, 3)


def test_a_name_stays_text(command):
    shown = command(["play", "--name", "[red]:smile:\x1b[2J"]) + command("games")
    assert shown.count("[red]:smile:") == 3 and "\x1b" not in shown


def test_an_action_that_cannot_be_saved_is_offered_again(command, monkeypatch):
    append, failures = Store.append, iter([Unavailable("the disk is full")])

    def full_once(*arguments):
        for failure in failures:
            raise failure
        append(*arguments)

    monkeypatch.setattr(Store, "append", full_once)
    shown = command("play --from 1,14@off:15@res:w:61", "")
    assert shown.index("has not happened: the disk is full") < shown.index("You win 3 points. A backgammon")


@pytest.mark.parametrize("arguments", ["play", "play --resume", "games", "export"])
def test_a_damaged_or_newer_database_gets_one_line_and_is_untouched(command, tmp_path, arguments):
    command(f"play {OPENING}")
    path = tmp_path / "home" / "games.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    for data, cause in [(path.read_bytes(), "newer version"), (b"rubbish" * 999, "damaged")]:
        path.write_bytes(data)
        [line] = command(arguments, status=2).splitlines()
        assert cause in line and path.read_bytes() == data


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --resume", "no unfinished game"),
        ("play --resume 7", "no saved game 7"),
        ("play 7", "--resume 7"),
        ("play --resume --seed 0", "--seed is for a new game"),
        ("play --opponent nobody", "heuristic, human or a bot"),
        ("play --level wizard", "no level"),
        ("play --level master --opponent human", "only for playing the computer"),
        ("play --resume --level master", "--level is for a new game"),
        ("play --opponent missing.py:choose", "no bot file"),
        ("play --seed 1 --manual-dice", "not both"),
        ("play --rules american --cube", "without the cube"),
        ("play --from 15@off:15@res:w:won", "nothing to play"),
        ("play --from 16@res:15@res:w:roll", "16 checkers"),
        ("play --name Ada --name Bo", "--opponent human"),
        ("export", "no saved games"),
    ],
)
def test_bad_options_get_one_line_and_leave_no_game(command, arguments, cause):
    [line] = command(arguments, status=2).splitlines()
    assert cause in line
    assert "no saved games" in command("games")


def test_a_shut_out_owner_of_the_cube_is_asked_once_and_again_when_a_point_opens(command):
    shown = command(f"play --opponent heuristic {SHUT_OUT}", "")
    assert shown.count("Shut out: press Enter") == 1 and shown.count("You throw") > 1
    assert "Press Enter to throw, or double> " in shown


def test_ctrl_c_steps_in_while_turns_pass_and_leaves_the_game_open(command, monkeypatch):
    tell, handler = Screen.tell, signal.getsignal(signal.SIGINT)

    def press_while_black_throws(screen, updates, **how):
        tell(screen, updates := list(updates), **how)
        if any((event.kind, event.side) == ("throw", "b") for event, _ in updates):
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Screen, "tell", press_while_black_throws)
    shown = command(f"play --opponent heuristic {SHUT_OUT}", "")
    assert (shown.count("Shut out: press Enter"), shown.count("You throw")) == (2, 1)
    assert signal.getsignal(signal.SIGINT) is handler


@pytest.mark.parametrize(("typed", "asked"), [((), 1), (("stop",), 2)])
def test_between_two_people_stop_steps_in(command, typed, asked):
    shown = command(
        f"play --opponent human {SHUT_OUT}", "", *typed, "24/21(3) 21/18; 44: 21/17(2) 18/14 17/13", ""
    )
    assert shown.count("White, shut out: press Enter") == asked


def test_play_again_leaves_the_finished_game_its_row_its_review_and_its_score(command):
    terms = "--opponent human --seed 1"
    shown = command(f"play {terms}", "resign", "accept", "yes", "review", "resign", "accept", "yes")
    assert "Going through every move" in shown
    scores = re.findall(r"Score: White (\d), Black (\d)", shown)
    assert [int(white) + int(black) for white, black in scores] == [1, 2]
    games = json.loads(command("games --json"))["games"]
    assert [(game["id"], game["finished"]) for game in games] == [(3, False), (2, True), (1, True)]
