"""The page's own check of the dice, against the documented vectors and against servers that cheat."""

import re
from pathlib import Path

import pytest
from browser.friends import menu, play, to_act
from playwright.sync_api import expect

from aceydeucey.records.seal import Seal, hash_of

DOCS = (Path(__file__).parents[2] / "docs/dice.md").read_text()
pytestmark = pytest.mark.server_only
SECRET, HASH = (re.search(rf'\[Dice{tag} "(\w+)"', DOCS)[1] for tag in ("Secret", "Hash"))
A, B, C = "a" * 32, "b" * 32, "c" * 32
SEEDS = {"`a…`": A, "`b…`": B, "none": ""}

# Black's page sees the seal and gives its seed, sees the game, and then sees the end as it is changed.
AUDIT = """async ([table, start, end]) => {
  const { noteView, seedFor } = await import("/static/dice/notes.js");
  const { audit } = await import("/static/dice/audit.js");
  const seats = { w: { here: false }, b: { here: true } };
  const view = ({ listed, friend, beats, ...dice_check }) =>
    ({ table, seats, friend, dice_check, lines: listed.map((dice) => ({ game: 1, dice })) });
  if (start) {
    noteView(view({ ...start, seeds: { ...start.seeds, b: "" }, drawn: [], listed: [] }), []);
    const random = crypto.getRandomValues;
    crypto.getRandomValues = (bytes) => bytes.fill(0xbb);
    seedFor(view(start), "b");
    crypto.getRandomValues = random;
    noteView(view(start), start.beats);
  }
  noteView(view(end), []);
  const { state, text } = await audit(view(end));
  return `${state}: ${text}`;
}"""


def game(secret=SECRET, white=A, black=B, pairs=(0, 1, 2, 3)):
    seal = Seal.of(secret).with_seed("w", white).with_seed("b", black)
    drawn = [seal.pair(index) for index in pairs]
    listed = ["".join(map(str, pair)) for pair in drawn[1:]]
    return seal.to_json() | {"game": 1, "drawn": drawn, "listed": listed, "friend": True, "beats": []}


# A link brings a hash and seeds, at a game whose seed is given or still due.
BROUGHT = """async ([table, dice_check, text]) => {
  const { keepFromLink, noteView, seedFor } = await import("/static/dice/notes.js");
  const view = { table, dice_check, mine: ["b"], lines: [] };
  keepFromLink(table, text);
  noteView(view, []);
  return seedFor(view, "b");
}"""


def test_the_page_derives_the_documented_dice(player, site):
    rows = re.findall(r"^\| (\S+) \| (\S+) \| (\d+) \| `\w+` \| (\d), (\d) \|$", DOCS, re.MULTILINE)
    assert len(rows) == 7
    player.open(site.url)
    derive = "async ([name, ...given]) => (await import('/static/dice/derive.js'))[name](...given)"
    assert player.page.evaluate(derive, ["hashOf", SECRET]) == HASH
    for white, black, index, *dice in rows:
        pairs = player.page.evaluate(derive, ["pairs", SECRET, SEEDS[white], SEEDS[black], int(index) + 1])
        assert pairs[-1] == list(map(int, dice))


def test_each_way_to_cheat_is_named(player, site):
    honest, altered = game(), game()
    altered["drawn"][2], altered["listed"][1] = (6, 4), "64"
    skipping = game() | {"listed": honest["listed"][::2]}
    cases = {
        "fair: All 3 throws follow from the hash shown at the start": (honest, honest),
        "false: Throw 2 was 6-4, but the seeds give 5-4": (altered, altered),
        "false: Throw 2 was 6-4": (altered, honest),
        "false: Throw 1 was 6-6": (honest | {"beats": [{"draw": 1, "dice": [6, 6]}]}, honest),
        "false: The throws in the move list": (skipping, skipping),
        "false: The server's secret does not have the hash": (honest, game(secret="f" * 64)),
        "false: The server has not shown its secret": (honest, honest | {"secret": None}),
        "false: A player's seed was changed": (honest, game(white=C)),
        "false: The server added a seed for the computer": (honest, honest | {"friend": None}),
        "partly: .* its own seed was not the one used": (game(black=C), game(black=C)),
        "partly: .* did not see the hash before the game ended": (None, honest),
        "unchecked: .* does not know": (honest, honest | {"version": 2}),
    }
    player.open(site.url)
    for table, (expected, (start, end)) in enumerate(cases.items()):
        assert re.match(
            expected, player.page.evaluate(AUDIT, [table, start and start | {"secret": None}, end])
        )
    for table, due in (-1, None), (-2, "b"):
        check = honest | {"secret": None, "due": due}
        assert (player.page.evaluate(BROUGHT, [table, check, f"1-{HASH}-{A}-{C}"]) == C) == (not due)


@pytest.mark.parametrize("cheats", [False, True])
def test_the_result_says_whether_the_server_altered_a_die(player, site, monkeypatch, cheats):
    honest = Seal.pair

    def pair(seal, index):
        first, second = honest(seal, index)
        return (first % 6 + 1, second) if cheats and index == 1 else (first, second)

    monkeypatch.setattr(Seal, "pair", pair)
    monkeypatch.setattr(site.host.app, "dice", None)
    player.open(f"{site.url}#/new")
    player.button("Play").click()
    play([player], 2)
    shown = player.page.locator(".seal code").inner_text()
    player.page.reload()
    play([player], 1)
    to_act(player)
    menu(player, "Resign")
    player.page.get_by_role("radio").last.check()
    player.button("Offer to resign").click()
    player.button("The dice fail the check" if cheats else "Dice checked: fair").click()
    expect(player.page.locator(".callout")).to_contain_text("but the seeds give" if cheats else "own seed")
    assert hash_of(player.page.locator(".seeds code").last.inner_text()).startswith(shown)
