import json
import re

import pytest

from aceydeucey.cli import run
from aceydeucey.records.seal import Seal

SECRET, ADA, BO = bytes(range(32)).hex(), "a" * 32, "b" * 32
HASH = Seal.of(SECRET).hash
GAME = f"""Game 1
[DiceVersion "1"]
[DiceHash "{HASH}"]
[WhiteSeed "{ADA}"]
[BlackSeed "{BO}"]
[DiceSecret "{SECRET}"]
[DecidingDice "32"]
W 41: res/20
B 54: res/16
W 61: res/18
B 62: res/17
B resigns 1
"""


def resigned_at_once(secret, white=ADA, black=""):
    tags = {"DiceVersion": 1, "DiceHash": Seal.of(secret).hash, "WhiteSeed": white, "BlackSeed": black}
    tags |= {"DiceSecret": secret, "DecidingDice": "-"}
    return "Game 2\n" + "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + "W resigns 1\n"


def without(tag, text=GAME):
    return re.sub(rf"\[{tag} .*\n", "", text)


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(text, *options):
        (tmp_path / "game.txt").write_bytes(text.encode())
        status = run(["verify", str(tmp_path / "game.txt"), *options])
        return status, "".join(capsys.readouterr())

    return verify


def test_an_honest_game_is_verified_and_says_what_is_left_to_compare(verify):
    status, said = verify(GAME)
    assert (status, "4 throws" in said, "give --hash" in said) == (0, True, True)
    status, said = verify(GAME, "--hash", f"{HASH[:32].upper()} {HASH[32:]}", "--seed", BO, "--json")
    (game,) = json.loads(said)["games"]
    assert (status, game["verdict"], game["throws"], game["seeds"]) == (0, "verified", 4, {"w": ADA, "b": BO})


@pytest.mark.parametrize("line", [8, 9, 10, 11])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_one_altered_die_is_named_by_its_line_though_the_play_is_then_illegal(verify, line, ending):
    lines = GAME.splitlines()
    honest = lines[line - 1]
    for place in 2, 3:
        for face in set("123456") - {honest[place]}:
            lines[line - 1] = honest[:place] + face + honest[place + 1 :]
            status, said = verify(ending.join(lines))
            assert status == 1
            assert f"Game 1, line {line}: WRONG. Throw {line - 7} is " in said


@pytest.mark.parametrize(
    ("honest", "forged", "reason"),
    [
        ("B 54: res/16", "B 63: res/16", "line 9: WRONG. Throw 2 is Black's 63, but the seeds give 54."),
        ("B 54: res/16\nW 61: res/18\n", "", "line 9: WRONG. Throw 2 is Black's 62"),
        ("W 41: res/20\nB 54: res/16", "W 54: res/16\nB 41: res/20", "line 8: WRONG. Throw 1"),
        ("W 41: res/20\n", "", "line 8: WRONG. Black starts, but the deciding dice give the start to White"),
        ('"32"', '"23"', "deciding dice are not those"),
        ('"32"', '"11 32"', "deciding dice are not those"),
        ('"32"', '"-"', "deciding dice are not those"),
        ('[DecidingDice "32"]\n', "", "line 7: WRONG. Throw 1 is White's 41, but the seeds give 32"),
        ("W 41: res/20", "Position 15@res:15@res:w:32\nW 32: res/20", "Position line sets the first throw"),
        (ADA, "c" * 32, "WRONG"),
        (SECRET, "f" * 64, "secret is not the one"),
        ("B resigns 1\n", f"B resigns 1\n{GAME}", "Game 2: WRONG. It has the same hash as game 1"),
        (
            "B resigns 1\n",
            f"B resigns 1\n{without('DecidingDice', resigned_at_once('1' * 64))}",
            "no deciding",
        ),
    ],
)
def test_a_forged_record_fails(verify, honest, forged, reason):
    status, said = verify(GAME.replace(honest, forged))
    assert (status, said.splitlines()[-1]) == (1, "This record fails the check.")
    assert reason in said


@pytest.mark.parametrize(("option", "value"), [("--hash", "0" * 64), ("--seed", "c" * 32)])
@pytest.mark.parametrize("text", [GAME, without("DiceSecret"), "Game 1\nW 41: res/20\nB resigns 1"])
def test_a_record_fails_without_what_the_player_saw(verify, text, option, value):
    status, said = verify(text, option, value)
    assert status == 1
    assert f"no game has the {option[2:]} {value}" in said


def test_a_seed_that_was_moved_to_another_game_does_not_vouch_for_this_one(verify):
    mine, second = ("c" * 32, "d" * 32), "1" * 64
    options = "--hash", Seal.of(second).hash, "--hash", HASH, "--seed", mine[0], "--seed", mine[1]
    status, said = verify(GAME + resigned_at_once(second, *mine), *options)
    assert status == 3
    assert "Game 1: not verified. 4 throws, all as the seeds give, but none of those is yours." in said


def test_a_first_game_without_deciding_dice_is_pointed_out(verify):
    status, said = verify(without("DecidingDice").partition("W 41")[0] + "B 32: res/20\nW resigns 1")
    assert status == 0
    assert "It starts from a set position: 15@res:15@res:b:roll" in said


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('[White "Ada"]', "no game"),
        ("Game 1\nW 41: res/20\nB resigns 1", "carries no seeds"),
        ("1 point match\nGame 1\n1) 31: 8/5 6/5", "carries no seeds"),
        (GAME + "Game 2\nW resigns 1", "Game 2: not verified"),
        (without("DiceSecret"), "over, and yet its secret is withheld"),
        (without("DiceSecret").replace("B resigns 1", ""), "only once it is over"),
        (GAME.replace("B resigns 1", ""), "stops before the end"),
        (GAME.replace('Version "1"', 'Version "2"'), 'version "2"'),
    ],
)
def test_what_cannot_be_checked_is_neither_verified_nor_wrong(verify, text, reason):
    status, said = verify(text, *(["--hash", HASH] if HASH in text else []))
    assert status == 3
    assert reason in said


def test_dice_to_which_no_player_added_are_not_verified(verify):
    white, black = Seal.of(SECRET).pair(0)
    head = without("(White|Black)Seed", without("DecidingDice")).partition("W 41")[0]
    status, said = verify(f"{head}W {white}{black}\nW resigns 1")
    assert status == 3
    assert "no player added a seed" in said


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        (GAME, ["--hash", HASH[:32]], "--hash takes all 64"),
        (GAME, ["--seed", ""], "--seed takes all 32"),
        (GAME.replace(ADA, "a:b"), [], "game 1: the WhiteSeed tag is 32 hexadecimal digits"),
        (GAME + f'[whiteseed "{BO}"]', [], "WhiteSeed tag is given twice"),
        (without("DiceHash"), [], "DiceHash tag is missing"),
        (without("DiceVersion"), [], "DiceVersion tag is missing"),
        (GAME.replace("res/16", "res/15"), [], "line 9: "),
        (GAME.replace("B 54", "W 54"), [], "line 9: it is not White's turn"),
        (GAME + resigned_at_once("1" * 64).replace("[Deciding", "oops\n[Deciding"), [], "line 19: "),
    ],
)
def test_bad_input_is_refused_and_accuses_nobody(verify, text, options, reason):
    status, said = verify(text, *options)
    assert status == 2
    assert reason in said
