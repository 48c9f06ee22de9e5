import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from engine import twins
from rules.positions import RULE_SETS, random_position

from aceydeucey.engine.bearoff import bearoff_table, turns_to_bear_off
from aceydeucey.engine.boards import chain_board, plays_of, rule_flags, throw_board
from aceydeucey.engine.kernels.board import AGAIN, LEFT, OFF, THEN, THROWS
from aceydeucey.engine.kernels.moves import NAMED
from aceydeucey.engine.levels import Beam
from aceydeucey.engine.searcher import Searcher
from aceydeucey.engine.switches import weights_under
from aceydeucey.engine.weights import shipped_net
from aceydeucey.rules import EUROPEAN, HalfPlayed, Play, Position, Rules, StageKind
from aceydeucey.rules.stage import ROLL

EVERYTHING = Beam(100_000, np.inf)
# Scoring does not change what is legal.
WAYS_OF_MOVING = list({rule_flags(rules): rules for rules in reversed(RULE_SETS)}.values())


@cache
def _searcher():
    return Searcher(shipped_net("european").weights, EUROPEAN, Beam(4000, np.inf))


def moving_by(rules):
    """A searcher with these moves. Its values are European ones, which spares a table for each rule set."""
    _searcher().state["rules"] = rule_flags(rules)
    return _searcher()


def checked_ends(searcher, start, beam):
    """The search's results as positions, having checked that the rules play each to the same board."""
    side = (start.position if isinstance(start, HalfPlayed) else start).turn
    ends = []
    for node in searcher.results(chain_board(start), beam):
        end, board = plays_of(start, searcher.moves_to(node))[1], searcher.tree.nodes["board"][node]
        assert board[:54].tolist() == [*end.checkers(side), *end.checkers(side.other)]
        assert board[AGAIN] == (end.turn is side and not end.winner)
        ends.append(end)
    return ends


@pytest.mark.parametrize("rules", WAYS_OF_MOVING, ids=str)
def test_the_next_steps_are_those_of_the_rules_all_along_a_chain(rules):
    searcher, chance = moving_by(rules), random.Random(str(rules))
    for number in range(100):
        position = random_position(chance, rules)
        if number % 3 == 0:
            position = replace(position, stage=ROLL).throw(*chance.choice([(2, 1), (number % 2 + 1,) * 2]))
        while position.stage.kind not in (StageKind.ROLL, StageKind.WON):
            if position.stage.kind is StageKind.NAME:
                position = position.apply(Play(named=chance.randint(1, 6)))
            half = HalfPlayed(position)
            while steps := half.next_steps():
                searcher.tree.nodes["parent"][:40] = -1
                assert checked_ends(searcher, half, Beam(1, 0.0))
                first = searcher.tree.nodes[:40][searcher.tree.nodes["parent"][:40] == 0]
                found = {(source, die) for source, die in first[["source", "die"]].tolist()}
                wanted = {(step.source, step.die) for step in steps}
                # Two dice that make the same winning move are one result.
                assert found == wanted or (found < wanted and any(first["board"][:, OFF] == 15)), half
                step = chance.choice(steps)
                half = half.step(step.source, step.die)
            assert checked_ends(searcher, half, Beam(1, 0.0))
            position = half.finish()


@pytest.mark.parametrize("rules", WAYS_OF_MOVING, ids=str)
def test_an_unpruned_search_finds_exactly_the_results_of_the_rules(rules):
    searcher, chance, compared = moving_by(rules), random.Random(f"whole {rules}"), 0
    while compared < 40:
        position = random_position(chance, rules)
        if compared % 4 == 0:
            position = replace(position, stage=ROLL).throw(
                *chance.choice([(2, 1), (chance.randint(1, 6),) * 2])
            )
        if len(searcher.results(chain_board(position), Beam(100, np.inf))) < 80:
            ends = checked_ends(searcher, position, EVERYTHING)
            assert len(ends) == len(set(ends))
            assert set(ends) == twins.chain_ends(position), position
            compared += 1


def test_the_opening_one_two_has_1324_results():
    assert len(moving_by(EUROPEAN).results(chain_board(Position.start().throw(2, 1)), EVERYTHING)) == 1324


def test_a_blocked_double_can_be_named():
    searcher = moving_by(EUROPEAN)
    ends = searcher.results(chain_board(Position.parse("14@res,24:11@res,2@7,2@6:w:name")), EVERYTHING)
    assert (NAMED, 6, False) in {searcher.moves_to(end)[0] for end in ends}


def test_the_net_matches_its_plain_twin_whatever_was_valued_before():
    searcher, chance, compared = moving_by(EUROPEAN), random.Random(3), 0
    layers = twins.exact_weights(weights_under(shipped_net("european").weights, EUROPEAN))
    while compared < 300:
        position = replace(random_position(chance, EUROPEAN), stage=ROLL).throw(
            *chance.choice([(2, 1), (3, 3)])
        )
        last = searcher.results(chain_board(position), Beam(2, 1.0)).max()
        for node in chance.choices(searcher.tree.nodes[: last + 1], k=5):
            board = node["board"].copy()
            over = not (board[LEFT] or board[THEN])
            # With a side at home or in a race, what is certain overrules the net.
            if not node["value"] or not (board[13:27].any() and board[40:54].any()):
                continue
            if over and board[AGAIN]:
                board = np.concatenate((board[27:54], board[:27], np.zeros(10, np.int8)))
                wanted = twins.forward(layers, board)[0][[3, 4, 5, 0, 1, 2, 7, 6]]
            else:
                wanted = twins.forward(layers, board)[0]
            assert node["outputs"][:6] == pytest.approx(wanted[:6], abs=1e-4)
            compared += 1


@pytest.mark.parametrize(
    "rules", ["european", "european,doubles-again,forfeit-throw,home-moves", "american", "backgammon"]
)
def test_the_bear_off_table_matches_a_recursion_over_the_rules(rules):
    rules = Rules.parse(rules)

    @cache
    def turns(checkers):
        start, total, moving = Position(checkers, Rules().starting_checkers, rules=rules), 0, 0
        for high, low, ways in THROWS:
            ends = twins.chain_ends(start.throw(high, low))
            if {end.white for end in ends} == {checkers}:
                total += ways
                continue
            moving += ways
            total += ways * min(1 if end.winner else turns(end.white) + (end.turn != "w") for end in ends)
        return total / moving

    for home in "1,14@off", "6,14@off", "4,2,1,12@off", "4@2,11@off":
        checkers = Position.parse(f"{home}:15@res:w:roll").white
        assert turns_to_bear_off(checkers, rules) == pytest.approx(turns(checkers), abs=2e-3)


def test_the_table_is_long_enough_for_the_slowest_bear_off():
    assert bearoff_table(EUROPEAN)[:, 0, -1].max() <= 2


def test_a_race_is_the_average_of_its_throws_in_every_output():
    searcher = moving_by(EUROPEAN)
    for text in "15@6:2,1,13@off:w:roll", "3@1,12@off:8@5,7@3:w:roll", "4@4,2,1,9@off:3@6,5,11@off:w:roll":
        board = throw_board(Position.parse(text))
        (node,) = searcher.results(board, EVERYTHING)
        outputs = searcher.tree.nodes["outputs"][node].copy()
        after = searcher.best_of_throws(board, EVERYTHING)["outputs"]
        assert outputs == pytest.approx(np.average(after, 0, [ways for *_, ways in THROWS]), abs=5e-4)
