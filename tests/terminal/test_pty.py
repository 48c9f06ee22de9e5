import re
import signal

import pytest
from terminal.driver import Terminal

from aceydeucey.records import parse_record
from aceydeucey.store import Store
from aceydeucey.table import Table, to_record

ACEY_DEUCEY = "play --fast --opponent heuristic --from 15@res:15@res:w:21"


def saved(home):
    with Store(home / "games.sqlite3") as store:
        return Table.open(store, 1)


def test_a_whole_game_against_the_computer(tmp_path):
    with Terminal("play --seed 1 --fast", tmp_path) as terminal:
        terminal.prompt()
        assert re.search(r"Deciding dice: You \d, Computer \d\. .* with a fresh throw", terminal.text)
        terminal.play_by_the_hints()
        told = re.search(r"Score: You (\d), Computer (\d)", terminal.text)
        assert terminal.leave("no\r") == 0
    record = parse_record(str(to_record(saved(tmp_path))))
    assert record.games[0].position.winner and record.black == "Computer (club)"
    assert record.score == tuple(map(int, told.groups()))


def test_kill_9_in_mid_chain_loses_nothing_and_the_dice_are_the_same(tmp_path):
    with Terminal("play --opponent heuristic --from 15@res:15@res:w:name", tmp_path) as terminal:
        terminal.type("66: res/19(4); res/24(4)")
        thrown = re.findall(r"Your throw:.*", terminal.text)[-1]  # from the system's dice
        first_move = saved(tmp_path).game.half_played.next_steps()[0]
        asked = terminal.type(str(first_move))
        board = terminal.text.partition(asked.rstrip() + "\n")[0].splitlines()[-14:]
        terminal.process.kill(signal.SIGKILL)
        terminal.process.wait()
        assert terminal.process.signalstatus == signal.SIGKILL
    with Terminal("play --resume", tmp_path) as terminal:
        assert terminal.prompt() == asked
        assert "\n".join(board) in terminal.text
        terminal.type("undo")
        assert re.findall(r"Your throw:.*", terminal.text)[-1] == thrown


def test_kill_9_between_the_named_double_and_its_complement(tmp_path):
    with Terminal(ACEY_DEUCEY, tmp_path) as terminal:
        terminal.type("res/24 res/23; 55: res/20(3)")
        terminal.process.kill(signal.SIGKILL)
    with Terminal("play --resume 1", tmp_path) as terminal:
        assert terminal.prompt() == "Play 5> "
        assert terminal.type("res/20") == "Play 2 2 2 2> "


def test_two_windows_cannot_both_play_the_same_turn(tmp_path):
    with Terminal(ACEY_DEUCEY, tmp_path) as first:
        first.prompt()
        with Terminal("play --resume", tmp_path) as second:
            second.prompt()
            first.type("res/24")
            assert second.type("res/23") == "Play 2> "
            assert "moved on in another window" in second.text
    assert saved(tmp_path).game.line.text == "21: res/24"


@pytest.mark.parametrize("key", ["\x03", "\x04", "quit\r"])
@pytest.mark.parametrize("style", ["", "--plain"])
def test_every_way_out_says_how_to_resume(tmp_path, key, style):
    with Terminal(f"{ACEY_DEUCEY} {style}", tmp_path) as terminal:
        assert terminal.leave(key) == 0
        assert "aceydeucey play --resume 1" in terminal.text
        assert "Traceback" not in terminal.raw


def test_tab_completes_moves_that_follow_those_already_typed(tmp_path):
    with Terminal(ACEY_DEUCEY, tmp_path) as terminal:
        terminal.shows("Tab: res/23  res/24")
        terminal.process.send("res/24 2\t")
        terminal.until(lambda: terminal.line == "Play 1 2> res/24 24/22 ")
        terminal.process.send("\x15hi\t")
        terminal.until(lambda: terminal.line == "Play 1 2> hint ")


def coloured(terminal):
    cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    return any((cell.fg, cell.bg) != ("default", "default") for cell in cells)


@pytest.mark.parametrize("term", ["xterm-256color", "xterm"])
def test_the_board_is_in_colour_and_fits_with_the_opponents_turn(tmp_path, term):
    with Terminal(
        "play --opponent heuristic --seed 2 --side white --from 15@res:15@res:b:66", tmp_path, TERM=term
    ) as terminal:
        terminal.prompt()
        assert coloured(terminal)
        for part in ("Computer throws 6-6", "complement 1-1", "●", "res   off", "375 pips", "Your throw:"):
            assert part in terminal.text


def test_no_color_gives_plain_ascii(tmp_path):
    with Terminal(ACEY_DEUCEY, tmp_path, NO_COLOR="1") as terminal:
        terminal.shows("Tab:")
        assert not coloured(terminal)
        assert terminal.raw.isascii()


def test_plain_has_no_drawing_and_no_escape_codes(tmp_path):
    with Terminal(f"{ACEY_DEUCEY} --plain", tmp_path) as terminal:
        terminal.type("res/24")
        assert "You have 15 in reserve: 375 pips." in terminal.text
        assert "You threw 1-2. To play: 2. Next: name a double." in terminal.text
        assert not set("\x1b|") & set(terminal.raw)


def test_the_board_follows_a_run_of_forced_turns_and_leaves_one_list(tmp_path):
    arguments = "play --opponent heuristic --seed 5 --from 6,5,2@2,11@off:2@6,1,12@off:w:roll"
    with Terminal(arguments, tmp_path, NO_COLOR="1") as terminal:
        terminal.shows("11 pips")
        assert "You throw 2-2: 2/off(2)" in terminal.text and "Play again?" not in terminal.text
        terminal.shows("Play again?")
        story = terminal.text.partition(" 13 14 15")[0].splitlines()
        assert len(story) > 4 and all(re.match("You|Computer|  complement", line) for line in story[2:])


def test_ctrl_c_in_a_run_of_forced_turns_gives_the_cursor_back(tmp_path):
    with Terminal("play --opponent heuristic --seed 5 --from 15@6:15@6:w:roll", tmp_path) as terminal:
        terminal.shows("pips")
        terminal.process.sendintr()
        terminal.shows("aceydeucey play --resume 1")
        assert not terminal.screen.cursor.hidden


def test_double_6_is_not_an_offer_of_the_cube(tmp_path):
    arguments = "play --opponent human --manual-dice --from 14@res,20:14@res,20:w:roll:cube=1"
    with Terminal(arguments, tmp_path) as terminal:
        assert terminal.type("double 6") == "White, type the dice, or double> "
        assert "or the dice in figures, such as 66" in terminal.text
        assert terminal.type("double").startswith("Black, take")
