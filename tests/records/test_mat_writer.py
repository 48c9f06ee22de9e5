import re
from dataclasses import replace

import pytest
from gnubg import ask_gnubg

import aceydeucey
from aceydeucey import Position, Record, RuleError, Side, parse_record, random_player, write_mat
from aceydeucey.cli import run
from aceydeucey.records import Game
from aceydeucey.table import Action, Seat, Setup, Table, open_store

START = "2@24,5@13,3@8,5@6:2@24,5@13,3@8,5@6:w:roll"
HEADER = '[Rules "backgammon"]\n[Cube "yes"]\n'
ENDINGS = """
Game 1
W 31: 8/5 6/5
B doubles
W drops
Game 2
B 31: 8/5 6/5
W doubles
B drops
Game 3
B 31: 8/5 6/5
W doubles
B takes
W 65: 24/13
B resigns 2
Game 4
W 31: 8/5 6/5
B 65
B resigns 3
Game 5
W 31: 8/5 6/5
W resigns 1
Game 6
B 31: 8/5 6/5
W 65
W resigns 1
Game 7
W 31: 8/5 6/5
B 64: 24/14
"""


def gambler(seed):
    player = random_player(seed)

    def choose(position):
        return player(position)

    choose.doubles = lambda position: position.stake < 4 and position.pips(position.turn) % 23 == 0
    choose.takes = lambda position: position.pips(position.turn) % 3 > 0
    return choose


def played(seed, **terms):
    record = aceydeucey.play(gambler(seed), gambler(seed + 1), rules="backgammon", seed=seed, **terms)
    return replace(record, white="Ada", black="Computer (club)")


def typed(text):
    return parse_record(HEADER + text)


RECORDS = {
    "a match": lambda: played(1, match=11, cube=True),
    "another": lambda: played(2, match=7, cube=True),
    "no cube": lambda: played(3, match=3),
    "one point": lambda: played(4, match=1, cube=True),
    "one game": lambda: played(5, cube=True),
    "single games": lambda: typed(ENDINGS),
    "every ending": lambda: typed('[Match "25"]' + ENDINGS),
    "odd names": lambda: replace(typed(ENDINGS), white="#", black='; Zoë: "7" ' + "é" * 30),
    "after Crawford": lambda: typed(
        f"Game 1\nPosition {START}:match=7:score=6-2\nW 31: 8/5 6/5\nB doubles\nW takes\nW resigns 1"
    ),
    "resigned at once": lambda: typed("Game 1\nW resigns 1\nGame 2\nB resigns 2"),
    "resigned at the first throw": lambda: typed("Game 1\nW 31\nW resigns 1"),
    "a gammon": lambda: aceydeucey.play(aceydeucey.heuristic, random_player(0), rules="backgammon", seed=0),
    "resigned when doubled": lambda: typed("Game 1\nW 31: 8/5 6/5\nB doubles\nW resigns 2"),
}


def boards(record):
    return [
        [(line.end.white, line.end.black) for line in game.lines if line.plays and line.plays[0].steps]
        for game in record.games
    ]


@pytest.mark.parametrize("name", RECORDS)
def test_we_and_gnubg_read_the_same_games_and_score(name, tmp_path):
    record = RECORDS[name]()
    ours = parse_record(text := write_mat(record))
    assert (ours.score, ours.match, boards(ours)) == (record.score, record.match, boards(record))
    assert ours.cube == record.cube

    (tmp_path / "ours.mat").write_text(text, "utf-8")
    # GNU Backgammon takes the Jacoby rule from its own settings, whatever a file says.
    commands = ["set jacoby off", "import mat ours.mat", "show score", "export match mat theirs.mat"]
    said = ask_gnubg(commands, tmp_path)
    assert not re.search(
        "warning|invalid|illegal|unrecogni", said.rpartition("The score")[0], re.IGNORECASE
    ), said
    score = re.findall(r"The score .* is: .* (\d+), .* (\d+) \(", said)[-1]
    assert tuple(map(int, score)) == record.score, said
    assert boards(parse_record((tmp_path / "theirs.mat").read_bytes())) == boards(record)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("15@res:15@res:w:roll", "this game is european"),
        (f"{START}:rules=backgammon,no-gammons", "no-gammons"),
        ("15@6:15@6:w:roll:rules=backgammon", "set position"),
        (f"{START}:rules=backgammon:cube=2w", "set position"),
    ],
)
def test_what_the_format_cannot_hold_is_refused(position, cause):
    with pytest.raises(RuleError, match=cause):
        write_mat(Record.of([Game(Position.parse(position))]))


def test_the_last_checker_hits_on_its_way_off_as_other_programs_require():
    start = Position.start("backgammon")
    [last] = Game(Position.parse("6,14@off:20,14@6:w:roll:rules=backgammon")).play("61: 6/off").lines
    assert not last.plays[0].steps[0].hit
    assert "61: 6/5* 5/0" in write_mat(Record.of([Game(start, (last,))]))


def test_export(capsys):
    with open_store() as store:
        setup = Setup(Seat.person("Ada"), Seat.person("Bo"), Position.start("backgammon", match=3), seed=1)
        table = Table.create(store, setup)
        table.act(Action("resign", Side.WHITE, score=2))
        table.act(Action("accept", Side.BLACK))
    assert run(["export", "--mat"]) == 0
    text = capsys.readouterr().out
    assert "3 point match" in text
    assert (parse_record(text).black, parse_record(text).score) == ("Bo", (0, 2))
