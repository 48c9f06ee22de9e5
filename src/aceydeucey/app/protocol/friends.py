"""Letting other devices in: invitations, pairings, and seats that move."""

from typing import Annotated, Literal

from msgspec import Meta

from aceydeucey.app.protocol.base import Count, Message, Request, Value, Word
from aceydeucey.app.protocol.settings import GameOptions, Reach
from aceydeucey.store import LinkKind

Token = Annotated[str, Meta(max_length=100)]
LinkState = Literal["open", "yours", "done"]


class QrCode(Value, frozen=True):
    """The dark modules as an SVG path, in a square of `size`."""

    size: int
    path: str


class Link(Value, frozen=True):
    id: int
    url: str
    qr: QrCode
    expires: str
    reach: Reach
    note: str
    warns: bool


class Share(Request, frozen=True, tag="share"):
    """Lets devices on the same network reach a server that was started unshared, or ends that."""

    on: bool


class SharingChanged(Message, frozen=True, tag="sharing"):
    reach: Reach
    shared_from_page: bool


class LinkRequest(Request, frozen=True, kw_only=True):
    """`have` is the token that this request last gave the page, which is given again if it is still good."""

    have: Token = ""


class Invite(Request, frozen=True, tag="invite"):
    """`to` is the maker's own note of whom it is for."""

    name: Word
    to: Word = ""
    setup: GameOptions = GameOptions()
    coach: bool = False


class ListInvitations(Request, frozen=True, tag="invitations"):
    pass


class Invitation(Value, frozen=True):
    id: int
    to: str
    terms: str
    made: str
    expires: str
    table: int | None


class Invitations(Value, frozen=True):
    invitations: list[Invitation]


class Withdraw(Request, frozen=True, tag="withdraw"):
    link: Count


class PairDevice(LinkRequest, frozen=True, tag="pair"):
    pass


class ListGranted(Request, frozen=True, tag="granted"):
    pass


class PairedDevice(Value, frozen=True):
    id: int
    name: str
    current: bool
    created: str
    seen: str


class MovedSeat(Value, frozen=True):
    table: int
    name: str


class UnusedLink(Value, frozen=True):
    id: int
    table: int | None
    from_terminal: bool
    expires: str


class Granted(Value, frozen=True):
    """All that can act for a profile."""

    devices: list[PairedDevice]
    seats: list[MovedSeat]
    links: list[UnusedLink]


class Revoke(Request, frozen=True, tag="revoke"):
    device: Count


class MoveSeat(LinkRequest, frozen=True, tag="move-seat"):
    table: Count


class TakeSeatBack(Request, frozen=True, tag="take-seat-back"):
    table: Count


class LinkFriendsSeat(LinkRequest, frozen=True, tag="friends-seat"):
    table: Count


class LinkToken(Value, frozen=True):
    """Sent by a browser that has followed a link, and may have no session yet."""

    token: Token


class LinkUse(LinkToken, frozen=True):
    """With the same `claim`, a browser that never got the answer can ask again."""

    name: Word = ""
    coach: bool = False
    claim: Annotated[str, Meta(min_length=16, max_length=64)] | None = None


class RuleText(Value, frozen=True):
    name: str
    text: str


class LinkPreview(Value, frozen=True):
    """`name` is what this browser called itself before, and `coach` whether the host would allow help."""

    kind: LinkKind
    state: LinkState
    table: int | None
    name: str
    coach: bool
    host: str = ""
    terms: str = ""
    rules: tuple[RuleText, ...] = ()
    warning: str = ""


class Arrived(Value, frozen=True):
    table: int | None


class Seated(Message, frozen=True, tag="seated"):
    invitation: int
    table: int
    name: str


class Unseated(Message, frozen=True, tag="unseated"):
    table: int


class Paired(Message, frozen=True, tag="paired"):
    pass


class Revoked(Message, frozen=True, tag="revoked"):
    """This device is no longer paired, and its session is over."""
