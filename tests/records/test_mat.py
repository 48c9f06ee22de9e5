import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aceydeucey.records import RecordError, parse_record
from aceydeucey.rules import printable

MATCH = """\
; [Site "Kitchen"]
; [Player 1 "Left: 1"]
; [Crawford "On"]

5 point match

 Game 1
 Left: 1 : 0                     Right : 0
  1)                             31: 8/5 6/5
  2) 66: 24/18 24/18 13/7 13/7   41: 24/23 6/2
  3) 41: 6/2 2/1                 66: Cannot Move
  4)  Doubles => 2                Takes
  5) 52: 13/6                    21: 25/23 25/24
  6) 43:                           6)  Losses 4 point                  Wins 4 point

 Game 2
 Left: 1 : 0                     Right : 4
  1) 53: 8/3 6/3                  Losses 1 point

      Wins 1 point

 Game 3
 Left: 1 : 1                     Right : 4
  1)                             65: 24/13
  2)  Doubles => 2                Drops
      Wins 1 point
  3)
"""


def results(record):
    return [(game.winner, game.points) for game in record.games]


def test_a_match():
    record = parse_record(MATCH)
    assert results(record) == [("b", 4), ("w", 1), ("w", 1)]
    assert (record.white, record.black, str(record.rules), record.match) == (
        "Left: 1",
        "Right",
        "backgammon",
        5,
    )
    assert [game.start.match.crawford for game in record.games] == [False, True, False]
    assert results(parse_record(str(record))) == results(record)


@pytest.mark.parametrize("saved", [MATCH.upper(), "\ufeffMy match\n" + MATCH.replace("\n", "\r\n\r\n")])
def test_a_file_as_people_save_it(saved):
    assert results(parse_record(saved.encode())) == results(parse_record(MATCH))


def test_an_export_may_begin_in_the_middle_of_a_match():
    record = parse_record("5 point match\n" + MATCH[MATCH.index(" Game 3") :])
    assert record.score == (2, 4)


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("52: 13/6", "52: 13/7", 13, "6 pips"),
        ("52: 13/6", "52:     ", 13, "no play is written"),
        (" Takes", " Beavers => 4", 12, "beavers"),
        ("53: 8/3 6/3                  Losses 1 point", "53: 8/3 6/3   Doubles => 2", 18, "Crawford"),
        ("5 point", "9" * 400 + " point", 5, "at most 1,000,000"),
        ("5 point", "five point", 5, "cannot read the length"),
        ('Site "Kitchen"', 'Variation "Nackgammon"', 1, "read as backgammon"),
    ],
)
def test_a_broken_rule_is_refused_with_its_line(old, new, line, reason):
    with pytest.raises(RecordError, match=f"^line {line}: .*{reason}"):
        parse_record(MATCH.replace(old, new))


@settings(max_examples=300)
@given(st.integers(0, len(MATCH)), st.integers(0, 12), st.text(max_size=6) | st.sampled_from(MATCH.split()))
def test_any_damage_is_read_or_cleanly_refused(start, length, text):
    try:
        record = parse_record(MATCH[:start] + text + MATCH[start + length :])
    except RecordError as error:
        assert printable(str(error)) == str(error)
    else:
        assert str(record).startswith("[Format")


def test_a_long_name_may_run_its_score_into_the_next_name():
    record = parse_record(f" 15 point match\n\n Game 1\n {'A' * 31} : 10Black : 3\n  1) 31: 8/5 6/5\n")
    assert (record.white, record.black, record.games[0].start.match.score) == ("A" * 31, "Black", (10, 3))
