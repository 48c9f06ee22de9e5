"""The race counted in turns, since pips mislead where bearing off is exact. All of it is rough."""

import math

from aceydeucey.rules import BAR, CHECKERS, HOME, OFF, Checkers, Position, Rules, Side, pips


def pips_a_turn(rules: Rules) -> float:
    return 12.0 if rules.complements else 9.0 if rules.acey_deucey else 8.2


def turns_to_come_home(checkers: Checkers, rules: Rules) -> float:
    outside = enumerate(checkers[HOME.stop :], HOME.stop)
    # A checker seldom lands just on the 6 point, so each is charged for going a little deeper.
    return sum(count * (min(place, BAR) - 4) for place, count in outside if count) / pips_a_turn(rules)


def turns_to_finish(checkers: Checkers, rules: Rules) -> float:
    if not rules.exact_bearoff:
        return (pips(checkers) + 1.5 * (CHECKERS - checkers[OFF])) / pips_a_turn(rules)
    # Each point waits for its own number, so the tallest stacks set the pace.
    still_to_come = sum(checkers[HOME.stop :]) / len(HOME)
    stacks = [checkers[point] + still_to_come for point in HOME]
    return turns_to_come_home(checkers, rules) + math.hypot(*(1 + 2 * stack for stack in stacks if stack))


def race_chance(position: Position) -> float:
    """Return the chance that the side about to throw finishes first."""
    mine = turns_to_finish(position.checkers(position.turn), position.rules)
    theirs = turns_to_finish(position.checkers(position.turn.other), position.rules)
    spread = (0.7 if position.rules.acey_deucey else 0.3) * math.sqrt(mine + theirs)
    return 1 / (1 + math.exp((mine - theirs - 0.5) / spread))


def likely_score(position: Position, winner: Side) -> int:
    """Return what `winner` would score, before the cube, if the race went on at an even pace."""
    rules, loser = position.rules, position.checkers(winner.other)
    time = turns_to_finish(position.checkers(winner), rules)
    if rules.scoring == "per-checker":
        left = round(2 * (turns_to_finish(loser, rules) - time))
        return max(1, min(left, CHECKERS - loser[OFF]))
    if rules.scoring == "single" or loser[OFF] or turns_to_come_home(loser, rules) < time:
        return 1
    trapped = sum(count * (min(place, BAR) - 18) for place, count in enumerate(loser) if place > 18)
    return 3 if trapped / pips_a_turn(rules) > time else 2
