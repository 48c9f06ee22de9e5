"""`aceydeucey verify`: whether a record's dice follow from its seeds."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from aceydeucey.cli.positions import JsonOption
from aceydeucey.records import verification
from aceydeucey.records.reading import record_bytes
from aceydeucey.records.seal import SECRET, SEED
from aceydeucey.records.verification import Finding, Verification
from aceydeucey.rules import RuleError, Side, printable, quoted, sentence

app = typer.Typer()

_STATUS = {"verified": 0, "wrong": 1, "unchecked": 3}
_LABELS = {"verified": "verified", "wrong": "WRONG", "unchecked": "not verified"}


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")],
    given_hashes: Annotated[
        list[str] | None,
        typer.Option("--hash", metavar="HASH", help="The hash shown before a game. Repeat it for a match."),
    ] = None,
    given_seeds: Annotated[
        list[str] | None,
        typer.Option("--seed", metavar="SEED", help="The seed that you added to a game. Repeat it too."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check that a record's dice were fixed before the first move.

    The exit status is 0 if every game is verified, 1 if something is wrong, 2 if the file cannot be read,
    and 3 if some game could not be verified, such as one that is not over.

    \b
    Examples:
      aceydeucey verify match.txt
      aceydeucey verify game.txt --hash HASH --seed SEED
    """
    hashes = [_digits(each, SECRET, "--hash takes all 64") for each in given_hashes or ()]
    seeds = [_digits(each, SEED, "--seed takes all 32") for each in given_seeds or ()]
    found = verification.verify(record_bytes(file), hashes, seeds)
    if as_json:
        games = [_fields(finding) for finding in found.findings]
        print(json.dumps({"verdict": found.verdict, "games": games, "missing": found.missing}))
    else:
        print(*_report(found, hashes, seeds), sep="\n")
    raise typer.Exit(_STATUS[found.verdict])


def _digits(text: str, form: re.Pattern[str], wanted: str) -> str:
    digits = "".join(text.lower().split())
    if not form.fullmatch(digits):
        raise RuleError(f"{wanted} hexadecimal digits, and {quoted(text, 70)} is not that")
    return digits


def _fields(finding: Finding) -> dict[str, object]:
    seal = finding.seal
    return {
        "verdict": finding.verdict,
        "reason": finding.reason,
        "line": finding.line,
        "throws": finding.throws,
        "hash": seal and seal.hash,
        "seeds": seal and {side: seal.seed(side) or None for side in Side},
        "set_position": finding.set_position,
    }


def _report(found: Verification, hashes: list[str], seeds: list[str]) -> Iterator[str]:
    record = found.record
    yield f"{printable(record.white)} (White) against {printable(record.black)} (Black): {record.rules}"
    for finding in found.findings:
        where = f", line {finding.line}" if finding.line else ""
        yield f"Game {finding.game}{where}: {_LABELS[finding.verdict]}. {sentence(finding.reason)}"
        if seal := finding.seal:
            yield f"  Hash {seal.hash}{' (yours)' * (seal.hash in hashes)}"
            for side in filter(seal.seed, Side):
                yield f"  {side.label}'s seed {seal.seed(side)}{' (yours)' * (seal.seed(side) in seeds)}"
        if finding.set_position:
            yield f"  It starts from a set position: {record.games[finding.game - 1].start}"
    for each in found.missing:
        yield f"WRONG: no game has the {'hash' if each in hashes else 'seed'} {each}."
    if found.unread:
        yield f"Nothing is checked beyond {printable(found.unread)}."
    yield _conclusion(found, hashes, seeds)


def _conclusion(found: Verification, hashes: list[str], seeds: list[str]) -> str:
    seals = [finding.seal for finding in found.findings if finding.seal]
    if found.verdict == "wrong":
        return "This record fails the check."
    if not found.findings:
        return "There is no game in this record."
    if not seals:
        return "Nothing could be checked."
    if found.verdict == "unchecked":
        return "Nothing was found wrong, but not every game is verified."
    if any(seal.hash not in hashes for seal in seals):
        return "Every throw follows. Compare each hash with the one shown at the start, or give --hash."
    if not seeds:
        return "Every throw follows from the hash that you gave. Look for your own seed, or give --seed."
    follows = "Every throw follows from the hash and the seed that you gave."
    if all(seal.seed(side) in ("", *seeds) for seal in seals for side in Side):
        return follows
    return f"{follows}\nThe other seed should be a person's: the computer adds none."
