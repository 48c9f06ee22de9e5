"""Links that are asked for twice, and what a link brings back or takes along."""

import pytest
from app.people import token_of

from aceydeucey.app import joining
from aceydeucey.rules import RuleError


def sent_twice(person, type, **fields):
    for _ in range(2):
        with person.page() as page:
            page.start(type, id="the-same-request", **fields)
            yield page.end_of("the-same-request")["value"]


def test_a_request_whose_answer_was_lost_makes_one_link(shared):
    for type, fields in ("invite", {"name": "Ada"}), ("pair", {}):
        first, again = sent_twice(member := shared.member(), type, **fields)
        assert first == again
        assert len(shared.store.waiting_links(member.visitor.profile)) == 1
    links = [next(sent_twice(shared.member(), "pair"))["url"] for _ in range(2)]
    assert links[0] != links[1]


@pytest.mark.parametrize("request_type", ["pair", "move-seat", "friends-seat"])
def test_asking_again_shows_the_same_link_or_leaves_it_working(shared, friends, request_type):
    owner, _, table, _ = friends
    fields = {} if request_type == "pair" else {"table": table}
    sent = owner.ok(request_type, **fields)
    assert owner.ok(request_type, have=token_of(sent), **fields) == sent
    assert owner.ok(request_type, **fields)["url"] != sent["url"]
    assert len(owner.ok("granted")["links"]) == 2
    shared.member().join(sent)
    if request_type == "pair":
        assert owner.ok("pair", have=token_of(sent))["url"] != sent["url"]


def test_a_link_that_is_withdrawn_or_anothers_is_not_shown_again_and_links_are_limited(shared):
    owner, sent = shared.owner, shared.owner.ok("pair")
    assert shared.member().ok("pair", have=token_of(sent))["url"] != sent["url"]
    owner.ok("withdraw", link=sent["id"])
    assert owner.ok("pair", have=token_of(sent))["url"] != sent["url"]
    assert [owner.asks("pair").get("kind") for _ in range(20)] == [None] * 19 + ["limit"]


def test_a_new_link_gives_a_friend_back_every_table_with_the_owner_and_no_other(shared, friends):
    owner, guest, table, (_, old) = friends
    second = guest.join(owner.invite(), name="Ben")
    private = guest.join(shared.member().invite("Cy"), name="Ben")
    (new := shared.member()).join(owner.ok("friends-seat", table=second))
    assert old.receive("unseated")["table"] == table
    assert {it["id"] for it in new.ok("games")["tables"]} == {table, second}
    assert [it["id"] for it in guest.ok("games")["tables"]] == [private]


def test_pairing_in_a_club_takes_a_waiting_invitation_along_after_a_warning(shared):
    desktop, phone = shared.member(), shared.member()
    invitation, pairing = phone.invite(), desktop.ok("pair")
    assert "invitations go with it" in joining.look(shared.store, phone.visitor, token_of(pairing)).warning
    phone.join(pairing)
    assert [it["id"] for it in desktop.ok("invitations")["invitations"]] == [invitation["id"]]
    table = shared.member().join(invitation, name="Ben")
    assert shared.page(desktop, table).view["mine"] == ["w"]


def test_an_invitation_stays_with_a_profile_that_has_another_device(shared):
    desktop, phone = shared.member(), shared.member()
    shared.store.add_device(phone.visitor.profile, "Tablet")
    invitation = phone.invite()
    phone.join(desktop.ok("pair"))
    assert shared.store.link(token_of(invitation)).maker == phone.visitor.profile


def test_an_invitation_is_listed_under_a_name_that_only_its_maker_sees(shared):
    link = shared.owner.ok("invite", name="Ada", to=" Uncle  Ben ")
    assert shared.owner.ok("invitations")["invitations"][0]["to"] == "Uncle Ben"
    assert "Uncle" not in repr(joining.look(shared.store, None, token_of(link)))


@pytest.mark.parametrize(
    "name", ["\u200b", "\u200d\u200c", "\u3164", "\u2800 \u2800", "\ufe0f", "\u00ad\u0301"]
)
def test_a_name_that_cannot_be_seen_is_refused_everywhere(shared, name):
    assert "can be seen" in shared.owner.asks("invite", name=name)["reason"]
    assert "can be seen" in shared.owner.asks("new", setup={"opponent": "person", "white": name})["reason"]
    link = shared.owner.invite()
    for given in name, f"Ada{name[0]}", f"You{name[0]}":
        with pytest.raises(RuleError):
            shared.member().join(link, name=given)


@pytest.mark.parametrize("name", ["👩\u200d🚀", "李", "می\u200cنا", "Adà"])
def test_a_name_in_any_script_is_taken(shared, name):
    assert shared.member().join(shared.owner.invite(), name=name)
