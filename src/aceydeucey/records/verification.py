"""Whether a record's dice follow from its seeds, and agree with what a player saw before the first throw."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from aceydeucey.rules import Side
from aceydeucey.text import say

from .game import Game
from .reading import parse_record, record_text
from .record import Record
from .seal import Seal
from .seal_tags import Sealed, UnknownVersion, read_sealed
from .source import RecordError, split_lines
from .throws import WrongDice, check_throws

Verdict = Literal["verified", "unchecked", "wrong"]
_UP_TO_THE_DICE = re.compile(r"\D*+\d\D?\d")


@dataclass(frozen=True, slots=True)
class Finding:
    """What was found of one game. `throws` is how many were seen to follow from `seal`."""

    game: int
    verdict: Verdict
    reason: str
    line: int | None = None
    throws: int = 0
    seal: Seal | None = None
    set_position: bool = False
    unknown_version: bool = False


@dataclass(frozen=True, slots=True)
class Verification:
    """`missing` are the hashes and seeds that the player gave, and that no game has.

    `unread` says why the record could be read only as far as these findings go.
    """

    record: Record
    findings: tuple[Finding, ...]
    missing: tuple[str, ...] = ()
    unread: str = ""

    @property
    def verdict(self) -> Verdict:
        verdicts = {finding.verdict for finding in self.findings}
        if self.missing or "wrong" in verdicts:
            return "wrong"
        return "verified" if verdicts == {"verified"} else "unchecked"


def verify(data: bytes, hashes: Collection[str] = (), seeds: Collection[str] = ()) -> Verification:
    """Check the dice of a record. `hashes` and `seeds` are those that a player noted when each game began."""
    text = record_text(data)
    try:
        record = parse_record(text)
    except RecordError as error:
        if found := _wrong_before(text, error):
            return found
        raise
    findings = [_with_own_seed(finding, hashes, seeds) for finding in _findings(record)]
    seals = [finding.seal for finding in findings if finding.seal]
    if any(finding.unknown_version for finding in findings):  # what is missing may be in that game
        return Verification(record, tuple(findings))
    present = {seal.hash for seal in seals} | {seal.seed(side) for seal in seals for side in Side}
    return Verification(
        record, tuple(findings), tuple(each for each in (*hashes, *seeds) if each not in present)
    )


def _wrong_before(text: str, error: RecordError) -> Verification | None:
    """An altered die tends to make a play illegal, there or later. Name the die, and not just that play."""
    if not error.line:
        return None
    *before, faulty = split_lines(text)[: error.line]
    throw = _UP_TO_THE_DICE.match(faulty)
    for last in throw[0] if throw else "", "":
        with suppress(RecordError):
            record = parse_record("\n".join((*before, last)))
            if record.games and not record.games[-1].lines:  # the cut may have gone through its tags
                record = replace(record, games=record.games[:-1])
            found = Verification(record, tuple(_findings(record)), unread=str(error))
            return found if found.verdict == "wrong" else None
    return None


def _findings(record: Record) -> Iterator[Finding]:
    first_use: dict[str, int] = {}
    for number, game in enumerate(record.games, 1):
        try:
            sealed = read_sealed(game.tags)
        except UnknownVersion as error:
            yield Finding(number, "unchecked", str(error), unknown_version=True)
            continue
        except RecordError as error:
            raise RecordError(say("records.dice.in_game", number=number, error=error)) from error
        if not sealed:
            yield Finding(number, "unchecked", say("records.dice.no_seeds"))
            continue
        finding = _finding(number, game, sealed)
        if (earlier := first_use.setdefault(sealed.seal.hash, number)) != number:
            finding = Finding(number, "wrong", say("records.dice.same_hash", earlier=earlier))
        set_up = sealed.deciding is None or not game.starts_afresh
        yield replace(finding, seal=sealed.seal, set_position=set_up)


def _finding(number: int, game: Game, sealed: Sealed) -> Finding:
    seal = sealed.seal
    if sealed.deciding is None and number > 1:
        return Finding(number, "wrong", say("records.dice.no_deciding"))
    if not seal.secret:
        why = say("records.dice.withheld") if game.winner else say("records.dice.not_over")
        return Finding(number, "unchecked", why)
    try:
        throws = check_throws(game, sealed)
    except WrongDice as error:
        return Finding(number, "wrong", str(error), error.line)
    follow = say("records.dice.follow", throws=throws) if throws else say("records.dice.no_throw")
    if not game.winner:
        return Finding(number, "unchecked", say("records.dice.stops_early", follow=follow), throws=throws)
    if throws and not (seal.white or seal.black):
        return Finding(number, "unchecked", say("records.dice.no_player_seed", follow=follow), throws=throws)
    return Finding(number, "verified", follow, throws=throws)


def _with_own_seed(finding: Finding, hashes: Collection[str], seeds: Collection[str]) -> Finding:
    """A seed vouches only for the game that it is in, so each game that the player names needs one."""
    seal = finding.seal
    named = seal and finding.verdict == "verified" and seal.hash in hashes
    if seal and named and seeds and seal.white not in seeds and seal.black not in seeds:
        return replace(
            finding, verdict="unchecked", reason=say("records.dice.not_yours", reason=finding.reason)
        )
    return finding
