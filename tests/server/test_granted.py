"""Whatever can act for somebody is listed, and goes with its source."""

import pytest
from app.client import mover, play, resign
from websockets.exceptions import ConnectionClosedError


def paired_by(crowd, browser):
    device = crowd.stranger()
    device.join(browser.ok("pair"))
    return device


def revoke(browser, device):
    [number] = (it["id"] for it in device.ok("granted")["devices"] if it["current"])
    browser.ok("revoke", device=number)


def test_the_links_of_a_revoked_phone_go_with_it_and_no_others(crowd, friends):
    owner, guest, table, _ = friends
    phone, kept = paired_by(crowd, owner), owner.invite()
    links = [phone.ok("pair"), phone.ok("move-seat", table=table), phone.ok("friends-seat", table=table)]
    links.append(phone.invite())
    assert [it["id"] for it in owner.ok("granted")["links"]] == [it["id"] for it in links[:3]]
    revoke(owner, phone)
    assert [phone.use(link, name="Eve").status_code for link in links] == [404] * 4
    assert crowd.page(guest, table).view["mine"] == ["b"]
    assert crowd.stranger().look(kept).json()["state"] == "open"


def test_the_devices_that_a_phone_paired_go_with_it_except_the_one_that_revokes(crowd):
    phone = paired_by(crowd, owner := crowd.owner())
    tablet, laptop = paired_by(crowd, phone), paired_by(crowd, phone)
    page = crowd.page(watch := paired_by(crowd, tablet))
    page.receive("welcome")
    revoke(laptop, phone)
    statuses = [it.post("enter").status_code for it in (owner, laptop, phone, tablet, watch)]
    assert statuses == [200, 200, 401, 401, 401]
    with pytest.raises(ConnectionClosedError, match="4401"):
        page.receive("view")


def test_a_link_to_a_friends_seat_can_be_withdrawn_by_its_maker_alone(club):
    owner = club.owner()
    guest, table = club.guest_of(owner)
    link = owner.ok("friends-seat", table=table)
    assert guest.asks("withdraw", link=link["id"])["kind"] == "not-found"
    owner.ok("withdraw", link=link["id"])
    assert club.stranger().use(link).status_code == 404


@pytest.mark.parametrize("by_revoking", [False, True])
def test_the_owners_seat_is_listed_wherever_it_moves_and_comes_back(crowd, friends, by_revoking):
    owner, _, table, pages = friends
    mover(pages)
    phone, first, last = paired_by(crowd, owner), crowd.stranger(), crowd.stranger(**{"User-Agent": "iPad"})
    first.join(phone.ok("move-seat", table=table))
    last.join(first.ok("move-seat", table=table))
    assert owner.ok("granted")["seats"] == [{"table": table, "name": "iPad"}]
    page, onward = crowd.page(last, table), last.ok("move-seat", table=table)
    revoke(owner, phone) if by_revoking else owner.ok("take-seat-back", table=table)
    assert page.receive("unseated")["table"] == table
    assert last.asks("record", table=table)["kind"] == "not-found"
    assert crowd.stranger().use(onward).status_code == 404
    assert owner.ok("granted")["seats"] == []
    back = crowd.page(owner, table)
    assert back.view["mine"] == ["w"]
    play((back, pages[1]), 4)


def test_a_members_lent_seat_stays_listed_through_a_rematch(club):
    host, tablet = club.member(), club.stranger()
    member, table = club.guest_of(host, match=1)
    tablet.join(member.ok("move-seat", table=table))
    pages = club.page(host, table), club.page(tablet, table)
    resign(*mover(pages))
    for page in pages:
        page.ask({"type": "again", "table": table, "seq": page.view["seq"]})
    rematch = pages[1].view["friend"]["next"]
    assert [it["table"] for it in member.ok("granted")["seats"]] == [rematch, table]
    assert host.asks("take-seat-back", table=rematch)["kind"] == "not-found"
    member.ok("take-seat-back", table=rematch)
    assert club.page(member, rematch).view["mine"] == ["b"]
