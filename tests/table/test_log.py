import multiprocessing
import random
import sqlite3
from collections import Counter
from contextlib import closing, suppress

import pytest

from aceydeucey.players import random_player
from aceydeucey.records import parse_record
from aceydeucey.rules import Position, RuleError, Side
from aceydeucey.rules.movement import Mover
from aceydeucey.store import Damaged, Store, Unavailable
from aceydeucey.table import (
    Action,
    Seat,
    Setup,
    Stale,
    Table,
    Tally,
    answer,
    chain_of,
    results_by_level,
    saved_tables,
    seeded_dice,
    system_dice,
    to_record,
)

W, B = Side


def test_a_repeated_action_id_acts_once_from_any_process(sit, store):
    table = sit("15@res:15@res:w:55")
    other = Table.open(store, table.id)
    step = Action("play", W, text="res/20")
    assert table.act(step, action_id="tap")
    assert table.act(step, action_id="tap", seen=1) == other.act(step, action_id="tap") == []
    assert table.game.line.text == other.game.line.text == "55: res/20"


def test_a_second_window_cannot_play_the_same_turn_and_catches_up(sit, store):
    table = sit("15@res:15@res:w:65")
    other = Table.open(store, table.id)
    table.act(Action("play", W, text="res/19"))
    with pytest.raises(Stale):
        other.act(Action("play", W, text="res/20"))
    assert other.game == table.game
    updates = other.act(Action("play", W, text="res/20"))
    assert table.refresh() == updates


def play_to_the_end(path, seed, start):
    """Return the rows that this process wrote, playing both sides as fast as it can."""
    player, written = random_player(seed), []
    with Store(path) as store:
        table = Table.open(store, 1)
        start.wait()
        while not table.game.result:
            with suppress(Stale, Unavailable):  # SQLite lets a busy writer keep another waiting
                table.act(table.routine() or answer(player, table.question()))
                written.append(table.seq)
    return written


def test_two_processes_racing_at_one_table_make_one_legal_game(store):
    table = Table.create(store, Setup(Seat.computer("a"), Seat.computer("b"), Position.start()))
    context = multiprocessing.get_context("fork")
    with context.Manager() as manager, context.Pool(2) as pool:
        start = manager.Barrier(2)
        first, second = pool.starmap(play_to_the_end, [(store.path, seed, start) for seed in (1, 2)], 1)
    table.refresh()
    assert sorted(first + second) == list(range(2, table.seq + 1))
    assert parse_record(str(to_record(table))).score == table.standing.score != (0, 0)


def test_an_action_that_cannot_be_saved_does_not_happen_and_can_be_tried_again(sit, store):
    table = sit("15@res:15@res:w:roll", "65")
    store._db.execute("PRAGMA query_only = ON")
    with pytest.raises(Unavailable, match="read-only"):
        table.act(Action("throw", W), action_id="tap")
    assert (table.game.phase, list(table.game.seen)) == ("throw", [])
    assert table.act(Action("throw", W), action_id="tap")


def test_a_rule_that_changes_later_does_not_lock_anyone_out(sit, store, monkeypatch):
    table = sit("15@res:15@res:w:65")
    table.act(Action("play", W, text="res/14"))
    table.act(Action("done", W))
    monkeypatch.setattr(Mover, "allows", lambda mover, step: False)
    game = Table.open(store, table.id).game
    assert (game, game.phase, game.line.text) == (table.game, "throw", table.game.line.text)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET outcome = '[{'",
        "UPDATE log SET outcome = '[]' WHERE seq = 1",
        "UPDATE log SET at = 'noon'",
        "UPDATE log SET outcome = replace(outcome, 'res', 'rez')",
        "DELETE FROM log WHERE seq = 1",
        "DELETE FROM log",
        "DELETE FROM seats",
    ],
)
def test_a_log_that_makes_no_sense_is_reported_as_damage(sit, store, damage):
    table = sit("15@res:15@res:w:65")
    table.act(Action("play", W, text="res/14"))
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(damage)
    with pytest.raises(Damaged):
        Table.open(store, table.id)


def meddling(chance, side):
    kind = chance.choice(["undo", "undo", "take-back", "double", "done", "throw", "next-game", "forced"])
    return Action(kind, chance.choice([side, side, side.other]))


@pytest.mark.parametrize(
    "rules", ["european", "doubles-again,forfeit-complement,forfeit-throw", "american", "backgammon"]
)
def test_a_match_full_of_second_thoughts_reloads_and_exports_as_it_stands(rules, seed=1):
    chance, player, store = random.Random(seed), random_player(seed), Store()
    start = Position.start(rules, match=3, cube=rules != "american")
    table = Table.create(store, Setup(Seat.person('A "#" [B]'), Seat.computer("club"), start, seed=seed))
    while not table.standing.finished:
        game = table.game
        if chance.random() < 0.05:
            with suppress(RuleError):
                table.act(meddling(chance, W))
        elif game.result:
            table.act(Action("next-game", W))
        elif game.half_played and game.to_act == W:
            table.act(Action("move", W, steps=(chance.choice(game.half_played.next_steps()),)))
        else:
            table.act(table.routine() or answer(player, table.question(stand_in=True)))
        if table.game.phase in ("move", "name"):
            assert [link.state for link in chain_of(table.game.line)].count("now") == 1
        if chance.random() < 0.01:
            replayed = parse_record(str(to_record(table))).games[-1]
            ended = [line.end for line in table.game.lines if line.closed]
            assert [line.end for line in replayed.lines[: len(ended)]] == ended
    assert Table.open(store, table.id).games == table.games
    record = parse_record(str(to_record(table)))
    assert (record.score, record.white) == (table.standing.score, 'A "#" [B]')
    assert saved_tables(store)[0].standing == table.standing
    for game in table.games:
        thrown = [event.dice for event in game.events if event.drew_dice]
        assert thrown == [seeded_dice(seed)(game.number, index) for index in range(len(thrown))]


@pytest.mark.parametrize(
    "position", ["15@res:15@res:w:name", "14@res,20:15@res:w:c22r", "15@res:15@res:w:21"]
)
def test_a_game_resigned_in_mid_chain_exports_as_a_record_that_replays(sit, position):
    table = sit(position, black="Bo")
    table.act(Action("resign", W, score=2))
    table.act(Action("accept", B))
    record = parse_record(str(to_record(table)))
    assert (record.score, record.games[0].start) == ((0, 2), Position.parse(position))


def test_results_are_counted_by_level_with_helped_games_apart(sit, store):
    table = sit(dice="61 65 43")
    for loser in (B, W, W, B):
        if table.game.number == 4:
            for kind in ("throw", "throw", "play", "done", "take-back"):
                table.act(Action(kind, W, text="res/14"))
        table.act(Action("resign", loser, score=1))
        table.act(Action("accept", loser.other))
        table.act(Action("next-game", W))
    sit("1,14@off:15@res:w:61").act(Action("forced", W))
    assert results_by_level(store) == {"club": Tally(won=1, lost=2, helped=1)}


@pytest.mark.parametrize("dice", [system_dice, seeded_dice(7)])
def test_all_36_throws_are_equally_likely(dice):
    counts = Counter(dice(1, index) for index in range(36_000))
    assert set(counts) == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 115  # chi-squared, p below 1e-9
