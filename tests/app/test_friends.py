"""Two people at one table, each at a device of their own."""

import json
from dataclasses import replace

import pytest
from app.client import made, mover, next_action, play, resign
from app.requests import REQUESTS, outcome

from aceydeucey.rules import Position
from aceydeucey.table import Table, seeded_dice


def test_a_whole_game_between_two_friends(friends):
    *_, pages = friends
    while not pages[0].view["result"]:
        play(pages)
    titles = {page.view["result"]["title"] for page in pages}
    assert titles in ({"You win", "Ada wins"}, {"You win", "Ben wins"})
    assert pages[0].view["lines"] == pages[1].view["lines"]
    assert [checkers[0] for checkers in pages[0].view["scene"]["checkers"].values()].count(15) == 1


def test_each_sees_the_others_steps_and_moves_only_for_themselves(friends):
    *_, pages = friends
    assert [(page.view["near"], page.view["friend"]["name"]) for page in pages] == [
        ("w", "Ben"),
        ("b", "Ada"),
    ]
    acting, waiting = mover(pages)
    assert (waiting.view["phase"], waiting.view["choices"]) == ("wait", None)
    step = acting.view["choices"]["routes"][0]
    assert "waiting for" in waiting.act("move", moves=step)["reason"]
    assert "own moves" in waiting.act("move", moves=step, side=acting.view["near"])["reason"]
    own = acting.act("move", moves=step)["beats"][0]
    seen = waiting.receive("view")["beats"][0]
    assert seen["move"] == own["move"] == step[0]
    assert own["caption"].startswith("You ") and seen["caption"].startswith(waiting.view["friend"]["name"])
    assert "nothing to undo" in waiting.act("undo")["reason"]
    assert "only against the computer" in acting.act("take-back")["reason"]
    assert "no typed throw" in acting.act("correct", dice=[6, 6])["reason"]


def test_each_is_told_when_the_other_comes_and_goes(shared, friends):
    _, guest, table, (hosts, guests) = friends
    assert (hosts.view["friend"]["connected"], guests.view["friend"]["connected"]) == (False, True)
    assert hosts.receive("presence")["connected"]
    with guest.page(table):
        assert hosts.receive("presence")["connected"]
    assert hosts.receive("presence")["connected"]
    guests.socket.close()
    assert not hosts.receive("presence")["connected"]


def test_help_takes_the_agreement_of_both_and_marks_the_game(friends):
    owner, guest, table, pages = friends
    acting, waiting = mover(pages)
    asker, other = (owner, guest) if acting is pages[0] else (guest, owner)
    for page in pages:
        assert not acting.view["can"]["hint"]
        assert "both of you agree" in acting.act("hint")["reason"]
        assert asker.asks("hint", table=table)["kind"] == "forbidden"
        assert asker.asks("tutor", table=table, action="done")["kind"] == "forbidden"
        page.ask({"type": "coach", "table": table, "agree": True})
    assert "not your turn" in other.asks("hint", table=table)["reason"]
    assert asker.ok("hint", table=table)["options"]
    while not waiting.view["helped"]:
        waiting.receive("view")
    waiting.ask({"type": "coach", "table": table, "agree": False})
    assert asker.asks("hint", table=table)["kind"] == "forbidden"


def test_finish_now_is_help_too(shared, friends):
    owner, _, table, _ = friends
    setup = Table.open(shared.store, table).setup
    home = replace(setup, start=Position.parse("8@6,7@5:15@6:w:65"), set_position=True)
    page = shared.page(owner, Table.create(shared.store, home, dice=seeded_dice(1)).id)
    assert not page.view["can"]["finish"]
    assert "both of you agree" in page.at_table(type="finish")["reason"]


def test_single_games_run_on_with_a_score_once_both_ask(shared, friends):
    owner, guest, table, (hosts, guests) = friends
    elsewhere = [shared.page(browser) for browser in (owner, guest)]
    for page in elsewhere:
        page.receive("welcome")
    assert "not over" in hosts.at_table(type="again")["reason"]
    resign(guests, hosts)
    assert (hosts.view["result"]["title"], guests.view["result"]["title"]) == ("You win", "Ada wins")
    assert hosts.view["result"]["standing"] == "You 1, Ben 0."
    for _ in range(2):
        assert hosts.at_table(type="again")["view"]["phase"] == "over"
    assert guests.receive("view")["view"]["friend"]["again"] == {"mine": False, "theirs": True}
    guest.ok("say", table=table, text="One more")
    following = guests.at_table(type="again")["view"]["friend"]["next"]
    view = guests.receive("view")["view"]
    assert (view["table"], view["score"], view["friend"]["matches"]) == (following, {"w": 1, "b": 0}, None)
    assert view["friend"]["again"] == {"mine": False, "theirs": False}
    news = {"type": "again", "table": table, "rematch": True}
    assert [page.receive("again") for page in elsewhere] == [
        news | {"name": "Ben", "begun": True, "table": following},
        news | {"name": "Ada", "begun": False},
    ]
    rows = guest.ok("games")["tables"]
    assert [(row["outcome"], row["finished"]) for row in rows] == [("", False), ("Ada won 1 point", True)]
    assert [line["text"] for line in owner.ok("chat", table=following)["lines"]] == ["One more"]


def test_a_matchs_next_game_is_at_the_same_table_and_the_last_ones_dice_can_be_checked(shared):
    guest, table = shared.guest_of(shared.owner, match=3)
    pages = shared.page(shared.owner, table), shared.page(guest, table)
    resign(*pages)
    for page in pages:
        view = page.at_table(type="again")["view"]
    assert (view["table"], view["dice_check"]["game"], view["score"]) == (table, 2, {"w": 0, "b": 1})
    assert [check["game"] for check in guest.ok("seals", table=table)["games"]] == [1]


def test_a_rematch_seats_both_again_and_counts_the_matches(shared):
    owner = shared.owner
    guest, first = shared.guest_of(owner, coach=True, match=1)
    pages = hosts, guests = shared.page(owner, first), shared.page(guest, first)
    for loser, winner in (hosts, guests), (hosts, guests), (guests, hosts):
        table = hosts.view["table"]
        resign(loser, winner)
        for page in pages:
            page.at_table(type="again")
        for page in pages:
            while page.view["table"] == table:
                page.receive("view")
    assert guests.view["friend"]["matches"] == {"w": 1, "b": 2} and guests.view["can"]["hint"]
    late = shared.page(guest, table)
    late.at_table(type="again")
    assert late.receive("view")["view"]["table"] == hosts.view["table"]
    assert len(owner.ok("games")["tables"]) == 4


def test_both_can_review_afterwards(friends):
    owner, guest, table, pages = friends
    while len(pages[0].view["lines"]) < 3:
        play(pages)
    assert "once it is over" in guest.asks("review", table=table)["reason"]
    resign(*pages)
    for browser, side in (owner, "w"), (guest, "b"):
        review = browser.ok("review", table=table)
        assert (review["sides"], len(review["games"])) == ([side], 1)


def test_a_message_sent_twice_acts_once_even_on_a_new_connection(shared, friends):
    owner, guest, table, pages = friends
    acting, _ = mover(pages)
    message = {"type": "act", "table": table, "seq": acting.view["seq"], "id": "12345678"}
    message |= next_action(acting.view)
    seq = acting.ask(message)["view"]["seq"]
    for page in acting, shared.page(owner if acting is pages[0] else guest, table):
        answer = page.ask(message)
        assert (answer["id"], answer["view"]["seq"], answer["beats"]) == ("12345678", seq, [])
    assert acting.ask(message | {"id": "87654321"})["kind"] == "stale"
    new = {"type": "new", "setup": {"opponent": "person"}, "id": "abcdefgh"}
    assert len({shared.page(owner).ask(new)["view"]["table"] for _ in range(2)}) == 1


@pytest.mark.parametrize("friends", [3], indirect=True)
def test_the_secret_of_the_dice_leaves_only_when_its_game_is_over(shared, friends):
    owner, guest, table, pages = friends

    def told():
        for page in pages:
            page.ask({"type": "look", "line": 0, "whole_turn": True})
        asking = [shared.page(owner), shared.page(guest)]
        for page in asking:
            for request in REQUESTS:
                outcome(page, request, table)
            page.socket.close()
        return json.dumps([page.heard for page in (*pages, *asking)])

    def secret():
        return Table.open(shared.store, table).game.sealed.secret

    assert "own moves" in pages[1].act("seed", side="w", text="0" * 32)["reason"]
    assert pages[1].act("seed", text="0" * 32)["type"] == "refused"
    play(pages, 8)
    made(pages, pages[0].act("resign", score=1))
    assert (first := secret()) not in told()
    made(pages, pages[1].act("accept"))
    assert pages[0].view["dice_check"]["secret"] == first
    for page in pages:
        made(pages, page.at_table(type="again"))
    play(pages, 4)
    assert first in guest.ok("record", table=table)["text"]
    assert secret() not in told()


def test_any_positions_analysis_is_off_during_a_game_with_a_friend_until_both_agree(shared):
    host, member = shared.member(), shared.member()
    table = member.join(host.invite(), name="Ben")
    pages = shared.page(host, table), shared.page(member, table)
    engine = [request for request, rule in REQUESTS.items() if rule.who == "engine"]
    for agreeing in pages:
        for page in pages:
            assert {outcome(page, request, table) for request in engine} == {"forbidden"}
        agreeing.ask({"type": "coach", "table": table, "agree": True})
    assert "forbidden" not in {outcome(pages[1], request, table) for request in engine}
