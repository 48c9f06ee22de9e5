"""Chat, turns, requests for another game, and a friend who has gone."""

from datetime import timedelta

import pytest
from app.client import made, mover, next_action, play, resign

from aceydeucey.app.handlers import company
from aceydeucey.app.ports import Network
from aceydeucey.table import Table, to_record


def turns(person):
    return [(it["id"], it["open"] and it["open"]["turn"]) for it in person.ok("games")["tables"]]


def welcome(person):
    with person.page() as page:
        return page.receive("welcome")


def finish_turn(acting, pages):
    while action := next_action(acting.view):
        made(pages, acting.act(**action))


def test_a_line_reaches_both_as_text_and_nobody_else(shared, friends):
    owner, guest, table, (hosts, guests) = friends
    other, elsewhere = shared.guest_of(owner, "Cy")
    bystander = shared.page(other, elsewhere)
    guests.ok("say", table=table, text=" <b>Hi\n\x1b[2J\u202e ")
    line = {"text": "<b>Hi \ufffd[2J\ufffd", "reaction": None}
    assert hosts.receive("said")["line"] == line | {"mine": False, "new": True}
    assert guest.ok("chat", table=table)["lines"] == [line | {"mine": True, "new": False}]
    hosts.ok("say", table=table, reaction="ouch", text="ignored")
    assert guests.receive("said")["line"] == {"mine": False, "text": "", "reaction": "ouch", "new": True}
    assert bystander.request("chat", table=table)["kind"] == "not-found"
    assert "said" not in [message["type"] for message in bystander.heard]


def test_chat_is_limited_and_a_repeat_is_said_once(friends):
    _, guest, table, (_, guests) = friends
    for wrong in {"text": "x" * 201}, {"text": " \u200d"}, {"reaction": "rude"}:
        assert guests.request("say", table=table, **wrong)["type"] == "refused"
    for _ in range(2):
        with guest.page() as page:
            page.start("say", table=table, text="once", id="said-once")
            assert page.end_of("said-once")["type"] == "answer"
    assert len(guest.ok("chat", table=table)["lines"]) == 1
    ends = [guests.request("say", table=table, text="x").get("kind") for _ in range(20)]
    assert ends == [None] * 19 + ["limit"]


def test_a_line_waits_for_a_friend_who_is_away_but_never_for_one_who_has_muted(friends):
    owner, guest, table, (hosts, guests) = friends
    guests.socket.close()
    hosts.ok("say", table=table, text="Your move")
    assert [guest.ok("chat", table=table)["lines"][0]["new"] for _ in range(2)] == [True, False]
    hosts.request("settings", changes={"mute_chat": True})
    guest.ok("say", table=table, text="Boo")
    assert [it["text"] for it in hosts.ok("chat", table=table)["lines"]] == ["Your move"]
    hosts.request("settings", changes={"mute_chat": False})
    assert "Boo" not in str(owner.ok("chat", table=table)) + str(hosts.heard)


def test_games_says_whose_turn_it_is_with_yours_first_and_every_page_is_told(shared, friends):
    owner, guest, table, pages = friends
    acting, _ = mover(pages)
    first, second = (owner, guest) if acting is pages[0] else (guest, owner)
    assert (turns(first), turns(second)) == ([(table, "yours")], [(table, "theirs")])
    elsewhere = shared.page(second)
    finish_turn(acting, pages)
    assert elsewhere.receive("turn") == {
        "type": "turn",
        "table": table,
        "name": "Ada" if first is owner else "Ben",
    }
    assert turns(second) == [(table, "yours")]
    if first is owner:
        finish_turn(pages[1], pages)
    _, later = shared.guest_of(owner, "Cy")
    play([shared.page(owner, later)])  # the owner's seed, after which the game waits for Cy's
    alone = shared.page().ask({"type": "new", "setup": {"opponent": "person"}})["view"]["table"]
    assert turns(owner) == [(table, "yours"), (later, "theirs"), (alone, None)]


@pytest.mark.parametrize("match", [0, 1])
@pytest.mark.parametrize("leaver", ["owner", "member"])
def test_a_request_for_another_game_reaches_whoever_has_left_and_can_be_declined(shared, leaver, match):
    gone, asker = shared.owner if leaver == "owner" else shared.member(), shared.member()
    table = asker.join(gone.invite(match=match), name="Ben")
    leaving, asking = shared.page(gone, table), shared.page(asker, table)
    resign(leaving, asking)
    leaving.socket.close()
    assert (welcome(gone)["asking"], turns(gone)) == ([], [(table, None)])
    gone.ok("remove", table=table, removed=True)
    asking.at_table(type="again")
    wish = {"type": "again", "table": table, "name": "Ben", "rematch": True, "begun": False}
    assert welcome(gone)["asking"] == [wish]
    assert (turns(gone), turns(asker)) == ([(table, "asked")], [(table, "asking")])
    gone.ok("decline-again", table=table)
    assert asking.receive("declined")["name"] == "Ada"
    assert not asking.view["friend"]["again"]["mine"] and welcome(gone)["asking"] == []
    asking.at_table(type="again")
    shared.page(gone, table).at_table(type="again")
    assert welcome(gone)["asking"] == [] and turns(gone)[0][1] in ("yours", "theirs")


def test_a_game_is_claimed_only_from_a_friend_who_has_kept_it_waiting_for_a_day(shared, friends, monkeypatch):
    owner, guest, table, pages = friends
    acting, waiting = mover(pages)
    gone, staying = (owner, guest) if acting is pages[0] else (guest, owner)
    assert "is at the table" in staying.asks("claim", table=table)["reason"]
    acting.socket.close()
    assert staying.ok("absence", table=table)["opens"]
    assert "waited a day" in staying.asks("claim", table=table)["reason"]
    monkeypatch.setattr(company, "CLAIM_AFTER", timedelta(0))
    waiting.socket.close()
    assert "your turn" in gone.asks("claim", table=table)["reason"]
    with monkeypatch.context() as unshared:
        unshared.setattr(shared.app, "network", Network())
        assert "not shared" in staying.asks("claim", table=table)["reason"]
    staying.ok("claim", table=table)
    result = shared.page(gone, table).view["result"]
    assert (result["why"], result["points"]) == ("You were away, so the game was claimed.", 1)
    assert shared.page(staying, table).view["result"]["title"] == "You win"
    assert to_record(Table.open(shared.store, table)).games[0].resignation
    assert "is over" in staying.asks("claim", table=table)["reason"]


def test_a_game_that_one_has_left_is_off_their_list_and_the_other_may_claim_it(friends):
    owner, guest, table, pages = friends
    mover(pages)
    pages[1].socket.close()
    guest.ok("remove", table=table, removed=True)
    assert turns(guest) == [] and owner.ok("absence", table=table)["claimable"]
    owner.ok("claim", table=table)
    assert pages[0].receive("view")["view"]["result"]["title"] == "You win"


def test_the_owner_of_an_unshared_board_is_told_who_cannot_reach_it(shared, friends):
    assert welcome(shared.owner)["cut_off"] == []
    shared.app.network = Network()
    assert welcome(shared.owner)["cut_off"] == ["Ben"]
    resign(*friends[-1])
    assert welcome(shared.owner)["cut_off"] == []
