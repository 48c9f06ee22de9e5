import contextlib
import random

from hypothesis import given, settings
from hypothesis import strategies as st
from rules.positions import RULE_SETS, positions, random_position

from aceydeucey.rules import PLACE_NAMES, AmbiguousPlayError, HalfPlayed, Play, Position, RuleError
from aceydeucey.rules.listing import far_from_home, ways_anywhere, ways_far_from_home

chances = st.integers(0, 2**32).map(random.Random)


def ends(position, ways):
    return sorted(str(position.apply(Play(way))) for way in ways)


@settings(max_examples=300)
@given(positions, chances)
def test_a_play_keeps_the_position_possible_and_its_text_means_it(position, chance):
    assert Position.parse(str(position)) == position
    play = chance.choice(position.plays())
    after = position.apply(play)
    assert sum(after.white) == sum(after.black) == 15
    assert Position.parse(str(after)) == after
    assert position.apply(str(play)) == after
    shuffled = chance.sample(play.steps, len(play.steps))
    assert position.apply(" ".join(map(str, shuffled))) == after


@settings(max_examples=150)
@given(positions)
def test_stepping_reaches_just_the_listed_results(position):
    reached, results = [HalfPlayed(position)], set()
    while reached:
        results |= {half.finish() for half in reached if half.complete}
        assert all(half.complete or half.next_steps() for half in reached)
        further = (half.step(step.source, step.die) for half in reached for step in half.next_steps())
        reached = {(half.white, half.black, half.dice_left): half for half in further}.values()
    listed = [position.apply(play) for play in position.plays()]
    assert len(listed) == len(results)
    assert set(listed) == results


def test_the_fast_listing_agrees_with_the_plain_one():
    chance = random.Random(1)
    sample = [random_position(chance, chance.choice(RULE_SETS)) for _ in range(1000)]
    sample = [position for position in sample if far_from_home(position.mover)]
    assert len(sample) > 300
    for position in sample:
        mover = position.mover
        assert ends(position, ways_far_from_home(mover)) == ends(position, ways_anywhere(mover))


@settings(max_examples=100)
@given(positions)
def test_a_move_has_a_reason_against_it_or_can_be_made(position):
    half = HalfPlayed(position)
    legal = {step[:2] for step in half.next_steps()}
    for source in range(27):
        for target in range(25):
            if half.why_not(source, target) is None:
                with contextlib.suppress(AmbiguousPlayError):
                    assert half.read(f"{PLACE_NAMES[source]}/{PLACE_NAMES[target]}")
            else:
                assert (source, target) not in legal


def test_near_misses_are_played_legally_or_refused_with_a_reason():
    chance, accepted = random.Random(2), 0
    for _ in range(3000):
        position = random_position(chance, chance.choice(RULE_SETS))
        mine, dice = position.checkers(position.turn), position.stage.dice_to_play
        places, moves = [place for place in range(1, 27) if mine[place]], []
        for _ in range(chance.randint(1, len(dice))):
            source = chance.choice(places)
            target = max(min(source, 25) - sum(chance.sample(dice, chance.choice([1, 1, 2]))), 0)
            moves.append(f"{PLACE_NAMES[source]}/{PLACE_NAMES[target]}")
            places.append(target)
        with contextlib.suppress(RuleError):
            after = position.apply(" ".join(moves))
            accepted += 1
            assert after in map(position.apply, position.plays())
    assert accepted > 100


WORDS = [*PLACE_NAMES, *"/-*();:,@= x", "in", "65", "11", "w", "roll", "name", "cube", "match", "take", "²"]
texts = st.text(max_size=30) | st.lists(st.sampled_from(WORDS), max_size=14).map("".join)


@settings(max_examples=500)
@given(positions, texts, st.integers(0, 60))
def test_any_text_is_read_or_cleanly_refused(position, text, cut):
    spliced = str(position)[:cut] + text + str(position)[cut:]
    for read, given_text in (position.apply, text), (Position.parse, text), (Position.parse, spliced):
        try:
            assert read(given_text).checked()
        except RuleError as error:
            assert len(str(error).splitlines()) == 1
            assert "\x1b" not in str(error)
