"""All that can act for a profile: its devices, its seats on others, and its unused links."""

from aceydeucey.app.ports import Visitor
from aceydeucey.app.protocol.friends import Granted, MovedSeat, PairedDevice, UnusedLink
from aceydeucey.store import LentSeat, NotFound, Store
from aceydeucey.text import say


def listing(store: Store, visitor: Visitor) -> Granted:
    """Invitations have a list of their own."""

    def holder(seat: LentSeat) -> str:
        devices = sorted(store.devices(seat.holder), key=lambda device: device.seen)
        return devices[-1].name if devices else "Browser"

    devices = [
        PairedDevice(it.id, it.name, it.id == visitor.device, it.created.isoformat(), it.seen.isoformat())
        for it in store.devices(visitor.profile)
    ]
    links = [
        UnusedLink(it.id, it.table, not it.made_on, it.expires.isoformat())
        for it in store.waiting_links(visitor.profile)
        if it.kind != "invitation"
    ]
    return Granted(
        devices, [MovedSeat(it.table, holder(it)) for it in store.lent_seats(visitor.profile)], links
    )


def revoke(store: Store, visitor: Visitor, device: int) -> tuple[list[int], list[LentSeat]]:
    """Remove a device and all that came from it. Return the devices that went and the seats that came back.

    The visitor's own device stays even if that one paired it, or they would lock themselves out.
    """
    profile = visitor.profile
    with store.together():
        if device not in (it.id for it in store.devices(profile)):
            raise NotFound(say("app.no_device"))
        gone = [device]
        for each in gone:
            gone += (it for it in store.paired_by(each) if it != visitor.device)
        for link in store.waiting_links(profile):
            # Any pairing link goes, since the device may have seen its code.
            if link.kind == "pairing" or link.made_on in (*gone, None):
                store.withdraw_link(profile, link.id)
        lent = [seat.table for seat in store.lent_seats(profile) if seat.lent_on in gone]
        seats = [store.take_seat_back(profile, table) for table in lent]
        for each in gone:
            store.remove_device(each)
    return gone, seats
