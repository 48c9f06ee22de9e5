import itertools
import json
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from aceydeucey.players import random_player
from aceydeucey.records.verification import verify
from aceydeucey.rules import Position, RuleError, Side
from aceydeucey.store import Store
from aceydeucey.table import Action, Refused, Seat, Setup, Table, answer, saved_tables, to_record, transition

W, B = Side
ADA, COMPUTER = Seat.person("Ada"), Seat.computer("club")
SEEDS = {W: "a" * 32, B: "b" * 32}


@pytest.fixture
def known_secrets(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(transition, "new_secret", lambda: f"{next(numbers):064x}")


def give_seeds(table):
    while side := table.seed_due:
        table.act(Action("seed", side, text=SEEDS[side]))


def resign(table):
    table.act(Action("resign", B, score=1))
    table.act(Action("accept", W))


def checked(table):
    return verify(str(to_record(table)).encode(), [game.seal.hash for game in table.games if game.seal])


def test_nothing_is_thrown_until_each_seed_is_in_and_the_guest_has_the_last_word(store):
    guest = Seat.person("Bo", store.add_profile("Bo"))
    table = Table.create(store, Setup(guest, ADA, Position.start()))
    with pytest.raises(Refused, match="waiting for the seed of Ada"):
        table.act(Action("seed", W, text=SEEDS[W]))
    for side, name in (B, "Ada"), (W, "Bo"):
        assert (table.seed_due, table.routine()) == (side, None)
        with pytest.raises(Refused, match=f"waiting for the seed of {name}"):
            table.act(Action("throw", side))
        table.act(Action("seed", side, text=SEEDS[side]))
        with pytest.raises(Refused, match="cannot be changed"):
            table.act(Action("seed", side, text="c" * 32))
        table = Table.open(store, table.id)
    table.act(table.routine())
    assert table.game.drawn == (table.game.sealed.pair(0),)
    assert (table.game.seal.white, table.game.seal.black) == (SEEDS[W], SEEDS[B])


@pytest.mark.parametrize(
    "seed", ["", "a" * 31, "a" * 33, "A" * 32, "a" * 32 + "\n", "a" * 31 + ":", "٣" * 32]
)
def test_a_malformed_seed_is_refused(seed):
    table = Table.create(Store(), Setup(ADA, COMPUTER, Position.start()))
    with pytest.raises(Refused, match="32 hexadecimal digits"):
        table.act(Action("seed", W, text=seed))


def test_the_computer_waits_for_the_seed_and_gives_none():
    setup = Setup(ADA, COMPUTER, Position.parse("15@res:15@res:b:roll:cube=1"), set_position=True)
    table = Table.create(Store(), setup)
    assert table.question() is None
    give_seeds(table)
    assert table.question().side == B
    with pytest.raises(Refused, match="no seed"):
        table.act(Action("seed", B, text=SEEDS[B]))


@pytest.mark.parametrize("dice", [{"manual_dice": True}, {"seed": 1}])
def test_other_dice_have_no_seal(dice):
    table = Table.create(Store(), Setup(ADA, COMPUTER, Position.start(), **dice))
    assert (table.game.seal, table.seed_due, to_record(table).games[0].tags) == (None, None, ())


def test_each_game_has_a_secret_of_its_own_that_is_kept_until_that_game_is_over(store):
    table, secrets = Table.create(store, Setup(ADA, COMPUTER, Position.start(match=2))), []
    for _ in range(2):
        give_seeds(table)
        updates = table.act(table.routine()) + table.act(Action("resign", B, score=1))
        secrets.append(table.game.sealed.secret)
        shown = [to_record(table), json.dumps(table.game.seal.to_json()), saved_tables(store), updates]
        assert secrets[-1] not in " ".join(map(str, shown))
        table.act(Action("accept", W))
        assert all(secret in str(to_record(table)) for secret in secrets)
        assert table.game.seal.to_json()["secret"] == secrets[-1]
        if not table.standing.finished:
            table.act(Action("next-game", W))
    assert len({*secrets, table.rematch().game.sealed.secret}) == 3


def test_a_game_saved_without_a_seal_goes_on_and_the_next_has_one(store):
    number = Table.create(store, Setup(ADA, COMPUTER, Position.start())).id
    with closing(sqlite3.connect(store.path)) as db, db:
        old = '[{"kind": "start", "position": "15@res:15@res:w:roll"}]'
        db.execute("UPDATE log SET outcome = ?", [old])
    table = Table.open(store, number)
    table.act(table.routine())
    resign(table)
    table.act(Action("next-game", W))
    give_seeds(table)
    table.act(table.routine())
    resign(table)
    assert [finding.verdict for finding in checked(table).findings] == ["unchecked", "verified"]


@pytest.mark.usefixtures("known_secrets")
@pytest.mark.parametrize("rules", ["european", "backgammon"])
def test_a_game_resigned_at_any_point_of_its_opening_is_verified(rules):
    table, ties = Table.create(Store(), Setup(ADA, Seat.person("Bo"), Position.start(rules))), 0
    for actions in [0, 1, 2, 3, 4] * 8:
        for _ in range(actions):
            side = table.seed_due
            if action := Action("seed", side, text=SEEDS[side]) if side else table.routine():
                table.act(action)
        ties += any(event.kind == "decide" and not event.side for event in table.game.events)
        resign(table)
        table.act(Action("next-game", W))
    resign(table)
    assert ties
    assert checked(table).verdict == "verified"


@pytest.mark.usefixtures("known_secrets")
@pytest.mark.parametrize(
    ("start", "set_position"),
    [
        (Position.start(cube=True), False),
        (Position.start("backgammon"), False),
        (Position.start("american"), False),
        *((Position.parse(f"15@res:15@res:{rest}"), True) for rest in ("w:roll", "b:roll", "w:21", "b:name")),
        (Position.parse("14@res,20:15@res:w:c22r"), True),
        (Position.parse("14@res,20:14@res,20:b:doubled:cube=1"), True),
    ],
    ids=str,
)
def test_second_thoughts_and_restarts_change_no_die(start, set_position):
    chance, player, store = random.Random(2), random_player(2), Store()
    table = Table.create(store, Setup(ADA, COMPUTER, start, set_position))
    give_seeds(table)
    shown = {}
    while len(table.game.drawn) < 14 and not table.game.result:
        if chance.random() < 0.1:
            with suppress(RuleError):
                table.act(Action(chance.choice(["undo", "take-back", "hint"]), W))
            table = Table.open(store, table.id)
        elif table.game.phase == "doubled":
            table.act(Action("take", table.game.to_act))
        elif table.game.half_played and table.game.to_act == W:
            table.act(Action("move", W, steps=(chance.choice(table.game.half_played.next_steps()),)))
        else:
            table.act(table.routine() or answer(player, table.question(stand_in=True)))
        assert all(shown.setdefault(index, pair) == pair for index, pair in enumerate(table.game.drawn))
    assert checked(table).verdict == "unchecked"
    resign(table)
    (finding,) = checked(table).findings
    throws = sum(event.kind == "throw" for event in table.game.events)
    assert (finding.verdict, finding.throws, finding.set_position) == ("verified", throws, set_position)
    assert table.game.helped
