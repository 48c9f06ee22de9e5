"""The rules of a rule set, told to a player."""

from .ruleset import SWITCHES, Rules


def explain(rules: Rules) -> dict[str, list[str]]:
    """Return headings, each with its paragraphs. They say only what holds under `rules`."""
    sections = {
        "The start": _start(rules),
        "Moving": _moving(rules),
        "Doubles": _doubles(rules),
        "The 1-2": _acey_deucey(rules),
        "Bearing off": _bearing_off(rules),
        "Winning": _winning(rules),
        "House rules in force": [f"{name}: {SWITCHES[name].description}" for name in rules.switches],
    }
    return {heading: paragraphs for heading, paragraphs in sections.items() if paragraphs}


def _start(rules: Rules) -> list[str]:
    return [
        "Each side has 15 checkers, and moves them from its point 24 down to its home, points 6 to 1. "
        "The sides run in opposite directions. The first to bear off all 15 wins.",
        "All checkers start off the board, in reserve."
        if rules.acey_deucey
        else "Each side starts with two checkers on 24, five on 13, three on 8 and five on 6.",
        "Each side throws one die, again after a tie. The higher starts, "
        + ("and plays those two dice." if rules.opening_dice_played else "and throws both dice afresh."),
    ]


def _moving(rules: Rules) -> list[str]:
    paragraphs = [
        "Each die moves one checker. It may land on an empty point, on your own checkers, or on one "
        "opposing checker, which is hit and goes to the bar.",
        "A die enters a checker on the point 25 minus its number. While you have a hit checker on the bar, "
        "entering it is your only move.",
        "Play as many dice as you can. If either die can be played but not both, play the higher.",
    ]
    if rules.acey_deucey:
        paragraphs.insert(2, "Entering from the reserve is up to you: a checker may move while others wait.")
    return paragraphs


def _doubles(rules: Rules) -> list[str]:
    paragraphs = ["A double is four moves."]
    if rules.complements:
        paragraphs[0] += (
            " Its complement follows: four moves of the number on the other face of the die, "
            "so 5-5 is followed by 2-2."
        )
        paragraphs.append(
            "If you cannot play all four moves of the double, you lose the complement and the turn passes."
            if rules.forfeit_complement
            else "The complement follows even if the double was cut short or could not be played."
        )
    if rules.doubles_again:
        paragraphs.append("If you play all four moves of a thrown double, you throw again afterwards.")
    return paragraphs


def _acey_deucey(rules: Rules) -> list[str]:
    if not rules.acey_deucey:
        return []
    complement = " and its complement" if rules.complements else ""
    needed = "the named double and all four of its complement" if rules.forfeit_throw else "the named double"
    return [
        f"Play the 1 and the 2. Then name any double, play it{complement}, and throw again.",
        "Unless you play both the 1 and the 2, you name no double and the turn passes. "
        f"Unless you play all four moves of {needed}, you lose the new throw.",
    ]


def _bearing_off(rules: Rules) -> list[str]:
    return [
        "You bear off only while all your checkers are home. If one is hit, it must come home again first.",
        "Once all are home, none may move forward, even in the middle of a throw."
        if rules.frozen_home
        else "You may still move checkers inside your home.",
        "A checker comes off only with the exact number of its point."
        if rules.exact_bearoff
        else "A die bears off from its own point. One higher than your highest checker bears that off.",
    ]


def _winning(rules: Rules) -> list[str]:
    waiting = "in reserve, on the bar" if rules.acey_deucey else "on the bar"
    scoring = {
        "single": "Every win scores 1.",
        "per-checker": "A win scores 1 for each checker that the loser has not borne off.",
        "gammons": "A win scores 1. It scores 2, a gammon, if the loser has borne off nothing, and 3, "
        f"a backgammon, if the loser also has a checker {waiting} or in the winner's home.",
    }
    cube = (
        "If the cube is in use, you may double before any throw but the game's first, unless the other side "
        "owns the cube. They take it and own it, or drop and lose the old stake. In a match, there is no "
        "doubling in the game after a side first comes within a point of winning (the Crawford game)."
    )
    return [
        scoring[rules.scoring],
        cube if rules.cube_allowed else "There is no doubling cube.",
        "You may offer to resign at any time, for any score that a win could have.",
    ]
