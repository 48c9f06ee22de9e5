import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import aceydeucey
from aceydeucey import Position, Side, heuristic, random_player
from aceydeucey.records import LARGEST_RECORD, Game, Record, RecordError, parse_record, read_record
from aceydeucey.rules import printable

CLEAN = """\
[Format "aceydeucey 1"]
[White "Zoë"]
[Black "Computer"]
[Rules "european"]
[Match "5"]
[Cube "yes"]
[Place "Kitchen"]

Game 1
W 52: res/20 res/23
B 55: res/20(4); 22: res/23(2) 20/18(2)
W 21: res/24 res/23; 66: res/19(4); 11: res/24(3) 24/23
W 43: res/21 res/22
B doubles
W drops

Game 2
[Note "A quick one"]
B 65: res/19 19/14
W doubles
B takes
W 43
B resigns 1

Game 3
W 21: res/24 res/23; 66
"""


def results(record):
    return [(game.winner, game.points) for game in record.games]


def test_a_record_is_scored_and_written_back():
    record = parse_record(CLEAN)
    assert results(record) == [("b", 1), ("w", 2), (None, 0)]
    assert (record.score, record.winner) == ((2, 1), None)
    assert str(record) == CLEAN


def test_each_stage_keeps_its_position():
    stages = parse_record(CLEAN).games[0].lines[2].stages()
    assert [str(position.stage) for position, _ in stages] == ["21", "name", "n66", "c11r"]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  # a comment\n\n\t"),
        "5 point match\nWhite 2, Black 1\n1) Warm up\n" + CLEAN,
        CLEAN.replace("Game", "GAME")
        .replace("\nW ", "\nwhite ")
        .replace("res", "Res")
        .replace("[Cube", "[CUBE"),
        CLEAN.replace('"Zoë"', "“Zoë”").replace('"5"', "5"),
        CLEAN.rstrip(),
    ],
    ids=range(8),
)
def test_a_file_as_people_save_it(tmp_path, saved):
    path = tmp_path / "match.mat"
    path.write_bytes(saved.encode())
    assert read_record(path) == parse_record(CLEAN)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("Game 1\n\nW 52: res/20", 3, "both dice"),
        ("W 65: res/14\nW 43: res/18", 2, "not White's turn"),
        ("W 55: res/20(4)\nB 43: res/18", 1, "last throw may stop early"),
        ("W 65: res/14\nB doubles", 2, "no cube"),
        ('[Cube "yes"]\nW doubles', 2, "first throw"),
        ('[Cube "yes"]\nW 65: res/14\nB doubles\nB takes', 4, "White is to take or drop"),
        ("Game 1\nW resigns 4", 2, "1 to 3"),
        ("Game 1\nW resigns 1\nB 65: res/14", 3, "already over"),
        ('[Match "1"]\nGame 1\nW resigns 1\nGame 2', 4, "match is already over"),
        ('[Match "2"]\n[Cube "yes"]\nGame 1\nW resigns 1\nGame 2\nB 65: res/14\nW doubles', 7, "Crawford"),
        ('[Rules "backgammon"]\nW 66: 24/18(2) 13/7(2)', 2, "cannot be a double"),
        ('[Rules "american"]\n[Cube "yes"]', 2, "without the cube"),
        ('[Format "aceydeucey 2"]', 1, "this version reads only"),
        ('[Match "five"]', 1, "number of points"),
        (f'[Match "{"9" * 400}"]', 1, "at most 1,000,000"),
        (f"Game 1\nPosition 15@6:15@6:w:roll:cube={2**1100}w", 2, "no higher than"),
        ('Game 1\nW 65: res/14\n[Rules "american"]', 3, "contradicts"),
        ('[White "Ada"]\nW resigns 1\n[Black "Ada"]', 3, "contradicts"),
        ('[Match "3"]\nGame 1\n[Match "5"]', 3, "twice"),
        ('[Rules "american"]\nW resigns gammon', 2, "write a number"),
        ('[Match "3"]\n[Match "5"]', 2, "twice"),
        ('[White "Ada]', 1, "cannot read"),
        ("Game 1\nhello", 2, "cannot read"),
        ('[Rules "european"]\nPosition 15@6:15@6:w:roll:rules=american', 2, "disagree on the rules"),
        ("W 65: res/14\nPosition 15@6:15@6:w:roll", 2, "before its first throw"),
        ("Position 15@6:15@6:w:roll\nB 65: 6/off", 2, "not Black's turn"),
    ],
)
def test_a_broken_rule_is_refused_with_its_line(text, line, reason):
    with pytest.raises(RecordError, match=f"^line {line}: .*{reason}"):
        parse_record(text)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"RGMH\1\0\0\0", "eXtreme Gammon.*export it"),
        (b"(;FF[4]GM[6]CA[UTF-8]\n;B[31qtst])", "GNU Backgammon.*export it"),
        (b"\xff\xd8\xff\xe0" + bytes(LARGEST_RECORD), "a photo"),
        (b"\x89PNG\r\n", "a photo"),
        (bytes(range(256)), "not text"),
        (b"", "not a game record"),
        (b"Dear diary", "not a game record"),
        (b"#" * (LARGEST_RECORD + 1), "too large"),
        (b"Game 1\n" * 50_001, "too large"),
    ],
    ids=range(9),
)
def test_files_that_are_not_records(data, reason):
    with pytest.raises(RecordError, match=reason):
        parse_record(data)


def test_a_set_position_and_the_tags_complete_each_other():
    record = parse_record(
        '[Cube "yes"]\nGame 1\nPosition 15@6:2@1,13@off:b:c11:match=5:score=1-2\nB 11: 1/off(2)'
    )
    assert (results(record), record.score, record.match) == ([("b", 2)], (1, 4), 5)
    assert record.games[0].next_start().match.crawford
    assert parse_record(str(record)) == record


def test_a_game_is_built_stage_by_stage():
    game = Game(Position.start(turn=Side.BLACK)).throw(5, 5).play("res/20(4)")
    game = game.play(game.position.plays()[0]).throw(1, 4).resign(Side.WHITE, 2)
    assert str(Record.of([game])).endswith("Game 1\nB 55: res/20(4); 22: res/23(4)\nW 41\nW resigns 2\n")


@pytest.mark.parametrize("rules", ["european", "american", "backgammon", "doubles-again,standard-bearoff"])
def test_a_played_match_is_read_back(rules):
    record = aceydeucey.play(
        heuristic, random_player(1), rules=rules, match=3, cube=rules != "american", seed=1
    )
    read = parse_record(str(record))
    assert str(read) == str(record)
    assert [game.position for game in read.games] == [game.position for game in record.games]


@given(st.text(st.characters() | st.sampled_from('"\\#[] u0\n\x1b\u2028\U000e0001')))
def test_any_name_survives_and_is_written_without_controls(name):
    text = str(Record(white=name, tags=(("Note", name),)))
    read = parse_record(text.encode())
    assert (read.white, read.tags) == (name, (("Note", name),))
    assert all(printable(line) == line for line in text.split("\n"))


@settings(max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text(max_size=6) | st.sampled_from(CLEAN.split()))
def test_any_damage_is_read_or_cleanly_refused(start, length, text):
    try:
        record = parse_record(CLEAN[:start] + text + CLEAN[start + length :])
    except RecordError as error:
        assert printable(str(error)) == str(error)
    else:
        assert results(parse_record(str(record))) == results(record)


def test_cube_actions_are_read_as_players_say_them():
    spoken = CLEAN.replace("B doubles\nW drops", "B doubles to 2\nW passes")
    assert spoken != CLEAN and parse_record(spoken) == parse_record(CLEAN)
    with pytest.raises(RecordError, match='line 14: this double is to 2, not "4"'):
        parse_record(CLEAN.replace("B doubles", "B doubles to 4"))


def test_passing_is_a_drop_only_after_a_double():
    with pytest.raises(RecordError, match="line 14: Black is to throw"):
        parse_record(CLEAN.replace("B doubles", "B passes"))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_a_record_in_the_encodings_of_windows(encoding):
    assert parse_record(CLEAN.encode(encoding)) == parse_record(CLEAN)


@pytest.mark.parametrize("name", ["★Ada★", "éèê", "望月", "\U0001b311"])
def test_an_unusual_name_stays_utf_8(name):
    assert parse_record(CLEAN.replace("Zoë", name).encode()).white == name


def test_a_folder_is_called_one(tmp_path):
    with pytest.raises(RecordError, match="is a folder"):
        read_record(tmp_path)


def test_the_header_may_stand_below_the_first_game_line():
    header, games = CLEAN.replace('[Place "Kitchen"]\n', "").split("Game 1\n")
    assert parse_record(f"Game 1\n{header}{games}") == parse_record(f"{header}Game 1\n{games}")
    record = parse_record('Game 1\nPosition 1,14@off:15@res:w:roll\n[Rules "no-gammons"]\nW 61: 1/off')
    assert results(record) == [("w", 1)]


def test_two_records_joined_with_the_colours_swapped_are_always_refused():
    one = '\ufeff[White "{}"]\n[Black "{}"]\nGame 1\nB resigns\n'
    with pytest.raises(RecordError, match=r"^line 5: .*contradicts"):
        parse_record(one.format("Ada", "Bo") + one.format("Bo", "Ada"), keep_going=True)
    assert parse_record(one.format("Ada", "Bo") * 2).score == (2, 0)


@pytest.mark.parametrize(("words", "points"), [("", 1), ("gammon", 2), ("a backgammon", 3), ("single", 1)])
def test_a_resignation_in_words(words, points):
    assert results(parse_record(f"Game 1\nB resigns {words}")) == [("w", points)]


def test_pass_stands_for_a_die_that_cannot_be_played():
    position = Position.parse("bar,14@6:1,2@7,12@6:w:61:rules=backgammon")
    assert str(position.apply("Bar/24* Pass")) == "24,14@6:bar,2@7,12@6:b:roll:rules=backgammon"
    with pytest.raises(aceydeucey.RuleError, match="both dice"):
        aceydeucey.HalfPlayed(Position.parse("15@res:15@res:w:65")).move("res/19 pass")


def test_keeping_going_costs_a_slip_only_its_own_game():
    slips = CLEAN.replace("W 43: res/21", "W 43: res/20").replace("B 65: res/19", "B 65: res/18")
    record = parse_record(slips, keep_going=True)
    assert [problem.line for problem in record.problems] == [13, 19]
    assert results(record) == results(parse_record(CLEAN))
    kept = [(len(game.lines), game.plays_missing) for game in record.games]
    assert kept == [(3, True), (0, True), (1, False)]


def test_the_cube_stops_at_its_limit():
    position = Position.parse(f"15@6:15@6:w:roll:cube={2**29}w").apply("double; take")
    assert not position.apply("65: 6/off").can_double


@pytest.mark.parametrize(
    ("value", "end", "points"), [("5", "", 0), ("0", "B resigns", 1), ("a cup", "B resigns", 1)]
)
def test_an_award_counts_only_as_a_number_of_points_in_a_finished_game(value, end, points):
    assert parse_record(f'Game 1\n[Awarded "{value}"]\nW 65: res/14\n{end}').games[0].points == points
