from functools import lru_cache

import pytest

from aceydeucey import Position, Rules
from aceydeucey.engine import Engine, bearoff

BACKGAMMON = Rules("backgammon")


@pytest.fixture
def forget_tables(monkeypatch):
    build = bearoff._table.__wrapped__
    return lambda: monkeypatch.setattr(bearoff, "_table", lru_cache(build))


def test_an_opening_needs_no_table(forget_tables):
    forget_tables()
    Engine("master")(Position.start(BACKGAMMON).throw(6, 5))
    assert not len(bearoff.table_if_ready(BACKGAMMON))


@pytest.mark.parametrize(
    "text",
    [
        "6,5,4,12@off:2@6,3,12@off:w:41:rules=backgammon",
        "2@2,13@off:24,14@6:b:roll:rules=backgammon",  # contact, with one side in the table
        "8,7,13@1:3@6,12@off:w:33:rules=backgammon",  # the chain comes into the table
    ],
)
def test_a_table_that_comes_late_changes_nothing(text, forget_tables):
    def judge():
        engine, position = Engine("master"), Position.parse(text)
        return engine.value(position), engine.rank(position), engine.evaluator(position).searcher.valued

    forget_tables()
    late = judge()
    assert len(bearoff.table_if_ready(BACKGAMMON))
    assert late == judge()


def test_a_table_is_built_in_parts_even_after_an_interruption(forget_tables, monkeypatch):
    whole = bearoff.bearoff_table(BACKGAMMON)
    forget_tables()
    monkeypatch.setattr(bearoff, "cache_folder", lambda: None)
    assert not any(bearoff.build_part(BACKGAMMON) for _ in range(50))
    with monkeypatch.context() as broken, pytest.raises(TypeError):
        broken.setattr(bearoff, "choose_plays", None)
        bearoff.build_part(BACKGAMMON)
    assert (bearoff.bearoff_table(BACKGAMMON) == whole).all()
