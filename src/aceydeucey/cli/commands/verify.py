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
from aceydeucey.text import say

app = typer.Typer()

_STATUS = {"verified": 0, "wrong": 1, "unchecked": 3}


@app.command(help=say("help.verify.command"))
def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("help.verify.file"))],
    given_hashes: Annotated[
        list[str] | None,
        typer.Option("--hash", metavar="HASH", help=say("help.verify.given_hashes")),
    ] = None,
    given_seeds: Annotated[
        list[str] | None,
        typer.Option("--seed", metavar="SEED", help=say("help.verify.given_seeds")),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    hashes = [_digits(each, SECRET, "--hash", 64) for each in given_hashes or ()]
    seeds = [_digits(each, SEED, "--seed", 32) for each in given_seeds or ()]
    found = verification.verify(record_bytes(file), hashes, seeds)
    if as_json:
        games = [_fields(finding) for finding in found.findings]
        print(json.dumps({"verdict": found.verdict, "games": games, "missing": found.missing}))
    else:
        print(*_report(found, hashes, seeds), sep="\n")
    raise typer.Exit(_STATUS[found.verdict])


def _digits(text: str, form: re.Pattern[str], option: str, length: int) -> str:
    digits = "".join(text.lower().split())
    if not form.fullmatch(digits):
        raise RuleError(say("cli.verify.digits", option=option, length=length, text=quoted(text, 70)))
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
    yield say(
        "cli.verify.heading", white=printable(record.white), black=printable(record.black), rules=record.rules
    )
    for finding in found.findings:
        key = "cli.verify.game_and_line" if finding.line else "cli.verify.game"
        verdict, reason = say(f"cli.verdict.{finding.verdict}"), sentence(finding.reason)
        yield say(key, game=finding.game, line=finding.line, verdict=verdict, reason=reason)
        if seal := finding.seal:
            yield say("cli.verify.hash", hash=seal.hash, yours=seal.hash in hashes)
            for side in filter(seal.seed, Side):
                yield say(
                    "cli.verify.seed", side=side.label, seed=seal.seed(side), yours=seal.seed(side) in seeds
                )
        if finding.set_position:
            yield say("cli.verify.set_position", start=record.games[finding.game - 1].start)
    for each in found.missing:
        yield say("cli.verify.missing", is_hash=each in hashes, digits=each)
    if found.unread:
        yield say("cli.verify.unread", unread=printable(found.unread))
    yield _conclusion(found, hashes, seeds)


def _conclusion(found: Verification, hashes: list[str], seeds: list[str]) -> str:
    seals = [finding.seal for finding in found.findings if finding.seal]
    if found.verdict == "wrong":
        return say("cli.verify.fails")
    if not found.findings:
        return say("cli.verify.empty")
    if not seals:
        return say("cli.verify.nothing")
    if found.verdict == "unchecked":
        return say("cli.verify.partly")
    if any(seal.hash not in hashes for seal in seals):
        return say("cli.verify.follows")
    if not seeds:
        return say("cli.verify.follows_hash")
    follows = say("cli.verify.follows_both")
    if all(seal.seed(side) in ("", *seeds) for seal in seals for side in Side):
        return follows
    return say("cli.verify.other_seed", follows=follows)
