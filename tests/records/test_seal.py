import hmac
import re
from collections import Counter
from pathlib import Path

import pytest

from aceydeucey.records.seal import Seal

DOCS = (Path(__file__).parents[2] / "docs/dice.md").read_text("utf-8")
SECRET = bytes(range(32)).hex()
SEEDS = {"`a…`": "a" * 32, "`b…`": "b" * 32, "none": ""}


def test_the_documented_vectors():
    """They were worked out with openssl and shell arithmetic."""
    vectors = re.findall(r"^\| (\S+) \| (\S+) \| (\d+) \| `\w+` \| (\d), (\d) \|$", DOCS, re.MULTILINE)
    assert len(vectors) == 7
    digest = Seal.of(SECRET).hash
    assert f'[DiceHash "{digest}"]' in DOCS
    for white, black, index, *dice in vectors:
        assert Seal(digest, SEEDS[white], SEEDS[black], SECRET).pair(int(index)) == tuple(map(int, dice))


def test_every_pair_has_exactly_the_same_share_of_the_bytes(monkeypatch):
    counts = Counter()
    for first in range(256):
        for second in range(252):
            monkeypatch.setattr(hmac, "digest", lambda *_, block=bytes([first, second]): block)
            counts[Seal("", secret=SECRET).pair(0)] += 1
    assert counts == {(a, b): 256 * 7 for a in range(1, 7) for b in range(1, 7)}


def test_a_block_with_no_byte_to_use_is_followed_by_the_next(monkeypatch):
    blocks = {b"aceydeucey-dice:1:::5:0": bytes([252] * 32), b"aceydeucey-dice:1:::5:1": bytes([255, 251])}
    monkeypatch.setattr(hmac, "digest", lambda key, message, name: blocks[message])
    assert Seal.of(SECRET).pair(5) == (6, 6)


@pytest.mark.parametrize("seal", [Seal("0" * 64), Seal.of(SECRET, version=2)])
def test_no_dice_follow_from_a_withheld_secret_or_another_version(seal):
    with pytest.raises(ValueError, match="version 1"):
        seal.pair(0)
